package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges one shot on its own, for {@code simulate}. */
public final class Verdicts {
    /** The {@code verdict} field of an answer. {@code next} and {@code result} speak of the shooter. */
    public record Answer(
            @Nullable Foul foul,
            @Nullable String next,
            InHand ballInHand,
            @Nullable String result,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Choice> choices) {}

    private Verdicts() {}

    /**
     * Judges {@code shot}. Balls that are not in it are already down.
     *
     * @throws IllegalArgumentException if its balls do not fit the game
     */
    public static Answer judge(GameRequest request, TableSpec table, Shot shot) {
        boolean eightBall = request.rules() == GameRequest.Rules.EIGHT_BALL;
        Draft before = new Draft(Position.of(layout(eightBall ? Game.EIGHT_BALL : Game.NINE_BALL, shot)));
        before.stage = request.breakShot() ? Stage.BREAK : Stage.PLAY;
        before.inHand = Objects.requireNonNullElse(request.inHand(), InHand.NONE);
        before.firstGroup = request.breakShot() ? Group.OPEN : Objects.requireNonNullElse(request.group(), Group.OPEN);
        GameRules rules = eightBall ? new EightBallRules(false) : new NineBallRules(false);
        return answer(rules.judge(
                before.done(),
                new Declaration(request.call(), request.safety(), request.pushOut()),
                ShotFacts.of(table, before.layout, shot)));
    }

    private static Layout layout(Game game, Shot shot) {
        for (Ball ball : shot.balls()) {
            if (ball.id() != Ball.CUE && !game.balls().contains(ball.id())) {
                throw new IllegalArgumentException(game + " has no ball " + ball.id());
            }
        }
        Layout layout = Layout.of(shot.ballsAt(0).stream()
                .map(ball -> Ball.at(ball.id(), ball.x(), ball.y()))
                .toList());
        if (!layout.has(Ball.CUE)) {
            throw new IllegalArgumentException("a verdict needs ball 0, the cue ball");
        }
        return layout;
    }

    private static Answer answer(Verdict verdict) {
        Ruling ruling = verdict.ruling();
        if (ruling.won() || ruling.lost()) {
            return new Answer(verdict.foul(), null, InHand.NONE, ruling.won() ? "win" : "loss", List.of());
        }
        Question question = verdict.question();
        return new Answer(
                verdict.foul(),
                ruling.keepsTurn() ? "shooter" : "opponent",
                verdict.ballInHand(),
                null,
                question == null ? List.of() : question.choices());
    }
}

package baize.pool.match;

import baize.pool.games.Games;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Call;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.LoneRequest;
import baize.pool.rules.LoneStart;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Stage;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges a shot that has no match round it, for {@code simulate}. */
public final class LoneShot {
    /** The {@code verdict} field of an answer. {@code next} and {@code result} speak of the shooter. */
    public record Answer(
            @Nullable Foul foul,
            @Nullable String next,
            InHand ballInHand,
            @Nullable String result,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer points,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer penalty,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Choice> choices) {}

    private LoneShot() {}

    /**
     * Judges {@code shot}, in which {@code struck} was the cue ball. Balls that are not in it are already down.
     *
     * @throws IllegalArgumentException if the request or its balls do not fit the game
     */
    public static Answer judge(GameRequest request, TableSpec table, Shot shot, int struck) {
        Game game = request.rules();
        Layout layout = layout(game, shot, struck);
        Declaration said = new Declaration(request.call(), request.safety(), request.pushOut());
        LoneStart start = game.loneStart(new LoneRequest(layout, request.group(), request.on(), said))
                .orElseThrow();
        Position before = Position.of(
                layout,
                request.breakShot() ? Stage.BREAK : Stage.PLAY,
                Objects.requireNonNullElse(request.inHand(), InHand.NONE),
                request.breakShot() ? game.freshState() : start.state());
        Terms terms = new Terms(table, game.race().standard(), Set.of(), 0);
        Call call = request.call();
        // A script may send one call for every game, and a shot that is not called then ignores it.
        List<Game> calling = game.callable(terms, before).isEmpty() ? List.of(game, Games.STANDARD) : List.of(game);
        if (call != null && calling.stream().noneMatch(each -> each.balls().contains(call.ball()))) {
            throw new IllegalArgumentException("game.call: " + game.id() + " has no object ball " + call.ball());
        }
        Verdict verdict = game.judge(terms, before, start.declared(), ShotFacts.of(table, layout, shot));
        return answer(game, verdict, game.hasPoints(before));
    }

    private static Layout layout(Game game, Shot shot, int struck) {
        if (struck != game.cueBall(0, 0) && struck != game.cueBall(1, 0)) {
            throw new IllegalArgumentException(
                    "strike.ball: a verdict needs a strike on the cue ball, not on ball " + struck);
        }
        for (Ball ball : shot.balls()) {
            if (!game.hasBall(ball.id())) {
                throw new IllegalArgumentException(game.id() + " has no ball " + ball.id());
            }
        }
        Layout layout = Layout.of(shot.ballsAt(0).stream()
                .map(ball -> Ball.at(ball.id(), ball.x(), ball.y()))
                .toList());
        if (!layout.has(struck)) {
            throw new IllegalArgumentException("a verdict needs ball " + struck + ", the cue ball");
        }
        return layout.striking(struck);
    }

    private static Answer answer(Game game, Verdict verdict, boolean hasPoints) {
        Integer points = hasPoints ? verdict.points() : null;
        Integer penalty = hasPoints ? verdict.penalty() : null;
        Ruling ruling = verdict.ruling();
        if (ruling.endsRack()) {
            return new Answer(
                    verdict.foul(),
                    null,
                    InHand.NONE,
                    ruling == Ruling.WON ? "win" : "loss",
                    points,
                    penalty,
                    List.of());
        }

        return new Answer(
                verdict.foul(),
                ruling == Ruling.POTTED ? "shooter" : "opponent",
                verdict.ballInHand(),
                null,
                points,
                penalty,
                Referee.choices(game, verdict.question()));
    }
}

package baize.pool.review;

import baize.pool.ai.TableReader;
import baize.pool.match.StrokeError;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Optional;

/** The parts of the coach's sentences, for shots from one position. */
final class ShotPhrases {
    // The chances of a direct pot under which it is called no shot, and a hard one.
    private static final double NO_SHOT = 0.08;
    private static final double HARD_SHOT = 0.55;

    private final TableReader reader;
    private final Game game;
    private final List<StrokeError> errors;
    private final Position from;

    ShotPhrases(TableReader reader, List<StrokeError> errors, Position from) {
        this.reader = reader;
        game = reader.referee().game();
        this.errors = errors;
        this.from = from;
    }

    static boolean isFaulty(Verdict verdict) {
        return verdict.foul() != null || verdict.ruling() == Ruling.LOST;
    }

    boolean hasPockets() {
        return !reader.referee().table().pockets().isEmpty();
    }

    boolean isBreak() {
        return from.breakShot() && hasPockets();
    }

    boolean isSnookered() {
        return hasPockets() && reader.lie(from, errors.get(from.turn())).hidden();
    }

    /** What a shot that scores is called. */
    String score() {
        return hasPockets() ? "pot" : "carom";
    }

    String ball(int ball) {
        return game.ballName(ball);
    }

    /** Such as "the 3 in the corner", "a carom off the red" or "a safety off the 9". */
    String task(WeighedShot shot) {
        Optional<Call> pot = shot.exact().pot();
        if (pot.isPresent()) {
            return ball(pot.get().ball()) + " in the " + (pot.get().pocket().isSide() ? "side" : "corner");
        }
        if (shot.move().declared().pushOut()) {
            return "a push-out";
        }
        BallSet hit = shot.exact().facts().firstHits();
        return (shot.exact().scored() ? "a carom" : "a safety") + (hit.isEmpty() ? "" : " off " + ball(hit.lowest()));
    }

    /** The harm that a shot does, such as "sends the cue ball into a pocket" or "leaves no shot on the 5". */
    String harm(Verdict verdict, Position after) {
        if (verdict.ruling() == Ruling.LOST) {
            return "loses the " + (game.race().countsRacks() ? game.rackName() : "game");
        }
        Foul foul = verdict.foul();
        if (foul != null) {
            return switch (foul) {
                case SCRATCH -> "sends the cue ball into a pocket";
                case OFF_TABLE -> "sends a ball off the table";
                case NO_CONTACT -> "hits nothing";
                case WRONG_BALL -> "hits the wrong ball first";
                case NO_RAIL -> "drives no ball to a cushion";
                case WRONG_POT -> "pots the wrong ball";
                default -> "is a foul";
            };
        }
        boolean keptTurn = after.turn() == from.turn();
        if (!hasPockets()) {
            return keptTurn ? "leaves an awkward next carom" : "leaves the opponent a good position";
        }
        if (!after.awaitsShot() || game.targets(after).isEmpty()) {
            return keptTurn ? "gains little" : "gives the opponent the choice";
        }
        StrokeError error = errors.get(after.turn());
        double pot = reader.lie(after, error).nextShot();
        String next = ball(reader.easiestBall(after, error));
        if (!keptTurn) {
            return pot < NO_SHOT
                    ? "gives up the table"
                    : "leaves the opponent " + (pot < HARD_SHOT ? "a chance at " : "an easy shot on ") + next;
        }
        if (pot < NO_SHOT) {
            return "leaves no shot on " + (game.targets(after).size() == 1 ? next : "any ball");
        }
        return pot < HARD_SHOT ? "leaves only a hard shot on " + next : "leaves a harder run from " + next;
    }

    /** The same, for a shot as it was meant. */
    String harm(WeighedShot shot) {
        return harm(shot.exact().verdict(), shot.exact().after());
    }
}

package baize.pool.view.turn;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.PlayedShot;
import baize.pool.match.Refusal;
import baize.pool.match.Result;
import baize.pool.match.Setup;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Pocket;
import baize.pool.physics.Strike;
import baize.pool.rules.Call;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.view.controls.PowerScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What is said in every game, in plain sentences: names, questions, calls and refusals. */
public final class Commentary {
    private static final int LONGEST_NAME = 18;

    /** In ball radii: a tip nearer than this to a centre line is said to be on it. */
    private static final double NOTICEABLE_SPIN = 0.08;

    private Commentary() {}

    /** A player's name, on one line and short enough for a sentence. */
    public static String name(Setup setup, int player) {
        String name = shortName(setup, player);
        // Online, two people who have not named themselves are both "Player 1".
        return player == 1 && name.equals(shortName(setup, 0)) ? name + " (2)" : name;
    }

    private static String shortName(Setup setup, int player) {
        int[] letters = setup.player(player)
                .name()
                .strip()
                .replaceAll("[\\p{Cntrl}\\v]+", " ")
                .codePoints()
                .toArray();
        return letters.length <= LONGEST_NAME
                ? new String(letters, 0, letters.length)
                : new String(letters, 0, LONGEST_NAME - 1) + "…";
    }

    public static String verdict(Match match, PlayedShot shot) {
        return match.setup().game().describe(shot.report(match.referee().terms(), name(match.setup(), shot.shooter())));
    }

    /** How a rack that is over came to its end. */
    public static String ending(Match match, Result result) {
        return result.wasConceded()
                ? concession(match.setup(), 1 - result.winner())
                : match.lastShot().map(shot -> verdict(match, shot)).orElse("");
    }

    /** What one game of a match decides, such as "frame", or "match" if that is all one game. */
    public static String stake(Game game) {
        return game.race().countsRacks() ? game.rackName() : "match";
    }

    private static String concession(Setup setup, int player) {
        return name(setup, player) + " conceded the " + stake(setup.game()) + ".";
    }

    public static String refusal(Game game, Refusal refusal) {
        return switch (refusal) {
            case MATCH_OVER -> "The match is over.";
            case RACK_OVER -> "The " + game.rackName() + " is over: start the next one.";
            case RACK_NOT_OVER -> "This " + game.rackName() + " is still being played.";
            case CHOICE_PENDING -> "Answer the question first.";
            case NO_SUCH_CHOICE -> "That is not one of the choices.";
            case NOT_IN_HAND -> "Only the cue ball can be moved, and only with ball in hand.";
            case PRACTICE_ONLY -> "That is allowed in practice only.";
            case NO_SUCH_BALL -> "This game has no such ball.";
            case OFF_THE_TABLE -> "A ball cannot rest there: keep it on the cloth.";
            case OUTSIDE_KITCHEN -> "The cue ball must stay behind the head string.";
            case OUTSIDE_D -> "The cue ball must stay in the D.";
            case OUTSIDE_BAULK -> "The cue ball must stay on or behind the baulk line.";
            case BAD_NOMINATION -> "That ball cannot be nominated now.";
            case JUMP_CUE_NOT_ALLOWED -> "A jump is a foul in this game, so there is no jump cue.";
            case NOBODY_TO_CONCEDE_TO -> "In practice there is nobody to concede to.";
            case OVERLAPS_BALL -> "Another ball is in the way.";
            case NO_CUE_BALL -> "The cue ball must stay on the table.";
            case NOTHING_TO_SPOT ->
                "A ball is spotted only when all of yours lie behind the head string, with ball in hand there.";
            case NO_POWER -> "Draw the cue back first.";
            case OVER_FULL_POWER -> "That is more than full power.";
            case CUE_BLOCKED -> "The cue would hit a rail or a ball: raise it.";
            case CALL_NEEDED -> "Call a ball and a pocket, or play a safety.";
            case BAD_CALL -> "That ball is not yours to call.";
            case PUSH_OUT_NOT_ALLOWED -> "A push-out is allowed only straight after a legal break.";
            case SAFETY_NOT_ALLOWED -> "No safety can be declared on this shot.";
        };
    }

    static String nothingToUndo(Setup setup) {
        boolean twoPeople = !setup.game().isFreePlay()
                && setup.first().computer() == setup.second().computer();
        return twoPeople ? "Between two people no shot is taken back." : "There is nothing to take back.";
    }

    public static String question(Setup setup, Position position) {
        String who = name(setup, position.turn());
        return Question.TOSS.isAskedIn(position) ? who + " won the toss." : who + " chooses how to go on.";
    }

    /** The answer that {@code move} gives in this match, as it reads in the middle of a sentence. */
    static String answer(Match before, Move.Choose move) {
        return before.referee()
                .chosen(before.position(), move)
                .orElseThrow()
                .caption()
                .toLowerCase(Locale.ROOT);
    }

    /** What is said of a choice or a concession; empty for any other move. */
    static String decision(Match before, Move move) {
        if (move instanceof Move.Concede) {
            return concession(before.setup(), before.position().turn());
        }
        return move instanceof Move.Choose choose ? chose(before, choose) : "";
    }

    /** For an answer that the shot clock gave. */
    static String lateDecision(Match before, Move.Choose move) {
        return name(before.setup(), before.position().turn()) + " ran out of time, which counts as choosing to "
                + answer(before, move) + ".";
    }

    private static String chose(Match before, Move.Choose move) {
        Position position = before.position();
        String how = Question.TOSS.isAskedIn(position) ? " won the toss and chose to " : " chose to ";
        return name(before.setup(), position.turn()) + how + answer(before, move) + ".";
    }

    /** Empty for a shot that needs no declaration. */
    public static String declaration(Game game, Declaration declared) {
        Call call = declared.call();
        if (declared.pushOut() || declared.safety()) {
            return declared.pushOut() ? "a push-out" : "a safety";
        }

        Integer nominated = declared.nominated();
        if (nominated != null) {
            return game.ballName(nominated);
        }
        return call == null ? "" : pot(game, call.ball(), call.pocket());
    }

    static String pot(Game game, int ball, Pocket pocket) {
        return game.ballName(ball) + " in the " + (pocket.isSide() ? "side" : "corner");
    }

    /** Such as "45% power, draw and left side, cue at 4°". */
    public static String stroke(Strike strike, PhysicsModel model) {
        return power(PowerScale.power(strike.speed(), model))
                + (model.hasSpin() ? ", " + spin(strike) + ", " + cue(strike) : "");
    }

    /** Such as "draw and left side". */
    public static String spin(Strike strike) {
        List<String> spins = new ArrayList<>();
        if (Math.abs(strike.height()) > NOTICEABLE_SPIN) {
            spins.add(strike.height() > 0 ? "follow" : "draw");
        }
        if (Math.abs(strike.side()) > NOTICEABLE_SPIN) {
            spins.add(strike.side() > 0 ? "left side" : "right side");
        }
        return spins.isEmpty() ? "centre ball" : String.join(" and ", spins);
    }

    /** How a real stroke came out, {@code stray} radians anticlockwise of the aim. */
    static String delivery(double power, double stray) {
        double degrees = Math.abs(Math.toDegrees(stray));
        String line = String.format(Locale.ROOT, "%.2f° to the %s", degrees, stray > 0 ? "left" : "right");
        return "Struck at " + power(power) + ", " + (degrees < 0.005 ? "dead straight" : line) + ".";
    }

    private static String power(double power) {
        return Math.round(100 * power) + "% power";
    }

    private static String cue(Strike strike) {
        long degrees = Math.round(Math.toDegrees(strike.elevation()));
        return (strike.cue() == Cue.PLAYING ? "cue" : strike.cue().label() + " cue")
                + (degrees == 0 ? " level" : " at " + degrees + "°");
    }
}

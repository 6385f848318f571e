package baize.pool.view;

import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Strike;
import baize.pool.practice.Attempt;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.Group;
import baize.pool.rules.Match;
import baize.pool.rules.PlayedShot;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Refusal;
import baize.pool.rules.Setup;
import baize.pool.rules.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The rules' verdicts, questions and refusals in plain sentences. */
final class Commentary {
    private static final int LONGEST_NAME = 18;

    private Commentary() {}

    /** A player's name, on one line and short enough for a sentence. */
    static String name(Setup setup, int player) {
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

    static String game(Game game) {
        return switch (game) {
            case PRACTICE -> "Practice";
            case EIGHT_BALL -> "8-ball";
            case NINE_BALL -> "9-ball";
            case STRAIGHT -> "Straight pool";
        };
    }

    static String verdict(Setup setup, PlayedShot shot) {
        Verdict verdict = shot.verdict();
        if (setup.game() == Game.PRACTICE) {
            return practice(shot);
        }
        String who = name(setup, shot.shooter());
        String sentence = switch (verdict.ruling()) {
            case POTTED -> who + " potted " + balls(verdict.pocketed()) + claim(shot) + ".";
            case MISSED -> shot.before().breakShot() ? "Nothing dropped on the break." : who + " missed.";
            case UNCALLED ->
                who + " potted " + balls(verdict.pocketed())
                        + (setup.casual() ? ", which does not count." : ", but not as called.");
            case SAFETY -> who + " played safe.";
            case PUSH_OUT -> who + " pushed out.";
            case FOUL -> "Foul by " + who + ": " + foul(setup.game(), shot) + ".";
            case EIGHT_ON_BREAK -> who + " potted the 8 on the break.";
            case WEAK_BREAK -> "Weak break: fewer than three balls dropped or reached the head string.";
            case THIRD_FOUL -> "Third foul in a row: " + foul(setup.game(), shot) + ". " + who + " must break again.";
            case STALEMATE -> "Stalemate: twenty shots without a pot.";
            case WON -> who + " potted " + balls(verdict.pocketed()) + " to win.";
            case LOST_EIGHT_EARLY -> who + " potted the 8 too early, and loses.";
            case LOST_EIGHT_ON_FOUL -> who + " potted the 8 on a foul, and loses: " + foul(setup.game(), shot) + ".";
            case LOST_EIGHT_UNCALLED -> who + " potted the 8 in a pocket that was not called, and loses.";
            case LOST_THREE_FOULS -> who + " loses on a third foul in a row: " + foul(setup.game(), shot) + ".";
        };
        String points = verdict.points() == 0
                ? ""
                : String.format(Locale.ROOT, " (%+d)", verdict.points()).replace('-', '−');
        String spotted = verdict.spotted().isEmpty() ? "" : " Spotted: " + balls(verdict.spotted()) + ".";
        return sentence + points + (shot.reracked() ? " The balls are racked again." : spotted);
    }

    static String attempt(Attempt attempt) {
        return attempt.points() + " out of 100" + (attempt.passed() ? ": passed. " : ". ") + attempt.feedback();
    }

    static String refusal(Refusal refusal) {
        return switch (refusal) {
            case MATCH_OVER -> "The match is over.";
            case RACK_OVER -> "The rack is over: start the next one.";
            case RACK_NOT_OVER -> "This rack is still being played.";
            case CHOICE_PENDING -> "Answer the question first.";
            case NO_SUCH_CHOICE -> "That is not one of the choices.";
            case NOT_IN_HAND -> "Only the cue ball can be moved, and only with ball in hand.";
            case PRACTICE_ONLY -> "That is allowed in practice only.";
            case OFF_THE_TABLE -> "A ball cannot rest there: keep it on the cloth.";
            case OUTSIDE_KITCHEN -> "The cue ball must stay behind the head string.";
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
        boolean twoPeople = setup.game() != Game.PRACTICE && !setup.second().computer();
        return twoPeople ? "Between two people no shot is taken back." : "There is nothing to take back.";
    }

    static String question(Setup setup, Position position) {
        String who = name(setup, position.turn());
        return position.question() == Question.TOSS ? who + " won the toss." : who + " chooses how to go on.";
    }

    static String choice(Choice choice) {
        return switch (choice) {
            case BREAK_FIRST -> "Break";
            case OPPONENT_BREAKS_FIRST -> "Let the opponent break";
            case PLAY_AS_IT_LIES -> "Play on";
            case BALL_IN_HAND -> "Take ball in hand";
            case SPOT_EIGHT -> "Spot the 8";
            case RERACK_AND_BREAK -> "Re-rack and break";
            case RERACK_FOR_BREAKER -> "Have it broken again";
            case HAND_BACK -> "Hand the shot back";
        };
    }

    static String chose(Match before, Choice choice) {
        Position position = before.position();
        String how = position.question() == Question.TOSS ? " won the toss and chose to " : " chose to ";
        return name(before.setup(), position.turn()) + how + choice(choice).toLowerCase(Locale.ROOT) + ".";
    }

    /** Empty for a shot that needs no declaration. */
    static String declaration(Declaration declared) {
        Call call = declared.call();
        if (declared.pushOut() || declared.safety()) {
            return declared.pushOut() ? "a push-out" : "a safety";
        }
        return call == null
                ? ""
                : "the " + call.ball() + " in the " + (call.pocket().isSide() ? "side" : "corner");
    }

    /** Such as "45% power, draw and left side". */
    static String stroke(Strike strike, PhysicsModel model) {
        double noticeable = 0.08;
        List<String> spins = new ArrayList<>();
        if (Math.abs(strike.height()) > noticeable) {
            spins.add(strike.height() > 0 ? "follow" : "draw");
        }
        if (Math.abs(strike.side()) > noticeable) {
            spins.add(strike.side() > 0 ? "left side" : "right side");
        }
        String spin = spins.isEmpty() ? "centre ball" : String.join(" and ", spins);
        return Math.round(100 * Aim.powerFor(strike.speed(), model)) + "% power" + (model.hasSpin() ? ", " + spin : "");
    }

    private static String practice(PlayedShot shot) {
        BallSet pocketed = shot.verdict().pocketed();
        String potted = pocketed.isEmpty() ? "Nothing potted." : "Potted " + balls(pocketed) + ".";
        return potted
                + (shot.shot().ball(Ball.CUE).isPocketed() ? " The cue ball dropped, and is back on the table." : "");
    }

    private static String claim(PlayedShot shot) {
        Group claimed = shot.verdict().claimed();
        if (claimed != Group.OPEN) {
            return " and takes the " + claimed.id();
        }
        return shot.before().breakShot() ? " on the break" : "";
    }

    private static String foul(Game game, PlayedShot shot) {
        return switch (Objects.requireNonNull(shot.verdict().foul())) {
            case ILLEGAL_BREAK ->
                game == Game.STRAIGHT
                        ? "the break must pot a called ball, or send the cue ball and two others to a rail"
                        : "the break must pot a ball or send four to a rail";
            case SCRATCH -> "the cue ball dropped";
            case NO_CONTACT -> "the cue ball hit nothing";
            case WRONG_BALL ->
                "the " + shot.shot().firstContact().orElseThrow() + " was hit first, and "
                        + (game == Game.NINE_BALL
                                ? "the " + shot.before().layout().objectBalls().lowest() + " is the lowest"
                                : "was not a legal ball");
            case KITCHEN -> "the cue ball must cross the head string before it hits a ball behind it";
            case NO_RAIL -> "no ball reached a rail after the hit";
        };
    }

    private static String balls(BallSet balls) {
        List<String> numbers =
                Arrays.stream(balls.ids()).mapToObj(String::valueOf).toList();
        if (numbers.size() == 1) {
            return "the " + numbers.get(0);
        }
        return numbers.isEmpty() || numbers.size() > 4
                ? numbers.size() + " balls"
                : "the " + String.join(", ", numbers.subList(0, numbers.size() - 1)) + " and "
                        + numbers.get(numbers.size() - 1);
    }
}

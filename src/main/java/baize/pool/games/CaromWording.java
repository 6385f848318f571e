package baize.pool.games;

import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.CaromCount;
import baize.pool.rules.Foul;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Locale;

/** What is said during a game of carom. */
final class CaromWording {
    private CaromWording() {}

    static List<String> primer(int cushions) {
        return List.of(
                "There are no pockets. Whoever starts plays the white ball, and the other the yellow.",
                "Hit both other balls with yours to score a point and shoot again.",
                cushions == 0
                        ? "Keep the balls close together, but in a marked corner your second point must drive one out."
                        : "Your ball must touch " + (cushions == 1 ? "a cushion" : "at least three cushions")
                                + " before it reaches the second ball.",
                "The first to the target wins. If that is the starter, the other has one inning to draw level.");
    }

    static String describe(Carom game, ShotReport shot) {
        return stroke(game, shot) + sequel(shot);
    }

    /** Points for each inning. One in progress counts once it has a point. */
    static String average(Position position, int player) {
        Innings innings = Innings.of(position);
        int count = innings.played().of(player) + (position.turn() == player && innings.run() > 0 ? 1 : 0);
        return String.format(Locale.ROOT, "Average %.3f", position.score().of(player) / (double) Math.max(1, count));
    }

    static List<String> figures(Position position) {
        Innings innings = Innings.of(position);
        if (position.rackOver()) {
            int played = Math.max(innings.played().first(), innings.played().second());
            return List.of(played + (played == 1 ? " inning" : " innings"));
        }
        String inning = switch (innings.phase()) {
            case OPEN -> "Inning " + (innings.played().of(position.turn()) + 1);
            case EQUALISING -> "Equalising inning";
            case SHOOT_OUT -> "Shoot-out";
        };
        return List.of(inning, "Run " + innings.run());
    }

    static String notice(Carom game, TableSpec table, Position position) {
        if (position.rackOver() || Question.TOSS.isAskedIn(position)) {
            return "";
        }
        Layout layout = position.layout();
        BallSet touching = layout.touchingCueBall(table);
        if (!touching.isEmpty()) {
            return "The cue ball touches " + game.names(touching) + ", and may not be played into it.";
        }
        String own = "Play " + game.ballName(layout.cueBallId());
        if (position.breakShot()) {
            return own + ", straight at the red.";
        }
        return own + (Innings.of(position).cornered() ? ", and drive a ball out of the corner." : ".");
    }

    static String runningCount(CaromCount count, int needed) {
        if (count.scores(needed)) {
            return count.cushions() == 0 ? "Carom" : "Carom, off " + Phrases.counted(count.cushions(), "cushion");
        }
        String balls = "Balls " + count.balls() + " of 2";
        return needed == 0
                ? balls
                : "Cushions " + count.cushions() + (count.cushions() > needed ? "" : " of " + needed) + " · " + balls;
    }

    private static String stroke(Carom game, ShotReport shot) {
        Verdict verdict = shot.verdict();
        String who = shot.shooter();
        CaromCount count = CaromCount.of(shot.facts());
        String cushions = Phrases.counted(count.cushions(), "cushion");
        if (verdict.foul() != null) {
            String why = verdict.foul() == Foul.ILLEGAL_BREAK
                    ? "from the break position the red must be hit directly"
                    : Phrases.foul(game, shot);
            return "Foul by " + who + ": " + why + ".";
        }
        if (verdict.points() > 0) {
            return who + " scored" + (count.cushions() == 0 ? "." : ", off " + cushions + ".");
        }
        if (verdict.isBecause(Carom.STAYED_IN_CORNER)) {
            return "No point for " + who + ": a ball had to be driven out of the corner.";
        }
        if (count.balls() == 2) {
            return "No point for " + who + ": " + cushions + " before the second ball, and it takes " + game.cushions()
                    + ".";
        }
        return who + (count.balls() == 0 ? " missed both balls." : " missed the second ball.");
    }

    private static String sequel(ShotReport shot) {
        Ruling ruling = shot.verdict().ruling();
        if (ruling.endsRack()) {
            return ruling == Ruling.WON ? " That wins the game." : " That loses the game.";
        }
        Innings.Phase phase = Innings.of(shot.after()).phase();
        if (phase != Innings.of(shot.before()).phase()) {
            return phase == Innings.Phase.EQUALISING
                    ? " That is the target: the opponent has one inning to draw level."
                    : " A draw, so each has one run from the break position.";
        }
        return shot.after().breakShot() ? " The balls go to the break position." : "";
    }
}

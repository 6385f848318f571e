package baize.pool.games;

import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Sight;
import baize.pool.rules.Tally;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Optional;

/** What is said during a frame of snooker. */
final class SnookerWording {
    private static final int BREAK_WORTH_NAMING = 30;

    private SnookerWording() {}

    static Optional<String> feat(int points, boolean sixRed) {
        if (points == (sixRed ? 75 : 147)) {
            return Optional.of("a maximum break of " + points);
        }
        return Optional.of((points >= 100 ? "a century break of " : "a break of ") + points)
                .filter(words -> points >= BREAK_WORTH_NAMING);
    }

    static List<String> primer(boolean sixRed) {
        return List.of(
                "Pot a red for 1 point, then a colour, then a red again. Colours come back while reds remain.",
                "Yellow is 2, green 3, brown 4, blue 5, pink 6 and black 7. After the reds, pot them in that order.",
                "Hit the ball on first. A foul gives your opponent 4 to 7 points.",
                sixRed
                        ? "There are only six reds, and you may not hide behind the colour that you chose."
                        : "With no pot on, leave the cue ball safe or hidden: that is a snooker.",
                "The higher score wins the frame.");
    }

    static String describe(Snooker game, ShotReport shot) {
        Verdict verdict = shot.verdict();
        if (verdict.ruling() == Ruling.STALEMATE) {
            return "Stalemate: the balls have hardly moved in " + Snooker.STALEMATE_SHOTS
                    + " shots. The frame starts again.";
        }
        return stroke(game, shot) + ending(shot);
    }

    static String standing(Position position, int player) {
        Frame frame = Frame.of(position);
        boolean atTable = position.turn() == player;
        int snookers = frame.snookersNeeded(position.layout(), player, atTable);
        if (snookers > 0 && position.layout().objectBalls().size() == 1) {
            // A foul on the last ball ends the frame, so no snooker can help.
            return "Cannot catch up";
        }
        if (snookers > 0) {
            return "Needs " + snookers + (snookers == 1 ? " snooker" : " snookers");
        }
        if (frame.lead(player) > 0) {
            return "Leads by " + frame.lead(player);
        }
        return atTable ? "At the table" : "Waiting";
    }

    static List<String> figures(Position position) {
        Frame frame = Frame.of(position);
        if (position.rackOver()) {
            return List.of();
        }
        return List.of("Break " + frame.run(), frame.pointsLeft(position.layout()) + " left");
    }

    static String notice(Snooker game, TableSpec table, Position position) {
        Frame frame = Frame.of(position);
        if (position.rackOver() || Question.TOSS.isAskedIn(position)) {
            return "";
        }
        if (Snooker.RESPOTTED_BLACK.isAskedIn(position)) {
            return "The next pot or foul decides the frame.";
        }
        if (position.question() != null) {
            return frame.freeBall() ? "Playing on gives a free ball: any ball may stand for the ball on." : "";
        }
        BallSet on = frame.ballsOn(position.layout());
        String ball = frame.colourNext() ? "a colour" : game.ballName(on.lowest());
        String words = frame.freeBall() ? "Free ball: any ball counts as " + ball + "." : "On " + ball + ".";
        BallSet touching = position.layout().touchingCueBall(table);
        if (!touching.isEmpty()) {
            words += " Touching ball: play away from " + game.names(touching)
                    + (touching.and(on).isEmpty() ? "." : ", which counts as hit.");
        }
        Frame.Miss miss = frame.miss();
        boolean warned = miss != null && miss.fullBall() && miss.count() + 1 >= Snooker.MISSES_THAT_LOSE;
        return words + (warned ? " Another miss loses the frame." : "");
    }

    private static String stroke(Snooker game, ShotReport shot) {
        Verdict verdict = shot.verdict();
        if (verdict.foul() != null) {
            boolean miss = Snooker.MISS.isAskedBy(verdict) || Snooker.FIFTH_MISS.isAskedBy(verdict);
            return (miss ? "Foul and a miss by " : "Foul by ") + shot.shooter() + ", " + verdict.penalty() + " away: "
                    + foul(game, shot) + ".";
        }
        if (verdict.points() > 0) {
            return shot.shooter() + " potted " + game.names(verdict.pocketed()) + " (+" + verdict.points() + ").";
        }
        if (shot.before().breakShot()) {
            return shot.shooter() + " broke off.";
        }
        Layout left = shot.after().layout();
        if (new Sight(shot.terms().table(), left, game.targets(shot.after())).isSnookered(InHand.NONE)) {
            return shot.shooter() + " left a snooker.";
        }
        int run = Frame.of(shot.before()).run();
        return run > 0 ? shot.shooter() + "'s break ends at " + run + "." : shot.shooter() + " potted nothing.";
    }

    private static String foul(Snooker game, ShotReport shot) {
        Foul foul = shot.verdict().foul();
        SnookerStroke stroke = new SnookerStroke(shot.terms().table(), shot.before(), shot.declared(), shot.facts());
        if (foul != Foul.WRONG_BALL && foul != Foul.WRONG_POT) {
            return Phrases.foul(game, shot);
        }
        boolean noColour =
                Frame.of(shot.before()).colourNext() && stroke.nominatedBall().isEmpty();
        String on = (noColour ? "a colour" : game.ballName(stroke.toHit().lowest())) + " was on";
        if (foul == Foul.WRONG_POT) {
            return game.names(shot.verdict().pocketed().without(stroke.toHit())) + " dropped, and " + on;
        }
        return stroke.hitBallOn()
                ? game.names(shot.facts().firstHits()) + " were hit together"
                : Phrases.hitFirst(game, shot) + ", and " + on;
    }

    private static String ending(ShotReport shot) {
        Verdict verdict = shot.verdict();
        if (verdict.isBecause(Snooker.LEVEL)) {
            return " The scores are level, so the black is re-spotted.";
        }
        if (verdict.isBecause(Snooker.THIRD_MISS)) {
            return " A third miss with a full ball in sight loses the frame.";
        }
        Tally points = Frame.of(shot.after()).points();
        int shooter = shot.before().turn();
        String score = " the frame, " + points.of(shooter) + "–" + points.of(1 - shooter) + ".";
        if (verdict.ruling().endsRack()) {
            return " " + shot.shooter() + (verdict.ruling() == Ruling.WON ? " wins" : " loses") + score;
        }
        return "";
    }
}

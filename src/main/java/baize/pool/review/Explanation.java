package baize.pool.review;

import static baize.pool.review.Finding.percent;

import baize.pool.physics.Strike;
import baize.pool.practice.Topic;
import baize.pool.rules.Call;
import baize.pool.rules.Headings;
import baize.pool.rules.Named;
import baize.pool.rules.Position;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Verdict;
import java.util.Locale;

/** Says why a shot cost what it did, by setting the shot that was meant beside the coach's. */
final class Explanation {
    /** The part of a stroke that went astray. */
    enum Slip {
        AIM,
        SPEED,
        TIP,
        NONE
    }

    /** Chances of scoring or fouling that differ by less than this are alike. */
    private static final double TELLING_CHANCE = 0.15;

    /** A shot that scores less often than this was a fluke. */
    private static final double FLUKE = 0.15;

    // Two strokes differ in speed beyond this ratio, in spin beyond so many ball radii, in place beyond so many metres.
    private static final double OTHER_SPEED = 1.2;
    private static final double OTHER_SPIN = 0.15;
    private static final double OTHER_PLACE = 0.1;

    /** In radians: caroms that set out within this of each other take the same route. */
    private static final double SAME_ROUTE = 0.05;

    private static final double RAISED = Math.toRadians(20);

    private final ShotPhrases say;
    private final WeighedShot own;
    private final WeighedShot coach;
    private final boolean soundChoice;

    /** How the player's stroke differs from the coach's: "that speed", and what to do about it. */
    private record Difference(String subject, String remedy, Topic topic) {}

    Explanation(ShotPhrases say, WeighedShot own, WeighedShot coach, boolean soundChoice) {
        this.say = say;
        this.own = own;
        this.coach = coach;
        this.soundChoice = soundChoice;
    }

    Finding ofNoLoss(Verdict verdict) {
        boolean scored = verdict.ruling().isSuccess();
        String words;
        if (scored && !say.isBreak() && own.scores() < FLUKE) {
            words = "Fortunate: that shot scores only " + percent(own.scores()) + " of the time.";
        } else if (soundChoice) {
            words = scored ? "A good choice, and it came off." : "A sound choice: nothing here promised much more.";
        } else {
            words = (scored ? "It turned out well, but " : "It cost little, but ")
                    + (isSameShot() || say.isBreak() ? "the coach's stroke" : coachsTask()) + " promised more.";
        }
        return new Finding(Blame.NONE, words, null);
    }

    Finding ofChoice() {
        if (own.fouls() > coach.fouls() + TELLING_CHANCE) {
            return ofRisk();
        }
        if (say.isBreak()) {
            return choice(
                    coach.scores() > own.scores() + TELLING_CHANCE
                            ? "That break keeps the table " + percent(own.scores()) + " of the time, and the coach's "
                                    + percent(coach.scores()) + "."
                            : "The coach's break leaves the balls better.",
                    Topic.BREAKING);
        }
        if (own.exact().scored()) {
            return isSameShot() ? ofSameShot() : ofOtherShot();
        }
        Call call = own.move().declared().call();
        String opening = call == null ? "That shot " : "That stroke cannot pot " + say.ball(call.ball()) + ", and ";
        if (call != null
                && coach.exact().pot().filter(pot -> pot.ball() == call.ball()).isPresent()) {
            return choice(
                    opening + say.harm(own) + ". The ball was right, and the coach pots " + coachsTaskWithOdds() + ".",
                    topicOfCoachsShot() == Topic.PLANNING ? Topic.POTTING : topicOfCoachsShot());
        }
        if (coach.exact().scored()) {
            return choice(
                    opening + say.harm(own) + ". There was a " + say.score() + " on: " + coachsTaskWithOdds() + ".",
                    topicOfCoachsShot());
        }
        return choice(
                (call == null ? "Playing safe was right, but that shot " : opening) + say.harm(own)
                        + ". The coach plays " + coachsTask() + ".",
                say.isSnookered() ? Topic.ESCAPING : Topic.SAFETY);
    }

    Finding ofStroke(Slip slip, Strike struck, Verdict verdict, Position after) {
        Strike meant = own.strike();
        double turn = Math.toDegrees(Headings.turn(meant.heading(), struck.heading()));
        String fault = switch (slip) {
            case AIM ->
                String.format(Locale.ROOT, "the aim was %.2f° too far %s", Math.abs(turn), turn > 0 ? "left" : "right");
            case SPEED ->
                "the stroke was " + percent(Math.abs(struck.speed() / meant.speed() - 1)) + " too "
                        + (struck.speed() > meant.speed() ? "hard" : "soft");
            case TIP -> "the tip struck off its mark";
            case NONE -> "the stroke was not quite on its line";
        };
        boolean missed = own.exact().scored() && !verdict.ruling().isSuccess() && !say.isBreak();
        String subject = say.isBreak() ? "The break" : Named.capitalised(say.task(own));
        String odds = missed ? ", made " + percent(own.scores()) + " of the time at this level," : "";
        String result = missed && !ShotPhrases.isFaulty(verdict)
                ? ", so it missed."
                : ". That stroke " + say.harm(verdict, after) + ".";
        return new Finding(
                Blame.STROKE,
                subject
                        + odds
                        + (soundChoice ? " was a sound choice, but " : " was second best, and ")
                        + fault
                        + result,
                topicOfStroke(slip, verdict));
    }

    Finding ofLongOdds(Verdict verdict, Position after) {
        return new Finding(
                Blame.LUCK,
                "Nothing much better was on, but " + say.task(own) + " is made only " + percent(own.scores())
                        + " of the time at this level. This miss " + say.harm(verdict, after) + ".",
                null);
    }

    Finding ofLuck(Verdict verdict, Position after) {
        String harm = say.harm(verdict, after);
        return new Finding(
                Blame.LUCK,
                say.isBreak() && own.scores() > FLUKE
                        ? "The same break keeps the table " + percent(own.scores()) + " of the time. This one " + harm
                                + "."
                        : "The balls ran badly: this stroke " + harm + ", and others within a hair of it do better.",
                null);
    }

    private Finding ofRisk() {
        boolean certain = ShotPhrases.isFaulty(own.exact().verdict());
        String coachs = say.isBreak() || isSameShot() ? "the coach's stroke" : coachsTask();
        String words = certain
                ? "Struck just as it was aimed, that shot " + say.harm(own) + ". Try " + coachs + "."
                : "That shot risks too much: it ends in a foul or worse " + percent(own.fouls())
                        + " of the time, against " + percent(coach.fouls()) + " for " + coachs + ".";
        Topic topic;
        if (say.isBreak()) {
            topic = Topic.BREAKING;
        } else if (say.isSnookered()) {
            topic = Topic.ESCAPING;
        } else {
            topic = own.exact().scored() || own.exact().facts().cueBallLost() ? Topic.SCRATCHING : Topic.SAFETY;
        }
        return choice(words, topic);
    }

    private Finding ofSameShot() {
        Difference difference = difference();
        String opening = "The " + say.score() + " was right, but ";
        if (coach.scores() > own.scores() + TELLING_CHANCE) {
            return choice(
                    opening + "with " + difference.subject + " it is made " + percent(own.scores()) + " of the time. "
                            + difference.remedy + ", and it is " + percent(coach.scores()) + ".",
                    difference.topic);
        }
        return choice(
                opening + difference.subject + " " + say.harm(own) + ". " + difference.remedy + ".", difference.topic);
    }

    private Finding ofOtherShot() {
        String tried = Named.capitalised(say.task(own));
        String odds = " is made " + percent(own.scores()) + " of the time at this level";
        if (!coach.exact().scored()) {
            return choice(
                    tried + odds + ", which is not worth the risk. The coach plays " + coachsTask() + ".",
                    Topic.SAFETY);
        }
        if (coach.scores() > own.scores() + TELLING_CHANCE) {
            return choice(
                    tried + odds + ". There was an easier shot: " + coachsTaskWithOdds() + ".", topicOfCoachsShot());
        }
        return choice(
                tried + " was on, but it " + say.harm(own) + ". The coach takes " + coachsTask() + " instead.",
                Topic.PLANNING);
    }

    private Difference difference() {
        Strike mine = own.strike();
        Strike better = coach.strike();
        if (own.from().layout().cueBall().distanceTo(coach.from().layout().cueBall()) > OTHER_PLACE) {
            return new Difference("that place for the cue ball", "Put it where the coach does", Topic.POSITION);
        }
        double ratio = mine.speed() / better.speed();
        double height = better.height() - mine.height();
        double side = better.side() - mine.side();
        // Each difference is counted in the least that would be noticed.
        double inSpeed = Math.abs(StrictMath.log(ratio) / StrictMath.log(OTHER_SPEED));
        double inSpin = Math.max(Math.abs(height), Math.abs(side)) / OTHER_SPIN;
        if (Math.max(inSpeed, inSpin) < 1) {
            return new Difference("that line", "Follow the coach's", Topic.POSITION);
        }
        if (inSpeed >= inSpin) {
            return new Difference("that speed", ratio > 1 ? "Play it softer" : "Play it harder", Topic.SPEED);
        }
        return Math.abs(height) >= Math.abs(side)
                ? new Difference(
                        "that spin", "Strike the cue ball " + (height > 0 ? "higher" : "lower"), Topic.STUN_DRAW_FOLLOW)
                : new Difference(
                        "that spin", "Strike the cue ball further " + (side > 0 ? "left" : "right"), Topic.SIDE);
    }

    private boolean isSameShot() {
        return own.exact().scored() == coach.exact().scored()
                && own.exact().pot().equals(coach.exact().pot())
                && own.exact().facts().firstHits().equals(coach.exact().facts().firstHits())
                && (say.hasPockets()
                        || Math.abs(Headings.turn(
                                        coach.strike().heading(), own.strike().heading()))
                                < SAME_ROUTE);
    }

    private Topic topicOfCoachsShot() {
        ShotFacts facts = coach.exact().facts();
        if (coach.strike().elevation() > RAISED) {
            return Topic.RAISED_CUE;
        }
        if (say.isSnookered()) {
            return Topic.ESCAPING;
        }
        return coach.exact()
                        .pot()
                        .filter(pot -> !facts.firstHits().contains(pot.ball()))
                        .isPresent()
                ? Topic.COMBINATIONS
                : Topic.PLANNING;
    }

    private Topic topicOfStroke(Slip slip, Verdict verdict) {
        if (say.isBreak()) {
            return Topic.BREAKING;
        }
        if (say.isSnookered()) {
            return Topic.ESCAPING;
        }
        if (slip == Slip.SPEED) {
            return Topic.SPEED;
        }
        if (!own.exact().scored()) {
            return Topic.SAFETY;
        }
        return verdict.ruling().isSuccess() ? Topic.POSITION : Topic.POTTING;
    }

    /** Two reds, or two routes off one ball, have the same name. */
    private String coachsTask() {
        String task = say.task(coach);
        return task.equals(say.task(own)) ? task.replaceFirst("^an? ", "another ") : task;
    }

    private String coachsTaskWithOdds() {
        return coachsTask() + ", at " + percent(coach.scores());
    }

    private static Finding choice(String words, Topic topic) {
        return new Finding(Blame.CHOICE, words, topic);
    }
}

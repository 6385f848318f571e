package baize.pool.practice;

import baize.pool.physics.Strike;
import baize.pool.rules.Headings;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one change that takes a stroke nearest to the demonstration's, in a sentence; empty where there is none to name.
 *
 * @param shown null unless the demonstration was played from these very balls
 */
record StrokeAdvice(Strike struck, @Nullable Strike shown) {
    // The least differences that are worth a word: in radians, in ball radii, and as a ratio.
    private static final double HEADING = Math.toRadians(0.1);
    private static final double ELEVATION = Math.toRadians(12);
    private static final double TIP = 0.15;
    private static final double SPEED = 1.15;

    /** In radians: a stroke that is aimed further off than this is another shot altogether. */
    private static final double OTHER_LINE = Math.toRadians(3);

    /** After a ball was missed. */
    String onAim() {
        return shown == null
                ? ""
                : firstOf(
                        cue(shown),
                        aim(shown, OTHER_LINE),
                        side(shown),
                        aim(shown, HEADING),
                        pace(shown),
                        height(shown));
    }

    /** After a ball ended in the wrong place. */
    String onControl() {
        return shown == null
                ? ""
                : firstOf(
                        cue(shown),
                        aim(shown, OTHER_LINE),
                        height(shown),
                        side(shown),
                        pace(shown),
                        aim(shown, HEADING));
    }

    /** After a ball on the right line stopped too soon, or too late. */
    String onPace(boolean tooSoon) {
        return firstOf(shown == null ? "" : height(shown), tooSoon ? "Hit harder." : "Hit softer.");
    }

    private String cue(Strike model) {
        if (model.cue() != struck.cue()) {
            return "Take the " + model.cue().label() + " cue.";
        }
        return either(model.elevation() - struck.elevation(), ELEVATION, "Raise the cue more.", "Lower the cue.");
    }

    private String aim(Strike model, double least) {
        double turn = Headings.turn(struck.heading(), model.heading());
        return either(turn, least, "Aim further left.", "Aim further right.");
    }

    private String height(Strike model) {
        return either(
                model.height() - struck.height(), TIP, "Strike the cue ball higher.", "Strike the cue ball lower.");
    }

    private String side(Strike model) {
        return either(model.side() - struck.side(), TIP, "Move the tip to the left.", "Move the tip to the right.");
    }

    private String pace(Strike model) {
        return either(Math.log(model.speed() / struck.speed()), Math.log(SPEED), "Hit harder.", "Hit softer.");
    }

    private static String either(double difference, double least, String more, String less) {
        if (Math.abs(difference) <= least) {
            return "";
        }
        return difference > 0 ? more : less;
    }

    private static String firstOf(String... sentences) {
        return Stream.of(sentences)
                .filter(sentence -> !sentence.isEmpty())
                .findFirst()
                .orElse("");
    }
}

package baize.pool.table;

import baize.hall.Rgb;
import baize.pool.physics.TableSpec;

/**
 * What one ball looks like.
 *
 * @param id the simulator's
 * @param number printed on both sides, or {@link #NO_NUMBER}
 * @param colour of the whole ball, or of its stripe
 * @param colourBlindColour stands in for that, and does not depend on telling red from green
 * @param sign is shown with the colour-blind colour, where that alone is not enough
 */
public record BallLook(int id, String name, int number, Marking marking, Rgb colour, Rgb colourBlindColour, Sign sign) {
    public static final int NO_NUMBER = 0;

    /** A white ball, the numbers' discs and the ends of a stripe. */
    public static final Rgb IVORY = new Rgb(0xf7f3e6);

    /** The dots that show how a ball spins. */
    public static final Rgb DOT_COLOUR = new Rgb(0xc8262c);

    /** How the colour lies on a ball. */
    public enum Marking {
        SOLID,
        /** A band between ivory ends. */
        STRIPE,
        /** Solid, with six dots. */
        DOTS
    }

    /** A bold mark that always faces the viewer. */
    public enum Sign {
        NONE,
        SPOT,
        BAR,
        CROSS
    }

    public BallLook {
        if (number < NO_NUMBER || number > NumberSheet.HIGHEST) {
            throw new IllegalArgumentException("a ball's number is at most " + NumberSheet.HIGHEST + ", not " + number);
        }
    }

    public Rgb colour(boolean colourBlind) {
        return colourBlind ? colourBlindColour : colour;
    }

    public Sign sign(boolean colourBlind) {
        return colourBlind ? sign : Sign.NONE;
    }

    /** Black on a pale ball, and white on a dark one. */
    public Rgb signColour() {
        return colourBlindColour.r() + colourBlindColour.g() > 1.2 ? Rgb.BLACK : Rgb.WHITE;
    }

    public boolean hasNumber() {
        return number != NO_NUMBER;
    }

    public boolean isStripe() {
        return marking == Marking.STRIPE;
    }

    /** Metres. */
    public double radiusOn(TableSpec table) {
        return table.ball(id).radius();
    }
}

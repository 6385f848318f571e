package baize.hall;

/** The colours of the balls. A stripe has the colour of the solid whose number is eight less. */
public final class BallColours {
    /** The cue ball, the numbers' discs and the ends of a stripe. */
    public static final Rgb IVORY = new Rgb(0xf7f3e6);

    /** The dots that show how the cue ball spins. */
    public static final Rgb CUE_BALL_DOTS = new Rgb(0xc8262c);

    /** From 1 to 8: yellow, blue, red, purple, orange, green, maroon, black. */
    private static final int[] REGULATION = {
        0xfcc419, 0x1747b8, 0xdc2420, 0x5d2a94, 0xf8701a, 0x075a34, 0x821c22, 0x131315
    };

    /** After the palette of Okabe and Ito, spread in lightness too, so that none depends on telling red from green. */
    private static final int[] COLOUR_BLIND = {
        0xf7ec4a, 0x0b3fb0, 0xb8400a, 0xb86aa0, 0xeea01c, 0x6cc4f5, 0x563318, 0x0c0c0e
    };

    private BallColours() {}

    /** The colour that ball 0 to 15 is known by. */
    public static Rgb of(int id, boolean colourBlind) {
        return id == 0 ? IVORY : new Rgb((colourBlind ? COLOUR_BLIND : REGULATION)[(id - 1) % REGULATION.length]);
    }

    public static boolean isStripe(int id) {
        return id > REGULATION.length;
    }
}

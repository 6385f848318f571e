package baize.sound;

/** The recipes for the sounds of a pool table. Each line is a start, a frequency, a decay and a level. */
final class TableClips {
    private static final double STEADY = Double.POSITIVE_INFINITY;

    private TableClips() {}

    /** Leather gives for a millisecond, so the knock is dull, and the wooden shaft rings after it. */
    static Clip tip() {
        return new Synth(0.3)
                .ring(0, 190, 0.016, 0.3)
                .ring(0, 520, 0.011, 0.7)
                .ring(0, 940, 0.008, 1)
                .ring(0, 1480, 0.006, 0.55)
                .ring(0, 2350, 0.003, 0.25)
                .noise(0, 1900, 0.002, 0.3)
                .room(0.25)
                .toClip();
    }

    /** Resin balls touch for a fifth of a millisecond: a bright crack, with hardly any ring of its own. */
    static Clip ball() {
        return new Synth(0.3)
                .ring(0, 1250, 0.003, 0.3)
                .ring(0, 2350, 0.0035, 0.8)
                .ring(0, 3150, 0.0042, 1)
                .ring(0, 4300, 0.0025, 0.6)
                .ring(0, 6400, 0.0012, 0.35)
                .noise(0, 3600, 0.0012, 0.6)
                .room(0.35)
                .toClip();
    }

    /** Rubber under cloth thuds, and the rail behind it knocks faintly. */
    static Clip cushion() {
        return new Synth(0.35)
                .glide(0, 165, 112, 0.028, 1)
                .ring(0, 245, 0.018, 0.6)
                .ring(0, 410, 0.011, 0.4)
                .ring(0, 690, 0.006, 0.18)
                .noise(0, 320, 0.009, 0.25)
                .room(0.2)
                .toClip();
    }

    /** The ball slaps the liner, falls, bounces twice, and rolls to rest against another. */
    static Clip pocket() {
        Synth synth = new Synth(0.85).ring(0, 330, 0.012, 0.55).noise(0, 850, 0.008, 0.3);
        double[] landings = {0.115, 0.215, 0.275};
        double level = 1;
        for (double landing : landings) {
            synth.glide(landing, 150, 105, 0.035, level)
                    .ring(landing, 275, 0.022, 0.7 * level)
                    .ring(landing, 560, 0.012, 0.45 * level)
                    .noise(landing, 1100, 0.004, 0.2 * level);
            level *= 0.42;
        }
        return synth.noise(0.275, 210, 0.11, 0.06)
                .ring(0.47, 1900, 0.003, 0.1)
                .ring(0.47, 2700, 0.003, 0.14)
                .room(0.22)
                .toClip();
    }

    /** Stone under thin cloth: a short, dead knock, between the cushion's thud and the balls' crack. */
    static Clip slate() {
        return new Synth(0.3)
                .ring(0, 210, 0.012, 0.6)
                .ring(0, 620, 0.007, 1)
                .ring(0, 1150, 0.004, 0.5)
                .noise(0, 1400, 0.002, 0.35)
                .room(0.25)
                .toClip();
    }

    /** Boards boom, and the room answers. */
    static Clip floor() {
        return new Synth(0.5)
                .glide(0, 120, 85, 0.05, 1)
                .ring(0, 300, 0.025, 0.7)
                .ring(0, 780, 0.009, 0.45)
                .noise(0, 1200, 0.003, 0.3)
                .room(0.4)
                .toClip();
    }

    /** The rumble of the slate and the hiss of the cloth, as a loop. */
    static Clip rolling() {
        return new Synth(1.5)
                .noise(0, 125, STEADY, 1)
                .noise(0, 270, STEADY, 0.6)
                .noise(0, 900, STEADY, 0.08)
                .toLoop();
    }
}

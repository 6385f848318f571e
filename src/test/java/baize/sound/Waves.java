package baize.sound;

/** Reads a clip as it is played. */
public final class Waves {
    private Waves() {}

    public static int length(Clip clip) {
        return clip.pcm().remaining();
    }

    /** From -1 to 1. */
    public static double sample(Clip clip, int index) {
        return clip.pcm().get(index) / (double) Short.MAX_VALUE;
    }
}

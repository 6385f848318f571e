package baize.gltf;

import java.util.Locale;

/** How much of something one file may ask for. Copies count, since a small file can name one mesh a million times. */
final class Allowance {
    private final long limit;
    private final String unit;
    private long spent;

    Allowance(long limit, String unit) {
        this.limit = limit;
        this.unit = unit;
    }

    /** Refuses the file, at {@code where}, if this takes it past the limit. */
    void spend(Element where, long amount) {
        spent += amount;
        if (spent > limit) {
            throw where.refusal(String.format(Locale.ROOT, "over the limit of %,d %s", limit, unit));
        }
    }
}

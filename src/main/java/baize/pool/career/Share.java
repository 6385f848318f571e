package baize.pool.career;

import com.fasterxml.jackson.annotation.JsonProperty;

/** So many successes in so many tries. */
public record Share(
        @JsonProperty(required = true) int made,
        @JsonProperty(required = true) int tried) {
    public static final Share NONE = new Share(0, 0);

    public Share {
        if (made < 0 || made > tried) {
            throw new IllegalArgumentException("made must be from 0 to tried, not " + made + " of " + tried);
        }
    }

    static Share of(boolean success) {
        return new Share(success ? 1 : 0, 1);
    }

    public Share plus(Share other) {
        return new Share(made + other.made, tried + other.tried);
    }

    /** 0 until something has been tried. */
    public double percent() {
        return 100.0 * made / Math.max(1, tried);
    }
}

package baize.arcade.game;

/** Points. */
final class Scoring {
    static final int TARGET = 5000;
    static final int SPARE_BIRD = 10_000;
    static final int BROKEN_BLOCK = 500;

    /** For each newton second of damage. */
    static final int DAMAGE = 10;

    private Scoring() {}
}

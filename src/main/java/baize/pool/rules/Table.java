package baize.pool.rules;

import baize.pool.physics.TableSpec;

/** The table that a match is played on. */
public enum Table implements Named {
    CLASSIC,
    TOURNAMENT;

    /** The classic table's pockets have one size. */
    TableSpec spec(double pocketSize) {
        return this == CLASSIC ? TableSpec.classic() : TableSpec.tournament(pocketSize);
    }

    @Override
    public String toString() {
        return id();
    }
}

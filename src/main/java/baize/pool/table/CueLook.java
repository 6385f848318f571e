package baize.pool.table;

import java.util.List;

/**
 * What one cue looks like. Sizes are in metres, and none exceeds that of the cue which the simulator keeps clear of
 * the rails. Places along it are shares of its length, from the tip.
 *
 * @param bands from the tip back
 * @param figure how strongly the shaft's grain shows, from 0 for none to 1 for ash
 */
public record CueLook(
        double length, double tipRadius, double buttRadius, List<Band> bands, Splice splice, double figure) {
    /** What a stretch of a cue is made of. */
    public enum Stuff {
        /** Leather, linen or rubber. */
        MATT,
        /** Metal, resin or lacquer. */
        SMOOTH,
        WOOD
    }

    /** A stretch that runs from the end of the one before to {@code end}. */
    public record Band(double end, int colour, Stuff stuff) {}

    /**
     * Four points of the butt's wood, let into the paler wood before it.
     *
     * @param tips where they begin
     * @param base where they meet
     * @param veneer the line round each
     * @param rounded as when spliced by hand, and otherwise sharp
     */
    public record Splice(double tips, double base, int colour, int veneer, boolean rounded) {}

    public CueLook {
        bands = List.copyOf(bands);
    }

    Band bandAt(double share) {
        return bands.stream().filter(band -> share <= band.end).findFirst().orElseThrow();
    }

    double radiusAt(double share) {
        return tipRadius + share * (buttRadius - tipRadius);
    }
}

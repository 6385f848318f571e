package baize.pool.table;

import baize.hall.Rgb;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;

/** The cue's mesh, coloured at its vertices: the tip at the origin, and the butt along +z. */
public final class CueModel {
    private static final double DOME = 0.003;

    /** From the tip back: where each band ends, as a share of the length, and its colour. */
    private static final List<Band> BANDS = List.of(
            new Band(0.005, 0x4d86b8),
            new Band(0.018, 0xf6f1e4),
            new Band(0.25, 0xe9cb98),
            new Band(0.49, 0xdfba80),
            new Band(0.502, 0xd8b25a),
            new Band(0.6, 0x5c2415),
            new Band(0.606, 0xf0e6cf),
            new Band(0.69, 0x6f2d18),
            new Band(0.696, 0xd8b25a),
            new Band(0.9, 0x1d1b1c),
            new Band(0.906, 0xd8b25a),
            new Band(0.975, 0x5c2415),
            new Band(0.992, 0xf0e6cf),
            new Band(1, 0x141414));

    private record Band(double end, int colour) {}

    private CueModel() {}

    public static MeshData of(TableSpec table, int segments) {
        List<MeshData> bands = new ArrayList<>();
        double start = 0;
        for (Band band : BANDS) {
            double near = radius(table, start);
            double far = radius(table, band.end);
            double from = start * table.cueLength();
            double to = band.end * table.cueLength();
            Outline profile = Outline.open(near, from, far, to);
            if (start == 0) {
                profile = Outline.open(0, 0, 0.6 * near, DOME / 4, near, DOME, far, to);
            } else if (band.end == 1) {
                profile = Outline.open(near, from, far, to - DOME, far - DOME, to, 0, to);
            }
            var colour = new Rgb(band.colour);
            bands.add(Solids.lathe(segments, profile)
                    .tinted((point, normal) -> new Vec3(colour.r(), colour.g(), colour.b())));
            start = band.end;
        }
        return MeshData.merge(bands)
                .turned(90, 0, 0)
                .mapped((point, normal) ->
                        new Vec3(point.z(), Math.acos(Math.max(-1, Math.min(1, normal.y()))) / Math.PI / 4, 0));
    }

    private static double radius(TableSpec table, double share) {
        return table.cueTipRadius() + share * (table.cueButtRadius() - table.cueTipRadius());
    }
}

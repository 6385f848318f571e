package baize.pool.table;

import baize.hall.Rgb;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.CueLook.Band;
import java.util.ArrayList;
import java.util.List;

/** A cue's mesh, coloured at its vertices: the tip at the origin, and the butt along +z. */
public final class CueModel {
    /** Metres by which the tip and the bumper are rounded. */
    private static final double DOME = 0.003;

    private CueModel() {}

    public static MeshData of(TableSpec table, int segments) {
        return of(CueCatalogue.playing(BallCatalogue.POOL, CueStyle.CLASSIC), segments);
    }

    public static MeshData of(CueLook cue, int segments) {
        return MeshData.merge(bands(cue, segments));
    }

    /** One mesh for each of the cue's bands, in their order. */
    public static List<MeshData> bands(CueLook cue, int segments) {
        List<MeshData> meshes = new ArrayList<>();
        double start = 0;
        for (Band band : cue.bands()) {
            var colour = new Rgb(band.colour());
            meshes.add(Solids.lathe(segments, profile(cue, start, band.end()))
                    .tinted((point, normal) -> new Vec3(colour.r(), colour.g(), colour.b()))
                    .turned(90, 0, 0)
                    .mapped((point, normal) ->
                            new Vec3(point.z(), Math.acos(Math.max(-1, Math.min(1, normal.y()))) / Math.PI / 4, 0)));
            start = band.end();
        }
        return meshes;
    }

    private static Outline profile(CueLook cue, double start, double end) {
        double near = cue.radiusAt(start);
        double far = cue.radiusAt(end);
        double from = start * cue.length();
        double to = end * cue.length();
        if (start == 0) {
            return Outline.open(0, 0, 0.6 * near, DOME / 4, near, DOME, far, to);
        }
        return end == 1
                ? Outline.open(near, from, far, to - DOME, far - DOME, to, 0, to)
                : Outline.open(near, from, far, to);
    }
}

package baize.hall;

import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** The trophies, each standing on the origin and facing +z, in metres. Their colours are at the vertices. */
final class TrophyShapes {
    private static final int PLINTH = 0x2a2420;
    private static final int RIBBON = 0xb82c34;
    private static final int STAR_POINTS = 5;

    private TrophyShapes() {}

    static MeshData of(Trophy trophy) {
        int metal = trophy.metal().rgb();
        return switch (trophy.form()) {
            case CUP -> cup(metal, trophy.metal() == Trophy.Metal.GOLD ? 1 : 0.86);
            case BALL ->
                MeshData.merge(List.of(
                        painted(PLINTH, turning(10, 0.042, 0, 0.042, 0.025, 0.03, 0.035, 0, 0.035)),
                        polished(metal, turning(8, 0.022, 0.035, 0.01, 0.05, 0.02, 0.07)),
                        polished(metal, Primitives.sphere(0.042, 12).moved(0, 0.105, 0))));
            case MEDAL -> medal(metal);
            case STAR -> star(metal);
        };
    }

    private static MeshData painted(int rgb, MeshData mesh) {
        return mesh.tinted((point, normal) -> colour(rgb));
    }

    private static MeshData cup(int metal, double size) {
        MeshData bowl = turning(
                14, 0.045, 0.04, 0.04, 0.05, 0.012, 0.07, 0.01, 0.11, 0.02, 0.12, 0.011, 0.13, 0.045, 0.16, 0.066, 0.21,
                0.068, 0.27, 0.076, 0.285, 0.064, 0.28, 0, 0.24);
        List<Vec3> curve = List.of(
                new Vec3(0.064, 0.255, 0),
                new Vec3(0.092, 0.272, 0),
                new Vec3(0.108, 0.25, 0),
                new Vec3(0.098, 0.205, 0),
                new Vec3(0.046, 0.165, 0));
        MeshData handle = MeshData.merge(IntStream.range(1, curve.size())
                .mapToObj(i -> Solids.rod(curve.get(i - 1), curve.get(i), 0.006, 5))
                .toList());
        return MeshData.merge(List.of(
                        painted(PLINTH, Primitives.cube(0.11, 0.04, 0.11).moved(0, 0.02, 0)),
                        polished(metal, MeshData.merge(List.of(bowl, handle, handle.scaled(-1, 1, 1))))))
                .scaled(size, size, size);
    }

    /** It hangs by its ribbon on a small stand. */
    private static MeshData medal(int metal) {
        MeshData strand = Primitives.cube(0.02, 0.085, 0.003).turned(0, 0, -14).moved(0.014, 0.128, 0);
        MeshData disc = turning(14, 0.038, 0, 0.038, 0.008, 0.031, 0.009, 0.028, 0.004, 0, 0.012)
                .turned(90, 0, 0);
        return MeshData.merge(List.of(
                painted(PLINTH, Primitives.cube(0.06, 0.012, 0.05).moved(0, 0.006, 0)),
                painted(PLINTH, Primitives.cube(0.008, 0.16, 0.008).moved(0, 0.085, -0.008)),
                painted(
                        RIBBON,
                        MeshData.merge(List.of(strand, strand.scaled(-1, 1, 1).moved(0, 0, 0.001)))),
                polished(metal, disc.moved(0, 0.062, 0.003))));
    }

    private static MeshData star(int metal) {
        double[] corners = new double[4 * STAR_POINTS];
        for (int corner = 0; corner < 2 * STAR_POINTS; corner++) {
            double radius = corner % 2 == 0 ? 0.048 : 0.022;
            double angle = Math.PI / 2 + Math.PI * corner / STAR_POINTS;
            corners[2 * corner] = radius * Math.cos(angle);
            corners[2 * corner + 1] = radius * Math.sin(angle);
        }
        return MeshData.merge(List.of(
                painted(PLINTH, turning(8, 0.032, 0, 0.026, 0.022, 0, 0.022)),
                polished(metal, turning(6, 0.008, 0.022, 0.004, 0.09)),
                polished(
                        metal,
                        Solids.board(Outline.closed(corners), 0.014, 0.004).moved(0, 0.105, 0))));
    }

    /** Polished metal mirrors light and dark bands of the room, however it is lit. */
    private static MeshData polished(int rgb, MeshData mesh) {
        return mesh.tinted((point, normal) ->
                colour(rgb).times(0.78 + 0.22 * Math.sin(4 * normal.y() + 3.5 * normal.x() + 1.2)));
    }

    private static MeshData turning(int segments, double... profile) {
        return Solids.lathe(segments, Outline.open(profile));
    }

    private static Vec3 colour(int rgb) {
        Rgb colour = new Rgb(rgb);
        return new Vec3(colour.r(), colour.g(), colour.b());
    }
}

package baize.pool.table;

import baize.hall.Rgb;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.table.CueLook.Band;
import baize.pool.table.CueLook.Splice;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A cue's mesh, with the tip at the origin and the butt along +z, and the picture that covers it. */
public final class CueModel {
    /** Metres by which the tip and the bumper are rounded. */
    private static final double DOME = 0.003;

    /** The picture's pixels along the cue, and from its top round to its underside. Both sides show the same. */
    private static final int ALONG = 1024;

    private static final int ROUND = 32;

    /** The width of the line round a point, as a share of the distance between two points. */
    private static final double VENEER = 0.2;

    private CueModel() {}

    /** For its {@link #skin}. */
    public static MeshData of(CueLook cue, int segments) {
        return stretch(cue, 0, 1, segments)
                .mapped((point, normal) ->
                        new Vec3(point.z() / cue.length(), Math.atan2(Math.abs(normal.x()), -normal.y()) / Math.PI, 0));
    }

    /** A pool cue for the room's furniture, which has no skin but is coloured at its vertices. */
    public static MeshData houseCue(int segments) {
        CueLook cue = CueCatalogue.playing(BallCatalogue.POOL, CueStyle.CLASSIC);
        List<MeshData> meshes = new ArrayList<>();
        double start = 0;
        for (Band band : cue.bands()) {
            var colour = new Rgb(band.colour());
            meshes.add(stretch(cue, start, band.end(), segments)
                    .tinted((point, normal) -> new Vec3(colour.r(), colour.g(), colour.b()))
                    .mapped((point, normal) ->
                            new Vec3(point.z(), Math.acos(Math.max(-1, Math.min(1, normal.y()))) / Math.PI / 4, 0)));
            start = band.end();
        }
        return MeshData.merge(meshes);
    }

    public static BufferedImage skin(CueLook cue) {
        int[] pixels = new int[ALONG * ROUND];
        for (int column = 0; column < ALONG; column++) {
            double along = (column + 0.5) / ALONG;
            Band band = cue.bandAt(along);
            for (int row = 0; row < ROUND; row++) {
                double round = (row + 0.5) / ROUND;
                var colour = new Rgb(spliced(cue.splice(), along, round, band.colour()));
                double shade = switch (band.stuff()) {
                    case SMOOTH -> 1;
                    case MATT -> (column + row) % 3 == 0 ? 1.15 : 0.92;
                    case WOOD -> 1 - cue.figure() * grain(along, round);
                };
                pixels[row * ALONG + column] = Rgb.of(colour.r() * shade, colour.g() * shade, colour.b() * shade)
                        .packed();
            }
        }
        var picture = new BufferedImage(ALONG, ROUND, BufferedImage.TYPE_INT_RGB);
        picture.getRaster().setDataElements(0, 0, ALONG, ROUND, pixels);
        return picture;
    }

    /** The colour of a point, or of its veneer, where there is one; elsewhere {@code wood}. */
    private static int spliced(Splice splice, double along, double round, int wood) {
        double grown = (along - splice.tips()) / (splice.base() - splice.tips());
        if (grown < 0 || grown > 1) {
            return wood;
        }
        double fromRidge = 2 * Math.abs(2 * round - Math.rint(2 * round));
        double inside = (1 + VENEER) * (splice.rounded() ? Math.sqrt(grown) : grown) - fromRidge;
        return inside < 0 ? wood : inside < VENEER ? splice.veneer() : splice.colour();
    }

    /** How dark the growth rings are. A taper cuts them into arrowheads that point to the tip. */
    private static double grain(double along, double round) {
        double aside = Math.sin(Math.PI * round);
        double rings = 13 * along + 0.35 * Math.sin(31 * along) - 5 * aside * aside;
        double late = rings - Math.floor(rings);
        return 0.42 * late * late * late;
    }

    private static MeshData stretch(CueLook cue, double start, double end, int segments) {
        double near = cue.radiusAt(start);
        double far = cue.radiusAt(end);
        double to = end * cue.length();
        Outline front = start == 0
                ? Outline.open(0, 0, 0.6 * near, DOME / 4, near, DOME)
                : Outline.open(near, start * cue.length());
        Outline back = end == 1 ? Outline.open(far, to - DOME, far - DOME, to, 0, to) : Outline.open(far, to);
        var profile = new Outline(
                Stream.concat(front.points().stream(), back.points().stream()).toList(), false);
        return Solids.lathe(segments, profile).turned(90, 0, 0);
    }
}

package baize.voxel.view;

import baize.hall.Finish;
import baize.hall.ObjParts;
import baize.hall.Rgb;
import baize.image.ImageFile;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.MeshBuilder;
import baize.mesh.Vec3;
import baize.obj.ObjMaterial;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.voxel.world.Block;
import baize.voxel.world.BlockBox;
import baize.voxel.world.BlockVolume;
import baize.voxel.world.Face;
import java.awt.image.BufferedImage;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Makes blocks into a model, with a material for each tile and its origin in the middle of its base. Any thread will do. */
final class BlockModel {
    /** Indoors, a model's longest side is this many metres, unless that would make its blocks larger than the next. */
    private static final double INDOOR_SIDE = 1.2;

    private static final double LARGEST_INDOOR_BLOCK = 0.2;

    /** Each texel becomes a square of this side, so that a viewer's smoothing leaves it sharp. */
    private static final int MAGNIFICATION = 8;

    /** The tiles are painted for daylight, and would be nearly black in the club's shadows. */
    private static final Rgb INDOOR_GLOW = new Rgb(0x585858);

    private static final Rgb LANTERN_GLOW = new Rgb(0xd0d0d0);

    private BlockModel() {}

    /** The side of one block in the hall, in metres. */
    static double indoorBlockSize(BlockBox extent) {
        return Math.min(LARGEST_INDOOR_BLOCK, INDOOR_SIDE / extent.longestSide());
    }

    /** As it stands in the land, a metre to a block. There must be a block. */
    static ObjModel fullSize(String name, BlockVolume blocks) {
        return of(name, blocks, Affine.IDENTITY, Rgb.BLACK);
    }

    /** Small, and turned so that the side seen along {@code heading}, in radians from north, is its front. */
    static ObjModel forHall(String name, BlockVolume blocks, double heading) {
        double size = indoorBlockSize(blocks.extent().orElseThrow());
        return of(name, blocks, Affine.scaling(size, size, size).turned(0, Math.toDegrees(heading), 0), INDOOR_GLOW);
    }

    /** Every face that can be seen is a square of its own, so that the surface has no cracks. */
    private static ObjModel of(String name, BlockVolume blocks, Affine place, Rgb glow) {
        Bounds bounds = blocks.extent().orElseThrow().bounds();
        var base =
                new Vec3(bounds.centre().x(), bounds.min().y(), bounds.centre().z());
        Map<Tile, MeshBuilder> byTile = new EnumMap<>(Tile.class);
        blocks.filled().forEach(cell -> {
            Block block = blocks.get(cell);
            Vec3 middle = BlockBox.of(cell).bounds().centre().minus(base);
            for (Face face : Face.values()) {
                if (block.showsAgainst(blocks.get(cell.beside(face)))) {
                    MeshBuilder mesh = byTile.computeIfAbsent(Tile.of(block, face), tile -> new MeshBuilder());
                    addFace(mesh, middle, face);
                }
            }
        });
        return new ObjModel(byTile.entrySet().stream()
                .map(part ->
                        ObjParts.toObj(name, part.getValue().build().transformed(place), material(part.getKey(), glow)))
                .toList());
    }

    private static void addFace(MeshBuilder mesh, Vec3 middle, Face face) {
        int[] corners = new int[4];
        for (int i = 0; i < corners.length; i++) {
            int u = i % 2;
            int v = i / 2;
            Vec3 place = middle.plus(face.normal().times(0.5))
                    .plus(face.u().normal().times(u - 0.5))
                    .plus(face.v().normal().times(v - 0.5));
            corners[i] = mesh.vertex(new MeshBuilder.Vertex(place, face.normal(), u, v));
        }
        mesh.triangle(corners[0], corners[1], corners[3]).triangle(corners[0], corners[3], corners[2]);
    }

    private static ObjMaterial material(Tile tile, Rgb glow) {
        String name = tile.name().toLowerCase(Locale.ROOT);
        Finish finish = Finish.of(0xffffff, 0x101010, 10).withEmissive(tile == Tile.LANTERN ? LANTERN_GLOW : glow);
        return ObjParts.toObj(name, finish, ObjTexture.of(name + ".png", png(tile)));
    }

    private static byte[] png(Tile tile) {
        int side = TileArt.SIZE * MAGNIFICATION;
        var image = new BufferedImage(
                side, side, tile == Tile.GLASS ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                image.setRGB(x, side - 1 - y, TileArt.pixel(tile, x / MAGNIFICATION, y / MAGNIFICATION));
            }
        }
        return ImageFile.png(image);
    }
}

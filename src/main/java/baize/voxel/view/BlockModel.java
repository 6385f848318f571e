package baize.voxel.view;

import baize.hall.Finish;
import baize.hall.ObjParts;
import baize.hall.Rgb;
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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;

/** Makes blocks into a model, with a material for each tile and its origin in the middle of its base. Any thread will do. */
final class BlockModel {
    /** Indoors, a model's longest side is this many metres, unless that would make its blocks larger than the next. */
    private static final double INDOOR_SIDE = 1.2;

    private static final double LARGEST_INDOOR_BLOCK = 0.2;

    /** Each texel becomes a square of this side, so that a viewer's smoothing leaves it sharp. */
    private static final int MAGNIFICATION = 8;

    private BlockModel() {}

    /** The side of one block in the hall, in metres. */
    static double indoorBlockSize(BlockBox extent) {
        return Math.min(LARGEST_INDOOR_BLOCK, INDOOR_SIDE / extent.longestSide());
    }

    /** Every face that can be seen is a square of its own, so that the surface has no cracks. There must be a block. */
    static ObjModel of(String name, BlockVolume blocks, double metresPerBlock) {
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
                    addFace(mesh, middle, face, metresPerBlock);
                }
            }
        });
        return new ObjModel(byTile.entrySet().stream()
                .map(part -> ObjParts.toObj(name, part.getValue().build(), material(part.getKey())))
                .toList());
    }

    private static void addFace(MeshBuilder mesh, Vec3 middle, Face face, double scale) {
        int[] corners = new int[4];
        for (int i = 0; i < corners.length; i++) {
            int u = i % 2;
            int v = i / 2;
            Vec3 place = middle.plus(face.normal().times(0.5))
                    .plus(face.u().normal().times(u - 0.5))
                    .plus(face.v().normal().times(v - 0.5));
            corners[i] = mesh.vertex(new MeshBuilder.Vertex(place.times(scale), face.normal(), u, v));
        }
        mesh.triangle(corners[0], corners[1], corners[3]).triangle(corners[0], corners[3], corners[2]);
    }

    private static ObjMaterial material(Tile tile) {
        String name = tile.name().toLowerCase(Locale.ROOT);
        Finish matt = Finish.of(0xffffff, 0x101010, 10);
        Finish finish = tile == Tile.LANTERN ? matt.withEmissive(new Rgb(0xb0b0b0)) : matt;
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
        var bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}

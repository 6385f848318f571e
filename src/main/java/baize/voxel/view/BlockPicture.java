package baize.voxel.view;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.Block;
import baize.voxel.world.BlockBox;
import baize.voxel.world.BlockVolume;
import baize.voxel.world.Cell;
import baize.voxel.world.Face;
import baize.voxel.world.HallPlot;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.SolidBlocks;
import baize.voxel.world.Walker;
import baize.voxel.world.WorldBounds;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Draws blocks from above, in sunlight, by a ray for each pixel. It needs no window, and any thread will do. */
final class BlockPicture {
    private static final int WIDTH = 400;
    private static final int HEIGHT = WIDTH / 2;

    /** The view is turned this far from square on, so that two walls show, and tilted this far down. In radians. */
    private static final double SLANT = 0.54;

    private static final double TILT = 0.56;
    private static final double SKYLIGHT = 0.74;
    private static final double SUNLIGHT = 0.56;
    private static final double LONGEST_SHADOW = 14;
    private static final int ZENITH = 0x7fa8d4;
    private static final int HORIZON = 0xead8b8;

    /** A world's picture shows at least this many blocks across, out of a square of land of twice this reach. */
    private static final double LEAST_SITE_SPAN = 26;

    private static final int SITE_REACH = 48;

    /** With nothing built, the view is wide enough to show the hills that tell one world from another. */
    private static final double UNTOUCHED_SPAN = 64;

    private final BlockVolume blocks;
    private final SolidBlocks opaque;

    private final Vec3 gaze;
    private final Vec3 right;
    private final Vec3 up;
    private final Vec3 toSun;

    private BlockPicture(BlockVolume blocks, double heading) {
        Vec3 ahead = Walker.ahead(heading + SLANT);
        gaze = ahead.plus(0, -Math.tan(TILT), 0).unit();
        right = ahead.cross(Vec3.UP);
        up = right.cross(gaze);
        toSun = Vec3.UP.minus(ahead.times(0.4)).plus(right).unit();
        this.blocks = blocks;
        opaque = (x, y, z) -> blocks.get(x, y, z).isOpaque();
    }

    /** All of {@code extent} against the sky, looking roughly along {@code heading}, in radians from north. */
    static BufferedImage of(BlockVolume blocks, BlockBox extent, double heading) {
        var picture = new BlockPicture(blocks, heading);
        return picture.draw(extent.bounds().centre(), picture.spanOf(extent));
    }

    /** From the south: a site in its surroundings, or without one the hall in its land. */
    static BufferedImage of(SavedWorld world, Optional<BlockBox> site) {
        Vec3 middle = site.map(box -> box.bounds().centre()).orElse(new Vec3(0, HallPlot.FLOOR, 6));
        Cell cell = Cell.containing(middle);
        var land = new BlockBox(
                new Cell(cell.x() - SITE_REACH, WorldBounds.BOTTOM, cell.z() - SITE_REACH),
                new Cell(cell.x() + SITE_REACH, WorldBounds.TOP, cell.z() + SITE_REACH));
        var picture = new BlockPicture(world.allIn(land), 0);
        double span =
                site.map(box -> Math.max(LEAST_SITE_SPAN, picture.spanOf(box))).orElse(UNTOUCHED_SPAN);
        return picture.draw(middle, span);
    }

    /** The blocks across a picture that holds the box, with a margin. */
    private double spanOf(BlockBox box) {
        Bounds bounds = box.bounds();
        double half = bounds.corners().stream()
                .map(corner -> corner.minus(bounds.centre()))
                .mapToDouble(corner -> Math.max(corner.dot(right), corner.dot(up) * WIDTH / HEIGHT))
                .max()
                .orElseThrow();
        return 2.1 * half;
    }

    private BufferedImage draw(Vec3 middle, double span) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        int top = blocks.extent().orElse(blocks.box()).high().y() + 1;
        double reach = (top - blocks.box().low().y() + 1) / -gaze.y();
        for (int row = 0; row < HEIGHT; row++) {
            int sky = TileArt.blend(ZENITH, HORIZON, row / (double) HEIGHT);
            for (int column = 0; column < WIDTH; column++) {
                Vec3 through = middle.plus(right.times((column - WIDTH / 2.0) * span / WIDTH))
                        .plus(up.times((HEIGHT / 2.0 - row) * span / WIDTH));
                Vec3 start = through.plus(gaze.times((top + 0.5 - through.y()) / gaze.y()));
                image.setRGB(column, row, trace(start, reach, sky));
            }
        }
        return image;
    }

    /** Past the first pane of glass, only what is opaque counts. */
    private int trace(Vec3 start, double reach, int sky) {
        AimedBlock first = AimedBlock.find((x, y, z) -> blocks.get(x, y, z) != Block.AIR, start, gaze, reach)
                .orElse(null);
        if (first == null) {
            return sky;
        }
        int colour = colourAt(first, start);
        if (TileArt.isSolid(colour)) {
            return colour;
        }
        int behind = AimedBlock.find(opaque, start, gaze, reach)
                .map(hit -> colourAt(hit, start))
                .orElse(sky);
        return TileArt.blend(behind, colour, 0.3);
    }

    /** With the tile's own alpha. */
    private int colourAt(AimedBlock hit, Vec3 start) {
        Face face = hit.face();
        Vec3 normal = face.normal();
        Vec3 onFace = BlockBox.of(hit.cell()).bounds().centre().plus(normal.times(0.5));
        Vec3 point = start.plus(gaze.times(onFace.minus(start).dot(normal) / gaze.dot(normal)));
        Block block = blocks.get(hit.cell());
        boolean roof = HallPlot.protects(hit.cell().x(), hit.cell().z())
                && hit.cell().y() >= HallPlot.GROUND + HallPlot.WALL_HEIGHT;
        Tile tile = roof && face == Face.UP ? Tile.SLATES : Tile.of(block, face);
        int texel = TileArt.at(
                tile, point.dot(face.u().normal()), point.dot(face.v().normal()));
        boolean shaded = AimedBlock.find(opaque, point.plus(normal.times(0.01)), toSun, LONGEST_SHADOW)
                .isPresent();
        double light = SKYLIGHT + (shaded ? 0 : SUNLIGHT * Math.max(0, normal.dot(toSun)));
        return TileArt.lit(texel, block == Block.LANTERN ? 1 : light);
    }
}

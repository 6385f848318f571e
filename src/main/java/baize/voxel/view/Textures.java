package baize.voxel.view;

import baize.voxel.terrain.SimplexNoise;
import baize.voxel.world.Block;
import baize.voxel.world.Face;
import baize.voxel.world.LightMap;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.TextureArray;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Makes the landscape's textures. The caller owns their direct buffers. */
final class Textures {
    private static final int CLOUD_SIZE = 256;
    private static final int ICON_SIZE = 128;

    private Textures() {}

    static TextureArray tiles() {
        var tiles = new TextureArray(Arrays.stream(Tile.values())
                .map(tile -> image(TileArt.SIZE, (x, y) -> TileArt.pixel(tile, x, y)))
                .toList());
        tiles.setWrap(Texture.WrapMode.Repeat);
        tiles.setMagFilter(Texture.MagFilter.Nearest);
        return tiles;
    }

    static Texture2D light(LightMap light) {
        ByteBuffer texels = light.texels();
        ByteBuffer direct =
                BufferUtils.createByteBuffer(texels.remaining()).put(texels).flip();
        return smooth(new Image(
                Image.Format.RGBA8, LightMap.SIDE, LightMap.SIDE * light.layers(), direct, ColorSpace.Linear));
    }

    /** A light map of plain sunshine. Like a chunk's, its size is no power of two, so the driver reuses one shader. */
    static Texture2D sunshine() {
        return smooth(image(3, (x, y) -> 0xffff0080));
    }

    static Texture2D clouds() {
        var noise = new SimplexNoise(7, 4, 0.5, 2.1);
        Texture2D clouds =
                smooth(image(CLOUD_SIZE, (x, y) -> TileArt.shade(0xffffff, noise.at(3 + x / 44.0, 3 + y / 44.0))));
        clouds.setWrap(Texture.WrapMode.MirroredRepeat);
        return clouds;
    }

    /** A block seen from above one corner. */
    static Texture2D icon(Block block) {
        var icon = new Texture2D(image(ICON_SIZE, (x, y) -> {
            double across = ((x + 0.5) / ICON_SIZE - 0.5) / 0.45;
            double up = (y + 0.5) / ICON_SIZE;
            double upTheSide = (up - 0.23 * Math.abs(across)) / 0.54;
            if (upTheSide <= 1) {
                return texel(Tile.of(block, Face.SOUTH), Math.abs(across), upTheSide, across < 0 ? 1 : 0.76);
            }
            double back = (up - 0.54) / 0.46;
            return texel(Tile.of(block, Face.UP), back + across / 2, back - across / 2, 1.16);
        }));
        icon.setMinFilter(Texture.MinFilter.Trilinear);
        return icon;
    }

    static void release(Texture texture) {
        texture.getImage().getData().forEach(data -> BufferUtils.destroyDirectBuffer(data.rewind()));
        texture.getImage().dispose();
    }

    private static int texel(Tile tile, double u, double v, double brightness) {
        boolean inside = u >= 0 && u < 1 && v >= 0 && v < 1;
        return inside
                ? TileArt.shade(TileArt.pixel(tile, (int) (u * TileArt.SIZE), (int) (v * TileArt.SIZE)), brightness)
                : 0;
    }

    private static Texture2D smooth(Image image) {
        var texture = new Texture2D(image);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    private static Image image(int size, IntBinaryOperator argbAt) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * size * size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                int argb = argbAt.applyAsInt(x, y);
                bytes.put((byte) (argb >> 16))
                        .put((byte) (argb >> 8))
                        .put((byte) argb)
                        .put((byte) (argb >> 24));
            }
        }
        return new Image(Image.Format.RGBA8, size, size, bytes.flip(), ColorSpace.Linear);
    }
}

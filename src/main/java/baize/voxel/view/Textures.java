package baize.voxel.view;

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
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Makes the landscape's textures. The caller owns their direct buffers. */
final class Textures {
    private Textures() {}

    static TextureArray tiles() {
        var tiles = new TextureArray(Arrays.stream(Tile.values())
                .map(tile -> image(TileArt.SIZE, TileArt.SIZE, (x, y) -> TileArt.pixel(tile, x, y)))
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

    static Texture2D clouds() {
        Texture2D clouds = smooth(image(SkyArt.CLOUD_SIZE, SkyArt.CLOUD_SIZE, SkyArt::cloud));
        clouds.setWrap(Texture.WrapMode.Repeat);
        return clouds;
    }

    /** Blocks side by side, each in a square of {@code size} pixels of which it fills {@code share}. */
    static Texture2D icons(List<Block> blocks, int size, double share) {
        return smooth(image(size * blocks.size(), size, (x, y) -> {
            double across = ((x % size + 0.5) / size - 0.5) / share;
            double up = ((y + 0.5) / size - 0.5) / share + 0.5;
            return icon(blocks.get(x / size), across / 0.45, up);
        }));
    }

    static void release(Texture texture) {
        texture.getImage().getData().forEach(data -> BufferUtils.destroyDirectBuffer(data.rewind()));
        texture.getImage().dispose();
    }

    /** A block seen from above one corner, from -1 to 1 across and from 0 to 1 up. */
    private static int icon(Block block, double across, double up) {
        double upTheSide = (up - 0.23 * Math.abs(across)) / 0.54;
        if (upTheSide <= 1) {
            return texel(Tile.of(block, Face.SOUTH), Math.abs(across), upTheSide, across < 0 ? 1.1 : 0.84);
        }
        double back = (up - 0.54) / 0.46;
        return texel(Tile.of(block, Face.UP), back + across / 2, back - across / 2, 1.26);
    }

    private static int texel(Tile tile, double u, double v, double brightness) {
        boolean inside = u >= 0 && u < 1 && v >= 0 && v < 1;
        return inside ? TileArt.lit(TileArt.at(tile, u, v), brightness) : 0;
    }

    private static Texture2D smooth(Image image) {
        var texture = new Texture2D(image);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    private static Image image(int width, int height, IntBinaryOperator argbAt) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(4 * width * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int argb = argbAt.applyAsInt(x, y);
                bytes.put((byte) (argb >> 16))
                        .put((byte) (argb >> 8))
                        .put((byte) argb)
                        .put((byte) (argb >> 24));
            }
        }
        return new Image(Image.Format.RGBA8, width, height, bytes.flip(), ColorSpace.Linear);
    }
}

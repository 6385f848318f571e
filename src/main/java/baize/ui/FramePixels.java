package baize.ui;

import com.jme3.renderer.Renderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Reads back what has been drawn. */
public final class FramePixels {
    private FramePixels() {}

    /** A null {@code frame} is the window. */
    public static BufferedImage read(Renderer renderer, @Nullable FrameBuffer frame, int width, int height) {
        ByteBuffer rgba = BufferUtils.createByteBuffer(width * height * 4);
        renderer.setViewPort(0, 0, width, height);
        renderer.readFrameBuffer(frame, rgba);
        IntBuffer pixels = rgba.rewind().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                picture.setRGB(x, y, pixels.get() >>> 8);
            }
        }
        return picture;
    }
}

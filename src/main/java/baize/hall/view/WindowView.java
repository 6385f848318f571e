package baize.hall.view;

import baize.hall.Panorama;
import baize.mesh.Vec3;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A {@link Panorama} made ready to be shown in the windows. A worker may make it. */
public final class WindowView {
    private final Texture2D texture;

    public WindowView(Panorama panorama) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(Integer.BYTES * Panorama.WIDTH * Panorama.HEIGHT);
        IntBuffer rgba = bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        for (int i = 0; i < rgba.capacity(); i++) {
            rgba.put((panorama.pixels().get(i) << Byte.SIZE) | 0xff);
        }
        texture =
                new Texture2D(new Image(Image.Format.RGBA8, Panorama.WIDTH, Panorama.HEIGHT, bytes, ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setWrap(Texture.WrapAxis.S, Texture.WrapMode.Repeat);
    }

    Material glass(AssetManager engine, double opacity) {
        var material = new Material(engine, "hall/shaders/window-view.j3md");
        material.setTexture("Panorama", texture);
        material.setVector3(
                "Layout",
                Vectors.toEngine(new Vec3(Panorama.EYE_HEIGHT, Panorama.LOWEST_SLOPE, Panorama.HIGHEST_SLOPE)));
        material.setFloat("Opacity", (float) opacity);
        return material;
    }

    void dispose() {
        BufferUtils.destroyDirectBuffer(texture.getImage().getData(0).rewind());
        texture.getImage().dispose();
    }
}

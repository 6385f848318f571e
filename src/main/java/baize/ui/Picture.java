package baize.ui;

import com.jme3.input.event.MouseButtonEvent;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.plugins.AWTLoader;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.event.DefaultMouseListener;
import com.simsilica.lemur.style.ElementId;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** A texture shown as a widget, such as a swatch. */
public final class Picture extends Panel {
    public Picture(Texture texture, float width, float height) {
        super(false, width, height, new ElementId("picture"), null);
        Mesh quad = new Quad(width, height);
        float[] white = new float[16];
        Arrays.fill(white, 1);
        quad.setBuffer(VertexBuffer.Type.Color, 4, white);
        Geometry geometry = new Geometry("picture", quad);
        geometry.setMaterial(Theme.pictureMaterial(texture));
        geometry.setLocalTranslation(0, -height, 0);
        attachChild(geometry);
    }

    /** Leaves {@code image} as it is. */
    public Picture(BufferedImage image, float width, float height) {
        this(textureOf(image), width, height);
    }

    public Picture onClick(Runnable action) {
        addMouseListener(new DefaultMouseListener() {
            @Override
            protected void click(MouseButtonEvent event, Spatial target, Spatial capture) {
                action.run();
            }
        });
        return this;
    }

    private static Texture textureOf(BufferedImage image) {
        // The loader turns the image that it is given upside down.
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_4BYTE_ABGR);
        Graphics2D canvas = copy.createGraphics();
        canvas.drawImage(image, 0, 0, null);
        canvas.dispose();
        Texture2D texture = new Texture2D(new AWTLoader().load(copy, true));
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }
}

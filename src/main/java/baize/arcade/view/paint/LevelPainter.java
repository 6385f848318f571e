package baize.arcade.view.paint;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.scene.SpriteImage;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture;
import java.util.Set;

/** Draws the things of a level, at places and sizes in metres. */
public final class LevelPainter {
    /** A portrait is this many times as wide as the creature's round body. */
    private static final double PORTRAIT = 2;

    private static final Set<String> MOTHS = Set.of(
            SpriteImage.BUILT_IN + "moth", SpriteImage.BUILT_IN + "moth-guard", SpriteImage.BUILT_IN + "moth-queen");
    private static final double FORK_PICTURE = 2.4;
    private static final double FORK_DEPTH = 1;
    private static final double POST_WIDTH = 0.3;

    private final ScreenPainter painter;
    private final SideView camera;
    private final double pixelsPerMetre;

    public LevelPainter(ScreenPainter painter, SideView camera, double pixelsPerMetre) {
        this.painter = painter;
        this.camera = camera;
        this.pixelsPerMetre = pixelsPerMetre;
    }

    public static boolean isMoth(SpriteImage picture) {
        return MOTHS.contains(picture.name());
    }

    /** The name of the picture of a bird's or a moth's face. */
    public static String face(SpriteImage creature, String mood) {
        return "faces/" + creature.name().substring(SpriteImage.BUILT_IN.length()) + "-" + mood;
    }

    public double widthOf(SpriteImage picture) {
        return picture.sprite().width() / pixelsPerMetre;
    }

    public void picture(String name, Vec at, double width, double angle, ColorRGBA tint) {
        painter.picture(name, camera.toScreen(at), width * camera.scale(), angle, tint);
    }

    /** A texture of a body, with the border that {@link Textures} gives it. */
    public void body(Texture texture, Body body, ColorRGBA tint) {
        double unitsPerPixel = camera.scale() / pixelsPerMetre;
        painter.picture(
                texture,
                camera.toScreen(body.drawnPosition()),
                (body.sprite().width() + 2 * Textures.BORDER) * unitsPerPixel,
                (body.sprite().height() + 2 * Textures.BORDER) * unitsPerPixel,
                body.drawnAngle(),
                tint);
    }

    /** A bird or a moth, which a {@code breath} above 1 makes wider and lower. */
    public void creature(SpriteImage picture, String mood, Vec at, double angle, double breath, ColorRGBA light) {
        double size = PORTRAIT * widthOf(picture) * camera.scale();
        painter.picture(
                painter.textures.get(face(picture, mood)),
                camera.toScreen(at),
                size * breath,
                size / breath,
                angle,
                light);
    }

    /** The post and the far prong, which go behind the bird. */
    public void slingBack(Vec rest, ColorRGBA light) {
        double height = Math.max(0, rest.y() - FORK_DEPTH);
        painter.picture(
                painter.textures.get("effects/sling-post"),
                camera.toScreen(new Vec(rest.x(), height / 2)),
                POST_WIDTH * camera.scale(),
                height * camera.scale(),
                0,
                light);
        picture("effects/sling-back", rest, FORK_PICTURE, 0, light);
    }

    public void slingFront(Vec rest, ColorRGBA light) {
        picture("effects/sling-front", rest, FORK_PICTURE, 0, light);
    }
}

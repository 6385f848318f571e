package baize.arcade.view.paint;

import baize.arcade.game.Level;
import baize.arcade.physics.Vec;
import baize.arcade.scene.Backdrop;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.Random;

/** The sky, the layers of land that slide past at their own speeds, and the ground. */
public final class BackdropView {
    /** The colour in which the ground's picture ends. */
    private static final int DEEP_SOIL = 0x38231A;

    /** Metres, at the pictures' 100 pixels each. */
    private static final double GROUND_DEPTH = 2.56;

    private static final double GRASS_HEIGHT = 0.32;
    private static final double TILE_WIDTH = 10.24;
    private static final double ISLAND_A_BIRD = 1.25;
    private static final double ISLAND_DEPTH = 1.5;
    private static final int CLOUDS = 7;
    private static final int STARS = 60;

    private final ScreenPainter painter;
    private final SideView camera;

    public BackdropView(ScreenPainter painter, SideView camera) {
        this.painter = painter;
        this.camera = camera;
    }

    public void drawBehind(Level level, UiRectangle screen, double clock) {
        Backdrop backdrop = level.backdrop();
        SkyColours sky = SkyColours.of(backdrop);
        double ground = camera.groundY();
        // Distant things grow less than the level does when the camera closes in.
        double unit = Math.sqrt(camera.scale() * screen.height() / 15);
        double horizon = ground + 3 * unit;
        double middle = horizon + 0.42 * (screen.top() - horizon);
        painter.gradient(
                UiRectangle.between(0, level.scene().hasGround() ? ground : 0, screen.width(), horizon),
                sky.horizon(),
                sky.horizon());
        painter.gradient(UiRectangle.between(0, horizon, screen.width(), middle), sky.horizon(), sky.middle());
        painter.gradient(UiRectangle.between(0, middle, screen.width(), screen.top()), sky.middle(), sky.zenith());
        UiRectangle air = UiRectangle.between(0, horizon + 2 * unit, screen.width(), screen.top());
        if (backdrop == Backdrop.NIGHT) {
            drawStars(air, clock);
        }
        double sunY = backdrop == Backdrop.DUSK ? horizon + 2.6 * unit : air.y() + 0.55 * air.height();
        Vec sun = new Vec(0.3 * screen.width() - camera.centreX(), sunY);
        painter.picture(
                backdrop == Backdrop.NIGHT ? "backdrop/moon" : "backdrop/sun", sun, 5.5 * unit, 0, ColorRGBA.White);
        drawClouds(sky, air, unit, clock);
        if (!level.scene().hasGround()) {
            drawClouds(sky, UiRectangle.between(0, 0, screen.width(), ground), 2 * unit, clock + 300);
            return;
        }
        drawLayer(backdrop.word() + "-far", new UiRectangle(0, ground + 1.3 * unit, screen.width(), 5.6 * unit), 0.004);
        drawLayer(backdrop.word() + "-middle", new UiRectangle(0, ground - 1, screen.width(), 4.4 * unit), 0.009);
        drawLayer(backdrop.word() + "-near", new UiRectangle(0, ground - 1, screen.width(), 3.6 * unit), 0.024);
    }

    /** Layers are anchored at the screen's centre, so that zooming does not slide them. */
    private void drawLayer(String name, UiRectangle area, double tilesAMetre) {
        var image = painter.textures.get("backdrop/" + name).getImage();
        double tiles = area.width() / area.height() * image.getHeight() / image.getWidth();
        painter.strip("backdrop/" + name, area, 0.3 + camera.centreX() * tilesAMetre - tiles / 2, ColorRGBA.White);
    }

    private void drawStars(UiRectangle air, double clock) {
        Random random = new Random(3);
        for (int i = 0; i < STARS; i++) {
            Vec at = new Vec(random.nextDouble() * air.width(), air.y() + random.nextDouble() * air.height());
            double twinkle = 0.65 + 0.35 * Math.sin(clock * random.nextDouble(1, 3) + i);
            painter.picture(
                    "effects/spark", at, 4 + 9 * Math.pow(random.nextDouble(), 3), 0, Theme.rgb(0xFFF6D8, (float)
                            twinkle));
        }
    }

    private void drawClouds(SkyColours sky, UiRectangle air, double unit, double clock) {
        for (int i = 0; i < CLOUDS; i++) {
            double width = unit * (2.4 + i * 1.7 % 2.6);
            double span = air.width() + 10 * unit;
            double drift = i * 0.381 * span + (clock * 0.04 - camera.centreX() * 0.03) * width;
            Vec at = new Vec(
                    drift - span * Math.floor(drift / span) - 5 * unit,
                    air.y() + air.height() * (0.15 + i * 0.618 % 0.7));
            painter.picture("backdrop/cloud-" + (i % 3 + 1), at, width, 0, sky.cloud());
        }
    }

    /** Drawn over the bodies, so that they stand in the grass. Without a ground, the sling has an island. */
    public void drawGround(Level level, UiRectangle screen) {
        ColorRGBA light = SkyColours.of(level.backdrop()).landLight();
        if (!level.scene().hasGround()) {
            double width = ISLAND_A_BIRD * (level.birds().size() + 1);
            Vec centre = new Vec(level.sling().x() + 1 - width / 2, -ISLAND_DEPTH / 2);
            painter.picture(
                    painter.textures.get("bodies/ledge"),
                    camera.toScreen(centre),
                    width * camera.scale(),
                    ISLAND_DEPTH * camera.scale(),
                    0,
                    light);
            return;
        }
        double ground = camera.groundY();
        double depth = GROUND_DEPTH * camera.scale();
        double offset = camera.toWorld(Vec.ZERO).x() / TILE_WIDTH;
        ColorRGBA soil = Theme.rgb(DEEP_SOIL, 1).mult(light);
        if (ground > depth) {
            painter.gradient(
                    new UiRectangle(0, 0, screen.width(), ground - depth + 1),
                    soil.mult(0.6f).setAlpha(1),
                    soil);
        }
        painter.strip("backdrop/ground", new UiRectangle(0, ground - depth, screen.width(), depth), offset, light);
        double grass = GRASS_HEIGHT * camera.scale();
        painter.strip("backdrop/grass", new UiRectangle(0, ground - grass / 6, screen.width(), grass), offset, light);
    }
}

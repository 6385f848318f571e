package baize.hall.view;

import static baize.testing.GameWindow.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.effects.ShadowProjection;
import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Primitive;
import baize.hall.Rgb;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallCatalogue;
import baize.pool.table.TableFrame;
import baize.pool.view.table.EquipmentState;
import baize.shell.ModeState;
import baize.store.FileWork;
import baize.testing.GameWindow;
import baize.ui.Quality;
import com.jme3.app.SimpleApplication;
import com.jme3.material.Material;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.shape.Box;
import com.jme3.shadow.AbstractShadowRenderer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the pixels of shadows and flames, on a bare table seen from straight above. */
class HallPictureIT {
    private static final int SIZE = 600;
    private static final TableSpec TABLE = TableSpec.classic();
    private static final float CLOTH = (float) TableFrame.clothHeight(TABLE);
    private static final float RADIUS = (float) TABLE.ballRadius();

    /** Held above the cloth, so that it hides none of its shadow and leaves no mark of contact. */
    private static final Vector3f BALL = new Vector3f(0.05f, CLOTH + 0.14f, -0.02f);

    private static final Vector3f LAMP = new Vector3f(-0.7f, 2.1f, 0.9f);

    /** Pixels round the shadow's centre that hold all of it, and none of the ball. */
    private static final int WINDOW = 58;

    @TempDir
    static Path home;

    private static GameWindow game;

    @BeforeAll
    static void clearTheTable() throws IOException {
        game = GameWindow.start(800, SIZE, home, "play", "--quality", "low");
        game.ask(app -> app.getStateManager().detach(state(app, ModeState.class)));
        game.frames(2);
        game.ask(app -> {
            EquipmentState equipment = state(app, EquipmentState.class);
            equipment.setTable(TABLE, BallCatalogue.POOL);
            equipment.cue().setCullHint(CullHint.Always);
            equipment.balls().forEach(ball -> ball.setCullHint(CullHint.Always));
            app.getGuiViewPort().setEnabled(false);
            return true;
        });
    }

    @AfterAll
    static void close() throws IOException {
        if (game != null) {
            game.close();
        }
    }

    @Test
    void bothKindsOfShadowFallWithinTwoPixelsOfWhereTheMatrixSays() throws IOException {
        // Back and forth, because a change of quality must leave nothing of the old one behind.
        for (Quality quality : List.of(Quality.MEDIUM, Quality.LOW)) {
            for (Light.Kind kind : List.of(Light.Kind.SPOT, Light.Kind.POINT, Light.Kind.DIRECTIONAL)) {
                checkShadow(quality, kind);
            }
        }
        checkShadow(Quality.HIGH, Light.Kind.SPOT);
        checkShadow(Quality.HIGH, Light.Kind.DIRECTIONAL);
    }

    @Test
    void aThingOverTheClothCastsItsShadowAtLowToo() throws IOException {
        for (Light.Kind kind : List.of(Light.Kind.SPOT, Light.Kind.DIRECTIONAL)) {
            checkShadow(Quality.LOW, kind, HallPictureIT::pictureWithASphere);
        }
    }

    @Test
    void aShadowStopsAtAPocketAndAtTheEdgeOfTheTable() throws IOException {
        Vector3f towardsLight = LAMP.subtract(0, CLOTH, 0).normalizeLocal();
        float side = (float) TABLE.width() / 2;
        for (Vector3f target : List.of(new Vector3f(side + 0.052f, CLOTH, 0), new Vector3f(side + 0.3f, CLOTH, 0.3f))) {
            light(Quality.LOW, Light.Kind.DIRECTIONAL, target.x);
            BufferedImage without = picture(null);
            BufferedImage with = picture(target.add(towardsLight.mult(0.25f)));
            Vector2f at = onScreen(target);
            assertThat(with.getRGB((int) at.x, (int) at.y)).isEqualTo(without.getRGB((int) at.x, (int) at.y));
        }
    }

    @Test
    void aFlameLightsTheClothRoundIt() throws IOException {
        light(Quality.LOW, Light.Kind.SPOT, 0);
        var ball = new Vector3f(0, CLOTH + RADIUS, 0);
        Vector2f beside = onScreen(new Vector3f(-0.11f, CLOTH, 0));
        int before = picture(ball).getRGB((int) beside.x, (int) beside.y) >> 16 & 255;
        burn(true);
        int during = picture(ball).getRGB((int) beside.x, (int) beside.y) >> 16 & 255;
        burn(false);
        game.await("the smoke to clear", app -> app.getRootNode().getChild("Flame") == null);
        assertThat(during).isGreaterThan(before + 15);
    }

    @Test
    void aStockMaterialIsLitByTheHallsLightsAndFollowsAnEdit() throws IOException {
        light(Quality.LOW, Light.Kind.SPOT, 0);
        game.ask(app -> {
            var tile = new Geometry("Stock", new Box(0.05f, 0.01f, 0.05f));
            tile.setMaterial(new Material(app.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md"));
            tile.setLocalTranslation(0, CLOTH + 0.05f, 0);
            return app.getRootNode().attachChild(tile);
        });
        Rgb white = middleOf(picture(null));
        game.ask(app -> {
            HallState hall = state(app, HallState.class);
            Thing lamp = hall.hall().find("light").orElseThrow();
            hall.show(
                    hall.hall().without("fill").with(lamp.withLight(lamp.light().withColour(new Rgb(0x0000ff)))));
            return true;
        });
        Rgb blue = middleOf(picture(null));
        game.ask(app -> app.getRootNode().detachChildNamed("Stock"));

        assertThat(white.r()).isGreaterThan(0.5f);
        assertThat(blue.r()).isZero();
        assertThat(blue.b()).isGreaterThan(0.3f);
    }

    @Test
    void theHallsOwnShadersReadTheEnginesLights() throws IOException {
        light(Quality.LOW, Light.Kind.SPOT, 0);
        float lit = middleOf(picture(null)).g();
        game.ask(app -> {
            app.getRootNode()
                    .getLocalLightList()
                    .forEach(light -> light.setColor(light.getColor().mult(0.5f)));
            return true;
        });
        assertThat(middleOf(picture(null)).g()).isCloseTo(lit / 2, withinPercentage(5));
    }

    @Test
    void aBallsNumberIsAsSharpAtMediumAsAtLow() throws IOException {
        assertThat(sharpnessOfTheEight(Quality.MEDIUM)).isGreaterThan(0.98 * sharpnessOfTheEight(Quality.LOW));
    }

    /** The sum of the squared steps between neighbouring pixels, on a ball that is as small as in play. */
    private static double sharpnessOfTheEight(Quality quality) throws IOException {
        light(quality, Light.Kind.SPOT, 0);
        game.ask(app -> {
            app.getCamera().setFrustumPerspective(60, 800f / SIZE, 0.1f, 20);
            var numberUp = new Quaternion().fromAngles(-FastMath.HALF_PI, 0, 0);
            state(app, EquipmentState.class).balls().get(8).setLocalRotation(numberUp);
            return true;
        });
        BufferedImage picture = picture(new Vector3f(0, CLOTH + RADIUS, 0));
        double sum = 0;
        for (int y = SIZE / 2 - 4; y < SIZE / 2 + 4; y++) {
            for (int x = 396; x < 404; x++) {
                sum += Math.pow((picture.getRGB(x, y) >> 8 & 255) - (picture.getRGB(x + 1, y) >> 8 & 255), 2);
            }
        }
        assertThat(sum).isPositive();
        return sum;
    }

    private static Rgb middleOf(BufferedImage picture) {
        return new Rgb(picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2) & 0xffffff);
    }

    private static void checkShadow(Quality quality, Light.Kind kind) throws IOException {
        checkShadow(quality, kind, () -> picture(BALL));
    }

    /** One of the hall's own things where the ball would be. */
    private static BufferedImage pictureWithASphere() throws IOException {
        game.ask(app -> {
            HallState hall = state(app, HallState.class);
            Primitive sphere = Primitive.of(Primitive.Kind.SPHERE).with(Primitive.Parameter.RADIUS, RADIUS);
            hall.show(hall.hall().with(Thing.of("sphere", "Sphere", Transform.at(BALL.x, BALL.y, BALL.z), sphere)));
            return true;
        });
        return picture(null);
    }

    private static void checkShadow(Quality quality, Light.Kind kind, FileWork<BufferedImage> withCaster)
            throws IOException {
        light(quality, kind, 0);
        Vector3f towardsLight = LAMP.subtract(0, CLOTH, 0).normalizeLocal();
        boolean placed = kind.hasPosition();
        ShadowProjection matrix = ShadowProjection.ontoLevel(
                CLOTH, Vectors.extended(Vectors.fromEngine(placed ? LAMP : towardsLight), placed ? 1 : 0));
        Vector3f shadow = matrix.project(BALL).orElseThrow();
        Vector2f expected = onScreen(shadow);
        BufferedImage without = picture(null);
        BufferedImage with = withCaster.run();

        var centre = new Vector2f();
        float deepest = darkness(with, without, (int) expected.x, (int) expected.y);
        int area = 0;
        for (int y = (int) expected.y - WINDOW; y <= expected.y + WINDOW; y++) {
            for (int x = (int) expected.x - WINDOW; x <= expected.x + WINDOW; x++) {
                if (expected.distance(new Vector2f(x, y)) < WINDOW && darkness(with, without, x, y) > deepest / 2) {
                    centre.addLocal(x + 0.5f, y + 0.5f);
                    area++;
                }
            }
        }
        float spread = placed ? shadow.distance(LAMP) / BALL.distance(LAMP) : 1;
        float radius = onScreen(shadow.add(RADIUS * spread, 0, 0)).distance(expected);
        String what = quality + " " + kind;
        boolean mapped = game.ask(
                app -> app.getViewPort().getProcessors().stream().anyMatch(AbstractShadowRenderer.class::isInstance));
        assertThat(mapped).as(what).isEqualTo(quality != Quality.LOW);
        assertThat(deepest).as(what).isGreaterThan(0.3f);
        assertThat(centre.divide(area).distance(expected)).as(what).isLessThanOrEqualTo(2);
        assertThat((double) area)
                .as(what)
                .isCloseTo(Math.PI * radius * radius / matrix.towardsLight(BALL).y, withinPercentage(25));
    }

    private static float darkness(BufferedImage with, BufferedImage without, int x, int y) {
        return 1 - (with.getRGB(x, y) >> 8 & 255) / (float) (without.getRGB(x, y) >> 8 & 255);
    }

    private static void light(Quality quality, Light.Kind kind, float overX) {
        game.ask(app -> {
            Transform aimed =
                    Transform.at(LAMP.x, LAMP.y, LAMP.z).withDirection(new Vec3(-LAMP.x, CLOTH - LAMP.y, -LAMP.z));
            HallState hall = state(app, HallState.class);
            hall.setQuality(quality);
            hall.show(new Hall(List.of(
                    Hall.standard().table(),
                    Hall.standard().find("floor").orElseThrow(),
                    Thing.of("light", "Light", aimed, Light.of(kind).withIntensity(1)),
                    Thing.of("fill", "Fill", Transform.IDENTITY, Light.of(Light.Kind.AMBIENT)))));
            lookDown(app, overX);
            return true;
        });
    }

    private static void lookDown(SimpleApplication app, float x) {
        app.getCamera().setFrustumPerspective(20, 800f / SIZE, 0.1f, 20);
        app.getCamera().setLocation(new Vector3f(x, CLOTH + 2, 0));
        app.getCamera().lookAtDirection(new Vector3f(0, -1, 0), new Vector3f(0, 0, -1));
    }

    private static void burn(boolean alight) {
        game.ask(app -> {
            state(app, EquipmentState.class).setBurning(8, alight);
            return true;
        });
    }

    /** The picture with the black ball at {@code place}, or with no ball. */
    private static BufferedImage picture(Vector3f place) throws IOException {
        game.ask(app -> {
            var ball = state(app, EquipmentState.class).balls().get(8);
            ball.setCullHint(place == null ? CullHint.Always : CullHint.Inherit);
            ball.setLocalTranslation(place == null ? Vector3f.ZERO : place);
            return true;
        });
        game.frames(2);
        return game.picture();
    }

    private static Vector2f onScreen(Vector3f point) {
        Vector3f screen = game.ask(app -> app.getCamera().getScreenCoordinates(point));
        return new Vector2f(screen.x, SIZE - screen.y);
    }
}

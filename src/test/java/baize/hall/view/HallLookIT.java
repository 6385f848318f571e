package baize.hall.view;

import static baize.testing.GameWindow.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.app.LandInWindows;
import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Light;
import baize.hall.Mood;
import baize.hall.Primitive;
import baize.hall.Rgb;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.hall.saved.SampleFiles;
import baize.mesh.Vec3;
import baize.shell.ModeState;
import baize.testing.GameWindow;
import baize.ui.Quality;
import com.jme3.math.Vector3f;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the pixels of the room at each quality: its moods, its sharpness, and the maps of imported models. */
class HallLookIT {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 500;
    private static final int WHITE = 0xffffff;
    private static final Vector3f CORNER = new Vector3f(2.9f, 2, 3.6f);
    private static final Vector3f ACROSS = new Vector3f(-0.3f, 1.1f, -0.3f);

    /** The average colour of the upper third of that view in the first release. */
    private static final Map<Mood, Integer> RELEASED =
            Map.of(Mood.CLUB, 0x4a3d2b, Mood.DAYLIGHT, 0x645f51, Mood.TOURNAMENT, 0x1c1d21);

    /** Where a sample lies, clear of the table. */
    private static final Vector3f SAMPLE = new Vector3f(2.4f, 1, 0);

    private static final Map<String, Shape> TILES = new HashMap<>();

    @TempDir
    static Path home;

    private static GameWindow game;

    /** The tiles come in a saved hall. Each map is different on the left and the right, or below and above. */
    @BeforeAll
    static void openAHallOfTiles() throws IOException {
        var imports = new Imports(new HallAssets());
        IntBinaryOperator leftWhite = (x, y) -> x < 8 ? WHITE : 0x050505;
        IntBinaryOperator facingOut = (x, y) -> (x < 8 ? 0x300000 : 0xd00000) | (y < 8 ? 0x30e0 : 0xd0e0);
        Hall hall = Hall.standard();
        for (Path file : List.of(
                SampleFiles.tile(
                        home,
                        "hill",
                        "map_Bump -bm 3",
                        (x, y) -> 0x101010 * (Math.min(x, 15 - x) + Math.min(y, 15 - y))),
                SampleFiles.tile(home, "normals", "norm", facingOut),
                SampleFiles.tile(home, "normals-as-bump", "bump", facingOut),
                SampleFiles.tile(home, "specular", "Ns 5\nmap_Ks", leftWhite),
                SampleFiles.tile(home, "shininess", "Ks 1 1 1\nNs 600\nmap_Ns", leftWhite))) {
            String key = imports.addModel(file, fraction -> true).key();
            TILES.put(Imports.nameOf(key), new Shape.Model(key));
            hall = hall.with(Thing.of(key, key, Transform.at(3, 0, 0), new Shape.Model(key)));
        }
        HallFile.write(home.resolve("tiles.hall"), hall, imports);
        game = GameWindow.start(WIDTH, HEIGHT, home, "edit", home.resolve("tiles.hall"), "--quality", "low");
        int things = hall.things().size();
        game.await(
                "the hall", app -> state(app, HallState.class).hall().things().size() == things);
        game.ask(app -> {
            app.getGuiViewPort().setEnabled(false);
            return app.getStateManager().detach(state(app, ModeState.class));
        });
        // The release had its own pictures in the windows, and they count in its colours.
        LandInWindows.show(game, false);
        game.frames(2);
    }

    @AfterAll
    static void close() throws IOException {
        if (game != null) {
            game.close();
        }
    }

    @Test
    void eachMoodIsAsItWasReleasedAtEveryQuality() throws IOException {
        for (Quality quality : Quality.values()) {
            for (Mood mood : Mood.values()) {
                BufferedImage walls = picture(mood.applyTo(Hall.standard()), quality, CORNER, ACROSS)
                        .getSubimage(0, 0, WIDTH, HEIGHT / 3);
                for (int shift : new int[] {16, 8, 0}) {
                    double released = RELEASED.get(mood) >> shift & 255;

                    assertThat(mean(channel(walls, shift)))
                            .as(mood + " " + quality)
                            .isCloseTo(released, within(1 + 0.04 * released));
                }
            }
        }
    }

    @Test
    void daylightLeavesWhiteMarbleItsVeins() throws IOException {
        Hall day = Mood.DAYLIGHT.applyTo(Hall.standard()).without("rug");
        Finish marble =
                Finish.of(WHITE, 0x808080, 80).textured(BundledTexture.MARBLE).withTiling(6);
        Hall hall = day.with(day.find("floor").orElseThrow().withFinish(Primitive.PART, marble));
        for (Quality quality : List.of(Quality.MEDIUM, Quality.HIGH)) {
            int[] red = channel(middleOf(picture(hall, quality, new Vector3f(2, 2, 0.1f), new Vector3f(2, 0, 0))), 16);
            Arrays.sort(red);
            assertThat(red[red.length / 2]).isGreaterThan(215);
            assertThat(red[red.length - 1]).isLessThan(250);
            assertThat(red[red.length / 2] - red[red.length / 50])
                    .as("the veins' depth")
                    .isGreaterThan(30);
        }
    }

    @Test
    void noTextureIsBlurrierThanAtLowFromAnyDistanceOrAngle() throws IOException {
        Finish boards = Finish.of(WHITE, 0, 4).textured(BundledTexture.PARQUET);
        Primitive slab = Primitive.of(Primitive.Kind.CUBE)
                .with(Primitive.Parameter.WIDTH, 2)
                .with(Primitive.Parameter.DEPTH, 2);
        Thing sample = Thing.of("slab", "Slab", Transform.at(SAMPLE.x, SAMPLE.y - 0.25, SAMPLE.z), slab);
        Hall hall = litFrom(Vec3.DOWN, sample.withFinish(Primitive.PART, boards.withTiling(2)));
        // The first four span a doubling, and so meet the mipmaps at their best and their worst.
        for (Vector3f eye : List.of(
                new Vector3f(0, 1.5f, 0.01f),
                new Vector3f(0, 1.8f, 0.01f),
                new Vector3f(0, 2.15f, 0.01f),
                new Vector3f(0, 2.55f, 0.01f),
                new Vector3f(0, 0.7f, 1.2f))) {
            double low = sharpness(picture(hall, Quality.LOW, SAMPLE.add(eye), SAMPLE));
            double medium = sharpness(picture(hall, Quality.MEDIUM, SAMPLE.add(eye), SAMPLE));
            assertThat(low).isGreaterThan(1);
            assertThat(medium).as("from " + eye).isGreaterThanOrEqualTo(low);
        }
    }

    @Test
    void highPutsAHaloRoundALamp() throws IOException {
        Thing globe = Thing.of(
                        "globe",
                        "Globe",
                        Transform.at(SAMPLE.x, SAMPLE.y, SAMPLE.z),
                        Primitive.of(Primitive.Kind.SPHERE))
                .withFinish(Primitive.PART, Finish.of(0, 0, 4).withEmissive(new Rgb(0xffd090)));
        Hall hall = litFrom(Vec3.DOWN, globe);
        // The globe is 43 pixels in radius.
        int medium = picture(hall, Quality.MEDIUM, SAMPLE.add(0, 0, 3), SAMPLE).getRGB(WIDTH / 2, HEIGHT / 2 - 52) >> 16
                & 255;
        int high =
                picture(hall, Quality.HIGH, SAMPLE.add(0, 0, 3), SAMPLE).getRGB(WIDTH / 2, HEIGHT / 2 - 52) >> 16 & 255;

        assertThat(high).isGreaterThan(medium + 40);
    }

    @Test
    void anImportsReliefAndPolishAreDrawn() throws IOException {
        for (Quality quality : List.of(Quality.LOW, Quality.MEDIUM)) {
            for (String relief : List.of("hill", "normals", "normals-as-bump")) {
                assertThat(leftOverRight(tile(relief, quality, new Vec3(1, -1, 0))))
                        .as(relief)
                        .isGreaterThan(1.3);
                assertThat(leftOverRight(tile(relief, quality, new Vec3(-1, -1, 0))))
                        .as(relief)
                        .isLessThan(1 / 1.3);
                // The top of the picture is the top of the map.
                BufferedImage fromTheTop = tile(relief, quality, new Vec3(0, -1, 1));
                assertThat(greenAt(fromTheTop, 80, -80) / greenAt(fromTheTop, 80, 80))
                        .as(relief)
                        .isGreaterThan(1.3);
            }
            assertThat(leftOverRight(tile("specular", quality, Vec3.DOWN))).isGreaterThan(1.5);
            // Off the mirror's direction, only a broad highlight shows.
            assertThat(leftOverRight(tile("shininess", quality, new Vec3(0, -1, 1))))
                    .isLessThan(1 / 1.3);
        }
    }

    private static BufferedImage tile(String name, Quality quality, Vec3 light) throws IOException {
        Thing tile = Thing.of("tile", "Tile", Transform.at(SAMPLE.x, SAMPLE.y, SAMPLE.z), TILES.get(name));
        return picture(litFrom(light, tile), quality, SAMPLE.add(0, 1.5f, 0.01f), SAMPLE);
    }

    private static Hall litFrom(Vec3 direction, Thing thing) {
        Light sun = Light.of(Light.Kind.DIRECTIONAL).withColour(Rgb.WHITE);
        return new Hall(List.of(
                Hall.standard().table(),
                thing,
                Thing.of("sun", "Sun", Transform.at(0, 3, 0).withDirection(direction), sun)));
    }

    private static BufferedImage picture(Hall hall, Quality quality, Vector3f eye, Vector3f target) throws IOException {
        byte[] stored = Hall.FORMAT.toBytes(hall);
        game.ask(app -> {
            HallState shown = state(app, HallState.class);
            shown.show(Hall.FORMAT.read(new ByteArrayInputStream(stored), "hall"));
            shown.setQuality(quality);
            app.getCamera().setFrustumPerspective(52, (float) WIDTH / HEIGHT, 0.05f, 40);
            app.getCamera().setLocation(eye);
            app.getCamera().lookAt(target, Vector3f.UNIT_Y);
            return true;
        });
        return game.picture();
    }

    private static double leftOverRight(BufferedImage picture) {
        return greenAt(picture, -80, 80) / greenAt(picture, 80, 80);
    }

    /** From the middle of the picture, and never 0. */
    private static double greenAt(BufferedImage picture, int right, int down) {
        return 1 + (picture.getRGB(WIDTH / 2 + right, HEIGHT / 2 + down) >> 8 & 255);
    }

    /** The root mean square of the steps between neighbouring pixels in the middle of a picture. */
    private static double sharpness(BufferedImage picture) {
        BufferedImage middle = middleOf(picture);
        int[] red = channel(middle, 16);
        int row = middle.getWidth();
        return Math.sqrt(IntStream.range(row, red.length)
                .filter(i -> i % row != 0)
                .mapToDouble(i -> Math.pow(red[i] - red[i - 1], 2) + Math.pow(red[i] - red[i - row], 2))
                .average()
                .orElseThrow());
    }

    private static BufferedImage middleOf(BufferedImage picture) {
        return picture.getSubimage(WIDTH / 2 - 100, HEIGHT / 2 - 80, 200, 160);
    }

    private static int[] channel(BufferedImage picture, int shift) {
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        return Arrays.stream(pixels).map(rgb -> rgb >> shift & 255).toArray();
    }

    private static double mean(int[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }
}

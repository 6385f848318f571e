package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Finish;
import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Bounds;
import baize.obj.ObjLoader;
import baize.store.BadInputException;
import baize.testing.CommandRun;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HallFileTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/hall-v1.hall");

    @TempDir
    Path folder;

    private static Imports fresh() {
        return new Imports(new HallAssets());
    }

    /** The table in the player's own cloth, an imported model and a bundled one. */
    static Hall furnished(Imports imports, Path originals) throws IOException {
        String model = imports.addModel(SampleFiles.pyramid(originals, 800), fraction -> true)
                .key();
        String image = imports.addTexture(SampleFiles.image(originals.resolve("my cloth.png"), 0x123456));
        Hall standard = Hall.standard();
        return new Hall(List.of(
                standard.table()
                        .withFinish("cloth", Finish.PLAIN.withTexture(image).withTiling(3)),
                standard.find(Hall.LAMP).orElseThrow(),
                Thing.of("p", "Pyramid\n\"two\"", Transform.at(2, 0, 1), new Shape.Model(model))));
    }

    private static void assertCarriesItsImports(Hall hall, HallAssets assets) {
        Thing pyramid = hall.find("p").orElseThrow();
        assertThat(pyramid.name()).isEqualTo("Pyramid\n\"two\"");
        assertThat(assets.bounds(pyramid.shape()).size().y()).isCloseTo(0.8, within(1e-6));
        var stone = assets.texture(assets.finishes(pyramid).get("stone").texture());
        assertThat(stone.pixels().getRGB(0, 0)).isEqualTo(0xFFFF00FF);
        assertThat(stone.file().scaleU()).isEqualTo(2);
        assertThat(assets.texture(hall.table().finishes().get("cloth").texture())
                        .pixels()
                        .getRGB(0, 0))
                .isEqualTo(0xFF123456);
    }

    @Test
    void opensWhenTheOriginalsAreGone() throws IOException {
        Imports imports = fresh();
        Hall hall = furnished(imports, folder.resolve("originals"));
        PathUtils.deleteDirectory(folder.resolve("originals"));
        HallFile.write(folder.resolve("a.hall"), hall, imports);

        Imports elsewhere = fresh();
        assertThat(HallFile.read(folder.resolve("a.hall"), elsewhere)).isEqualTo(hall);
        assertCarriesItsImports(hall, elsewhere.assets());
        HallFile.write(folder.resolve("b.hall"), hall, elsewhere);
        assertThat(folder.resolve("b.hall")).hasSameBinaryContentAs(folder.resolve("a.hall"));
    }

    @Test
    void opensAFileOfVersionOne() {
        Imports imports = fresh();
        assertCarriesItsImports(HallFile.read(FIXTURE, imports), imports.assets());
    }

    @Test
    void exportHallTakesASavedHall() throws IOException {
        Path out = folder.resolve("hall.obj");
        assertThat(CommandRun.of("obj", "export-hall", out, "--hall", FIXTURE).exit())
                .isZero();
        ObjLoader exported = new ObjLoader(out);
        assertThat(exported.model().objectNames()).contains("Pyramid\n\"two\"", "Cue ball");
        assertThat(exported.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1.5, 1.5", "90, 0.9", "1800, 1.8", "0.0004, 1", "12, 1", "5e6, 1"})
    void aModelArrivesOnItsBaseAtASensibleSize(double units, double metres) throws IOException {
        Imports imports = fresh();
        String key = imports.addModel(SampleFiles.pyramid(folder, units), fraction -> true)
                .key();
        Bounds bounds = imports.assets().bounds(new Shape.Model(key));
        assertThat(bounds.min().y()).isZero();
        assertThat(bounds.max().y()).isCloseTo(metres, within(1e-5));
        assertThat(Math.hypot(bounds.centre().x(), bounds.centre().z())).isLessThan(1e-5);
    }

    @Test
    void refusesWhatCannotBeImported() throws IOException {
        Path points = Files.writeString(folder.resolve("points.obj"), "v 0 0 0\n");
        assertThatThrownBy(() -> fresh().addModel(points, fraction -> true)).hasMessageContaining("no faces");
        assertThatThrownBy(() -> fresh().addTexture(points)).hasMessageContaining("not a PNG");
        assertThatThrownBy(() -> fresh().addModel(SampleFiles.pyramid(folder, 1), fraction -> fraction < 0.6))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aNewerFileIsExplainedBeforeAWindowOpens() throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve("new.hall"));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(zip.getPath("hall.json"), "{\"version\": 99, \"rooms\": []}");
        }
        CommandRun run = CommandRun.of("edit", file, "--home", folder.resolve("home"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("new.hall", "a newer Baize");
    }

    @Test
    void aDamagedFileGivesTheSameHallOrAClearError() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURE);
        Hall expected = HallFile.read(FIXTURE, fresh());
        Random random = new Random(5);
        int refused = 0;
        for (int round = 0; round < 150; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
            Path file = Files.write(folder.resolve("damaged.hall"), damaged);
            try {
                Imports imports = fresh();
                assertThat(HallFile.read(file, imports)).isEqualTo(expected);
                assertCarriesItsImports(expected, imports.assets());
            } catch (BadInputException e) {
                assertThat(e).hasMessageStartingWith(file + ": ");
                refused++;
            }
            assertThat(file).hasBinaryContent(damaged);
        }
        assertThat(refused).isGreaterThan(75);
    }
}

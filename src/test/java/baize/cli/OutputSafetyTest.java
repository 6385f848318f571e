package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.testing.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces its input or a file of another kind. In a command line here, "@" stands for the folder. */
class OutputSafetyTest {
    private static final String SHOT = "{\"balls\": [{\"id\": 0, \"r\": [0.6, 0.6]}]}\n";
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    private static final String SELFPLAY = "selfplay --game nine-ball --players beginner,beginner --seed 1 --budget 1";

    @TempDir
    Path folder;

    @BeforeEach
    void fillTheFolder() throws IOException {
        write("shot.json", SHOT);
        write("box.obj", "mtllib box.mtl shared.mtl\nusemtl oak\n" + TRIANGLE);
        write("box.mtl", "# my notes\nnewmtl oak\nmap_Kd oak.png\n");
        write("shared.mtl", "newmtl unused\n");
        write("chair.obj", "# Blender\r\nMTLLIB chair.mtl\r\no chair\r\n" + TRIANGLE);
        write("chair.mtl", "newmtl cloth\n");
        write("notes.txt", "# Notes\nv 2 is better\nthan the first\n");
        write("headings.md", "# One\n# Two\n");
        write("words.png", "not a picture");
        write("notes.mtl", "not materials");
        write("notes.obj", TRIANGLE);
        write("rack-0002.json", SHOT);
        BufferedImage image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(image, "png", folder.resolve("oak.png").toFile());
        ImageIO.write(image, "jpeg", folder.resolve("photo.jpg").toFile());
        Files.createDirectory(folder.resolve("sub"));
        HallFile.write(folder.resolve("my.hall"), Hall.standard(), new Imports(new HallAssets()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulate @shot.json --plot @shot.json          | shot.json  | would replace the input
            simulate @shot.json --plot @sub/../shot.json   | shot.json  | would replace the input
            simulate @shot.json --plot @new/../shot.json   | shot.json  | would replace the input
            simulate @shot.json --plot @SHOT.json          | SHOT.json  | the input
            simulate - --plot @shot.json                   | shot.json  | is not a PNG image
            simulate @shot.json --plot @words.png          | words.png  | is not a PNG image
            simulate @shot.json --plot @sub                | sub        | is not a regular file
            terrain --seed 1 --map @photo.jpg              | photo.jpg  | is not a PNG image
            screenshot --view aim --out @my.hall           | my.hall    | is not a PNG image
            obj convert @box.obj @box.obj                  | box.obj    | would replace the input
            obj convert @box.obj @box.stl                  | box.mtl    | would replace the input
            obj convert @box.obj @BOX.stl                  | BOX.mtl    | the input
            obj convert @box.obj @shared.obj               | shared.mtl | would replace the input
            obj convert @box.obj @box.mtl                  | box.mtl    | would replace the input
            obj convert @box.obj @oak.png                  | oak.png    | would replace the input
            obj convert @box.obj @chair.stl                | chair.mtl  | is not an MTL file from an earlier export
            obj convert @box.obj @notes.obj                | notes.mtl  | is not an MTL file
            obj convert @box.obj @notes.txt                | notes.txt  | is not an OBJ model
            obj convert @box.obj @headings.md              | headings   | is not an OBJ model
            obj convert @box.obj @photo.jpg                | photo.jpg  | is not an OBJ model
            obj export-hall @my.hall                       | my.hall    | is not an OBJ model
            obj export-hall @my.hall --hall @my.hall       | my.hall    | would replace the input
            """)
    void refusesAndWritesNothing(String command, String file, String cause) throws IOException {
        assertRefused(command, file, cause);
    }

    @Test
    void selfplayRefusesBeforeItsFirstRack() throws IOException {
        assertRefused(SELFPLAY + " --racks 2 --save @", "rack-0002.json", "is not a match");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void seesThroughLinks() throws IOException {
        Files.createSymbolicLink(folder.resolve("soft.obj"), folder.resolve("box.obj"));
        Files.createLink(folder.resolve("hard.mtl"), folder.resolve("box.mtl"));
        Files.createSymbolicLink(folder.resolve("sub/up"), folder);
        assertRefused("obj convert @box.obj @soft.obj", "soft.obj", "would replace the input");
        assertRefused("obj convert @soft.obj @box.obj", "box.obj", "would replace the input");
        assertRefused("obj convert @box.obj @hard.obj", "hard.mtl", "would replace the input");
        assertRefused("obj convert @box.obj @sub/up/box.obj", "box.obj", "would replace the input");
    }

    @Test
    void eachNumberedPlotIsChecked() throws IOException {
        write("plot-2.json", SHOT + SHOT);
        CommandRun run = run("simulate @plot-2.json --plot @plot.json");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(folder.resolve("plot-2.json")).hasContent(SHOT + SHOT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simulate @shot.json --plot @out.png",
                "terrain --seed 1 --blocks 8 --map @out",
                "obj convert @box.obj @out.stl",
                SELFPLAY + " --racks 1 --save @"
            })
    void rewritesItsOwnOutput(String command) {
        assertThat(run(command).exit()).isZero();
        assertThat(run(command).exit()).isZero();
    }

    @Test
    void replacesAnEmptyFileOrAnotherModelWithItsMaterials() throws IOException {
        write("empty", "");
        assertThat(run("obj convert @box.obj @empty").exit()).isZero();
        assertThat(folder.resolve("empty")).content().contains("usemtl oak");
        assertThat(run("obj convert @box.obj @chair.obj").exit()).isZero();
        assertThat(folder.resolve("chair.mtl")).content().contains("newmtl oak");
    }

    private void assertRefused(String command, String file, String cause) throws IOException {
        Map<Path, String> before = contents();
        CommandRun run = run(command);
        assertThat(run.err()).contains(file, "not written", cause);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(contents()).isEqualTo(before);
    }

    private CommandRun run(String command) {
        return CommandRun.withInput(
                SHOT,
                Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray());
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.isDirectory(file) ? "" : Arrays.toString(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}

package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;

import baize.testing.CommandRun;
import baize.voxel.terrain.Terrain;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainCommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-729 60\n44173 17395\n",
                "-729 60\n44173 17395",
                "\uFEFF-729 60\r\n44173 17395\r\n\r\n",
                "-729 60\r44173 17395\r",
                "\n  -729\t+60  \n \t\n44173   17395\n",
                "X,Z\n-729,60\n,\n44173, 17395\n",
                "\"x\";\"z\"\n\"-729\";\"60\"\n44173;17395;\n",
                "# hills\n(-729, 60) # the first\n[44173, 17395],\n",
                "\u2212729\u00a0060\n44173.0 1.7395e4\n"
            })
    void columnsAreReadAsPeopleTypeThem(String input) {
        CommandRun run = heights(input);
        assertThat(run.err()).isEmpty();
        assertThat(run.out().lines()).containsExactly("12", "10");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7 | two whole numbers",
                "1 2 3 | two whole numbers",
                "1,5 2 | two whole numbers",
                "1.5 2 | x must be a whole number, not \"1.5\"",
                "1 north | z must be a whole number, not \"north\"",
                "NaN 1 | x must be a whole number",
                "1e-999999999 1 | x must be a whole number",
                "1 1e999999999 | z must be within",
                "2.000 1 | x is ambiguous"
            })
    void aBadLineIsNamedAndEarlierAnswersStand(String line, String cause) {
        CommandRun run = heights("0 0\r\n\r\n" + line + "\r\n0 0\r\n");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out().lines()).containsExactly("8");
        assertThat(run.err()).startsWith("baize: stdin:3: ").contains(cause).hasLineCount(1);
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThat(heights("1".repeat(1_000_000)).err()).contains("stdin:1", "limit of 1000");
    }

    @Test
    void noInputGivesNoOutput() {
        assertThat(heights("")).isEqualTo(new CommandRun(0, "", ""));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, -5, -6, -233_280, 1_234_567_890_123L, Long.MIN_VALUE, Long.MAX_VALUE})
    void anySeedIsAccepted(long seed) {
        CommandRun run = CommandRun.withInput("3000000000 -77\n", "terrain", "--seed", seed);
        assertThat(run.out().strip()).isEqualTo(String.valueOf(new Terrain(seed).height(3_000_000_000L, -77)));
    }

    @Test
    void mutatedInputGivesHeightsOrAClearError() {
        var random = new Random(5);
        for (int i = 0; i < 150; i++) {
            char[] text = "-729 60\n44173, 17395\n1e3 4\n".toCharArray();
            text[random.nextInt(text.length)] = (char) random.nextInt(128);
            CommandRun run = heights(new String(text));
            assertThat(run.err()).matches(run.exit() == 0 ? "" : "baize: stdin:\\d: .*\\R");
            assertThat(run.exit()).isIn(0, 2);
        }
    }

    @Test
    void theMapShowsThePlaceAskedFor(@TempDir Path folder) throws IOException {
        BufferedImage whole = map(folder, "0,0", 128);
        BufferedImage part = map(folder, "-32,32", 64);
        int[] pixels = part.getRGB(0, 0, 64, 64, null, 0, 64);
        assertThat(whole.getWidth()).isEqualTo(128);
        assertThat(whole.getRGB(0, 64, 64, 64, null, 0, 64)).isEqualTo(pixels);
        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(40);
    }

    @Test
    void anOversizedMapIsRefused(@TempDir Path folder) {
        CommandRun run = CommandRun.of("terrain", "--seed", 1, "--map", folder.resolve("m.png"), "--blocks", 5000);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("from 1 to 4096");
        assertThat(folder).isEmptyDirectory();
    }

    private static BufferedImage map(Path folder, String centre, int side) throws IOException {
        Path file = folder.resolve(side + ".png");
        CommandRun run = CommandRun.of("terrain", "--seed", 42, "--map", file, "--at", centre, "--blocks", side);
        assertThat(run).isEqualTo(new CommandRun(0, "", ""));
        return ImageIO.read(file.toFile());
    }

    private static CommandRun heights(String input) {
        return CommandRun.withInput(input, "terrain", "--seed", 42);
    }
}

package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.store.Json;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitCommandTest {
    private static final String BALLS =
            "[{'id': 0, 'r': [0.3, 0.5]}, {'id': 1, 'r': [0.9, 0.7]}, {'id': 2, 'r': [0.71, 2.13]}]";
    private static final String ROLL = "'0': [[0, 0.5, 0.5], [0.1, 0.5, 0.6], [0.2, 0.5, 0.69]]";

    @TempDir
    Path folder;

    @Test
    void aSimulatedShotGivesBackItsStrikeWithAPlotAndAReplay() throws IOException {
        List<Double> clock = IntStream.range(0, 150).mapToObj(i -> i * 0.05).toList();
        JsonNode frames = frames("{'ball': 1, 'speed': 2.4, 'heading': 96, 'side': 0.3, 'height': 0.2}", clock, 0.33);
        ObjectNode tracks = Json.MAPPER.createObjectNode();
        for (int i = 0; i < clock.size(); i++) {
            for (int ball = 0; ball < 3; ball++) {
                JsonNode place = frames.get(i).get(ball);
                tracks.withArray("/" + ball)
                        .addArray()
                        .add(clock.get(i))
                        .add(place.get(0))
                        .add(place.get(1));
            }
        }
        Path file = tracksFile("'shots': [{'cueBall': 1, 'tracks': " + tracks + "}]");
        CommandRun run =
                CommandRun.of("fit", file, "--plot", folder.resolve("fit.png"), "--save", folder.resolve("shots"));

        JsonNode fit = run.json();
        assertThat(fit.get("rms").asDouble()).isLessThan(0.002);
        assertThat(fit.get("time").asDouble()).isCloseTo(0.33, within(0.005));
        assertThat(fit.at("/strike/speed").asDouble()).isCloseTo(2.4, within(0.05));
        assertThat(fit.at("/strike/heading").asDouble()).isCloseTo(96, within(0.3));
        assertThat(fit.at("/strike/side").asDouble()).isCloseTo(0.3, within(0.02));
        assertThat(run.err()).contains("shot 1 of 1");

        JsonNode again =
                frames(fit.get("strike").toString(), clock, fit.get("time").asDouble());
        assertThat(rms(frames, again)).isCloseTo(fit.get("rms").asDouble(), within(1e-9));
        assertThat(ImageIO.read(folder.resolve("fit.png").toFile()).getWidth()).isGreaterThan(1500);
        Match saved = MatchFile.read(folder.resolve("shots/shot-0001.json"));
        assertThat(saved.lastShot()
                        .orElseThrow()
                        .shot()
                        .ballAt(1, 1 - fit.get("time").asDouble())
                        .y())
                .isCloseTo(again.at("/20/1/1").asDouble(), within(1e-9));
    }

    @Test
    void aBallThatTheCameraPutSlightlyInACushionIsMovedClear() throws IOException {
        CommandRun run = CommandRun.of("fit", tracksFile("'shots': [{'tracks': {" + ROLL + ", '1': [[0, 0.03, 2]]}}]"));
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("moved clear");
        assertThat(run.json().get("rms").asDouble()).isLessThan(0.001);
    }

    @Test
    void aPlotNeverReplacesTheTracks() throws IOException {
        Path file = tracksFile("'shots': [{'tracks': {" + ROLL + "}}]");
        CommandRun run = CommandRun.of("fit", file, "--plot", file);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFileInTheWayOfTheSavedShotsIsRefusedBeforeAnyWork() throws IOException {
        Path file = tracksFile("'shots': [{'tracks': {" + ROLL + "}}]");
        for (Path blocked : List.of(file, file.resolve("shots"))) {
            CommandRun run = CommandRun.of("fit", file, "--save", blocked);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("is a file, not a folder");
        }
    }

    @Test
    void aShotThatNoMatchCanHoldIsNotSaved() throws IOException {
        Path file = tracksFile("'shots': [{'tracks': {" + ROLL + ", '7': [[0, 1, 2]]}}]");
        CommandRun run = CommandRun.of("fit", file, "--save", folder.resolve("shots"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("shots[0]: --save cannot write it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'cueBall': 0                                         | tracks is missing
            'cueBall': 2, 'tracks': {ROLL}                       | shots[1]: ball 2, the cue ball, has no track
            'cueball': 0, 'tracks': {ROLL}                       | unknown field "cueball"
            'tracks': {'0': [[0, 1, 1], [5, 1, 1.001]]}          | the cue ball, never moves
            'tracks': {ROLL, 'red': [[0, 1, 1]]}                 | a whole number, not "red"
            'tracks': {ROLL, '1': []}                            | the track of ball 1 has no sample
            'tracks': {ROLL, '1': null}                          | not null
            'tracks': {ROLL, '1': [[0, 1]]}                      | tracks.1[0]: a sample needs 3 numbers
            'tracks': {ROLL, '1': [[0, 1, null]]}                | not null
            'tracks': {ROLL, '1': [[0, 1, 1e999]]}               | finite numbers
            'tracks': {ROLL, '1': [[-1, 1, 1]]}                  | the time must be from 0
            'tracks': {ROLL, '1': [[0, 1, 1], [2, 1, 1], [1, 1, 1]]} | tracks.1[2]: times must increase
            'tracks': {ROLL, '1': [[0, 710, 1420]]}              | off the carom table
            'tracks': {ROLL, '1': [[0, 0.01, 1]]}                | ball 1 starts in a cushion
            'tracks': {ROLL, '1': [[0, 0.5, 0.46]]}              | balls 0 and 1 overlap by 21.5 mm
            """)
    void badTracksAreRefusedBeforeAnyShotIsFitted(String shot, String cause) throws IOException {
        String shots = "'shots': [{'tracks': {ROLL}}, {" + shot + "}]";
        assertRefused(tracksFile(shots.replace("ROLL", ROLL)), cause);
    }

    @Test
    void badFilesAreRefused() throws IOException {
        assertRefused(tracksFile("'shots': []"), "no shot");
        assertRefused(Files.writeString(folder.resolve("tracks.json"), "{\"version\": 2}"), "version 2");
        assertRefused(Files.writeString(folder.resolve("tracks.json"), "{\"version\": 1}"), "table is missing");
    }

    private static void assertRefused(Path file, String cause) {
        CommandRun run = CommandRun.of("fit", file);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).singleElement().asString().contains("tracks.json", cause);
    }

    private Path tracksFile(String shots) throws IOException {
        String text = "{'version': 1, 'table': 'carom', " + shots + "}";
        return Files.writeString(folder.resolve("tracks.json"), text.replace('\'', '"'));
    }

    private static JsonNode frames(String strike, List<Double> clock, double strikeTime) {
        List<Double> at =
                clock.stream().map(time -> Math.max(0, time - strikeTime)).toList();
        String request = "{'physics': 'real', 'table': 'carom', 'balls': %s, 'strike': %s, 'at': %s}"
                .formatted(BALLS, strike, at);
        return CommandRun.withInput(request.replace('\'', '"'), "simulate", "-")
                .json()
                .get("frames");
    }

    private static double rms(JsonNode frames, JsonNode others) {
        double sum = 0;
        for (int i = 0; i < frames.size(); i++) {
            for (int number = 0; number < 6; number++) {
                String at = "/" + i + "/" + number / 2 + "/" + number % 2;
                sum += Math.pow(frames.at(at).asDouble() - others.at(at).asDouble(), 2);
            }
        }
        return Math.sqrt(sum / (3 * frames.size()));
    }

    @Test
    void aBadSampleIsGivenItsLine() throws IOException {
        Path file = tracksFile("'shots': [{'tracks': {" + ROLL + ",\n'1': [[0, 1, 1],\n[0, 1, 1],\n[2, 1, 1]]}}\n]");

        assertRefused(file, "tracks.json:3: shots[0]: tracks.1[1]: times must increase");
    }
}

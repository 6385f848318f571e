package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.testing.CommandRun;
import baize.testing.Mutator;
import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests are written with single quotes, which {@link #simulate} turns into double ones. */
class SimulateCommandTest {
    private static final String ROLL = "{'balls': [{'id': 0, 'r': [0.6, 0.6], 'v': [0, 0.6]}]}";
    private static final String POT = """
            {'physics': 'spin', 'table': 'tournament',
             'balls': [{'id': 9, 'r': [1, 2]}, {'id': 1, 'r': [0.3, 1.27]}, {'id': 0, 'r': [0.6, 1.27]}],
             'strike': {'speed': 1.5, 'heading': 180, 'height': -0.3},
             'game': {'rules': 'eight-ball', 'call': {'ball': 1, 'pocket': 'side-left'}}}
            """;

    @TempDir
    Path folder;

    @Test
    void theDefaultsAreTheClassicModelAndTable() {
        JsonNode answer = simulate(ROLL).json();
        assertThat(answer.fieldNames()).toIterable().containsExactly("duration", "events", "balls");
        assertThat(answer.get("duration").asDouble()).isCloseTo(1, within(1e-12));
        assertThat(answer.at("/balls/0/r/1").asDouble()).isCloseTo(0.9, within(1e-12));
        assertThat(answer.at("/balls/0/pocket").isNull()).isTrue();
    }

    @Test
    void eventIdsAscendAndBallsKeepTheirOrder() {
        JsonNode answer = simulate(POT).json();
        assertThat(answer.get("events").findValuesAsText("kind")).containsExactly("ball", "pocket");
        assertThat(answer.at("/events/0/balls")).hasToString("[0,1]");
        assertThat(answer.get("balls").findValuesAsText("id")).containsExactly("9", "1", "0");
        assertThat(answer.at("/balls/1/pocket").asText()).isEqualTo("side-left");
        assertThat(answer.at("/balls/1/r/0").asDouble()).isCloseTo(-0.005, within(1e-12));
    }

    @Test
    void aGameGetsAVerdict() {
        assertThat(simulate(POT).json().get("verdict"))
                .hasToString("{\"foul\":null,\"next\":\"shooter\",\"ballInHand\":\"none\",\"result\":null}");
        String wrongBall = POT.replaceFirst("'game'.*", "'game': {'rules': 'nine-ball'}}")
                .replace("'id': 1", "'id': 5")
                .replace("'id': 9", "'id': 2");
        assertThat(simulate(wrongBall).json().get("verdict"))
                .hasToString(
                        "{\"foul\":\"wrong-ball\",\"next\":\"opponent\",\"ballInHand\":\"anywhere\",\"result\":null}");
    }

    @Test
    void snookerBringsItsOwnTableAndModelAndAnswersInPoints() {
        String blue = """
                {'balls': [{'id': 0, 'r': [0.6, 1.7845]}, {'id': 19, 'r': [0.3, 1.7845]}, {'id': 1, 'r': [1.5, 3]}],
                 'strike': {'speed': 1.5, 'heading': 180, 'height': -0.3}, 'game': {'rules': 'snooker', 'on': 'Blue'}}
                """;
        assertThat(verdict(blue)).isEqualTo("{foul:null,next:shooter,ballInHand:none,result:null,points:5,penalty:0}");
        assertThat(verdict(blue.replace("Blue", "red")))
                .isEqualTo(
                        "{foul:wrong-ball,next:opponent,ballInHand:none,result:null,points:0,penalty:5,choices:[play-as-it-lies,hand-back,put-back]}");
        assertThat(verdict(blue.replace("-0.3", "0.4"))).contains("foul:scratch", "ballInHand:d", "penalty:5");
        assertThat(simulate(blue.replace("Blue", "pink")).err())
                .contains("game.on: the pink, ball 20, is not on the table");
        assertThat(simulate(blue.replace("Blue", "red").replace("'id': 1,", "'id': 21,"))
                        .err())
                .contains("game.on: no red is on the table");
    }

    @Test
    void inCaromEitherCueBallMayBeStruckButNotTheRed() {
        String yellow = """
                {'balls': [{'id': 1, 'r': [0.7, 1]}, {'id': 2, 'r': [0.75, 1.2]}, {'id': 0, 'r': [0.66, 1.3]}],
                 'strike': {'ball': 1, 'speed': 0.5, 'heading': 90}, 'game': {'rules': 'straight-rail'}}
                """;
        assertThat(verdict(yellow))
                .isEqualTo("{foul:null,next:shooter,ballInHand:none,result:null,points:1,penalty:0}");
        assertThat(verdict(yellow.replace("straight-rail", "three-cushion")))
                .contains("foul:null", "next:opponent", "points:0");
        assertThat(simulate(yellow.replace("'ball': 1", "'ball': 2")).err()).contains("not on ball 2");
    }

    @Test
    void blackballNamesItsGroupsAndGivesBallInHandInBaulk() {
        String yellow = """
                {'balls': [{'id': 0, 'r': [0.5, 0.9145]}, {'id': 9, 'r': [0.2, 0.9145]}, {'id': 8, 'r': [0.5, 1.5]},
                           {'id': 1, 'r': [0.7, 1.5]}],
                 'strike': {'speed': 1, 'heading': 180, 'height': -0.2}, 'game': {'rules': 'blackball', 'group': 'yellows'}}
                """;
        assertThat(verdict(yellow)).isEqualTo("{foul:null,next:shooter,ballInHand:none,result:null}");
        assertThat(verdict(yellow.replace("yellows", "reds"))).contains("foul:wrong-ball", "ballInHand:baulk");
    }

    private String verdict(String request) {
        return simulate(request).json().get("verdict").toString().replace("\"", "");
    }

    @Test
    void withoutPocketsTheBallComesBack() {
        JsonNode answer = simulate(POT.replace("'physics'", "'pockets': false, 'physics'"))
                .json();
        assertThat(answer.get("events").findValuesAsText("kind"))
                .contains("cushion")
                .doesNotContain("pocket");
    }

    @Test
    void aBadRequestEndsTheRunAndEarlierAnswersStand() {
        CommandRun run = simulate(ROLL + ROLL + "\n\n{'balls': [{'id': 0}]}\n" + ROLL);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out().lines()).hasSize(2);
        assertThat(run.err()).isEqualToIgnoringNewLines("baize: stdin:3: balls[0]: r is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                            | no request
            [{'balls': []}]                                               | a request is a JSON object
            {}                                                            | balls is missing
            {'balls': [                                                   | ends in the middle
            {'bals': []}                                                  | unknown field "bals"
            {'balls': [{'id': 0, 'pos': [1, 1]}]}                         | unknown field "pos"
            {'balls': [], 'game': {'rule': 'nine-ball'}}                  | unknown field "rule"
            {'balls': [], 'game': {'call': {'bal': 1}}}                   | unknown field "bal"
            {'balls': [], 'physics': 'magic'}                             | "classic", "spin", "real"
            {'balls': [], 'deceleration': 0.049}                          | 0.05 or more
            {'balls': [{'id': 1, 'r': [1, 1]}], 'strike': {'ball': 1, 'speed': 1, 'heading': 0}, 'game': {'rules': 'nine-ball'}} | a strike on the cue ball
            {'balls': [null]}                                             | balls[0] is missing
            {'balls': [{'id': 0.5, 'r': [1, 1]}]}                         | balls[0].id: expected a whole number
            {'balls': [{'id': 0, 'r': [1]}]}                              | r needs 2 numbers
            {'balls': [{'id': 0, 'r': [1, null]}]}                        | r[1] must be a finite number
            {'balls': [{'id': 0, 'r': [1, 1e999]}]}                       | r[1] must be a finite number
            {'balls': [{'id': 0, 'r': [1, NaN]}]}                         | r[1] must be a finite number
            {'game': {'call': {'ball': 1, 'pocket': 'top'}}}              | stdin:1: game.call.pocket: unknown pocket "top"
            {'balls': [{'id': 0, 'r': [1, '1']}]}                         | expected a number
            {'balls': [{'id': 0, 'r': [0.02, 1]}]}                        | off the table
            {'balls': [{'id': 0, 'r': [1, 1], 'v': [40, 31]}]}            | over the limit of 50
            {'balls': [{'id': 0, 'r': [1, 1], 'w': [0, 0, 2001]}]}        | over the limit of 2000
            {'balls': [{'id': 4, 'r': [1, 1]}, {'id': 4, 'r': [1, 2]}]}   | share the id 4
            {'balls': [{'id': 0, 'r': [1, 1]}, {'id': 4, 'r': [1, 1.052499998]}]} | balls 0 and 4 overlap
            {'balls': [], 'strike': {'speed': 1}}                         | strike: heading is missing
            {'balls': [], 'strike': {'speed': 1, 'heading': 0}}           | needs ball 0
            {'balls': [], 'strike': {'speed': 51, 'heading': 0}}          | speed must be from 0 to 50
            {'balls': [], 'strike': {'speed': 1, 'heading': 0, 'elevation': 91}} | from 0 to 90 degrees
            {'balls': [], 'strike': {'speed': 1, 'heading': 0, 'side': 0.4, 'height': 0.4}} | miscue limit
            {'balls': [{'id': 0, 'r': [1, 1, 0.1]}]}                      | only the real model has heights
            {'physics': 'spin', 'balls': [{'id': 0, 'r': [1, 1], 'v': [0, 0, 1]}]} | only the real model has heights
            {'physics': 'real', 'balls': [{'id': 0, 'r': [1, 1, -0.01]}]} | balls[0]: the gap under a ball, in metres,
            {'physics': 'real', 'balls': [{'id': 0, 'r': [1, 1, 11]}]}    | must be from 0 to 10
            {'physics': 'real', 'balls': [{'id': 0, 'r': [1, 1, NaN]}]}   | r[2] must be a finite number
            {'physics': 'real', 'balls': [{'id': 0, 'r': [1, 1, 0, 0]}]}  | r needs 3 numbers
            {'physics': 'real', 'balls': [{'id': 0, 'r': [3, 1, 0.5]}]}   | off the table
            {'physics': 'real', 'balls': [{'id': 0, 'r': [1, 1], 'v': [0, 0, 51]}]} | over the limit of 50
            {'balls': [], 'at': [0, -0.1]}                                | at[1] must be 0 or more
            {'balls': [], 'at': [NaN]}                                    | at[0] must be a finite number
            {'balls': [], 'at': [null]}                                   | at[0] must be a finite number
            {'balls': [], 'at': 1}                                        | at: expected a list
            {'balls': [], 'strike': {'speed': 1, 'heading': 0, 'ball': 3}} | needs ball 3
            {'balls': [], 'strike': {'speed': 1, 'heading': 0, 'ball': -1}} | 0 or more
            {'balls': [], 'strike': {'speed': 1, 'heading': 0, 'cue': 'long'}} | strike.cue: expected one of
            {'balls': [{'id': 0, 'r': [1, 1], 'v': [1, 0]}], 'strike': {'speed': 1, 'heading': 0}} | it is moving
            """)
    void aBadRequestIsRefusedWithItsCause(String request, String cause) {
        CommandRun run = simulate(request);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .startsWith("baize: stdin")
                .contains(cause);
    }

    @Test
    void sixtyFourBallsAreTakenAndSixtyFiveAreNot() {
        assertThat(simulate(grid(64)).json().get("balls")).hasSize(64);
        assertThat(simulate(grid(65)).err()).contains("over the limit of 64");
    }

    @Test
    void framesFollowTheTimesAndTheBallsAsGiven() {
        JsonNode frames = simulate(POT.replace("'physics'", "'at': [99, 0], 'physics'"))
                .json()
                .get("frames");
        assertThat(frames.get(1)).hasToString("[[1.0,2.0,0.0],[0.3,1.27,0.0],[0.6,1.27,0.0]]");
        assertThat(frames.at("/0/1").isNull()).isTrue();
        JsonNode classic =
                simulate(ROLL.replace("'balls'", "'at': [0.5], 'balls'")).json();
        assertThat(classic.at("/frames/0/0/1").asDouble()).isCloseTo(0.825, within(1e-12));
    }

    @Test
    void aHundredThousandTimesAreTakenAndNoMore() {
        String most = ROLL.replace("'balls'", "'at': [" + "0,".repeat(99_999) + "1], 'balls'");
        assertThat(simulate(most).json().get("frames")).hasSize(100_000);
        assertThat(simulate(most.replace("1],", "1, 2],")).err()).contains("over the limit of 100000");
    }

    @Test
    void underTheRealModelBallsLandAndLeave() {
        JsonNode answer = simulate("""
                {'physics': 'real', 'table': 'tournament', 'at': [0.1, 1],
                 'balls': [{'id': 0, 'r': [0.3, 1, 0.1]}, {'id': 1, 'r': [1, 0.6], 'v': [3, 0, 2]}]}""").json();
        assertThat(answer.get("events").findValuesAsText("kind")).startsWith("off-table", "slate");
        assertThat(answer.at("/frames/0/0/2").asDouble()).isCloseTo(0.1 - 0.04905, within(1e-12));
        assertThat(answer.at("/frames/1/1").isNull()).isTrue();
        assertThat(answer.at("/balls/0").has("offTable")).isFalse();
        assertThat(answer.at("/balls/1/offTable").asBoolean()).isTrue();
    }

    @Test
    void anyBallCanBeStruckWithAnyCue() {
        String request = """
                {'physics': 'real', 'table': 'carom', 'balls': [{'id': 1, 'r': [1.38, 2]}, {'id': 2, 'r': [1.38, 2.065]}],
                 'strike': {'ball': 1, 'speed': 2, 'heading': 90, 'cue': 'break'}}""";
        JsonNode answer = simulate(request).json();
        assertThat(answer.at("/events/0/balls")).hasToString("[1,2]");
        assertThat(answer.get("doubleHit").asBoolean()).isTrue();
        assertThat(simulate(request.replace("break", "jump")).json()).isNotEqualTo(answer);
        assertThat(simulate(request.replace("real", "spin")).err()).contains("strike.cue is ignored");
    }

    @Test
    void aFileFromWindowsGivesTheSameAnswer() throws IOException {
        String text = "\uFEFF" + POT.replace('\'', '"').replace("\n", "\r\n");
        Path file = Files.writeString(folder.resolve("shot.json"), text);
        assertThat(CommandRun.of("simulate", file)).isEqualTo(simulate(POT));
    }

    @Test
    void aMissingFileIsBadInput() {
        CommandRun run = CommandRun.of("simulate", folder.resolve("absent.json"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("absent.json");
    }

    @Test
    void eachRequestGetsAPlotOfItsPaths() throws IOException {
        String requests = (ROLL + ROLL.replace("[0, 0.6]", "[0, 0]")).replace('\'', '"');
        CommandRun run = CommandRun.withInput(requests, "simulate", "-", "--plot", folder.resolve("paths.png"));
        assertThat(run.exit()).isZero();
        BufferedImage rolled = ImageIO.read(folder.resolve("paths.png").toFile());
        BufferedImage still = ImageIO.read(folder.resolve("paths-2.png").toFile());
        // The pixel at x = 0.6, y = 0.75, halfway along the roll.
        assertThat(rolled.getRGB(467, 390) & 0xff).isGreaterThan(200);
        assertThat(still.getRGB(467, 390) & 0xff).isLessThan(100);
    }

    @Test
    void aPlotShowsTheBallsOfItsTable() throws IOException {
        String request =
                "{\"physics\": \"real\", \"table\": \"snooker\", \"balls\": [{\"id\": 9, \"r\": [0.889, 1.7845]}]}";
        assertThat(CommandRun.withInput(request, "simulate", "-", "--plot", folder.resolve("red.png"))
                        .exit())
                .isZero();
        BufferedImage plot = ImageIO.read(folder.resolve("red.png").toFile());
        // The table's centre: the caption takes 40 pixels below it.
        Color centre = new Color(plot.getRGB(plot.getWidth() / 2, (plot.getHeight() - 40) / 2));
        assertThat(centre.getRed()).isGreaterThan(200).isGreaterThan(3 * centre.getGreen());
    }

    private static String grid(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "{'id': " + i + ", 'r': [" + (0.1 + i % 8 * 0.1) + ", " + (0.1 + i / 8 * 0.1) + "]}")
                .collect(Collectors.joining(",", "{'strike': {'speed': 9, 'heading': 44}, 'balls': [", "]}"));
    }

    private static CommandRun simulate(String requests) {
        return CommandRun.withInput(requests.replace('\'', '"'), "simulate", "-");
    }

    @ParameterizedTest
    @ValueSource(strings = {POT, """
            {'physics': 'real', 'table': 'snooker', 'at': [0, 0.5], 'clothSpeed': 90, 'pockets': true,
             'balls': [{'id': 0, 'r': [0.6, 1.7]}, {'id': 19, 'r': [0.3, 1.7, 0.1], 'v': [0.1, 1, 0.5], 'w': [1, 2, 3]},
                       {'id': 1, 'r': [1.5, 3]}],
             'strike': {'ball': 0, 'speed': 2, 'heading': 180, 'elevation': 30, 'side': 0.1, 'cue': 'break'},
             'game': {'rules': 'snooker', 'on': 'blue', 'break': false, 'inHand': 'none'}}"""})
    void aMutatedRequestGivesAnAnswerOrAClearError(String request) {
        assertThat(simulate(request).exit()).isZero();
        for (String text : Mutator.copies(request.replace('\'', '"'), 200)) {
            CommandRun run = simulate(text);

            assertThat(run.exit()).as("%s", text).isIn(0, 2);
            if (run.exit() == 2) {
                Mutator.assertNamesTheLine(run.err(), "stdin");
            }
        }
    }
}

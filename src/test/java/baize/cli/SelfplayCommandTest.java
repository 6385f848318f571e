package baize.cli;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.PlayedShot;
import baize.testing.CommandRun;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfplayCommandTest {
    @TempDir
    Path folder;

    private static CommandRun run(String arguments, Object... more) {
        return CommandRun.of(Stream.concat(Stream.of(("selfplay " + arguments).split(" ")), Stream.of(more))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "eight-ball,classic,classic",
        "nine-ball,spin,classic",
        "nine-ball,classic,tournament",
        "straight,spin,tournament"
    })
    void racksEndAndTheFiguresAgreeWithTheSavedMatches(String game, String physics, String table) {
        CommandRun run = run(
                "--players champion,club --racks 2 --seed 3 --budget 60",
                "--game",
                game,
                "--physics",
                physics,
                "--table",
                table,
                "--save",
                folder);
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("rack 2 of 2");
        JsonNode figures = run.json();
        assertThat(figures.fieldNames())
                .toIterable()
                .containsExactly(
                        "racks",
                        "wins",
                        "pottingBreaks",
                        "breakAndRuns",
                        "fouls",
                        "shots",
                        "secondsPerShot",
                        "points",
                        "visits",
                        "highRun",
                        "average",
                        "averageError",
                        "runs",
                        "meanRun",
                        "meanRunError",
                        "racksWithFifty",
                        "racksWithCentury");
        List<Match> racks = Stream.of("rack-0001.json", "rack-0002.json")
                .map(name -> MatchFile.read(folder.resolve(name)))
                .toList();
        assertThat(racks)
                .extracting(rack -> rack.positionBefore(rack.shotSteps().get(0)).turn())
                .containsExactly(0, 1);
        assertThat(figures.at("/wins/0").asLong())
                .isEqualTo(racks.stream()
                        .filter(rack -> rack.position().matchWinner().orElseThrow() == 0)
                        .count());
        List<PlayedShot> club = racks.stream()
                .flatMap(rack -> rack.shotSteps().stream().map(rack::shot))
                .filter(shot -> shot.shooter() == 1)
                .toList();
        assertThat(figures.at("/shots/1").asInt()).isEqualTo(club.size());
        assertThat(figures.at("/fouls/1").asLong())
                .isEqualTo(club.stream()
                        .filter(shot -> shot.verdict().foul() != null)
                        .count());
    }

    @Test
    void championsRunRacksAndTheSameArgumentsGiveTheSameOnes() {
        String arguments =
                "--game eight-ball --players champion,champion --racks 6 --seed 1 --physics spin --table tournament --budget 1500";
        JsonNode figures = ((ObjectNode) run(arguments).json()).without("secondsPerShot");
        assertThat(figures.at("/breakAndRuns/0").asInt()
                        + figures.at("/breakAndRuns/1").asInt())
                .isBetween(
                        1,
                        figures.at("/pottingBreaks/0").asInt()
                                + figures.at("/pottingBreaks/1").asInt());
        assertThat(((ObjectNode) run(arguments).json()).<JsonNode>without("secondsPerShot"))
                .isEqualTo(figures);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --game practice --players pro,pro --racks 1              | --game
        --game skittles --players pro,pro --racks 1              | skittles
        --game snooker --players pro,pro --racks 1 --target 50   | --target
        --game straight --players pro,pro --racks 1 --target 0   | --target
        --game straight --players pro --racks 1                  | --players
        --game straight --players pro,human --racks 1            | --players
        --game straight --players pro,pro --racks 0              | --racks
        --game straight --players pro,pro --racks 1 --budget 0   | --budget
        --game straight --players pro,pro --racks 1 --save pom.xml | is a file
        """)
    void badArgumentsAreRefused(String arguments, String cause) {
        CommandRun run = run(arguments + " --seed 1");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
    }
}

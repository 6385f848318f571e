package baize.pool.career;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.match.Level;
import baize.pool.match.Manner;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.Style;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.store.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RivalTest {
    private static final int SHOTS = 45;

    @TempDir
    Path folder;

    static Stream<Game> games() {
        return Games.ALL.stream().filter(game -> !game.isFreePlay());
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyCharacterAndLevelHasARatingAndEveryStyleCanPlay(Game game) {
        assertThat(Rival.values())
                .allMatch(rival -> ComputerRatings.of(rival.player(), game).isPresent());
        assertThat(Level.values())
                .allMatch(level ->
                        ComputerRatings.of(Player.computer(level), game).isPresent() == (level != Level.HUMAN));
        assertThat(ComputerRatings.of(Rival.ADA, game)).isGreaterThan(ComputerRatings.of(Rival.WILF, game) + 400);
        Match match = Match.start(Setup.of(game).seed(1).build());
        match = match.play(Move.Choose.of(Choice.BREAK_FIRST));
        Planner planner = new Planner(match.referee());
        for (Style style : Style.values()) {
            match = match.play(planner.plan(match.position(), club(style)).moves());
        }
        assertThat(match.position().shots()).isPositive();
    }

    @Test
    void aMatchWithACharacterGoesOnFromItsFileExactly() throws IOException {
        Match match = play(
                Match.start(TestCareers.against(Rival.HATTIE.player(), 5).toBuilder()
                        .players(Rival.WILF.player(), Rival.HATTIE.player())
                        .build()),
                4);
        MatchFile.write(folder.resolve("match.json"), match);
        Match opened = MatchFile.read(folder.resolve("match.json"));
        assertThat(Rival.of(opened.setup().second())).contains(Rival.HATTIE);
        assertThat(opened.setup().errorOf(1).headingDegrees())
                .isEqualTo(0.8 * Level.BEGINNER.error().headingDegrees());
        assertThat(play(opened, 3).steps()).isEqualTo(play(match, 3).steps());
    }

    @Test
    void aPlainLevelIsWrittenAndPlaysAsItAlwaysWas() {
        Player club = Player.computer(Level.CLUB);
        assertThat(Json.line(club)).isEqualTo("{\"name\":\"Club\",\"level\":\"club\"}");
        Match match = play(
                Match.start(Setup.of(Games.STANDARD).players(club, club).seed(2).build()), 2);
        Planner planner = new Planner(match.referee());
        Player unmannered = new Player("", Level.CLUB, "any", new Manner(Style.ALL_ROUNDER, 1));
        assertThat(planner.plan(match.position(), unmannered)).isEqualTo(planner.plan(match.position(), Level.CLUB));
    }

    @Test
    void fromTheSamePositionsTheStylesChooseDifferently() {
        Setup setup = Setup.of(TestGames.EIGHT_BALL)
                .physics(Physics.SPIN)
                .table(Table.TOURNAMENT)
                .target(20)
                .players(club(Style.ALL_ROUNDER), club(Style.ALL_ROUNDER))
                .seed(3)
                .build();
        Planner planner = new Planner(new Referee(setup));
        Map<Style, List<ShotReading.Kind>> chosen = new EnumMap<>(Style.class);
        for (Match match = Match.start(setup);
                match.position().shots() < SHOTS;
                match = match.play(
                        planner.plan(match.position(), match.playerToMove()).moves())) {
            for (Style style : match.position().awaitsShot() ? List.of(Style.values()) : List.<Style>of()) {
                Match tried =
                        match.play(planner.plan(match.position(), club(style)).moves());
                chosen.computeIfAbsent(style, unseen -> new ArrayList<>())
                        .add(ShotReading.of(tried, tried.steps().size() - 1).kind());
            }
        }
        ToIntBiFunction<Style, ShotReading.Kind> count =
                (style, kind) -> Collections.frequency(chosen.getOrDefault(style, List.of()), kind);
        assertThat(count.applyAsInt(Style.SAFETY_PLAYER, ShotReading.Kind.SAFETY))
                .isGreaterThan(count.applyAsInt(Style.ALL_ROUNDER, ShotReading.Kind.SAFETY));
        assertThat(count.applyAsInt(Style.ATTACKER, ShotReading.Kind.SAFETY))
                .isLessThan(count.applyAsInt(Style.ALL_ROUNDER, ShotReading.Kind.SAFETY));
        assertThat(count.applyAsInt(Style.BANKER, ShotReading.Kind.INDIRECT))
                .isGreaterThan(count.applyAsInt(Style.ALL_ROUNDER, ShotReading.Kind.INDIRECT));
    }

    private static Player club(Style style) {
        return new Player(style.id(), Level.CLUB, style.id(), new Manner(style, 1));
    }

    private static Match play(Match from, int plans) {
        Planner planner = new Planner(from.referee());
        Match match = from;
        for (int i = 0; i < plans; i++) {
            match = match.play(
                    planner.plan(match.position(), match.playerToMove()).moves());
        }
        return match;
    }
}

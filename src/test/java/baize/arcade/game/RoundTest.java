package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.Backdrop;
import baize.arcade.scene.BirdKind;
import baize.store.BadInputException;
import baize.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/arcade-level-v1.json");
    private static final Shot AT_THE_POST = new Shot(8, 1, 0);
    private static final Shot BACKWARDS = new Shot(170, 0.5, 0);

    private final List<RoundEvent> happenings = new ArrayList<>();

    @TempDir
    Path folder;

    private Level fixtureWith(String... replacements) throws IOException {
        String text = Files.readString(FIXTURE);
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(text).contains(replacements[i]);
            text = text.replace(replacements[i], replacements[i + 1]);
        }
        return Level.read(Files.writeString(folder.resolve("mine.json"), text));
    }

    @Test
    void opensTheFirstVersion() {
        Level level = Level.read(FIXTURE);

        assertThat(level.backdrop()).isEqualTo(Backdrop.NIGHT);
        assertThat(level.birds()).containsExactly(BirdKind.ROBIN, BirdKind.WREN, BirdKind.OWL);
        assertThat(IntStream.of(11_999, 12_000, 20_000).map(level::starsFor)).containsExactly(1, 2, 3);
        assertThat(new Round(level, happenings::add).actors().get(1).body().mass())
                .isCloseTo(2.1, within(1e-9));
    }

    @Test
    void aBirdFollowsTheArcThatIsShown() {
        Round round = Shot.play(Level.read(FIXTURE), List.of(), happenings::add);
        Aim aim = Aim.fromPull(new Vec(-0.5, -0.6));
        round.launch(aim);
        IntStream.range(0, 60).forEach(step -> round.world().step());

        assertThat(round.birds()
                        .get(0)
                        .body()
                        .position()
                        .minus(round.pathAt(aim, 1))
                        .length())
                .isLessThan(1e-9);
    }

    @Test
    void eachBirdHasItsAbilityOnce() {
        Round round = Shot.play(Level.read(FIXTURE), List.of(), happenings::add);

        assertThat(afterTwoTaps(round)).singleElement().matches(velocity -> Math.abs(velocity.length() - 24) < 1e-9);
        assertThat(afterTwoTaps(round)).hasSize(3).doesNotHaveDuplicates();
        assertThat(afterTwoTaps(round)).containsExactly(new Vec(0, -20));
        assertThat(round.phase()).isEqualTo(Round.Phase.LOST);
    }

    private static List<Vec> afterTwoTaps(Round round) {
        round.launch(new Aim(150, 0.5));
        round.world().step();
        round.useAbility();
        round.useAbility();
        List<Vec> velocities =
                round.birds().stream().map(bird -> bird.body().velocity()).toList();
        while (round.phase() == Round.Phase.FLYING) {
            round.world().step();
        }
        return velocities;
    }

    @ParameterizedTest
    @CsvSource({"wood, true", "glass, true", "stone, false"})
    void aRobinBreaksWoodAndGlassButOnlyCracksStone(String material, boolean breaks) throws IOException {
        Level level = fixtureWith("\"wood\"", '"' + material + '"');
        Round round = Shot.play(level, List.of(), happenings::add);
        Actor post = round.actors().get(1);
        AT_THE_POST.playIn(round);

        assertThat(post.damageFraction()).isGreaterThan(0.15);
        assertThat(round.actors().contains(post)).isNotEqualTo(breaks);
    }

    @Test
    void aKegTakesItsNeighbourWithItAndSpareBirdsScore() {
        Round round = Shot.play(Level.read(FIXTURE), List.of(new Shot(19, 0.76, 0)), happenings::add);

        assertThat(happenings)
                .extracting(RoundEvent::kind)
                .containsSubsequence(RoundEvent.Kind.BURST, RoundEvent.Kind.BROKE);
        assertThat(round.phase()).isEqualTo(Round.Phase.WON);
        assertThat(round.score()).isBetween(25_500, 26_500);
    }

    @Test
    void aRoundIsLostOnlyWhenTheLastBirdHasMissed() {
        Round round = Shot.play(Level.read(FIXTURE), List.of(BACKWARDS, BACKWARDS), happenings::add);
        assertThat(round.phase()).isEqualTo(Round.Phase.AIMING);

        BACKWARDS.playIn(round);
        assertThat(round.phase()).isEqualTo(Round.Phase.LOST);
        assertThat(round.score()).isZero();
    }

    @Test
    void slowMotionAndFrameRateDoNotChangeTheResult() throws IOException {
        Level level = Level.builtIn(4);
        Shot shot = Shot.recorded(4).get(0);
        int expected = Shot.play(level, List.of(new Shot(shot.degrees(), shot.power(), 0)), happenings::add)
                .score();

        Round round = Shot.play(level, List.of(), happenings::add);
        World world = round.world().setTimeSpeed(0.3);
        world.advance(0.2);
        round.launch(new Aim(shot.degrees(), shot.power()));
        while (round.phase() == Round.Phase.FLYING) {
            world.advance(1.0 / 144);
        }
        assertThat(round.score()).isPositive().isEqualTo(expected);
    }

    @Test
    void theManualsExampleStandsAndCanBeWon() {
        Path file = Path.of("docs/examples/teacup.json");
        var bodies = CommandRun.of("sprites", file, "--seconds", 5).json().get("bodies");
        assertThat(bodies.at("/3/angle").asDouble()).isCloseTo(0, within(0.5));
        assertThat(bodies.at("/4/position/1").asDouble()).isCloseTo(2.52, within(0.05));

        Round round =
                Shot.play(Level.read(file), List.of(BACKWARDS, BACKWARDS, new Shot(45, 0.9, 66)), happenings::add);
        assertThat(round.phase()).isEqualTo(Round.Phase.WON);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "sling": [0, 2],          | ''                   | a level needs a "sling"
            "sling": [0, 2]           | "sling": [0, -1]     | the sling must be at least
            "target": true            | "target": false      | a level needs a body with "target": true
            ["robin", "wren", "owl"]  | []                   | birds must list from 1 to 10
            "wren"                    | "emu"                | expected one of "robin", "wren", "owl"
            [12000, 20000]            | [3]                  | stars must be
            "strength": 6             | "strength": 0        | body "moth": strength must be
            """)
    void aBadLevelIsRefusedWithItsCause(String good, String bad, String message) {
        assertThatThrownBy(() -> fixtureWith(good, bad))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.json", message);
    }

    @Test
    void aLevelsIdIsItsNameWithHyphens() {
        for (int number = 1; number <= Level.COUNT; number++) {
            String id = Level.builtIn(number).name().toLowerCase(Locale.ROOT).replace(' ', '-');
            assertThat(Level.withId(id).map(Level::number)).contains(number);
        }
        assertThat(Level.withId("jump")).isEmpty();
    }

    @Test
    void theCommandRefusesALevelBeforeOpeningAWindow() {
        assertThat(CommandRun.of("arcade", 13).err()).contains("there is no level 13");
        assertThat(CommandRun.of("arcade", folder.resolve("absent.json")).exit())
                .isEqualTo(2);
    }
}

package baize.arcade.game;

import static org.assertj.core.api.Assertions.assertThat;

import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.Pictures;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Levels unlike the game's own play as their makers meant, or the advice says why not. */
class OddLevelsTest {
    private static final BodySpec MOTH = BodySpec.of("moth", "builtin:moth").withTarget(true);
    private static final BodySpec BEAM = BodySpec.of("beam", "builtin:stone-beam");
    private static final Vec DOWN = new Vec(0, -10);

    private static Level level(Vec gravity, boolean ground, BodySpec... bodies) {
        SceneFile scene =
                new SceneFile(null, null, List.of(bodies), null, null, null, null, null, null).withSling(new Vec(0, 2));
        return Level.of(
                Scene.of(new LevelFile(gravity == null ? scene : scene.withGravity(gravity), ground, Map.of()), "odd"));
    }

    private static BodySpec at(BodySpec body, double x, double y) {
        return body.movedTo(new Vec(x, y));
    }

    private static void assertAdvised(Level level, String words, String... pieces) {
        assertThat(Advice.on(level)).singleElement().satisfies(advice -> {
            assertThat(advice.text()).contains(words);
            assertThat(advice.pieces()).containsExactlyInAnyOrder(pieces);
        });
    }

    private static Round play(Level level, double degrees, double power) {
        return Shot.play(level, List.of(new Shot(degrees, power, 0)), happening -> {});
    }

    @ParameterizedTest
    @MethodSource("baize.arcade.game.LevelsTest#levels")
    void theGamesOwnLevelsNeedNoAdvice(int number) {
        assertThat(Advice.on(Level.builtIn(number))).isEmpty();
    }

    @Test
    void withoutGravityThingsFloatAndComeToRestAgain() {
        Level level = level(
                Vec.ZERO, true, at(MOTH, 12, 6), at(BEAM.turnedTo(90), 8, 2).withBuild(8, 1000));
        assertThat(Advice.on(level)).isEmpty();
        assertThat(play(level, Math.toDegrees(Math.atan2(4, 12)), 1).phase()).isEqualTo(Round.Phase.WON);

        Round knocked = play(level, 0, 0.8);
        assertThat(knocked.actors().get(1).body().position().x()).isBetween(9.0, 13.0);
        assertThat(knocked.actors().get(1).body().velocity().length()).isLessThan(0.3);
        assertThat(knocked.world().steps() * World.STEP)
                .as("seconds, of which two before the shot")
                .isLessThan(6);
        assertThat(play(level, 80, 1).world().steps() * World.STEP)
                .as("after a miss")
                .isLessThan(4);
    }

    @Test
    void aLevelThatForgotGravitySaysSo() {
        assertAdvised(level(null, true, at(MOTH, 12, 6)), "no gravity");
    }

    @Test
    void upwardAndSidewaysGravityHoldThingsAgainstWhatIsFixed() {
        Level up = level(new Vec(0, 10), true, at(MOTH, 12, 5.45), at(BEAM.withStatic(true), 12, 6));
        assertThat(Advice.on(up)).isEmpty();
        assertThat(play(up, 4, 1).phase()).isEqualTo(Round.Phase.WON);
        assertThat(play(up, 60, 1).phase()).isEqualTo(Round.Phase.AIMING);

        Level right = level(
                new Vec(10, 0), true, at(MOTH, 12, 2), at(BEAM.withStatic(true).turnedTo(90), 12.55, 2));
        assertThat(Advice.on(right)).isEmpty();
        assertThat(play(right, 0, 1).phase()).isEqualTo(Round.Phase.WON);

        assertAdvised(level(new Vec(0, 10), true, at(MOTH, 12, 0.4)), "leaves the field by itself", "moth");
        assertAdvised(level(new Vec(10, 0), true, at(MOTH, 12, 0.4)), "leaves the field by itself", "moth");
    }

    @Test
    void withoutAGroundWhatFallsIsOut() {
        Level level = level(DOWN, false, at(MOTH, 12, 1.55).withBuild(1, 1000), at(BEAM.withStatic(true), 12, 1));
        assertThat(Advice.on(level)).isEmpty();
        assertThat(play(level, 11, 1).phase()).as("pushed off, not broken").isEqualTo(Round.Phase.WON);
        assertAdvised(level(DOWN, false, at(MOTH, 12, 0.4)), "leaves the field by itself", "moth");
    }

    @Test
    void slipsInTheLayoutAreNamed() {
        BodySpec moth = at(MOTH, 20, 0.4);
        assertAdvised(level(DOWN, true, at(BEAM, 12, 0.15)), "nothing to knock out");
        assertAdvised(level(DOWN, true, at(MOTH, 12, 0.5), at(BEAM, 12, 0.15)), "overlap", "moth", "beam");
        assertAdvised(level(DOWN, true, at(MOTH, 12, -5)), "sunk in the ground", "moth");
        assertAdvised(level(DOWN, true, moth, at(BEAM, 12, 3)), "fall or slide", "beam");
        assertAdvised(level(DOWN, true, moth, at(BEAM.withStatic(true), 0, 2)), "covers the sling", "beam");
        assertAdvised(level(DOWN, true, at(MOTH, 34, 0.4)), "beyond a full pull", "moth");
        assertThat(Advice.on(level(DOWN, true, at(MOTH, 30, 0.4)))).isEmpty();
    }

    @Test
    void aReleasedLevelKeepsItsSolidShadowAndSaysSo(@TempDir Path folder) throws IOException {
        Pictures.shadowedBox(folder);
        Level level = Level.read(Files.writeString(folder.resolve("old.json"), """
                {"version": 1, "gravity": [0, -10], "sling": [0, 2],
                 "bodies": [{"id": "box", "image": "parcel.png", "position": [12, 0.6], "target": true}]}"""));
        assertThat(level.scene().picture("parcel.png").sprite().pixelCount()).isGreaterThan(15_000);
        assertAdvised(level, "shadow or glow is solid", "box");
    }
}

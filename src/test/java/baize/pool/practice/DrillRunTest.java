package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.physics.Cue;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrillRunTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "follow | 1 | 180 | 0 out of 100. The cue ball hit no ball. Aim further \\w+.",
                "follow | 1 | 3 | 10 out of 100. The 1 went \\d+ cm right of the pocket's middle. Aim further right.",
                "follow | 0.3 | 0 | 10 out of 100. The 1 was on line, but stopped short. Hit harder.",
                "follow | 2 | 0 | 0 out of 100. The cue ball went down. Hit softer.",
                "follow | 1.2 | 0 | .* Potted, but the cue ball stopped \\d+ cm past the circle. Hit softer.",
                "follow | 0.7 | 0 | .* Potted, but the cue ball stopped \\d+ cm short of the circle. Hit harder.",
                "first-cut | 1 | 1.5 | .* right of the pocket's middle: too thin. Aim further right.",
                "first-cut | 1 | -1.5 | .* left of the pocket's middle: too full. Aim further left.",
                "lag | 0.8 | 0 | .* The cue ball stopped \\d+ cm short of the circle. Hit harder.",
                "bank | 1 | 1 | .* The 1 came within \\d+ cm of the pocket. Aim further right.",
                "combination | 1 | 3 | .* The 9 was never hit. Aim further right.",
                "jump | 0.6 | 0 | .* The cue ball hit the 8 first. Hit harder.",
                "jump | 2 | 0 | .* A ball left the table. Use less power.",
                "stop-and-hide | 0.3 | 0 | .* No ball reached a cushion after the hit, which is a foul. Hit harder.",
                "natural-carom | 1 | -5 | .* The cue ball missed the red by \\d+ cm. Aim further left."
            })
    void theFeedbackSaysWhatWentWrongAndWhatToChange(String id, double speedFactor, double degrees, String verdict) {
        Drill drill = Lessons.named(id);

        assertThat(Lessons.attempt(drill, Lessons.varied(drill, speedFactor, degrees))
                        .verdict())
                .matches(verdict);
    }

    @Test
    void theWrongSpinOrCueIsNamed() {
        Drill scratch = Lessons.named("avoid-the-scratch");
        Drill jump = Lessons.named("jump");

        assertThat(Lessons.attempt(scratch, Lessons.varied(scratch, 1, 0).withTip(0, 0.3))
                        .verdict())
                .endsWith("The cue ball went down. Strike the cue ball lower.");
        assertThat(Lessons.attempt(
                                jump,
                                Lessons.varied(jump, 1, 0).withCue(Cue.PLAYING).withElevation(0))
                        .verdict())
                .endsWith("Take the jump cue.");
    }

    @Test
    void aNearerMissScoresMore() {
        Drill draw = Lessons.named("draw");
        DrillRun near = Lessons.attempt(draw, Lessons.varied(draw, 0.85, 0));

        assertThat(near.passed()).isFalse();
        assertThat(near.points())
                .isGreaterThan(
                        Lessons.attempt(draw, Lessons.varied(draw, 0.7, 0)).points());
    }

    @Test
    void aHintOrTheDemonstrationSetsNoRecord() {
        Drill drill = Lessons.named("draw");
        DrillRun hinted = DrillRun.of(drill);
        Lessons.play(hinted, hinted.start(), hinted.hint().orElseThrow().struck());

        assertThat(hinted.verdict()).startsWith("100 out of 100, with help: no record.");
        assertThat(hinted.result()).isEmpty();
        assertThat(DrillRun.demonstrated(drill).result()).isEmpty();
        assertThat(Lessons.attempt(drill, Lessons.varied(drill, 1, 0)).result()).hasValue(100);
    }

    @Test
    void aRunEndsAtItsFirstFailureAndCannotPass() {
        Drill drill = Lessons.named("five-balls");
        DrillRun run = DrillRun.of(drill);
        Match match = run.start();
        for (int shot = 0; shot < 4; shot++) {
            assertThat(run.task()).isEqualTo("Shot " + (shot + 1) + " of 5. Pot the " + (shot + 1) + ".");
            match = Lessons.play(run, match, drill.demonstration().get(shot).strike());
            // As when the player comes back from a replay.
            run.judge(match, match.lastShot().orElseThrow());
        }
        assertThat(run.result()).isEmpty();
        Lessons.play(run, match, Strike.of(0.05, 0));

        assertThat(run.passed()).isFalse();
        assertThat(run.result()).hasValue(Attempt.PASS - 1);
    }

    @Test
    void theLineUpPutsItsColoursBackOnTheirSpots() {
        Drill drill = Lessons.named("line-up");
        List<PlayedShot> shots = DrillRun.demonstrated(drill).shots();
        int colour = shots.get(1).verdict().pocketed().lowest();

        assertThat(shots.get(2).before().layout().at(colour))
                .isEqualTo(drill.balls().at(colour));
    }

    @ParameterizedTest
    @CsvSource({"swerve, SWERVE", "jump, JUMP", "kick, KICK", "bank, BANK", "first-cut,"})
    void oneRouteIsNotTakenForAnother(String id, @Nullable Route own) {
        Drill drill = Lessons.named(id);
        Shot shot = DrillRun.demonstrated(drill).shots().get(0).shot();

        assertThat(List.of(Route.SWERVE, Route.JUMP, Route.KICK, Route.TWO_CUSHION_KICK, Route.BANK))
                .filteredOn(route ->
                        route.isFollowedBy(shot, BallSet.of(1), drill.table().spec()))
                .isEqualTo(Stream.ofNullable(own).toList());
    }
}

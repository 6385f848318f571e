package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Setup;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.practice.DrillDraft.Demand;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DrillDraftTest {
    @Test
    void aBankInPracticeBecomesADrillThatAsksForIt() {
        DrillDraft draft = new DrillDraft(played("bank"), 0, 1);

        assertThat(draft.suggested()).containsExactly(Demand.POT, Demand.ROUTE);
        Drill drill = draft.build(" Mine ", "Firm.", draft.offered());
        assertThat(drill.title()).isEqualTo("Mine");
        assertThat(drill.instruction())
                .isEqualTo("Pot the 1 in the marked pocket and stop the cue ball in the circle. "
                        + "The ball must come off a cushion on its way.");
        assertThat(DrillRun.demonstrated(drill).points()).isEqualTo(100);
        assertThat(Lessons.attempt(drill, Lessons.varied(drill, 1, 3)).passed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"stop-and-hide, HIDE", "corner-five, CAROM", "jump, ROUTE", "lag, POSITION"})
    void whatAShotDidIsSuggested(String id, Demand demand) {
        DrillDraft draft = new DrillDraft(played(id), 0, 1);

        assertThat(draft.suggested()).contains(demand);
        assertThat(DrillRun.demonstrated(draft.build("Mine", "", draft.suggested()))
                        .passed())
                .isTrue();
    }

    @Test
    void aRunBecomesADrillOfSeveralShots() {
        Match match = played("five-balls");

        assertThat(DrillDraft.longestRun(match, 1)).isEqualTo(4);
        assertThat(new DrillDraft(match, 1, 3)
                        .build("Mine", "", Set.of(Demand.POT))
                        .goals())
                .extracting(goal -> goal.pot().lowest())
                .containsExactly(2, 3, 4);
    }

    @Test
    void aScratchMakesNoDrill() {
        Drill follow = Lessons.named("follow");

        assertThat(new DrillDraft(Lessons.shoot(follow.start(), Lessons.varied(follow, 2, 0)), 0, 1).offered())
                .isEmpty();
    }

    /** With stroke error, on a table of its own, and in carom with either cue ball. */
    @ParameterizedTest
    @MethodSource("baize.pool.practice.Racks#games")
    void everyFairShotOfAMatchBecomesADrillThatItsStrokeSolves(Game game) {
        Match match = Match.start(
                Setup.of(game).clothSpeed(90).strokeError(true).seed(3).build());
        Random random = new Random(3);
        while (match.shotSteps().size() < 12 && !match.position().rackOver()) {
            Position now = match.position();
            if (!now.awaitsShot()) {
                match = match.play(Move.Choose.of(match.referee().choices(now).get(0)));
                continue;
            }
            Point target = now.layout()
                    .at(match.referee()
                            .targets(now)
                            .and(now.layout().objectBalls())
                            .lowest());
            Strike strike = match.referee()
                    .cleared(
                            now,
                            Strike.of(
                                    random.nextDouble(1, 3),
                                    Lessons.heading(now.layout().cueBall(), target)));
            Shot aimed = match.referee().simulator().simulate(now.layout().balls(), strike);
            match = match.play(new Move.Shoot(strike, match.referee().infer(now, aimed)));
        }
        int made = 0;
        for (int shot = 0; shot < match.shotSteps().size(); shot++) {
            DrillDraft draft = new DrillDraft(match, shot, 1);
            if (!draft.offered().isEmpty()) {
                assertThat(DrillRun.demonstrated(draft.build("Mine", "", draft.offered()))
                                .passed())
                        .isTrue();
                made++;
            }
        }

        assertThat(made).isGreaterThan(3);
    }

    private static Match played(String id) {
        Drill lesson = Lessons.named(id);
        Match match = lesson.start();
        for (DrillStroke stroke : lesson.demonstration()) {
            match = Lessons.shoot(match, stroke.strike());
        }
        return match;
    }
}

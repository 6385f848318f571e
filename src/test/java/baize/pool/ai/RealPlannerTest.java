package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.TestGames;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.StrokeError;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.ShotEvent;
import baize.pool.rules.Choice;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** 8-ball under the real model. The shooter is on the 8, and the stripes are in the way. */
class RealPlannerTest {
    private static final int BUDGET = 8000;
    private static final Setup SETUP = Setup.of(TestGames.EIGHT_BALL)
            .physics(Physics.REAL)
            .table(Table.TOURNAMENT)
            .build();
    private static final Referee REFEREE = new Referee(SETUP);
    private static final Planner PLANNER = new Planner(REFEREE);
    private static final double DIAMETER = 2 * REFEREE.table().ballRadius();

    private static Played play(Position position, Level level) {
        return Played.of(REFEREE, position, PLANNER.plan(position, level, BUDGET));
    }

    /** The stripes shut the cue ball into a corner, with no gap that it fits through. */
    private static Position fencedIn(Ball eight) {
        List<Ball> balls = new ArrayList<>(List.of(Ball.at(0, 0.15, 2.33), eight));
        for (int i = 0; i < 7; i++) {
            double angle = Math.toRadians(6 + 13 * i);
            balls.add(Ball.at(9 + i, 0.45 * Math.cos(angle), 2.54 - 0.45 * Math.sin(angle)));
        }
        return PlannerTest.position(balls.toArray(Ball[]::new));
    }

    @ParameterizedTest
    @EnumSource(names = {"PRO", "CHAMPION"})
    void jumpsWhenNothingElsePots(Level level) {
        Played played = play(fencedIn(Ball.at(8, 1.17, 2.45)), level);
        assertThat(played.strike().cue()).isEqualTo(Cue.JUMP);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
        assertThat(played.plan().chance()).isGreaterThan(0.7);
    }

    @Test
    void theCoachJumpsTooButAClubPlayerDoesNot() {
        Position position = fencedIn(Ball.at(8, 1.17, 2.45));
        Plan hint = PLANNER.hint(position, StrokeError.NONE);
        assertThat(hint.shot().orElseThrow().strike().cue()).isEqualTo(Cue.JUMP);
        assertThat(play(position, Level.CLUB).strike().cue()).isEqualTo(Cue.PLAYING);
    }

    @Test
    void jumpsForALegalHitWhenThereIsNoPot() {
        Played played = play(fencedIn(Ball.at(8, 0.635, 0.03)), Level.CHAMPION);
        assertThat(played.strike().cue()).isEqualTo(Cue.JUMP);
        assertThat(played.verdict().foul()).isNull();
    }

    @Test
    void swervesRoundABallThatIsTooNearToJump() {
        Played played = play(
                PlannerTest.position(Ball.at(0, 0.57, 1.95), Ball.at(8, 0.12, 2.42), Ball.at(9, 0.501, 1.949)),
                Level.CHAMPION);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
        assertThat(played.strike().cue()).isEqualTo(Cue.PLAYING);
        assertThat(Math.toDegrees(played.strike().elevation())).isGreaterThan(20);
        assertThat(played.strike().side()).as("left side, to curve left").isGreaterThan(0.2);
        assertThat(played.shot().events().stream().takeWhile(event -> event.kind() != ShotEvent.Kind.BALL))
                .noneMatch(event -> event.kind() == ShotEvent.Kind.CUSHION);
    }

    @Test
    void keepsTheCueLowOnAnOpenTable() {
        Position open = PlannerTest.position(Ball.at(0, 0.6, 1.2), Ball.at(8, 0.3, 2.1), Ball.at(9, 0.9, 1.9));
        Played played = play(open, Level.CHAMPION);
        assertThat(played.verdict().ruling()).isEqualTo(Ruling.WON);
        assertThat(played.strike())
                .isEqualTo(
                        REFEREE.cleared(open, played.strike().withElevation(0).withCue(Cue.PLAYING)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 0.004, 0.01})
    void playsAFrozenOrNearBallWithoutADoubleHit(double gap) {
        Position near =
                PlannerTest.position(Ball.at(0, 0.6, 1.2), Ball.at(8, 0.6, 1.2 + DIAMETER + gap), Ball.at(9, 0.9, 1.9));
        Played played = play(near, Level.CHAMPION);
        assertThat(played.shot().isDoubleHit()).isFalse();
        assertThat(played.verdict().foul()).isNull();
    }

    @Test
    void potsAFrozenBallThatIsLinedUp() {
        double step = DIAMETER / Math.sqrt(2);
        Position frozen =
                PlannerTest.position(Ball.at(0, 0.5 + step, 2.04 - step), Ball.at(8, 0.5, 2.04), Ball.at(9, 0.9, 0.9));
        assertThat(play(frozen, Level.CHAMPION).verdict().ruling()).isEqualTo(Ruling.WON);
    }

    @Test
    void breaksLegallyWithTheBreakCue() {
        Position rack =
                Match.start(SETUP).play(Move.Choose.of(Choice.BREAK_FIRST)).position();
        Played played = play(rack, Level.CHAMPION);
        assertThat(played.strike().cue()).isEqualTo(Cue.BREAK);
        assertThat(played.verdict().foul()).isNull();
        assertThat(played.plan().chance()).isGreaterThan(0.5);
        assertThat(played.shot().balls()).noneMatch(Ball::isOffTable);
    }
}

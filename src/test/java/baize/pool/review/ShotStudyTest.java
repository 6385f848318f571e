package baize.pool.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.ai.Planner;
import baize.pool.ai.Rehearsal;
import baize.pool.ai.TableReader;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Setup;
import baize.pool.match.Step;
import baize.pool.match.StrokeError;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Strike;
import baize.pool.practice.Topic;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Stage;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The 1 lies before the foot-left pocket, the 2 is far up the table, and a pro is at the table. */
class ShotStudyTest {
    private static final Setup SETUP = Setup.of(Games.named("nine-ball"))
            .physics(Physics.SPIN)
            .table(Table.TOURNAMENT)
            .build();
    private static final Referee REFEREE = new Referee(SETUP);
    private static final TableReader READER = new TableReader(REFEREE);
    private static final Planner PLANNER = new Planner(REFEREE);
    private static final Position FROM =
            position(Ball.at(0, 0.55, 1.7), Ball.at(1, 0.25, 2.25), Ball.at(2, 0.64, 0.3), Ball.at(9, 1.0, 0.5));

    private static Position position(Ball... balls) {
        return Position.of(
                Layout.of(List.of(balls)), Stage.PLAY, InHand.NONE, SETUP.game().freshState());
    }

    /** The middle of the aims that pot the 1 at this speed. */
    private static Move.Shoot pot(double speed) {
        Strike rough = REFEREE.cleared(FROM, Strike.of(speed, Math.atan2(0.51, -0.263)));
        return Intention.of(REFEREE, FROM, new Move.Shoot(rough, Declaration.NONE))
                .orElseThrow()
                .shot();
    }

    private static Move.Shoot advice() {
        return PLANNER.advise(FROM, Level.PRO.error(), 1800).shot().orElseThrow();
    }

    private static ReviewedShot study(Level level, Move.Shoot meant, Strike struck) {
        List<StrokeError> errors = List.of(level.error(), level.error());
        Rehearsal played = Rehearsal.of(REFEREE, FROM, struck, meant.declared());
        Step step = new Step(meant, struck, played.verdict(), played.after());
        ShotStudy study = new ShotStudy(
                READER,
                new WinChance(
                        READER,
                        Weights.of(SETUP.game()),
                        errors.stream().map(PersonalError::exactly).toList()),
                errors,
                FROM,
                step,
                meant);
        study.consult(PLANNER, 1800);
        return study.result(0);
    }

    @Test
    void theCoachsOwnShotIsNoMistake() {
        Move.Shoot shot = advice();
        assertThat(study(Level.PRO, shot, shot.strike()).finding().blame()).isEqualTo(Blame.NONE);
    }

    @Test
    void aGoodShotThatIsCuedOffLineIsTheStrokesFault() {
        Move.Shoot shot = advice();
        Finding finding = study(
                        Level.PRO, shot, shot.strike().withHeading(shot.strike().heading() + Math.toRadians(1.5)))
                .finding();
        assertThat(finding.blame()).isEqualTo(Blame.STROKE);
        assertThat(finding.words()).startsWith("The 1 in the corner").contains("the aim was 1.50° too far left");
        assertThat(finding.topic()).isEqualTo(Topic.POTTING);
    }

    @Test
    void aPotThatIsPlayedWithoutPositionIsTheChoicesFault() {
        Move.Shoot shot = pot(0.75);
        Finding finding = study(Level.PRO, shot, shot.strike()).finding();
        assertThat(finding.blame()).isEqualTo(Blame.CHOICE);
        assertThat(finding.words()).matches("The pot was right, but that speed leaves .* on the 2. Play it harder.");
        assertThat(finding.topic()).isEqualTo(Topic.SPEED);
    }

    @Test
    void theRightBallAimedWideIsAMatterOfPotting() {
        Strike pot = pot(1.5).strike();
        Move.Shoot wide = new Move.Shoot(
                pot.withHeading(pot.heading() + Math.toRadians(2.5)), Declaration.calling(1, Pocket.FOOT_LEFT));
        Finding finding = study(Level.PRO, wide, wide.strike()).finding();
        assertThat(finding.words()).contains("The ball was right, and the coach pots the 1 in the corner");
        assertThat(finding.topic()).isEqualTo(Topic.POTTING);
    }

    @Test
    void aShotAtNothingIsTheChoicesFault() {
        Move.Shoot shot = new Move.Shoot(REFEREE.cleared(FROM, Strike.of(0.4, 0)), Declaration.NONE);
        Finding finding = study(Level.PRO, shot, shot.strike()).finding();
        assertThat(finding.blame()).isEqualTo(Blame.CHOICE);
        assertThat(finding.words()).contains("hits nothing");
    }

    @Test
    void theCoachExpectsLessOfTheSameShotFromAWeakerPlayer() {
        Move.Shoot shot = advice();
        assertThat(study(Level.BEGINNER, shot, shot.strike()).coach().scores())
                .isLessThan(study(Level.CHAMPION, shot, shot.strike()).coach().scores() - 0.2);
    }

    @Test
    void aNearMissIsReadAsThePotAndAWideShotIsNot() {
        Move.Shoot pot = pot(1.5);
        double heading = pot.strike().heading();
        Function<Double, Optional<Intention>> off = degrees -> Intention.of(
                REFEREE,
                FROM,
                new Move.Shoot(pot.strike().withHeading(heading + Math.toRadians(degrees)), Declaration.NONE));
        assertThat(off.apply(-1.5).orElseThrow().shot().strike().heading())
                .isCloseTo(heading, within(Math.toRadians(0.05)));
        assertThat(off.apply(20.0)).isEmpty();
    }
}

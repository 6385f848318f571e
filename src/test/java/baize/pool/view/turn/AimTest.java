package baize.pool.view.turn;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Scene;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AimTest {
    private static final int BLUE = 19;
    private static final int BLACK = 21;
    private static final Referee REFEREE = new Referee(Setup.of(TestGames.EIGHT_BALL)
            .physics(Physics.SPIN)
            .table(Table.TOURNAMENT)
            .build());
    private static final Position STRAIGHT_IN = TestGames.midRack(Layout.of(
            List.of(Ball.at(0, 0.4, 1.27), Ball.at(3, 0.9, 1.27), Ball.at(12, 0.3, 2.3), Ball.at(8, 1, 2.2))));

    private final Aim aim = new Aim(REFEREE, STRAIGHT_IN);

    @Test
    void theCallFollowsTheAimUntilThePlayerChangesIt() {
        aim.begin(STRAIGHT_IN);
        assertThat(aim.declaration()).isEqualTo(Declaration.calling(3, Pocket.SIDE_RIGHT));
        aim.nameNextBall();
        aim.turn(0.01);
        assertThat(aim.declaration()).isEqualTo(Declaration.calling(12, Pocket.SIDE_RIGHT));
        aim.toggleOffer();
        assertThat(aim.declaration()).isEqualTo(Declaration.SAFETY);
        assertThat(aim.release()).isTrue();
        assertThat(aim.declaration()).isEqualTo(Declaration.calling(3, Pocket.SIDE_RIGHT));
    }

    @Test
    void noSettingOfTheControlsGivesAStrokeThatIsRefused() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            aim.turn(random.nextDouble(7));
            aim.setPower(random.nextDouble(-1, 2));
            aim.setTip(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            aim.setElevation(random.nextDouble(-1, 2));
            assertThat(REFEREE.check(STRAIGHT_IN, aim.move())).isEmpty();
        }
    }

    @Test
    void everyGameOpensWithTheCueOnALegalBall() {
        for (Game game : Games.ALL) {
            if (game.isFreePlay()) {
                continue;
            }
            Scene opening = Scene.opening(Setup.of(game));
            Aim first = new Aim(opening.referee, opening.now);
            first.begin(opening.now);

            assertThat(first.preview().shot().firstContact()).as(game.id()).isPresent();
            assertThat(first.foul()).as(game.id()).isEmpty();
        }
    }

    @Test
    void aStrokeThatIsTakenOverComesBackWhole() {
        aim.begin(STRAIGHT_IN);
        aim.turn(0.01);
        aim.setPower(0.37);
        aim.setTip(0.2, -0.3);
        aim.setElevation(0.3);
        aim.callPocket(Pocket.HEAD_LEFT);
        Move.Shoot meant = aim.move();

        aim.begin(STRAIGHT_IN);
        aim.adopt(meant);

        assertThat(aim.move())
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-12, Double.class)
                .isEqualTo(meant);
    }

    @Test
    void aFreeBallIsReadFromTheAimAndAnotherThanTheNamedOneIsAFoul() {
        Scene scene = snooker().put(BLUE, 0.3, 1.4).shoot(Scene.hit(BLUE)).choose(Choice.PLAY_AS_IT_LIES);
        Aim free = new Aim(scene.referee, scene.now);
        free.begin(scene.now);

        free.pointAt(scene.at(BLUE));
        assertThat(free.declaration()).isEqualTo(Declaration.nominating(BLUE));
        assertThat(free.foul()).isEmpty();

        free.name(BLACK);
        assertThat(free.foul()).contains(Foul.WRONG_BALL);
    }

    @Test
    void aTurnBeginsAwayFromATouchingBallAndPlayingIntoItIsAPush() {
        Scene scene = snooker();
        scene.put(2, 0.3 + 2 * scene.referee.table().ballRadius(), 1.2).put(1, 0.2, 2.2);
        Aim touching = new Aim(scene.referee, scene.now);

        touching.begin(scene.now);
        assertThat(touching.foul()).isEmpty();

        touching.pointAt(scene.at(2));
        assertThat(touching.foul()).contains(Foul.PUSH);
    }

    private static Scene snooker() {
        return Scene.opening(Setup.of(Games.named("snooker")))
                .inPlay(0.3, 1.2, 1, 2, BLUE, BLACK)
                .put(1, 0.3, 2.2)
                .put(2, 0.3, 2.6);
    }

    @Test
    void snookerPracticeOpensWithTheCueOnARed() {
        Match practice = Match.start(Setup.of(Games.freePlayOn(Table.SNOOKER)).build());
        Point target = LikelyTarget.of(practice.referee(), practice.position()).orElseThrow();
        assertThat(IntStream.rangeClosed(1, 15).mapToObj(practice.position().layout()::at))
                .contains(target);
    }
}

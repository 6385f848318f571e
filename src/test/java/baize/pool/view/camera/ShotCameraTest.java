package baize.pool.view.camera;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.match.PlayedShot;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.ShotEvent;
import baize.pool.view.camera.CameraState.Preset;
import baize.pool.view.camera.Subject.Part;
import baize.pool.view.table.BilliardPhysicsControl;
import baize.pool.view.table.CueStick;
import baize.shell.Viewpoint;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Films played matches frame by frame, and judges the pictures by projection. */
class ShotCameraTest {
    private static final int MOST_SHOTS = 24;
    private static final int FOLLOWED_SHOTS = 4;
    private static final int BUDGET = 60;
    private static final List<Match> MATCHES = Stream.of("nine-ball", "blackball", "snooker", "three-cushion")
            .map(ShotCameraTest::played)
            .toList();
    private static final List<Studio.Window> WINDOWS = List.of(Studio.USUAL, Studio.WITH_A_CARD, Studio.TALL);

    private static Match played(String game) {
        Player pro = Player.computer(Level.PRO);
        Match match = Match.start(Setup.of(Games.named(game))
                .physics(Physics.REAL)
                .players(pro, pro)
                .seed(3)
                .build());
        Planner planner = new Planner(match.referee());
        while (!match.position().rackOver() && match.shotSteps().size() < MOST_SHOTS) {
            match = match.play(planner.plan(match.position(), Level.PRO, BUDGET).moves());
        }
        return match;
    }

    private static List<PlayedShot> shots(Match match) {
        return match.shotSteps().stream().map(match::shot).toList();
    }

    private static Subject aiming(PlayedShot played) {
        return new Subject.Aiming(played.before().layout().cueBall(), played.struck(), null, List.of());
    }

    /** Runs a shot at the operator's pace, telling the viewer the shot's time at each frame. */
    private static void film(Studio studio, Part part, ShotCamera style, PlayedShot played, DoubleConsumer viewer) {
        double end = BilliardPhysicsControl.secondsToShow(played.shot());
        double stroke = part == Part.OWN_SHOT ? CueStick.FORWARD_SECONDS : CueStick.WHOLE_STROKE_SECONDS;
        for (double seconds = -stroke; seconds < end; seconds += Studio.FRAME_SECONDS * studio.operator.pace()) {
            studio.frame(new Subject.Shooting(part, played, seconds, false), style);
            viewer.accept(seconds);
        }
    }

    private static List<ShotEvent> pots(PlayedShot played) {
        return played.shot().events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.POCKET)
                .toList();
    }

    @Test
    void theDirectorShowsEveryStrokeFirstContactAndPotFromOutsideTheCue() {
        for (Match match : MATCHES) {
            for (Studio.Window window : WINDOWS) {
                Studio studio = new Studio(match.referee().table(), window, Preset.CUE);
                for (PlayedShot played : shots(match)) {
                    List<ShotEvent> awaited = new ArrayList<>(pots(played));
                    played.shot().events().stream()
                            .filter(event -> event.kind() == ShotEvent.Kind.BALL)
                            .findFirst()
                            .ifPresent(awaited::add);
                    film(studio, Part.REPLAY, ShotCamera.DIRECTOR, played, seconds -> {
                        Supplier<String> where = () -> studio + ", step " + played.step() + " at " + seconds;
                        if (seconds < 0) {
                            assertThat(studio.sees(played.before().layout().cueBall()))
                                    .as(where)
                                    .isTrue();
                            assertThat(studio.views()
                                            .cue(played.before().layout().cueBall(), played.struck())
                                            .distance(studio.camera.getLocation()))
                                    .as(where)
                                    .isGreaterThan(0.1f);
                        }
                        for (ShotEvent event : awaited) {
                            if (Math.abs(event.time() - seconds) < 0.1) {
                                assertThat(studio.sees(event.position()))
                                        .as(where)
                                        .isTrue();
                            }
                        }
                    });
                }
            }
        }
    }

    @Test
    void noPictureOfAComputerThatNeverThinksLastsUnderASecond() {
        for (Match match : MATCHES) {
            Studio studio = new Studio(match.referee().table(), Studio.USUAL, Preset.TABLE);
            List<Vector3f> eyes = new ArrayList<>();
            for (PlayedShot played : shots(match)) {
                studio.frame(new Subject.Waiting(Part.COMPUTER), ShotCamera.DIRECTOR);
                eyes.add(studio.camera.getLocation().clone());
                film(
                        studio,
                        Part.COMPUTER,
                        ShotCamera.DIRECTOR,
                        played,
                        seconds -> eyes.add(studio.camera.getLocation().clone()));
            }
            int cuts = 0;
            int lastCut = 0;
            for (int frame = 1; frame < eyes.size(); frame++) {
                if (!eyes.get(frame).equals(eyes.get(frame - 1))) {
                    assertThat((frame - lastCut) * Studio.FRAME_SECONDS)
                            .as("%s, frame %d", studio, frame)
                            .isGreaterThan(1);
                    lastCut = frame;
                    cuts++;
                }
            }
            assertThat(cuts).isGreaterThan(match.shotSteps().size());
        }
    }

    @Test
    void mostPotsAreSeenFromThePocketAndCaromsFromClose() {
        for (Match match : MATCHES) {
            TableViews views = new Studio(match.referee().table(), Studio.USUAL, Preset.TABLE).views();
            List<ShotList.Kind> kinds = new ArrayList<>();
            for (PlayedShot played : shots(match)) {
                if (!played.before().breakShot()
                        && (!pots(played).isEmpty() || played.after().turn() == played.shooter())) {
                    double moment =
                            Highlight.of(views.table(), played).orElseThrow().seconds();
                    kinds.add(new Director(views, played)
                            .shotList()
                            .at(moment - 0.3)
                            .kind());
                }
            }
            ShotList.Kind close = views.table().pockets().isEmpty() ? ShotList.Kind.CONTACT : ShotList.Kind.POCKET;
            assertThat(kinds).filteredOn(close::equals).hasSizeGreaterThan(kinds.size() / 2);
        }
    }

    @Test
    void onlyADecidingBallIsSlowedAndOnlyByTheDirector() {
        assertThat(MATCHES).anyMatch(match -> match.position().rackOver());
        for (Match match : MATCHES) {
            Studio studio = new Studio(match.referee().table(), Studio.USUAL, Preset.TABLE);
            for (PlayedShot played : shots(match)) {
                for (ShotCamera style :
                        played.after().rackOver() ? List.of(ShotCamera.values()) : List.of(ShotCamera.DIRECTOR)) {
                    List<Double> paces = new ArrayList<>();
                    film(studio, Part.REPLAY, style, played, seconds -> paces.add(studio.operator.pace()));
                    assertThat(paces.contains(0.25))
                            .isEqualTo(style == ShotCamera.DIRECTOR
                                    && played.after().rackOver());
                }
            }
        }
    }

    @Test
    void followingKeepsTheCueBallInViewWithoutTurningAndStayingNeverMoves() {
        for (Match match : MATCHES) {
            for (Studio.Window window : WINDOWS) {
                Studio studio = new Studio(match.referee().table(), window, Preset.CUE);
                for (PlayedShot played : shots(match).subList(0, FOLLOWED_SHOTS)) {
                    studio.settle(aiming(played));
                    Viewpoint aimed = studio.orbit.viewpoint();
                    if (played.shot().balls().stream().noneMatch(Ball::isOffTable)) {
                        film(
                                studio,
                                Part.OWN_SHOT,
                                ShotCamera.STAY,
                                played,
                                seconds -> assertThat(studio.orbit.viewpoint()).isEqualTo(aimed));
                    }
                    studio.settle(aiming(played));
                    film(studio, Part.OWN_SHOT, ShotCamera.FOLLOW, played, seconds -> {
                        Ball cueBall = played.shot().ballAt(played.struck().ball(), Math.max(0, seconds));
                        Supplier<String> where = () -> studio + ", step " + played.step() + " at " + seconds;
                        assertThat(studio.orbit.viewpoint().turnTo(aimed))
                                .as(where)
                                .isZero();
                        // It takes this long to rise from the cue.
                        if (seconds > 0.7 && cueBall.isInPlay()) {
                            assertThat(studio.sees(cueBall.position()))
                                    .as(where)
                                    .isTrue();
                        }
                        for (ShotEvent pot : pots(played)) {
                            if (seconds > 0.7 && Math.abs(pot.time() - seconds) < 0.1) {
                                assertThat(studio.sees(pot.position()))
                                        .as(where)
                                        .isTrue();
                            }
                        }
                    });
                }
            }
        }
    }

    @Test
    void aWideTurnIsACutAndAHandOnTheDirectorsCameraLeavesThePlayersViewAlone() {
        Match match = MATCHES.get(0);
        PlayedShot played = shots(match).get(1);
        Studio studio = new Studio(match.referee().table(), Studio.USUAL, Preset.CUE);
        studio.settle(aiming(played));
        Viewpoint aimed = studio.orbit.viewpoint();

        Subject shooting = new Subject.Shooting(Part.COMPUTER, played, 0.1, false);
        studio.frame(shooting, ShotCamera.DIRECTOR);
        studio.orbit.orbit(aimed.yaw() + 3 - studio.orbit.viewpoint().yaw(), 0);
        studio.operator.movedByHand();
        Viewpoint byHand = studio.orbit.viewpoint();
        studio.frame(shooting, ShotCamera.DIRECTOR);
        assertThat(studio.orbit.viewpoint()).isEqualTo(byHand);

        studio.frame(aiming(played), ShotCamera.STAY);
        assertThat(studio.orbit.viewpoint()).isEqualTo(aimed);
        assertThat(studio.orbit.isSettled()).isTrue();
    }
}

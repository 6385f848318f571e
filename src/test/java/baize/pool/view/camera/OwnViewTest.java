package baize.pool.view.camera;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.view.camera.CameraState.Preset;
import baize.shell.Viewpoint;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnViewTest {
    private static final List<TableSpec> TABLES = List.of(
            TableSpec.classic(),
            TableSpec.tournament(),
            TableSpec.sevenFoot(),
            TableSpec.snooker(),
            TableSpec.carom(),
            TableSpec.blackball());
    private static final Subject NOTHING = new Subject.Surveying(List.of());

    private final Random random = new Random(1);

    private static List<Studio> everywhere(Preset... presets) {
        return Stream.of(presets)
                .flatMap(preset -> TABLES.stream()
                        .flatMap(table -> Studio.WINDOWS.stream().map(window -> new Studio(table, window, preset))))
                .toList();
    }

    private static double leastGap(Studio studio) {
        return studio.views().corners().stream().mapToDouble(studio::gap).min().orElseThrow();
    }

    @Test
    void theWholeTableFillsWhatThePanelsLeave() {
        for (Studio studio : everywhere(Preset.TABLE, Preset.OVERHEAD, Preset.FITTED, Preset.CUE)) {
            studio.settle(NOTHING);
            assertThat(leastGap(studio)).as("%s", studio).isBetween(-0.5, 0.5);
        }
        for (Studio studio : everywhere(Preset.HALL)) {
            studio.settle(NOTHING);
            assertThat(leastGap(studio)).as("%s", studio).isGreaterThan(-0.5);
        }
    }

    @Test
    void overheadTheTableLiesTheWayThatMakesItLargest() {
        for (Studio studio : everywhere(Preset.OVERHEAD)) {
            studio.settle(NOTHING);
            Viewpoint view = studio.orbit.viewpoint();
            assertThat(view.pitch()).isEqualTo(FastMath.HALF_PI);
            assertThat(view.distance())
                    .as("%s", studio)
                    .isLessThanOrEqualTo(studio.views()
                            .wholeTable(view.yaw() + FastMath.HALF_PI, view.pitch())
                            .distance());
        }
    }

    @Test
    void downTheCueShowsBothBallsAndKeepsOutOfTheCueAtAnyElevation() {
        for (Studio studio : everywhere(Preset.CUE)) {
            for (int degrees = 0; degrees <= 85; degrees++) {
                Point cueBall = anywhere(studio.table);
                Point target = anywhere(studio.table);
                Strike strike = towards(cueBall, target).withElevation(Math.toRadians(degrees));
                studio.settle(new Subject.Aiming(cueBall, strike, target, List.of()));
                assertThat(List.of(cueBall, target))
                        .as("%s at %d", studio, degrees)
                        .allMatch(studio::sees);
                assertThat(studio.views().cue(cueBall, strike).distance(studio.camera.getLocation()))
                        .as("%s at %d", studio, degrees)
                        .isGreaterThan(0.1f);
            }
        }
    }

    @Test
    void aHintComesIntoEveryViewAndTheViewThenGoesBack() {
        for (Studio studio : everywhere(Preset.values())) {
            for (int i = 0; i < 10; i++) {
                Point cueBall = anywhere(studio.table);
                Strike strike = towards(cueBall, anywhere(studio.table));
                Subject aiming = new Subject.Aiming(cueBall, strike, null, List.of());
                studio.settle(aiming);
                List<Point> hint =
                        Stream.generate(() -> anywhere(studio.table)).limit(4).toList();
                studio.settle(new Subject.Aiming(cueBall, strike, null, hint));
                assertThat(hint).as("%s", studio).allMatch(studio::sees);
                studio.settle(aiming);
                assertThat(studio.sees(cueBall)).as("%s", studio).isTrue();
            }
        }
    }

    @Test
    void aViewSetByHandStaysUntilTheNextShotNeedsAnother() {
        for (Studio studio : everywhere(Preset.TABLE)) {
            Viewpoint close = new Viewpoint(new Vector3f(0, (float) studio.table.height(), 0), 1, 0.5f, 0.4f);
            Point corner = new Point(0.1, 0.1);
            Point far = new Point(studio.table.width() - 0.1, studio.table.length() - 0.1);
            Subject first = new Subject.Aiming(corner, towards(corner, far), far, List.of());
            studio.operator.jumpTo(close);
            studio.settle(first);
            studio.settle(first);
            assertThat(studio.orbit.viewpoint()).isEqualTo(close);

            Subject next = new Subject.Aiming(far, towards(far, corner), corner, List.of());
            studio.settle(next);
            assertThat(List.of(corner, far)).as("%s", studio).allMatch(studio::sees);
            assertThat(studio.orbit.viewpoint().yaw()).isEqualTo(close.yaw());
        }
    }

    @Test
    void thePictureKeepsStillUnderTheHand() {
        Studio studio = new Studio(TableSpec.tournament(), Studio.USUAL, Preset.CUE);
        studio.settle(new Subject.Aiming(new Point(0.5, 0.5), Strike.of(1, 1), null, List.of()));
        Viewpoint aimed = studio.orbit.viewpoint();
        studio.settle(new Subject.Handling());
        assertThat(studio.orbit.viewpoint()).isEqualTo(aimed);
    }

    private Point anywhere(TableSpec table) {
        double radius = table.ballRadius();
        return new Point(
                random.nextDouble(radius, table.width() - radius), random.nextDouble(radius, table.length() - radius));
    }

    private static Strike towards(Point from, Point to) {
        return Strike.of(1, Math.atan2(to.y() - from.y(), to.x() - from.x()));
    }
}

package baize.pool.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.physics.Ball;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CourseTest {
    private static final String LESSONS = "baize.pool.practice.Course#lessons";

    @Test
    void everyFileIsOneLessonWithItsOwnWords() {
        assertThat(Course.lessons()).hasSizeGreaterThanOrEqualTo(40);
        assertThat(Course.lessons()).extracting(Drill::title).doesNotHaveDuplicates();
        assertThat(Course.lessons())
                .extracting(Drill::teaching)
                .doesNotHaveDuplicates()
                .doesNotContain("");
        assertThat(Course.lessons())
                .filteredOn(lesson -> lesson.goals().size() > 1)
                .hasSizeGreaterThanOrEqualTo(5);
        assertThat(Course.lessons())
                .extracting(lesson -> lesson.id() + "." + Drill.EXTENSION)
                .containsExactlyInAnyOrder(
                        Path.of("assets", Course.FOLDER).toFile().list((folder, name) -> !name.equals("course.json")));
    }

    @Test
    void theFirstDrillsKeepTheirIds() {
        assertThat(Course.lessons())
                .extracting(Drill::id)
                .contains(
                        "stop-shot",
                        "follow",
                        "draw",
                        "stun",
                        "combination",
                        "bank",
                        "kick",
                        "side-spin",
                        "position",
                        "masse",
                        "swerve",
                        "jump");
    }

    @ParameterizedTest
    @MethodSource(LESSONS)
    void itsDemonstrationSolvesIt(Drill lesson) {
        DrillRun run = DrillRun.of(lesson);
        Match match = run.start();
        for (DrillStroke stroke : lesson.demonstration()) {
            match = Lessons.play(run, match, stroke.strike());
        }

        assertThat(run.passed()).as(run.verdict()).isTrue();
        assertThat(run.result().orElseThrow()).isGreaterThanOrEqualTo(90);
    }

    @ParameterizedTest
    @MethodSource(LESSONS)
    void eachShownStrokePassesHalfTheTimeWithMediumError(Drill lesson) {
        for (int shot = 0; shot < lesson.goals().size(); shot++) {
            assertThat(Trials.of(lesson, shot)
                            .forgiveness(lesson.demonstration().get(shot).strike()))
                    .as("shot %d", shot + 1)
                    .isGreaterThanOrEqualTo(0.5);
        }
    }

    /** These speeds are about half, three quarters and all of full power. The cue opens at half. */
    @ParameterizedTest
    @MethodSource(LESSONS)
    void aCentreHitFullAtTheBallDoesNotPass(Drill lesson) {
        // A full hit that is firm but not wild is the very thing that the break teaches.
        double[] speeds = lesson.topic() == Topic.BREAKING ? new double[] {2.46, 8} : new double[] {2.46, 4.9, 8};
        for (double speed : speeds) {
            DrillRun run = DrillRun.of(lesson);
            Match match = run.start();
            while (!run.isOver()) {
                Layout balls = match.position().layout();
                BallSet on = run.goal().hit().isEmpty()
                        ? balls.objectBalls()
                        : run.goal().hit().and(balls.objectBalls());
                double heading = on.isEmpty() ? Math.PI / 2 : Lessons.heading(balls.cueBall(), balls.at(on.lowest()));
                match = Lessons.play(run, match, Strike.of(speed, heading));
            }

            assertThat(run.passed()).as("%s m/s: %s", speed, run.verdict()).isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource(LESSONS)
    void wildStrokesSeldomPassAndAreToldWhy(Drill lesson) {
        Random random = new Random(1);
        int passes = 0;
        for (int i = 0; i < 40; i++) {
            Strike wild = Strike.of(
                            random.nextDouble(0.3, 6),
                            Lessons.varied(lesson, 1, 0).heading()
                                    + random.nextDouble(-0.5, 0.5) * (i % 2 == 0 ? 0.5 : 12))
                    .withTip(random.nextDouble(-0.35, 0.35), random.nextDouble(-0.35, 0.35));
            DrillRun run = Lessons.attempt(lesson, wild);
            passes += run.passed() ? 1 : 0;

            assertThat(run.verdict()).matches("[A-Z0-9][^\\n]{10,170}\\.").doesNotContain("null", "  ", "..");
        }

        assertThat(passes).isLessThanOrEqualTo(8);
    }

    @Test
    void everyMistakeInEveryGameHasALessonOnItsOwnTableWhereThereIsOne() {
        for (Game game : Games.ALL) {
            for (Topic topic : Topic.values()) {
                assertThat(Course.lessonFor(topic, game).topic()).isEqualTo(topic);
            }
        }
        Game british = Games.freePlayOn(Table.SNOOKER);

        assertThat(Course.lessonFor(Topic.SAFETY, british).id()).isEqualTo("back-to-baulk");
        assertThat(Course.lessonFor(Topic.SAFETY, Games.STANDARD).id()).isEqualTo("stop-and-hide");
        assertThat(Course.lessonFor(Topic.RAISED_CUE, british).id()).isEqualTo("swerve");
    }

    @Test
    void theNextLessonIsTheFirstThatHasNotBeenPassed() {
        List<Drill> all = Course.lessons();
        Map<String, Integer> scores = new HashMap<>(
                Map.of(all.get(0).id(), 70, all.get(1).id(), 69, all.get(2).id(), 100));
        Records records = new Records() {
            @Override
            public int best(String id) {
                return scores.getOrDefault(id, 0);
            }

            @Override
            public void record(String id, int score) {
                scores.merge(id, score, Math::max);
            }
        };

        assertThat(Course.next(records)).contains(all.get(1));
        assertThat(Course.chapters().get(0).passed(records)).isEqualTo(2);
        all.forEach(lesson -> records.record(lesson.id(), 70));
        assertThat(Course.next(records)).isEmpty();
        assertThat(Course.after(all.get(0))).contains(all.get(1));
        assertThat(Course.after(all.get(all.size() - 1))).isEmpty();
    }

    /** What the lessons say of the diamonds holds on our table, to a third of a diamond. */
    @ParameterizedTest
    @CsvSource({"corner-five, 2", "fifty-less-thirty, 3", "from-forty, 2"})
    void theDiamondSystemFindsTheThirdCushion(String id, double diamond) {
        Drill lesson = Lessons.named(id);
        TableSpec table = lesson.table().spec();
        Shot shot = DrillRun.demonstrated(lesson).shots().get(0).shot();
        double third = shot.events().stream()
                .filter(event -> event.kind() == ShotEvent.Kind.CUSHION)
                .toList()
                .get(2)
                .time();
        Ball arriving = shot.ballAt(Ball.CUE, third - 0.001);
        double sights = table.width() + 0.085;
        double through = arriving.y() + (sights - arriving.x()) * arriving.vy() / arriving.vx();

        assertThat(8 * (1 - through / table.length())).isCloseTo(diamond, within(0.33));
    }

    @Test
    void theSearchFindsADemonstrationForADrillWithNone() {
        Drill bare = Lessons.named("two-balls").with("", List.of());

        assertThat(DrillRun.demonstrated(DemonstrationSearch.solve(bare)).passed())
                .isTrue();
    }
}

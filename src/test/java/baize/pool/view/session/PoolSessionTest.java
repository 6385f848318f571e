package baize.pool.view.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.match.Help;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.PlayedShot;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.practice.Course;
import baize.pool.practice.Drill;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Racks;
import baize.pool.practice.Records;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Ruling;
import baize.pool.rules.Table;
import baize.pool.view.replay.ReplayTimeline;
import baize.pool.view.table.CueStick;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.Commentary;
import baize.shell.Profile;
import baize.shell.Settings;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoolSessionTest {
    private static final PoolOptions NINE_BALL = new PoolOptions(TestGames.NINE_BALL, null, null, null, 4L);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"snooker, eight-ball", "carom-practice, practice", "nine-ball, nine-ball"})
    void anOlderModelCanBeAskedForWhateverWasPlayedLast(String last, String played) throws IOException {
        Files.writeString(
                folder.resolve("settings.json"), "{\"version\": 2, \"settings\": {\"pool.game\": \"" + last + "\"}}");
        assertThat(open(new PoolOptions(null, Physics.SPIN, null, null, 1L))
                        .match()
                        .setup()
                        .game()
                        .id())
                .isEqualTo(played);
    }

    @Test
    void theSettingsFixtureSetsUpItsMatch() throws IOException {
        Files.copy(Path.of("src/test/resources/fixtures/settings-v1.json"), folder.resolve("settings.json"));
        PoolSession session = open(PoolOptions.NONE);
        Setup setup = session.match().setup();
        assertThat(setup)
                .isEqualTo(Setup.of(TestGames.NINE_BALL)
                        .physics(Physics.SPIN)
                        .table(Table.TOURNAMENT)
                        .target(3)
                        .players(session.seats().current().playingAs("Zoë 李"), Player.computer(Level.PRO))
                        .seed(setup.seed())
                        .build());
        assertThat(session.takeGreeting()).isEqualTo(PoolSession.Greeting.START);
    }

    @Test
    void aReleasedPracticeTableComesBackThoughItsPhysicsWasNeverChosen() throws IOException {
        Path released = Path.of("src/test/resources/fixtures/practice-v1.json");
        Files.copy(released, folder.resolve("practice.json"));
        PoolSession session = open(PoolOptions.NONE);
        session.practise();
        assertThat(session.match().steps())
                .isNotEmpty()
                .isEqualTo(MatchFile.read(released).steps());
    }

    @Test
    void aNewMatchKeepsACopyOfTheUnfinishedOneThatItReplaces() {
        Position left = breakOff(open(NINE_BALL));
        breakOff(open(new PoolOptions(TestGames.STRAIGHT, null, null, null, 5L)));
        assertThat(folder.resolve("matches").toFile().listFiles())
                .singleElement()
                .satisfies(file ->
                        assertThat(MatchFile.read(file.toPath()).position()).isEqualTo(left));
    }

    @Test
    void aMatchWaitsWhileThePlayerPractisesOrDrills() {
        PoolSession session = open(NINE_BALL);
        Position left = breakOff(session);
        session.practise();
        Position practised = breakOff(session);
        session.start(DrillRun.of(Course.lessons().get(0)));
        breakOff(session);
        assertThat(open(PoolOptions.NONE).match().position()).isEqualTo(left);
        session.practise();
        assertThat(session.match().position()).isEqualTo(practised);
        session.returnToMatch();
        assertThat(session.match().position()).isEqualTo(left);
    }

    @Test
    void theOldMatchOutlastsADiskThatCannotTakeItsCopy() throws IOException {
        Position left = breakOff(open(NINE_BALL));
        Path obstacle = Files.createFile(folder.resolve("matches"));
        PoolSession session = open(new PoolOptions(TestGames.STRAIGHT, null, null, null, 5L));
        breakOff(session);
        Position abandoned = breakOff(session);
        session.rematch();
        Position latest = breakOff(session);
        assertThat(MatchFile.read(folder.resolve("match.json")).position()).isEqualTo(left);
        assertThat(warnings).hasSize(1);

        Files.delete(obstacle);
        session.save();
        assertThat(MatchFile.read(folder.resolve("match.json")).position()).isEqualTo(latest);
        assertThat(folder.resolve("matches").toFile().listFiles())
                .extracting(file -> MatchFile.read(file.toPath()).position())
                .containsExactlyInAnyOrder(left, abandoned);
    }

    @Test
    void playingOnFromAResumedMatchKeepsNoCopy() {
        breakOff(open(NINE_BALL));
        PoolSession resumed = open(PoolOptions.NONE);
        breakOff(resumed);
        breakOff(resumed);
        assertThat(folder.resolve("matches")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"settings-v1-drills.json", "settings-v2.json", "settings-v3.json"})
    void everyReleasedDrillKeepsItsBestScore(String fixture) throws IOException {
        Files.copy(Path.of("src/test/resources/fixtures", fixture), folder.resolve("settings.json"));
        Records records = open(PoolOptions.NONE).records();
        assertThat(Course.lessons())
                .extracting(drill -> records.best(drill.id()))
                .filteredOn(best -> best > 0)
                .containsExactlyInAnyOrder(91, 92, 93, 94, 95, 96, 97, 98, 99, 100);
    }

    @Test
    void onlyAnUnaidedAttemptIsRecorded() {
        PoolSession session = open(NINE_BALL);
        Drill lesson = Course.lessons().get(0);
        Move stroke =
                new Move.Shoot(DrillRun.demonstrated(lesson).shots().get(0).struck(), Declaration.NONE);
        for (DrillRun run : List.of(DrillRun.watching(lesson), DrillRun.of(lesson))) {
            assertThat(session.records().best(lesson.id())).isZero();
            session.start(run);
            session.update(session.match().play(stroke));
            session.judge(run, session.match().lastShot().orElseThrow());
        }

        assertThat(session.records().best(lesson.id())).isEqualTo(100);
    }

    @Test
    void aMatchsPositionOrAnyGamesRackIsTakenToPracticeWhileTheMatchWaits() {
        PoolSession session = open(NINE_BALL);
        Position left = breakOff(session);
        session.practiseFrom(left.layout());

        assertThat(session.isPractice()).isTrue();
        assertThat(session.match().position().layout()).isEqualTo(left.layout());
        for (Game game : Racks.games()) {
            session.practiseRackOf(game);
            assertThat(session.match().position().layout().objectBalls())
                    .isEqualTo(game.balls().without(0));
        }
        session.returnToMatch();
        assertThat(session.match().position()).isEqualTo(left);
    }

    @Test
    void aDamagedMatchIsSetAsideWithAMessage() throws IOException {
        Files.writeString(folder.resolve("match.json"), "{\"version\": 1, \"setup");
        breakOff(open(PoolOptions.NONE));
        assertThat(folder.resolve("match.json.set-aside")).hasContent("{\"version\": 1, \"setup");
        assertThat(warnings).hasSize(1);
    }

    @Test
    void aReelFindsEachShotOnItsTimeline() {
        PoolSession session = open(new PoolOptions(TestGames.PRACTICE, null, null, null, 1L));
        breakOff(session);
        breakOff(session);
        ReplayTimeline timeline = new ReplayTimeline(session.match());
        timeline.seekToShot(1);
        assertThat(timeline.shotTime()).isCloseTo(-CueStick.WHOLE_STROKE_SECONDS, within(1e-9));
        timeline.seek(timeline.time() - 0.01);
        assertThat(timeline.index()).isZero();
        timeline.seekWithinShot(1);
        assertThat(timeline.index()).isZero();
        timeline.seek(1e9);
        assertThat(timeline.index()).isEqualTo(1);
        assertThat(timeline.shotProgress()).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @MethodSource("contests")
    void everyShotOfWildPlayHasASentenceOnOneLine(Game game) {
        Random random = new Random(game.id().hashCode());
        Setup setup = Setup.of(game)
                .target(50)
                .players(Player.human("a\nb\u2028" + "🎱".repeat(500)), Player.human("Bo"))
                .build();
        Match match = Match.start(setup);
        for (int i = 0; i < 300; i++) {
            match = playOn(match, random.nextDouble(-1, 1), random.nextDouble());
            PlayedShot shot = match.lastShot().orElseThrow();
            String sentence = Commentary.verdict(match, shot);
            assertThat(sentence).hasSizeBetween(8, 200).doesNotContain("\n", "\u2028", "null");
            if (shot.verdict().ruling() == Ruling.FOUL) {
                assertThat(sentence).matches("(Foul (and a miss )?by .+|Third foul in a row): .+\\..*");
            }
        }
    }

    @Test
    void playingOnFromAReviewedShotKeepsTheUnfinishedMatchOnce() throws IOException {
        PoolSession session = open(NINE_BALL);
        breakOff(session);
        Match reviewed = session.match();
        session.branch(
                reviewed,
                reviewed.takenBackTo(
                        reviewed.shotSteps().get(0), reviewed.setup().first()));
        session.update(playOn(session.match(), 0.01, 0.8));
        session.save();

        assertThat(MatchFile.read(folder.resolve("match.json")).steps()).isNotEqualTo(reviewed.steps());
        try (Stream<Path> kept = Files.list(folder.resolve("matches"))) {
            assertThat(kept.map(file -> MatchFile.read(file).steps())).containsExactly(reviewed.steps());
        }
    }

    @Test
    void rehearsingTheShotThatAMatchWaitsForIsAHintButAnEarlierShotIsNot() {
        PoolSession session = open(NINE_BALL);
        Position first = breakOff(session);
        Position second = breakOff(session);
        session.practiseFrom(first.layout());
        session.returnToMatch();
        assertThat(session.match().help()).isEmpty();
        session.practiseFrom(second.layout());
        assertThat(open(PoolOptions.NONE).match().help()).extracting(Help::kind).containsExactly(Help.Kind.HINT);
    }

    @ParameterizedTest
    @CsvSource({"nothing, 0", "a shot, 1", "a hint, 1"})
    void playingOnFromAnEarlierCopyIsAnUndo(String since, int undos) throws IOException {
        PoolSession session = open(NINE_BALL);
        breakOff(session);
        MatchFile.write(folder.resolve("copy.json"), session.match());
        if (since.equals("a shot")) {
            breakOff(session);
        } else if (since.equals("a hint")) {
            session.update(session.match().withHint());
        }
        Match copy = MatchFile.read(folder.resolve("copy.json"));
        session.playOn(copy);
        assertThat(session.match().steps()).isEqualTo(copy.steps());
        assertThat(session.match().help()).hasSize(undos);
    }

    private PoolSession open(PoolOptions options) {
        UserFolder home = new UserFolder(folder);
        return new PoolSession(new Profile(home, new Settings(home, warnings::add), warnings::add, false), options);
    }

    private static Position breakOff(PoolSession session) {
        session.update(playOn(session.match(), 0, 1));
        session.save();
        return session.match().position();
    }

    private static Match playOn(Match from, double turn, double power) {
        Match match = from;
        while (!match.position().awaitsShot()) {
            match = match.play(
                    match.position().rackOver()
                            ? new Move.NextRack()
                            : Move.Choose.of(
                                    match.referee().choices(match.position()).get(0)));
        }
        Aim aim = new Aim(match.referee(), match.position());
        aim.begin(match.position());
        aim.turn(turn);
        aim.setPower(power);
        return match.play(aim.move());
    }

    private static Stream<Game> contests() {
        return Games.ALL.stream().filter(game -> !game.isFreePlay());
    }
}

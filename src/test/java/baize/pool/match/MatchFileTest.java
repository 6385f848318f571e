package baize.pool.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.pool.games.Games;
import baize.pool.games.TestGames;
import baize.pool.physics.Ball;
import baize.pool.physics.Cue;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import baize.store.BadInputException;
import baize.store.UserFolder;
import baize.testing.Mutator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchFileTest {
    private static final String NAME = "Zoë \"李小龙\" \\ أحمد 🎱\n<b>%s";

    @TempDir
    Path home;

    private final List<String> warnings = new ArrayList<>();

    private static Match played(Game game, int shots) {
        Setup setup = Setup.of(game)
                .physics(game.tables().get(0).isAmerican() ? Physics.SPIN : Physics.REAL)
                .players(Player.human(NAME), Player.computer(Level.PRO))
                .target(5)
                .seed(-7)
                .build();
        return RandomPlayer.shoot(Match.start(setup), shots);
    }

    private static Path fixture(String name) {
        return Path.of("src/test/resources/fixtures", name);
    }

    private static void save(MatchStore store, Match match) {
        store.save(match, Match.start(match.setup()));
    }

    private MatchStore store() {
        return new MatchStore(new UserFolder(home), warnings::add);
    }

    private Path edited(UnaryOperator<String> edit) throws IOException {
        String text = Files.readString(fixture("match-v1.json"));
        assertThat(edit.apply(text)).isNotEqualTo(text);
        return Files.writeString(home.resolve("match.json"), edit.apply(text));
    }

    @Test
    void eachKindOfTableKeepsItsOwnPractice() {
        List<Match> tables =
                Games.FREE_PLAYS.stream().map(game -> played(game, 2)).toList();
        tables.forEach(table -> save(store(), table));
        for (Match table : tables) {
            assertThat(store().resumePractice(table.setup().game())
                            .orElseThrow()
                            .steps())
                    .isEqualTo(table.steps());
        }
    }

    @ParameterizedTest
    @FieldSource("baize.pool.games.Games#ALL")
    void aSavedMatchComesBackBitForBitAndPlaysOnTheSame(Game game) throws IOException {
        Match match = played(game, 25);
        MatchFile.write(home.resolve("m.json"), match);
        Match read = MatchFile.read(home.resolve("m.json"));
        assertThat(read.setup()).isEqualTo(match.setup());
        assertThat(read.setup().first().name()).isEqualTo(NAME);
        assertThat(RandomPlayer.shoot(read, 3).steps())
                .isEqualTo(RandomPlayer.shoot(match, 3).steps());
    }

    @Test
    void versionOneFilesOpen() {
        Match match = MatchFile.read(fixture("match-v1.json"));
        assertThat(match.setup().first()).isEqualTo(Player.human("Zoë 李"));
        assertThat(match.setup().second().level()).isEqualTo(Level.PRO);
        assertThat(match.shotSteps()).hasSize(3);
        assertThat(match.lastShot().orElseThrow().declared().call()).isNotNull();
        Match practice = MatchFile.read(fixture("practice-v1.json"));
        assertThat(practice.steps())
                .extracting(step -> step.move().getClass().getSimpleName())
                .containsExactly("NextRack", "Arrange", "Remove");
        assertThat(practice.position().layout().balls()).containsExactly(Ball.at(0, 0.5, 0.5), Ball.at(2, 0.25, 2));
    }

    @Test
    void aMatchOpensAsItWasPlayedEvenIfThePhysicsNowSaysOtherwise() throws IOException {
        Match original = MatchFile.read(fixture("match-v1.json"));
        Match corrected =
                MatchFile.read(edited(text -> text.replace("\"clothSpeed\" : 100.0", "\"clothSpeed\" : 70.0")));
        assertThat(corrected.lastShot().orElseThrow().shot().balls())
                .isNotEqualTo(original.lastShot().orElseThrow().shot().balls());
        assertThat(corrected.steps()).isEqualTo(original.steps());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "turn" : \\d          | "turn" : 2           | must each be 0 or 1
        "turn" : \\d,         |                      | turn: a value is required
        "0" : \\[[^]]*],      |                      | no-cue-ball
        "8" : \\[[^]]*]       | "8" : [ 9, 9 ]       | off-the-table
        "8" : \\[[^]]*]       | "8" : [ 1 ]          | ball 8 needs a place
        "8" : \\[[^]]*],      |                      | no game of eight-ball reaches this position
        "15" :               | "16" :               | eight-ball has no ball 16
        "eight-ball"         | "nine-ball"          | nine-ball has no ball 10
        "kind" : "shoot"     | "kind" : "jump"      | jump
        "pocket" : "[a-z-]+" | "pocket" : "middle"  | unknown pocket "middle"
        "side" : 0.0         | "side" : 0.9         | miscue
        "struck" : \\{        | "struck":{"ball":20, | ball 20 is not on the table
        "shots" : \\d+        | "shots" : 2147483647 | start: a count is beyond 1000000000
            "target" : \\d+       | "target" : 0         | target must be from 1
        """)
    void aDamagedFileIsRefusedWithItsCause(String pattern, String replacement, String cause) throws IOException {
        Path file = edited(text -> text.replaceFirst(pattern, Objects.requireNonNullElse(replacement, "")));
        assertThatThrownBy(() -> MatchFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ":")
                .hasMessageContaining(cause)
                .hasMessageNotContaining("baize.");
    }

    @Test
    void theMatchAndThePracticeTableAreResumedApart() {
        assertThat(store().resume()).isEmpty();
        save(store(), played(TestGames.NINE_BALL, 3));
        save(store(), played(TestGames.PRACTICE, 2));
        assertThat(store().resume().orElseThrow().position().shots()).isEqualTo(3);
        assertThat(store().resumePractice(Games.FREE_PLAY)
                        .orElseThrow()
                        .position()
                        .shots())
                .isEqualTo(2);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTruncatedFileIsSetAsideWithAWarning() throws IOException {
        String damaged = Files.readString(edited(text -> text.substring(0, text.length() / 2)));
        assertThat(store().resume()).isEmpty();
        assertThat(home.resolve("match.json.set-aside"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(damaged);
        assertThat(warnings).singleElement().asString().contains("match.json.set-aside");
    }

    @Test
    void aNewerFileIsNotOverwrittenEvenByAMatchThatNeverLookedForIt() throws IOException {
        String newer = Files.readString(edited(text -> text.replace("\"version\" : 1", "\"version\" : 99")));
        save(store(), played(TestGames.STRAIGHT, 1));
        assertThat(home.resolve("match.json.set-aside"))
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(newer);
        assertThat(warnings).singleElement().asString().contains("newer");
        assertThat(store().resume()).isPresent();
    }

    @Test
    void aFolderThatCannotBeWrittenGivesOneWarning() throws IOException {
        MatchStore store = new MatchStore(
                new UserFolder(Files.createFile(home.resolve("file")).resolve("home")), warnings::add);
        save(store, played(TestGames.EIGHT_BALL, 1));
        save(store, played(TestGames.EIGHT_BALL, 2));
        assertThat(warnings).singleElement().asString().contains("cannot be saved");
    }

    @Test
    void keptCopiesNeverReplaceEachOther() {
        store().keep(played(TestGames.EIGHT_BALL, 1));
        store().keep(played(TestGames.EIGHT_BALL, 2));
        assertThat(home.resolve("matches").toFile().listFiles())
                .extracting(file -> MatchFile.read(file.toPath()).position().shots())
                .containsExactlyInAnyOrder(1, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "eight-on-break, open, potted,",
        "weak-break, open, missed,",
        "third-foul, open, foul, third-foul",
        "Lost-Eight-Early, open, lost, eight-early",
        "lost-eight-on-foul, open, lost, eight-on-foul",
        "lost-eight-uncalled, open, lost, eight-uncalled",
        "lost-three-fouls, open, lost,",
        "potted, stripes, potted, stripes"
    })
    void everyRulingOfVersionOneKeepsItsMeaning(String old, String claimed, String ruling, String detail)
            throws IOException {
        Match match = MatchFile.read(
                edited(text -> text.replaceAll("\"ruling\" : \"[a-z-]+\"", "\"ruling\" : \"" + old + "\"")
                        .replace("\"foul\" : null", "\"foul\" : \"scratch\"")
                        .replaceAll("\"claimed\" : \"\\w+\"", "\"claimed\" : \"" + claimed + "\"")));

        Verdict verdict = match.lastShot().orElseThrow().verdict();
        assertThat(verdict.ruling().id()).isEqualTo(ruling);
        assertThat(verdict.detail()).isEqualTo(detail);
    }

    @ParameterizedTest
    @CsvSource({"casual, null", "threeBallBreak, \"yes\""})
    void anOptionOfVersionOneThatIsNoFlagIsRefusedByName(String option, String value) throws IOException {
        Path file = edited(text -> text.replace(option + "\" : false", option + "\" : " + value));

        assertThatThrownBy(() -> MatchFile.read(file))
                .hasMessageContaining("setup." + option + ": expected true or false, not " + value);
    }

    @Test
    void versionOneKeepsItsGroupsAndTheOptionsOfItsOwnGame() throws IOException {
        Match match = MatchFile.read(edited(text -> text.replace("\"casual\" : false", "\"casual\" : true")
                .replace("\"threeBallBreak\" : false", "\"threeBallBreak\" : true")
                .replaceAll("\"firstGroup\" : \"\\w+\"", "\"firstGroup\" : \"stripes\"")));

        assertThat(match.setup().options()).containsExactly("casual");
        assertThat(match.position().state()).isEqualTo(TestGames.groups("stripes"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "firstGroup" : "open"    | "firstGroup" : "reds"  | start.state: firstGroup: expected one of
            "firstGroup" : "open"    | "on" : "red"           | start.state
            "question" : "toss"      | "question" : "push-out" | no game of eight-ball reaches this position
            "choice" : "break-first" | "choice" : "hand-back" | "hand-back" is not on offer
            "options" : [ ]          | "options" : [ "loud" ] | eight-ball has no option "loud"
            "game" : "eight-ball"    | "game" : "golf"        | expected one of "eight-ball"
            """)
    void whatBelongsToNoGameOrAnotherIsRefused(String text, String replacement, String cause) throws IOException {
        Path file = Files.writeString(
                home.resolve("m.json"),
                Files.readString(fixture("match-v2.json")).replace(text, replacement));

        assertThatThrownBy(() -> MatchFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aTrackedShotOnAnyBallWithAnyCueIsSavedAndReplayed() throws IOException {
        List<Ball> balls = List.of(Ball.at(0, 0.3, 0.5), Ball.at(1, 0.7, 0.7), Ball.at(2, 0.7, 2.1));
        Strike strike = Strike.of(9, 1.55).onBall(1).withCue(Cue.BREAK);
        MatchFile.write(home.resolve("m.json"), Match.ofShot(Table.CAROM, balls, strike));

        PlayedShot replayed = MatchFile.read(home.resolve("m.json")).lastShot().orElseThrow();

        assertThat(replayed.struck()).isEqualTo(strike);
        assertThat(replayed.shot().balls())
                .isEqualTo(new Simulator(TableSpec.carom(), PhysicsModel.real())
                        .outcome(balls, strike)
                        .balls());
    }

    @Test
    void aTrackedShotIsToldOfTheBallThatWasStruck() {
        List<Ball> balls = List.of(Ball.at(0, 0.7, 1), Ball.at(1, 0.7, 0.7), Ball.at(2, 0.2, 2));
        Match match =
                Match.ofShot(Table.CAROM, balls, Strike.of(0.2, Math.PI / 2).onBall(1));
        assertThat(match.setup()
                        .game()
                        .describe(match.lastShot()
                                .orElseThrow()
                                .report(match.referee().terms(), "Ann")))
                .startsWith("The yellow met the white");
    }

    @Test
    void aMatchThatWasPutInThePlaceOfThisWindowsIsKeptAtTheNextSave() throws IOException {
        MatchStore store = store();
        Match own = played(TestGames.NINE_BALL, 1);
        save(store, own);
        Match other = played(TestGames.STRAIGHT, 2);
        MatchFile.write(home.resolve("match.json"), other);

        store.save(RandomPlayer.shoot(own), own);
        assertThat(home.resolve("matches").toFile().listFiles())
                .extracting(file -> MatchFile.read(file.toPath()).steps())
                .containsExactly(other.steps());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"match-v1.json", "match-v2.json", "practice-v1.json", "six-red", "blackball", "one-cushion"})
    void aMutatedFileGivesAClearErrorOrAMatchThatIsShownAndPlaysOn(String sample) throws IOException {
        Path file = home.resolve("m.json");
        if (!sample.endsWith(".json")) {
            MatchFile.write(file, played(Games.named(sample), 3));
        }
        List<Boolean> opened = new ArrayList<>();
        for (String text : Mutator.copies(Files.readString(Files.exists(file) ? file : fixture(sample)), 120)) {
            Optional<Match> read = Mutator.opened(file, text, MatchFile::read);
            read.ifPresent(MatchFileTest::showAndPlayOn);
            opened.add(read.isPresent());
        }
        assertThat(opened).contains(true, false);
    }

    private static void showAndPlayOn(Match match) {
        Game game = match.setup().game();
        Terms terms = match.referee().terms();
        match.shotSteps()
                .forEach(step -> assertThat(game.describe(match.shot(step).report(terms, "Ann")))
                        .isNotBlank());
        assertThat(List.of(game.standing(match.position(), 0), game.notice(terms, match.position())))
                .doesNotContainNull();
        assertThat(RandomPlayer.shoot(match).steps())
                .hasSizeGreaterThan(match.steps().size());
    }
}

package baize.pool.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.Trophy;
import baize.hall.view.HallState;
import baize.pool.ai.Planner;
import baize.pool.career.Bracket;
import baize.pool.career.Career;
import baize.pool.career.History;
import baize.pool.career.MatchRecord;
import baize.pool.career.Member;
import baize.pool.career.Rival;
import baize.pool.career.TestCareers;
import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.view.turn.TurnState;
import baize.testing.GameWindow;
import baize.testing.Widgets;
import baize.ui.PushButton;
import baize.ui.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tournament, played through the window from its draw to its cup. */
class CareerIT {
    private static final int MOST_TURNS = 30;

    @TempDir
    Path home;

    @Test
    void threePeopleAndAComputerPlayATournamentAcrossAKill() throws Exception {
        Files.writeString(home.resolve("settings.json"), """
                {"version": 2, "settings": {"pool.game": "straight-rail", "pool.caroms": 1, "uiScale": 1.5}}""");
        Files.copy(Path.of("src/test/resources/fixtures/arcade-progress-v2.json"), home.resolve("arcade.json"));
        Career before = TestCareers.open(home, Assertions::fail);
        before.create("Bo");
        List<List<Bracket.Tie>> drawn;
        try (GameWindow game = GameWindow.start(1024, 640, home, "play")) {
            game.click("Career");
            draw(game);
            if (bracket().next().orElseThrow().second().computer()) {
                playTie(game, "Play the tie");
                game.click("Bracket");
            }
            game.click("Play the tie");
            game.click("Break");
            assertThat(game.<Boolean>ask(app -> miss(PoolPlayer.turn(app)))).isTrue();
            game.await("the miss", app -> PoolPlayer.turn(app).position().shots() == 1);
            drawn = bracket().rounds();
        }
        try (GameWindow game = GameWindow.start(1024, 640, home, "play")) {
            game.click("Career");
            assertThat(bracket().rounds()).isEqualTo(drawn);
            for (String button = "Play on"; bracket().next().isPresent(); button = "Play the tie") {
                playTie(game, button);
                game.screenshot("career-result");
                game.click("Bracket");
            }
            game.awaitText(bracket().champion().orElseThrow().name() + " is the champion");
            look(game, "bracket");
            // The draw is by lot, so the computer may have won.
            Player champion = bracket().champion().orElseThrow();
            game.click("Profiles");
            look(game, "profiles");
            game.click(champion.computer() ? "Ann" : champion.name());
            boolean cupWon = !champion.computer();
            game.await(
                    "the hall's cup",
                    app -> cupWon
                            == GameWindow.state(app, HallState.class).trophies().stream()
                                    .anyMatch(trophy -> trophy.form() == Trophy.Form.CUP));
            for (String page : List.of("Ladder", "Statistics", "Trophies")) {
                game.click(page);
                look(game, page.toLowerCase(Locale.ROOT));
            }
            game.awaitText("Level 1");
            game.click("See them in the hall");
            assertThat(game.<Boolean>ask(app -> GameWindow.state(app, HallState.class)
                                    .trophyCase()
                                    .isPresent()
                            && GameWindow.state(app, HallState.class).hall().equals(Hall.standard())))
                    .isTrue();
            game.screenshot("career-case");
            // Now, since a rival may win the ladder's match at its first stroke, and that would count too.
            assertOnlyTheTiesCounted();
            takeAHintOnTheLadder(game);
        }
    }

    private void assertOnlyTheTiesCounted() {
        Career after = TestCareers.open(home, Assertions::fail);
        assertThat(after.members()).extracting(Member::name).containsExactly("Ann", "Bo", "Cy");
        List<MatchRecord> played = bracket().rounds().stream()
                .flatMap(List::stream)
                .map(Bracket.Tie::result)
                .filter(Objects::nonNull)
                .toList();
        assertThat(played).hasSize(3).noneMatch(MatchRecord::helped);
        assertThat(played.get(2).cup()).isEqualTo(4);
        assertThat(after.members().stream()
                        .flatMap(member -> after.history(member).entries().stream())
                        .map(History.Entry::match)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(played);
    }

    private static void draw(GameWindow game) throws IOException {
        game.click("Profiles");
        game.click("New profile");
        game.type("bo");
        game.key("Return");
        game.awaitText("There is a profile called");
        game.click("Cancel");
        game.click("New profile");
        game.type("Cy");
        game.key("Return");
        game.click("Tournament");
        game.click("Ann");
        game.click("Bo");
        List<String> entered = game.ask(app -> app.getGuiNode().descendantMatches(PushButton.class).stream()
                .filter(button -> button.getColor().equals(Theme.ON_ACCENT))
                .map(PushButton::getText)
                .collect(Collectors.toCollection(ArrayList::new)));
        Stream.of(Rival.values())
                .map(rival -> rival.player().name())
                .filter(entered::contains)
                .skip(1)
                .forEach(game::click);
        game.awaitText("4 players");
        look(game, "form");
        game.click("Make the draw");
    }

    /** The first player is given the champion's strokes, and a second person misses. */
    private static void playTie(GameWindow game, String button) {
        PoolPlayer player = new PoolPlayer(game);
        game.click(button);

        player.awaitTurn();
        for (int turns = 0; turns < MOST_TURNS && !player.isRackOver(); turns++) {
            game.ask(app -> {
                TurnState turn = PoolPlayer.turn(app);
                if (turn.position().turn() == 1 && turn.position().awaitsShot()) {
                    return miss(turn);
                }
                return new Planner(turn.match().referee())
                        .plan(turn.position(), Level.CHAMPION, 400).moves().stream()
                                .allMatch(turn::play);
            });
            player.awaitTurn();
        }
        game.awaitText("'s rating");
    }

    private static void takeAHintOnTheLadder(GameWindow game) {
        PoolPlayer player = new PoolPlayer(game);
        game.click("Bracket");
        game.click("Ladder");
        game.click("Play");

        for (player.awaitTurn(); player.isAsked(); player.awaitTurn()) {
            game.key("Return");
        }
        game.key("h");
        game.awaitText("this match is unrated");
    }

    private static boolean miss(TurnState turn) {
        Strike soft = turn.match()
                .referee()
                .cleared(turn.position(), Strike.of(0.2, turn.aim().heading()));
        return turn.play(new Move.Shoot(soft, Declaration.NONE));
    }

    private static void look(GameWindow game, String name) throws IOException {
        game.screenshot("career-" + name);
        assertThat(game.<ArrayList<String>>ask(Widgets::clipped)).as(name).isEmpty();
    }

    private Bracket bracket() {
        return TestCareers.open(home, Assertions::fail).bracket().orElseThrow();
    }
}

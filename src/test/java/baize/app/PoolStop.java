package baize.app;

import baize.pool.games.Games;
import baize.shell.Place;
import baize.shell.Shell;
import baize.testing.GameWindow;
import com.simsilica.lemur.Button;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A screen of pool that random input starts from, and the way there from whatever state the last input left. */
record PoolStop(String name, Consumer<GameWindow> way) {

    /** {@code match} is the file of a match with a few shots. */
    static List<PoolStop> all(Path match) {
        List<PoolStop> stops = new ArrayList<>(List.of(
                fromMenu("New game"),
                fromMenu("New game", "Lessons"),
                fromMenu("New game", "Lessons", "Snooker", "Red and black"),
                fromMenu("New game", "Lessons", "Play the ghost", "The 3-ball ghost"),
                fromMenu("New game", "Practice", "Start", "Lessons", "My drills", "Make a drill"),
                fromMenu("New game", "Career"),
                fromMenu("New game", "Career", "Tournament"),
                opening(match, "Watch", " of "),
                opening(match, "Review", "chance of winning"),
                new PoolStop("a hosted room", PoolStop::host)));
        Games.ALL.forEach(game -> stops.add(fromMenu("New game", game.title(), "Start")));
        return stops;
    }

    private static PoolStop fromMenu(String... captions) {
        return new PoolStop(String.join(", ", captions), game -> throughMenu(game, captions));
    }

    private static PoolStop opening(Path match, String how, String sign) {
        return new PoolStop(how, game -> {
            throughMenu(game, "Replays", "Open a file");
            game.type(match.toString());
            game.key("Return");
            press(game, how);
            game.awaitText(sign);
        });
    }

    private static void host(GameWindow game) {
        // By way of practice, which leaves any room, and of a game that can be hosted.
        throughMenu(game, "New game", "Practice", "Start");
        throughMenu(game, "New game", Games.STANDARD.title(), "Online", "This computer", "Host");
        game.awaitText("Waiting for an opponent");
    }

    private static void throughMenu(GameWindow game, String... captions) {
        game.ask(app -> {
            ((Shell) app).go(Place.POOL);
            return true;
        });
        game.frames(1);
        game.ask(app -> {
            ((Shell) app).screen().closeDialogs();
            return true;
        });
        press(game, "Menu");
        for (String caption : captions) {
            press(game, caption);
        }
    }

    /** Without the pointer, as random settings may have scrolled the button out of sight. */
    private static void press(GameWindow game, String caption) {
        game.await("the button " + caption, app -> {
            Optional<Button> found = app.getGuiNode().descendantMatches(Button.class).stream()
                    .filter(button -> button.getText().equals(caption))
                    .max(Comparator.comparingDouble(button -> button.getWorldTranslation().z));
            found.ifPresent(Button::click);
            return found.isPresent();
        });
        game.frames(0);
    }
}

package baize.pool.view.menus;

import baize.pool.practice.Racks;
import baize.pool.rules.Game;
import baize.pool.view.turn.TurnState;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Practice: racks the balls for any game, going to that game's table if need be. */
final class RacksDialog {
    private static final float WIDTH = 420;
    private static final int IN_A_ROW = 2;

    private RacksDialog() {}

    /** {@code elsewhere} is given a game that is played on another kind of table. */
    static void show(Screen screen, TurnState turn, Consumer<Game> elsewhere) {
        Dialog dialog = new Dialog(screen, "Rack the balls", WIDTH);
        Map<Boolean, List<Game>> onThisTable = Racks.games().stream()
                .collect(Collectors.partitioningBy(
                        game -> game.tables().contains(turn.match().setup().table())));
        add(dialog, "On this table", onThisTable.getOrDefault(true, List.of()), game -> {
            screen.closeDialogs();
            turn.play(Racks.of(game, turn.match()));
            if (game.breaksHard()) {
                turn.aim().setForBreak();
            }
        });
        add(dialog, "On their own tables", onThisTable.getOrDefault(false, List.of()), elsewhere);
        dialog.button("Cancel", () -> {}).show();
    }

    private static void add(Dialog dialog, String heading, List<Game> games, Consumer<Game> chosen) {
        dialog.add(
                Text.heading(heading),
                Box.grid(
                        IN_A_ROW,
                        Theme.GAP,
                        games.stream()
                                .map(game -> dialog.closing(game.title(), () -> chosen.accept(game)))
                                .toList()));
    }
}

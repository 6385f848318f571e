package baize.pool.view.menus;

import baize.pool.practice.Racks;
import baize.pool.rules.Game;
import baize.pool.view.turn.TurnState;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Practice: racks the balls for any game, going to its table if need be; or clears the table, or offers the layouts. */
final class RacksDialog {
    private static final float WIDTH = 420;
    private static final int IN_A_ROW = 2;

    private RacksDialog() {}

    /** {@code elsewhere} is given a game that is played on another kind of table. */
    static void show(Shell shell, TurnState turn, Consumer<Game> elsewhere) {
        Screen screen = shell.screen();
        Dialog dialog = new Dialog(screen, "Set up balls", WIDTH);
        Map<Boolean, List<Game>> onThisTable = Racks.games().stream()
                .collect(Collectors.partitioningBy(
                        game -> game.tables().contains(turn.match().setup().table())));
        add(dialog, "Rack on this table", onThisTable.getOrDefault(true, List.of()), game -> {
            screen.closeDialogs();
            turn.play(Racks.of(game, turn.match()));
            if (game.breaksHard()) {
                turn.aim().setForBreak();
            }
        });
        add(dialog, "Rack on another table", onThisTable.getOrDefault(false, List.of()), elsewhere);
        PushButton clear = new PushButton("Clear table", () -> {
            screen.closeDialogs();
            turn.finishShot();
            turn.play(Racks.cleared(turn.position().layout()));
        });
        dialog.besideButtons(Box.row(clear, new PushButton("Layouts", () -> new LayoutsDialog(shell, turn).show())))
                .button("Cancel", () -> {})
                .show();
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

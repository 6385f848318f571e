package baize.pool.view.menus;

import baize.pool.rules.Game;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.TurnState;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import java.util.function.BooleanSupplier;

/** The match on the table: its rules in brief, and the ways to leave it. */
final class MatchDialog {
    private static final float WIDTH = 460;

    private MatchDialog() {}

    static void show(Screen screen, TurnState turn, boolean watching, Runnable practise) {
        Game game = turn.match().setup().game();
        Dialog dialog = new Dialog(screen, game.title(), WIDTH);
        game.primer().forEach(dialog::paragraph);
        BooleanSupplier mustWait = () -> !turn.canConcede() && !turn.position().rackOver() && !watching;
        dialog.add(Box.column()
                        .addWhen(mustWait, Text.note("You can concede on your own turn, with the balls at rest.")))
                .besideButtons(Box.row(
                        new PushButton("Concede", () -> offerToConcede(screen, turn)).enabledWhen(turn::canConcede),
                        dialog.closing("Go and practise", practise)))
                .primary("Close", () -> {})
                .show();
    }

    private static void offerToConcede(Screen screen, TurnState turn) {
        String what = Commentary.stake(turn.match().setup().game());
        new Dialog(screen, "Concede the " + what + "?", 360)
                .paragraph(Commentary.name(turn.match().setup(), turn.position().opponent()) + " then wins it.")
                .button("Concede", () -> {
                    screen.closeDialogs();
                    turn.concede();
                })
                .primary("Play on", screen::closeDialogs)
                .show();
    }
}

package baize.voxel.view;

import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import baize.voxel.world.ClubHouse;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Offers the table or the cabinet to a player who has walked up to it. */
final class PlayPrompt {
    private static final float ABOVE_BOTTOM = 110;

    private final Shell shell;
    private ClubHouse.@Nullable Kind offered;

    PlayPrompt(Shell shell) {
        this.shell = shell;
        Box prompt = Box.column(
                        new PushButton("", this::accept)
                                .following(this::caption)
                                .primary(),
                        Text.note("")
                                .following(() ->
                                        "Click, or press " + shell.controls().keyName(WalkKeys.BUILD))
                                .centred())
                .gap(4)
                .panel(Theme.PANEL, 8, 7);
        shell.screen()
                .dock(
                        Box.column()
                                .addWhen(
                                        () -> offered != null && !shell.screen().hasDialog(), prompt),
                        Anchor.BOTTOM,
                        0,
                        ABOVE_BOTTOM);
    }

    void offer(Optional<ClubHouse.Kind> attraction) {
        offered = attraction.orElse(null);
    }

    /** Goes to play, if anything is on offer. */
    void accept() {
        if (offered != null) {
            shell.go(offered == ClubHouse.Kind.TABLE ? Place.POOL : Place.ARCADE);
        }
    }

    private String caption() {
        return offered == ClubHouse.Kind.CABINET ? "Play the arcade" : "Play at the table";
    }
}

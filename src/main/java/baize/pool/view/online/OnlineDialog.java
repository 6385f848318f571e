package baize.pool.view.online;

import baize.pool.games.Games;
import baize.pool.match.Setup;
import baize.pool.online.Invitation;
import baize.pool.online.Listing;
import baize.pool.online.Offer;
import baize.pool.online.client.Tables;
import baize.pool.rules.Named;
import baize.pool.view.session.Attendance;
import baize.pool.view.session.Hosting;
import baize.pool.view.session.MatchSettings;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.threads.Daemons;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.io.IOException;
import java.net.URI;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hosting a table, and joining one by its invitation or from a server's list. */
public final class OnlineDialog {
    // In UI units.
    private static final float WIDTH = 600;
    private static final float CAPTION_WIDTH = 104;

    private static final Setting<String> SERVER = Setting.text("online.server", "");
    private static final List<Long> CLOCKS = List.of(0L, 20L, 40L, 60L, 120L);
    /** No letter here is easily taken for another. */
    private static final String ROOM_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final int PRIVATE_NAME_LETTERS = 12;
    private static final int LISTED_NAME_LETTERS = 5;

    private final Shell shell;
    private final Settings settings;
    private final Consumer<Supplier<Attendance>> enter;
    private final Dialog dialog;
    private final Box tables = Box.column().gap(3);
    private String address;
    private String problem = "";
    private @Nullable CompletableFuture<Runnable> asking;

    /** {@code enter} goes to the room that its argument connects to, once any other has been left. */
    public OnlineDialog(Shell shell, Consumer<Supplier<Attendance>> enter) {
        this.shell = shell;
        this.enter = enter;
        settings = shell.profile().settings();
        dialog = new Dialog(shell.screen(), "Play online", WIDTH);
        String copied = shell.controls().clipboard();
        address = isInvitation(copied) ? Invitation.parse(copied).toString() : settings.get(SERVER);
    }

    /** Opens on that invitation, to be corrected, tried again or watched. */
    public void explain(Attendance.TurnedAway failure) {
        address = failure.room().toString();
        problem = failure.reason();
    }

    public void show() {
        InputField name = settings.field(MatchSettings.FIRST_NAME, 200);
        Box join = Box.row()
                .addGrowing(new InputField(300, () -> address, typed -> address = typed).onEnter(this::join))
                .add(
                        new PushButton("Join", this::join).primary(),
                        new PushButton("Watch", () -> go(room -> Attendance.watch(shell.profile(), room))));
        Box port = Box.row()
                .addGrowing(settings.choice(Hosting.REACH, Text::caption))
                .add(Text.body("Port").colour(Theme.MUTED), settings.field(Hosting.PORT, 70, 0, 0xFFFF))
                .centred();
        dialog.add(field("Your name", name), Text.heading("Join a table"), field("Invitation", join))
                .add(Box.column()
                        .addWhen(
                                () -> !status().isEmpty(),
                                field(
                                        "",
                                        Text.note("")
                                                .following(this::status)
                                                .colour(() -> problem.isEmpty() ? Theme.MUTED : Theme.WARNING)
                                                .wrap(WIDTH - CAPTION_WIDTH - 10)))
                        .add(tables))
                .add(
                        Text.heading("Host a table"),
                        field("Game", Text.body(title(MatchSettings.offer(settings)) + ", as chosen in New game")),
                        field(
                                "Shot clock",
                                settings.choice(
                                        MatchSettings.SHOT_CLOCK,
                                        CLOCKS,
                                        seconds -> seconds == 0 ? "Off" : seconds + " s")),
                        field(
                                "Room",
                                settings.choice(
                                        MatchSettings.UNLISTED,
                                        List.of(true, false),
                                        unlisted -> unlisted ? "Private: by invitation" : "Listed")),
                        field("Open to", port),
                        field(
                                "",
                                Text.note("")
                                        .following(() -> RoomWords.reach(settings.get(Hosting.REACH)))
                                        .wrap(WIDTH - CAPTION_WIDTH - 10)))
                .button("Cancel", () -> {})
                .button(new PushButton("Host", this::host).primary())
                .show();
    }

    private void host() {
        try {
            Hosting hosting = Hosting.start(shell.profile(), roomName());
            enter.accept(
                    () -> Attendance.play(shell.profile(), hosting.room(), MatchSettings.offer(settings), hosting));
        } catch (IOException e) {
            shell.screen()
                    .alert(
                            "The table cannot be hosted",
                            Named.capitalised(FileErrors.describe(e))
                                    + ". If another window is hosting, join its table; otherwise try another port.");
        }
    }

    private void join() {
        go(room -> Attendance.play(shell.profile(), room, null, null));
    }

    /** An address without a room asks its server for the list. */
    private void go(Function<Invitation, Attendance> how) {
        problem = "";
        tables.clearChildren();
        try {
            Optional<Invitation> room = Invitation.find(address);
            if (room.isPresent()) {
                enter.accept(() -> how.apply(room.get()));
            } else {
                ask(Invitation.serverIn(address));
            }
        } catch (BadInputException e) {
            problem = address.isBlank()
                    ? "Paste an invitation first."
                    : Named.capitalised(String.valueOf(e.getMessage())) + ".";
        }
    }

    private void ask(URI server) {
        asking = Daemons.supply("open tables", () -> {
            try {
                Listing listing = Tables.of(server);
                return () -> list(server, listing);
            } catch (IOException | InterruptedException e) {
                return () -> problem = String.valueOf(e.getMessage());
            }
        });
    }

    /** Asked every frame, and so also where a server's answer reaches the render thread. */
    private String status() {
        if (asking != null && asking.isDone()) {
            asking.join().run();
            asking = null;
        }
        if (asking != null) {
            return "Asking the server…";
        }
        return problem.isEmpty() && tables.getQuantity() == 0
                ? "Paste an invitation, or a server's address to see its open tables."
                : problem;
    }

    private void list(URI server, Listing listing) {
        settings.set(SERVER, server.toString());
        for (Listing.Room room : listing.rooms()) {
            Invitation invitation = new Invitation(server, room.name());
            String game = Games.find(room.game())
                    .map(each -> each.race().heading(each.title(), room.target()))
                    .orElse(room.game());
            Supplier<Attendance> how = () -> room.hasFreeSeat()
                    ? Attendance.play(shell.profile(), invitation, null, null)
                    : Attendance.watch(shell.profile(), invitation);
            tables.add(row(
                    game + (room.clock() > 0 ? "  ·  " + room.clock() + " s a shot" : "") + "  ·  "
                            + String.join(" against ", room.players()) + (room.hasFreeSeat() ? " is waiting" : ""),
                    room.hasFreeSeat() ? "Play" : "Watch",
                    how));
        }
        tables.add(row(
                (listing.rooms().isEmpty() ? "No table is open there. " : "") + "Open your own, as set below.",
                "Open a table",
                () -> Attendance.play(
                        shell.profile(), new Invitation(server, roomName()), MatchSettings.offer(settings), null)));
    }

    private Box row(String words, String caption, Supplier<Attendance> how) {
        return Box.row()
                .addGrowing(Text.body(words).cut(WIDTH - 150))
                .add(new PushButton(caption, () -> enter.accept(how)).low())
                .centred()
                .panel(Theme.SUNKEN, 10, 3);
    }

    /** A private room's name is its only lock, so it must be too long to guess. */
    private String roomName() {
        int letters = settings.get(MatchSettings.UNLISTED) ? PRIVATE_NAME_LETTERS : LISTED_NAME_LETTERS;
        return new SecureRandom()
                .ints(letters, 0, ROOM_LETTERS.length())
                .mapToObj(index -> String.valueOf(ROOM_LETTERS.charAt(index)))
                .collect(Collectors.joining());
    }

    private static String title(Offer offer) {
        Setup setup = offer.setup().build();
        return setup.game().race().heading(setup.game().title(), setup.target());
    }

    private static boolean isInvitation(String text) {
        try {
            return text.length() < 1000
                    && text.contains("://")
                    && Invitation.find(text).isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }

    private static Box field(String caption, Panel control) {
        return Box.field(caption, CAPTION_WIDTH, control);
    }
}

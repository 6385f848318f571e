package baize.pool.view.online;

import baize.pool.online.ToClient;
import baize.pool.online.client.RoomView;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.Attendance;
import baize.pool.view.table.TableState;
import baize.pool.view.turn.Phase;
import baize.pool.view.turn.TurnState;
import baize.shell.InputSet;
import baize.shell.Place;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Fitted;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a room adds to the table: its card with the invitation and the chat, the shot clock, and the other player's cue. */
public final class RoomState extends BaseAppState {
    // In UI units.
    private static final float WIDTH = 216;
    private static final float CHAT_HEIGHT = 150;
    private static final int LINES_SHOWN = 30;
    private static final int URGENT_SECONDS = 10;

    private final Shell shell;
    private final Attendance room;
    private final TurnState turn;
    private final CueRelay relay;
    private final Runnable leave;

    private final Runnable chooseAgain;
    private final InputSet keys;
    private final InputField typing;
    private final Box lines = Box.column().gap(3).width(WIDTH - 8);
    private final ScrollPane chat = new ScrollPane(lines, () -> CHAT_HEIGHT);

    private Fitted card;
    private Box clock;
    private boolean open;
    private boolean docked;
    private boolean wantsKeyboard;
    private int linesShown = -1;
    private int linesTold;
    private String wishTold = "";

    /** {@code leave} gives the room up, and {@code chooseAgain} asks for another when this one turns the player away. */
    public RoomState(
            Shell shell, Attendance room, TurnState turn, TableState table, Runnable leave, Runnable chooseAgain) {

        this.shell = shell;
        this.room = room;
        this.turn = turn;
        this.leave = leave;

        this.chooseAgain = chooseAgain;
        relay = new CueRelay(room, turn, table);
        typing = new InputField(WIDTH, () -> "", room.client()::say);
        keys = shell.controls().newSet();
        linesTold = room.view().chatLines();
    }

    public Attendance room() {
        return room;
    }

    /** The HUD's button for the card. */
    public PushButton button() {
        return new PushButton("", () -> open = !open)
                .following(() -> room.unreadLines() > 0 ? "Room (" + room.unreadLines() + ")" : "Room")
                .selectedWhen(() -> open)
                .low();
    }

    @Override
    public void update(float tpf) {
        if (hasAnotherMatch()) {
            shell.go(Place.POOL);
        } else if (room.turnedAway().isPresent()) {
            chooseAgain.run();
        }
        relay.update(tpf);
        boolean wanted = open || RoomWords.holdUp(room).isPresent();
        if (wanted && !docked) {
            shell.screen().dockBetweenBars(card, Anchor.LEFT);
        } else if (!wanted && docked) {
            shell.screen().undock(card);
        } else if (wantsKeyboard) {
            // A frame late, so that the key that asked for it is not typed.
            wantsKeyboard = false;
            typing.takeKeyboard();
        }
        docked = wanted;
        followChat();
        String wish = RoomWords.wish(room.view()).orElse("");
        if (!wish.equals(wishTold) && !wish.isEmpty() && !docked) {
            shell.screen().toast(wish);
        }
        wishTold = wish;
    }

    @Override
    protected void initialize(Application app) {
        Screen screen = shell.screen();
        card = new Fitted(card(), () -> screen.width() / 3, screen::heightBetweenBars);
        Text seconds = Text.title("")
                .following(() -> String.valueOf(secondsLeft()))
                .colour(() -> secondsLeft() <= URGENT_SECONDS ? Theme.WARNING : Theme.TEXT);
        clock = Box.column()
                .addWhen(
                        this::isClockRunning,
                        Box.column(seconds.centred()).width(44).panel(Theme.PANEL, 6, 8));
        keys.onPress(PoolKeys.CHAT, () -> {
            open = true;
            wantsKeyboard = hasCompany();
        });
    }

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        keys.enable();
        room.lookBack();
        shell.screen().overlay(clock, Anchor.TOP_RIGHT, 0, 0);
    }

    @Override
    protected void onDisable() {
        keys.disable();
        shell.screen().undock(clock);
        shell.screen().undock(card);
        docked = false;
        if (!hasAnotherMatch()) {
            room.lookAway(
                    turn.isAiming() || turn.prompt().isPresent(),
                    shell.profile().warn());
        }
    }

    private Box card() {
        Box invitation = Box.column(
                        Text.note(room.invitation().toString()).wrap(WIDTH),
                        new PushButton("Copy the invitation", this::copyInvitation).selectedWhen(this::hasFreeSeat))
                .gap(4);
        room.reach()
                .ifPresent(reach -> invitation.addWhen(
                        this::hasFreeSeat, Text.note(RoomWords.reach(reach)).wrap(WIDTH)));
        Box help = Box.field("Hints and undo", 104, Choices.onOff(this::allowsHelp, room.client()::allowHelp));
        Box talk = Box.column(Box.row(Text.heading("Chat"))
                        .addSpring()
                        .centred()
                        .add(new PushButton("Mute", () -> room.setMuted(!room.isMuted()))
                                .selectedWhen(room::isMuted)
                                .compact()))
                .add(typing)
                .addWhen(() -> !room.isMuted() && room.view().chatLines() > 0, chat)
                .gap(5);
        return Box.column(Text.heading("Room"))
                .addWhen(
                        () -> !status().isEmpty(),
                        Text.body("").following(this::status).wrap(WIDTH))
                .addWhen(this::isLive, invitation)
                .addWhen(() -> isLive() && room.view().seat().isPresent() && !hasFreeSeat(), help)
                .addWhen(this::hasCompany, talk)
                .add(new PushButton("Leave the room", leave))
                .width(WIDTH)
                .panel();
    }

    private String status() {
        int watching = room.view().state().spectators();
        String news =
                RoomWords.holdUp(room).or(() -> RoomWords.wish(room.view())).orElse("");
        return (news + (watching > 0 && isLive() ? " " + watching + " watching." : "")).strip();
    }

    /** While the card is away, a new line shows for a moment in the HUD. */
    private void followChat() {
        RoomView view = room.view();
        List<ToClient.Chat> all = view.chat();
        if (view.chatLines() != linesTold && !docked && !room.isMuted()) {
            turn.remark(RoomWords.line(all.get(all.size() - 1)), false);
        }
        linesTold = view.chatLines();
        if (docked) {
            room.markRead();
        }
        if (docked && view.chatLines() != linesShown) {
            linesShown = view.chatLines();
            lines.clearChildren();
            // Newest first, next to the field, so that nothing has to scroll.
            for (int index = all.size() - 1; index >= Math.max(0, all.size() - LINES_SHOWN); index--) {
                lines.add(Text.note(RoomWords.line(all.get(index)))
                        .colour(index == all.size() - 1 ? Theme.TEXT : Theme.MUTED)
                        .wrap(WIDTH - 8));
            }
            chat.scrollToTop();
        }
    }

    private void copyInvitation() {
        shell.controls().setClipboard(room.invitation().toString());
        shell.screen().toast("Copied. Your friend chooses Online, then Join.");
    }

    private boolean allowsHelp() {
        RoomView view = room.view();
        return view.seat().isPresent()
                && view.state()
                        .seat(view.seat().getAsInt())
                        .filter(ToClient.Seat::help)
                        .isPresent();
    }

    /** Whether the table must be opened afresh, for the room's first match or a rematch. */
    private boolean hasAnotherMatch() {
        return room.table()
                .filter(wanted -> !wanted.setup().equals(turn.match().setup()))
                .isPresent();
    }

    private boolean isLive() {
        return room.view().link() == RoomView.Link.LIVE;
    }

    private boolean hasFreeSeat() {
        return room.view().state().hasFreeSeat();
    }

    private boolean hasCompany() {
        return isLive() && (!hasFreeSeat() || room.view().state().spectators() > 0);
    }

    private boolean isClockRunning() {
        return room.view().deadline().isPresent()
                && RoomWords.holdUp(room).isEmpty()
                && !(turn.phase() instanceof Phase.Rolling)
                && !turn.position().rackOver();
    }

    /** The server allows time for watching, which is not counted down. */
    private long secondsLeft() {
        RoomView view = room.view();
        long allowed = view.welcome() == null ? 0 : view.welcome().offer().clock();
        long left = TimeUnit.NANOSECONDS.toSeconds(view.deadline().orElse(System.nanoTime()) - System.nanoTime());
        return Math.max(0, Math.min(allowed, left + 1));
    }
}

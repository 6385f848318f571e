package baize.pool.view.menus;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.review.Reviewer;
import baize.pool.rules.Position;
import baize.pool.rules.Tally;
import baize.pool.view.career.CareerState;
import baize.pool.view.lessons.LessonMenus;
import baize.pool.view.session.MatchSettings;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TableChange;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Place;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import baize.ui.PushButton;
import baize.ui.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Pool's entries in the menu, its greeting, and the questions between racks. Whatever changes the table opens pool afresh. */
public final class PoolMenus {
    private final Shell shell;
    private final PoolSession session;
    private final CareerState career;
    private final OnlineMenus online;
    private final LessonMenus lessons;

    public PoolMenus(Shell shell, PoolSession session, CareerState career) {
        this.shell = shell;
        this.session = session;
        this.career = career;
        online = new OnlineMenus(shell, session);
        lessons = new LessonMenus(shell, session);
    }

    public void greet() {
        PoolSession.Greeting greeting = session.takeGreeting();
        switch (greeting) {
            case START -> startDialog("Welcome to Baize").show(this::startMatch);
            case RESUME -> startDialog("Welcome back").resuming(standing()).show(this::startMatch);
            case ONLINE -> online.show();
            case NONE -> {}
        }
        if (greeting == PoolSession.Greeting.START || greeting == PoolSession.Greeting.RESUME) {
            online.offerReturn();
        }
        Settings settings = shell.profile().settings();
        boolean choseEarlier = settings.find(MatchSettings.PHYSICS)
                .filter(physics -> physics != Physics.REAL)
                .isPresent();
        if (choseEarlier
                && !settings.get(MatchSettings.OFFERED_REAL)
                && !shell.profile().unattended()) {
            settings.set(MatchSettings.OFFERED_REAL, true);
            shell.screen().toast("For jump shots and true breaks, choose Real physics in New game.");
        }
    }

    /** One row, whatever is played: the way to everything else, what concerns the table as it stands, and replays. */
    public void addTo(Dialog menu, TurnState turn) {
        if (session.canReturnToMatch()) {
            menu.add(menu.closing("Back to the match", () -> reopenAfter(session::returnToMatch)));
        }
        menu.add(Box.evenRow(
                new PushButton("New game", this::showNewGame),
                tableEntry(menu, turn),
                new PushButton("Replays", () -> showReplays(turn))));
    }

    /** What a person must answer before the next shot, if anything. */
    public Optional<Prompt> prompt(TurnState turn) {
        Match match = turn.match();
        Position position = match.position();
        String who = Commentary.name(match.setup(), position.turn());
        if (session.exercise().isPresent()) {
            return lessons.prompt(turn, this::replayLastShot);
        }
        if (position.matchWinner().isPresent() && isWatching()) {
            return ask(
                    who + " wins the match",
                    new Prompt.Option("Review", () -> review(match)),
                    new Prompt.Option("Leave the room", online::leave));
        }
        if (position.matchWinner().isPresent()) {
            return ask(
                    who + " wins the match",
                    career.toTournament().orElse(new Prompt.Option("Rematch", this::rematch)),
                    new Prompt.Option("Review", () -> review(match)),
                    career.toLadder().orElse(new Prompt.Option("New game", this::showNewGame)));
        }
        if (position.rackOver()) {
            String rack = match.setup().game().rackName();
            return ask(
                    who + " wins the " + rack,
                    new Prompt.Option("Next " + rack, () -> turn.play(new Move.NextRack())),
                    new Prompt.Option("Review", () -> review(match)));
        }
        return position.awaitsShot()
                ? Optional.empty()
                : ask(
                        Commentary.question(match.setup(), position),
                        match.referee().choices(position).stream()
                                .map(choice ->
                                        new Prompt.Option(choice.caption(), () -> turn.play(Move.Choose.of(choice))))
                                .toArray(Prompt.Option[]::new));
    }

    public void replayLastShot() {
        if (hasShots()) {
            watch(session.match(), session.match().shotSteps().size() - 1);
        }
    }

    public void watchFile(Path file) {
        open(file, match -> watch(match, 0));
    }

    public LessonMenus lessons() {
        return lessons;
    }

    private PushButton tableEntry(Dialog menu, TurnState turn) {
        if (!session.isPractice()) {
            return new PushButton(
                    "This match", () -> MatchDialog.show(shell.screen(), turn, isWatching(), this::practise));
        }
        if (session.exercise().isPresent()) {
            return menu.closing("Practice", this::practise);
        }
        return new PushButton(
                "Set up balls",
                () -> RacksDialog.show(shell, turn, game -> reopenAfter(() -> session.practiseRackOf(game))));
    }

    private void showReplays(TurnState turn) {
        Screen screen = shell.screen();
        Runnable save = () -> FileChooser.save(
                screen,
                "Save this match to share",
                matchFolder(),
                "match",
                "json",
                file -> share(file, withShotFinished(turn)));
        Runnable open = () -> FileChooser.open(
                screen, "Open a saved match", matchFolder(), List.of("json"), file -> open(file, this::watchOrPlayOn));
        new Dialog(screen, "Replays", 350)
                .add(
                        new PushButton("Watch from the start", () -> watch(withShotFinished(turn), 0))
                                .enabledWhen(this::hasShots),
                        new PushButton("Save a copy", save).enabledWhen(this::hasShots),
                        new PushButton("Open a file", open))
                .primary("Close", () -> {})
                .show();
    }

    private void practise() {
        reopenAfter(session::practise);
    }

    private void open(Path file, Consumer<Match> then) {
        try {
            then.accept(session.store().read(file));
        } catch (BadInputException e) {
            shell.screen().alert("That match cannot be opened", String.valueOf(e.getMessage()));
        }
    }

    private void watchOrPlayOn(Match match) {
        boolean finished = match.position().matchWinner().isPresent();
        Dialog dialog = new Dialog(shell.screen(), finished ? "A finished match" : "An unfinished match", 420);
        if (finished) {
            dialog.paragraph("Watch it, or go through it with the coach?");
        } else {
            dialog.paragraph("Watch it, or play on from where it stopped? The match that you leave is kept."
                            + (session.isUndoToOpen(match)
                                    ? " This is an earlier copy of it, so playing on counts as an undo."
                                    : ""))
                    .button("Play on", () -> reopenAfter(() -> session.playOn(match)));
        }
        if (Reviewer.canReview(match)) {
            dialog.button("Review", () -> review(match));
        }
        dialog.primary("Watch", () -> watch(match, 0)).show();
    }

    private String standing() {
        Setup setup = session.match().setup();
        Position position = session.match().position();
        Tally score = setup.game().rackPoints(position).orElse(position.score());
        return setup.game().title() + ", " + Commentary.name(setup, 0) + " against " + Commentary.name(setup, 1) + ", "
                + score.first() + " to " + score.second() + ". The table is as you left it.";
    }

    private void showNewGame() {
        startDialog("New game").cancellable().show(this::startMatch);
    }

    private StartDialog startDialog(String title) {
        return new StartDialog(shell, title, lessons::showList, online::show, career::show);
    }

    private boolean isWatching() {
        return session.room().filter(room -> room.view().seat().isEmpty()).isPresent();
    }

    private void rematch() {
        session.room().ifPresentOrElse(online::askForRematch, () -> reopenAfter(session::rematch));
    }

    private void startMatch() {
        reopenAfter(session::startMatch);
    }

    private void review(Match match) {
        session.viewing().review(match);
        shell.go(Place.POOL);
    }

    private void watch(Match match, int shot) {
        session.viewing().watch(match, shot);
        shell.go(Place.POOL);
    }

    /** A shot that is still rolling is not yet in the match. */
    private static Match withShotFinished(TurnState turn) {
        turn.finishShot();
        return turn.match();
    }

    private void share(Path file, Match match) {
        try {
            session.store().write(file, match);
            shell.screen().toast("Saved as " + file + ".");
        } catch (IOException e) {
            shell.screen().alert("The match cannot be saved", FileErrors.describe(e));
        }
    }

    private void reopenAfter(Runnable change) {
        TableChange.make(shell, session, change);
    }

    private boolean hasShots() {
        return !session.match().shotSteps().isEmpty();
    }

    private Path matchFolder() {
        return shell.profile().home().resolve("matches");
    }

    private static Optional<Prompt> ask(String question, Prompt.Option... options) {
        return Optional.of(new Prompt(question, List.of(options)));
    }
}

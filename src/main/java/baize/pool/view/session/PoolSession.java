package baize.pool.view.session;

import baize.pool.career.MatchRecord;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchStore;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.PlayedShot;
import baize.pool.match.Setup;
import baize.pool.physics.TableSpec;
import baize.pool.practice.DrillDraft;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Exercise;
import baize.pool.practice.Racks;
import baize.pool.practice.Records;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import baize.pool.view.camera.CameraState;
import baize.shell.Profile;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lasts at the table while the player is elsewhere: the match, its file, and where the camera stood. */
public final class PoolSession {
    /** What a visit must ask before play begins. */
    public enum Greeting {
        NONE,
        START,
        RESUME,
        ONLINE
    }

    /** Screenshots and measurements show the same table every time. */
    private static final PoolOptions SHOWCASE =
            new PoolOptions(Games.STANDARD, Physics.SPIN, Table.TOURNAMENT, Level.HUMAN, 37L);

    /** Back at the table online, a player who has missed more than these is shown how things stand. */
    private static final int SHOTS_TO_CATCH_UP_ON = 2;

    private final Profile profile;
    private final MatchStore store;
    private final Seats seats;
    private final AimMemory aimMemory = new AimMemory();
    private final CameraState.Memory camera = new CameraState.Memory();
    private final Viewing viewing = new Viewing();
    private final Autosave autosave;

    private Match match;

    private @Nullable Match setAside;
    private @Nullable Exercise exercise;

    private @Nullable Attendance room;

    private Attendance.@Nullable TurnedAway turnedAway;
    private Runnable pending = () -> {};
    private Greeting greeting = Greeting.NONE;

    public PoolSession(Profile profile, PoolOptions options) {
        this.profile = profile;
        store = new MatchStore(profile.home(), profile.warn());
        seats = new Seats(profile);
        boolean asked = !options.equals(PoolOptions.NONE);
        if (!profile.unattended()) {
            MatchSettings.keepPhysicsInUse(profile.settings(), store);
        }
        Optional<Match> last = profile.unattended() ? Optional.empty() : store.resume();
        last.ifPresent(seats.career()::countLater);
        Optional<Match> unfinished = last.filter(PoolSession::isUnderWay);
        if (!asked && !profile.unattended()) {
            greeting = unfinished.isPresent() ? Greeting.RESUME : Greeting.START;
            MatchSettings.recommend(profile.settings());
        }
        if (greeting == Greeting.RESUME) {
            match = unfinished.orElseThrow();
        } else {
            setAside = unfinished.orElse(null);
            match = fresh(
                    MatchSettings.setup(profile.settings(), profile.unattended() && !asked ? SHOWCASE : options),
                    options.seed() == null);
        }
        autosave = new Autosave(store, match);
    }

    public Match match() {
        return match;
    }

    public AimMemory aimMemory() {
        return aimMemory;
    }

    /** The drill or the race against the ghost that is being played, if any. */
    public Optional<Exercise> exercise() {
        return Optional.ofNullable(exercise);
    }

    public CameraState.Memory camera() {
        return camera;
    }

    public Records records() {
        return seats;
    }

    public MatchStore store() {
        return store;
    }

    public Seats seats() {
        return seats;
    }

    public Viewing viewing() {
        return viewing;
    }

    void beforeNextVisit(Runnable change) {
        pending = change;
    }

    public void beginVisit() {
        pending.run();
        pending = () -> {};
        if (room != null) {
            room.table()
                    .filter(wanted -> !wanted.setup().equals(match.setup()) || isFarBehind(wanted))
                    .ifPresent(this::update);
        }
    }

    /** Empty unless the player is online. */
    public Optional<Attendance> room() {
        return Optional.ofNullable(room);
    }

    /** Sets the present match aside, and goes to the room that {@code connect} joins. */
    public void attend(Supplier<Attendance> connect) {
        // A fresh rack stands until the room has said what it plays.
        replace(Match.start(match.setup()), null);
        greeting = Greeting.NONE;
        room = connect.get();
    }

    /** Leaves any room for the match that was set aside, or a new one, and has the next visit open on the first screen. */
    public void offerNewMatch() {
        greeting = setAside == null ? Greeting.START : Greeting.RESUME;
        if (setAside == null) {
            startMatch();
        } else {
            returnToMatch();
        }
    }

    /** The same, but the next visit opens on the choice of a room. */
    public void offerOnline() {
        turnedAway = room().flatMap(Attendance::turnedAway).orElse(null);
        offerNewMatch();
        greeting = Greeting.ONLINE;
    }

    /** Why the last room could not be entered; told once. */
    public Optional<Attendance.TurnedAway> takeTurnedAway() {
        Optional<Attendance.TurnedAway> last = Optional.ofNullable(turnedAway);
        turnedAway = null;
        return last;
    }

    /** Tries to save, and says whether a match would still be lost if the game ended now. */
    public boolean wouldLoseAMatch() {
        save();
        return !profile.unattended()
                && (autosave.owesCopies() || (room == null && exercise == null && !autosave.isSaved(match)));
    }

    /** The game ends. */
    public void quit() {
        save();
        room().ifPresent(Attendance::quit);
    }

    public Greeting takeGreeting() {
        Greeting first = greeting;
        greeting = Greeting.NONE;
        return first;
    }

    /** Moves the present match on, or back. */
    public void update(Match next) {
        match = next;
    }

    /** Writes the match if it has changed. An exercise is not kept. */
    public void save() {
        if (profile.unattended()) {
            return;
        }
        autosave.keepCopies();
        if (room != null) {
            autosave.saveOnline(room, match);
            return;
        }
        if (exercise == null && autosave.save(match) && !isPractice()) {
            setAside = null;
            if (seats.career().isNextTie(match.setup())) {
                store.saveTie(match);
            }
        }
        seats.career().count(match);
    }

    public TableSpec table() {
        return viewing.match().orElse(match).referee().table();
    }

    /** Starts the match that the settings describe, or goes to their practice table as it was left. */
    public void startMatch() {
        replace(fresh(MatchSettings.setup(profile.settings(), PoolOptions.NONE), true), null);
    }

    /** A match of {@code game} on the terms that the settings describe, with a fresh seed. */
    public Setup termsOf(Game game) {
        return MatchSettings.setup(profile.settings(), new PoolOptions(game, null, null, null, null));
    }

    /** Whether that very match has been begun, and waits to be finished. */
    public boolean isWaiting(Setup setup) {
        return waiting(setup).isPresent();
    }

    /** Starts a match, or goes on with it if it is waiting. */
    public void play(Setup setup) {
        Match next = waiting(setup).orElseGet(() -> Match.start(setup));
        replace(next, null);
        if (next.equals(setAside)) {
            setAside = null;
        }
    }

    public void rematch() {
        replace(Match.start(seats.rematchOf(match.setup())), null);
    }

    /** Goes to practice on this kind of table, as it was left. */
    public void practise() {
        replace(fresh(freePlay(match.setup().table()), true), null);
    }

    /** Goes to practice on the table of {@code game}, racked for it. */
    public void practiseRackOf(Game game) {
        replace(fresh(freePlay(game.tables().get(0)), true), null);
        match = match.play(Racks.of(game, match));
    }

    /** Goes to practice on this very table, with these balls. To rehearse the shot that a match waits for is a hint. */
    public void practiseFrom(Layout balls) {
        if (room == null && isUnderWay(match) && balls.equals(match.position().layout())) {
            match = match.withHint();
        }
        Setup present = match.setup();
        Setup free = freePlay(present.table()).toBuilder()
                .table(present.table())
                .physics(present.physics())
                .clothSpeed(present.clothSpeed())
                .pocketSize(present.pocketSize())
                .build();
        replace(fresh(free, true), null);
        match = match.play(new Move.Arrange(DrillDraft.withBallZeroStruck(balls)));
    }

    public void start(Exercise next) {
        replace(next.start(), next);
    }

    /** Has the exercise judge the match's last shot, and keeps its score if it has come to one. */
    public void judge(Exercise judging, PlayedShot shot) {
        match = judging.judge(match, shot);
        judging.result().ifPresent(score -> records().record(judging.id(), score));
    }

    /** What to head a match with. An exercise is played as practice, but is not called so. */
    public String titleOf(Match shown) {
        if (exercise == null || !shown.setup().equals(match.setup())) {
            return shown.setup().game().title();
        }
        return exercise instanceof DrillRun run ? run.drill().title() : "Against the ghost";
    }

    public boolean isPractice() {
        return match.setup().game().isFreePlay();
    }

    /** Whether a match waits while the player practises. */
    public boolean canReturnToMatch() {
        return isPractice() && setAside != null;
    }

    public void returnToMatch() {
        replace(Objects.requireNonNull(setAside), null);
        setAside = null;
    }

    /** Takes up a match that was opened from a file. */
    public void playOn(Match opened) {
        replace(isUndoToOpen(opened) ? opened.takenBackTo(opened.steps().size(), opened.playerToMove()) : opened, null);
    }

    /** Whether {@code opened} is a copy of a match under way that lacks some of its moves or its help. */
    public boolean isUndoToOpen(Match opened) {
        return waiting(opened.setup())
                .filter(begun -> Collections.indexOfSubList(opened.steps(), begun.steps()) != 0
                        || !opened.help().containsAll(begun.help()))
                .isPresent();
    }

    /** Takes up a match that leaves {@code reviewed} at one of its shots. If that is on the table, a copy is kept first. */
    public void branch(Match reviewed, Match branch) {
        if (reviewed.equals(match)) {
            autosave.keepLater(reviewed);
        }
        replace(branch, null);
    }

    private Setup freePlay(Table kind) {
        return MatchSettings.setup(profile.settings(), new PoolOptions(Games.freePlayOn(kind), null, null, null, null));
    }

    private void replace(Match next, @Nullable Exercise nextExercise) {
        save();
        if (exercise != null && exercise.isHelped()) {
            // Or the hinted stroke would come back in the next attempt, and set a record there.
            aimMemory.forget();
        }
        if (room == null && exercise == null) {
            autosave.keepLaterIfUnsaved(match);
        }
        if (room == null && isUnderWay(match)) {
            setAside = match;
        }
        room().ifPresent(Attendance::leave);
        room = null;
        match = next;
        autosave.takeUp(next);
        exercise = nextExercise;
    }

    private boolean isFarBehind(Match judged) {
        return judged.shotSteps().size() - match.shotSteps().size() > SHOTS_TO_CATCH_UP_ON;
    }

    /** A new match, or the saved practice table if that is wanted and has the same physics and table. */
    private Match fresh(Setup setup, boolean mayResumePractice) {
        boolean resume = mayResumePractice && setup.game().isFreePlay() && !profile.unattended();
        return (resume ? store.resumePractice(setup.game()) : Optional.<Match>empty())
                .filter(kept ->
                        kept.setup().toBuilder().seed(setup.seed()).build().equals(setup))
                .orElseGet(() -> Match.start(seats.seated(setup)));
    }

    private static boolean isUnderWay(Match match) {
        return !match.setup().game().isFreePlay()
                && match.position().shots() > 0
                && match.position().matchWinner().isEmpty();
    }

    private Optional<Match> waiting(Setup setup) {
        Predicate<Match> same = begun -> MatchRecord.isSameMatch(begun.setup(), setup);
        return Stream.of(match, setAside)
                .filter(Objects::nonNull)
                .filter(PoolSession::isUnderWay)
                .filter(same)
                .findFirst()
                .or(() -> profile.unattended()
                        ? Optional.empty()
                        : store.resumeTie().filter(same));
    }
}

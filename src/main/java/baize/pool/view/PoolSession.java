package baize.pool.view;

import baize.pool.physics.TableSpec;
import baize.pool.practice.Drill;
import baize.pool.rules.Game;
import baize.pool.rules.Level;
import baize.pool.rules.Match;
import baize.pool.rules.MatchStore;
import baize.pool.rules.Move;
import baize.pool.rules.Physics;
import baize.pool.rules.Setup;
import baize.pool.rules.Table;
import baize.shell.Profile;
import baize.shell.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lasts at the table while the player is elsewhere: the match, its file, and where the camera stood. */
final class PoolSession {
    /** What a visit must ask before play begins. */
    enum Greeting {
        NONE,
        FIRST_START,
        RESUME
    }

    /** Screenshots and measurements show the same table every time. */
    private static final PoolOptions SHOWCASE =
            new PoolOptions(Game.EIGHT_BALL, Physics.SPIN, Table.TOURNAMENT, Level.HUMAN, 37L);

    private final Profile profile;
    private final MatchStore store;
    private final CameraState.Memory camera = new CameraState.Memory();
    /** Matches that were left while the disk would not take them. */
    private final List<Match> unsaved = new ArrayList<>();

    private Match match;
    private Match saved;
    private @Nullable Match setAside;
    private @Nullable Drill drill;
    private @Nullable Reel reel;
    private Runnable pending = () -> {};
    private Greeting greeting = Greeting.NONE;

    PoolSession(Profile profile, PoolOptions options) {
        this.profile = profile;
        store = new MatchStore(profile.home(), profile.warn());
        boolean asked = !options.equals(PoolOptions.NONE);
        Optional<Match> unfinished =
                profile.unattended() ? Optional.empty() : store.resume().filter(PoolSession::isUnderWay);
        if (!asked && unfinished.isPresent()) {
            match = unfinished.get();
            greeting = Greeting.RESUME;
        } else {
            setAside = unfinished.orElse(null);
            match = fresh(
                    MatchSettings.setup(profile.settings(), profile.unattended() && !asked ? SHOWCASE : options),
                    options.seed() == null);
            if (!asked
                    && !profile.unattended()
                    && profile.settings().find(MatchSettings.PHYSICS).isEmpty()) {
                greeting = Greeting.FIRST_START;
            }
        }
        saved = match;
    }

    Match match() {
        return match;
    }

    Optional<Drill> drill() {
        return Optional.ofNullable(drill);
    }

    CameraState.Memory camera() {
        return camera;
    }

    static Setting<Long> bestScore(Drill drill) {
        return Setting.best("pool.drill." + drill.id(), 100);
    }

    void beforeNextVisit(Runnable change) {
        pending = change;
    }

    void beginVisit() {
        pending.run();
        pending = () -> {};
    }

    Greeting takeGreeting() {
        Greeting first = greeting;
        greeting = Greeting.NONE;
        return first;
    }

    /** Moves the present match on, or back. */
    void update(Match next) {
        match = next;
    }

    /** Writes the match if it has changed. A drill is not kept. */
    void save() {
        if (profile.unattended()) {
            return;
        }
        unsaved.removeIf(store::keep);
        if (drill == null && !match.equals(saved) && store.save(match, saved)) {
            saved = match;
            if (!isPractice()) {
                setAside = null;
            }
        }
    }

    TableSpec table() {
        return match.referee().table();
    }

    /** Starts the match that the settings describe. */
    void startMatch() {
        replace(fresh(MatchSettings.setup(profile.settings(), PoolOptions.NONE), false), null);
    }

    void rematch() {
        replace(
                Match.start(
                        match.setup().toBuilder().seed(match.setup().seed() + 1).build()),
                null);
    }

    /** Goes to the practice table, as it was left. */
    void practise() {
        replace(
                fresh(
                        MatchSettings.setup(profile.settings(), new PoolOptions(Game.PRACTICE, null, null, null, null)),
                        true),
                null);
    }

    void startDrill(Drill next) {
        Setup setup = Setup.of(Game.PRACTICE)
                .physics(Physics.SPIN)
                .table(Table.TOURNAMENT)
                .build();
        replace(Match.start(setup).play(new Move.Arrange(next.layout())), next);
    }

    boolean isPractice() {
        return match.setup().game() == Game.PRACTICE;
    }

    /** Whether a match waits while the player practises. */
    boolean canReturnToMatch() {
        return isPractice() && setAside != null;
    }

    void returnToMatch() {
        replace(Objects.requireNonNull(setAside), null);
        setAside = null;
    }

    /** Takes up a match that was opened from a file. */
    void playOn(Match opened) {
        replace(opened, null);
    }

    /** Has the next visit show a replay, from one of its shots. */
    void watch(Reel next, int shot) {
        next.seekToShot(shot);
        reel = next;
    }

    Optional<Reel> takeReel() {
        Optional<Reel> waiting = Optional.ofNullable(reel);
        reel = null;
        return waiting;
    }

    private void replace(Match next, @Nullable Drill nextDrill) {
        save();
        if (drill == null && !match.equals(saved)) {
            unsaved.add(match);
        }
        if (isUnderWay(match)) {
            setAside = match;
        }
        match = next;
        saved = next;
        drill = nextDrill;
    }

    /** A new match, or the saved practice table if that is wanted and has the same physics and table. */
    private Match fresh(Setup setup, boolean mayResumePractice) {
        boolean resume = mayResumePractice && setup.game() == Game.PRACTICE && !profile.unattended();
        return (resume ? store.resumePractice() : Optional.<Match>empty())
                .filter(kept ->
                        kept.setup().toBuilder().seed(setup.seed()).build().equals(setup))
                .orElseGet(() -> Match.start(setup));
    }

    private static boolean isUnderWay(Match match) {
        return match.setup().game() != Game.PRACTICE
                && match.position().shots() > 0
                && match.position().matchWinner().isEmpty();
    }
}

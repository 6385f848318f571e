package baize.pool.view;

import baize.pool.practice.Attempt;
import baize.pool.practice.Drill;
import baize.pool.rules.Match;
import baize.pool.rules.Move;
import baize.pool.rules.PlayedShot;
import baize.pool.rules.Position;
import baize.pool.rules.Refusal;
import baize.pool.rules.Step;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The flow of play: it hands moves to the match, and steps through the {@link Phase}s that show them. */
final class TurnState extends BaseAppState {
    private static final double FAST_FORWARD = 6;
    /** After a stall the shot goes on from where it was, instead of skipping what nobody saw. */
    private static final float LONGEST_FRAME_SECONDS = 0.25f;

    private final Shell shell;
    private final PoolSession session;
    private final TableState table;
    private final Thinker thinker;
    private final Function<TurnState, Optional<Prompt>> prompts;
    private final Aim aim;
    private Phase phase = new Phase.Aiming();
    private String news = "";
    private boolean newsIsFault;

    /** {@code prompts} gives what a person must answer before the next shot, if anything. */
    TurnState(
            Shell shell,
            PoolSession session,
            TableState table,
            Thinker thinker,
            Function<TurnState, Optional<Prompt>> prompts) {
        this.shell = shell;
        this.session = session;
        this.table = table;
        this.thinker = thinker;
        this.prompts = prompts;
        aim = new Aim(session.match().referee(), session.match().position());
    }

    Match match() {
        return session.match();
    }

    /** The position that the player sees, which lags behind the match while a shot rolls. */
    Position position() {
        return phase instanceof Phase.Rolling rolling ? rolling.shot().before() : match().position();
    }

    Phase phase() {
        return phase;
    }

    boolean isAiming() {
        return phase instanceof Phase.Aiming;
    }

    Optional<Prompt> prompt() {
        return phase instanceof Phase.Asking asking ? Optional.of(asking.prompt()) : Optional.empty();
    }

    Aim aim() {
        return aim;
    }

    /** The last thing that happened, or was refused, in a sentence. */
    String news() {
        return news;
    }

    boolean newsIsFault() {
        return newsIsFault;
    }

    void announce(String sentence, boolean fault) {
        news = sentence;
        newsIsFault = fault;
    }

    /** Plays a person's move, or says why not. Returns whether it was played. */
    boolean play(Move move) {
        Optional<Refusal> refusal = match().check(move);
        if (refusal.isPresent()) {
            announce(Commentary.refusal(refusal.get()), true);
            return false;
        }
        apply(move, CueStick.FORWARD_SECONDS);
        return true;
    }

    boolean canUndo() {
        return session.drill().isEmpty() && match().undo().isPresent();
    }

    void undo() {
        if (session.drill().isEmpty()) {
            match().undo()
                    .ifPresentOrElse(this::takeBack, () -> announce(Commentary.nothingToUndo(match().setup()), true));
        }
    }

    /** Ends a rolling shot at once. */
    void finishShot() {
        if (phase instanceof Phase.Rolling rolling) {
            report(rolling.shot());
            beginTurn();
        }
    }

    @Override
    public void update(float tpf) {
        if (shell.screen().hasDialog()) {
            table.hush();
        } else if (phase instanceof Phase.Rolling) {
            double haste = shell.controls().isHeld(PoolKeys.FAST) ? FAST_FORWARD : 1;
            if (table.advance(haste * Math.min(tpf, LONGEST_FRAME_SECONDS))) {
                finishShot();
            }
        } else if (phase instanceof Phase.Thinking thinking && thinking.plan().isDone()) {
            Thinker.result(thinking.plan()).moves().forEach(move -> apply(move, CueStick.WHOLE_STROKE_SECONDS));
        }
    }

    @Override
    protected void initialize(Application app) {
        List<Step> steps = match().steps();
        match().lastShot().filter(shot -> shot.step() == steps.size() - 1).ifPresent(this::report);
        beginTurn();
    }

    @Override
    protected void cleanup(Application app) {
        table.rest(match().position().layout());
        session.save();
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    private void apply(Move move, double strokeSeconds) {
        Match before = match();
        session.update(before.play(move));
        if (move instanceof Move.Shoot) {
            PlayedShot shot = match().lastShot().orElseThrow();
            phase = new Phase.Rolling(shot);
            if (!before.playerToMove().computer()) {
                announce("", false);
            }
            table.show(shot, -strokeSeconds);
        } else if (move instanceof Move.Place || move instanceof Move.Remove || move instanceof Move.SpotBall) {
            aim.follow(match().position());
            table.rest(match().position().layout());
        } else {
            announce(move instanceof Move.Choose choose ? Commentary.chose(before, choose.choice()) : "", false);
            beginTurn();
        }
    }

    private void takeBack(Match earlier) {
        session.update(earlier);
        announce("Taken back.", false);
        beginTurn();
    }

    private void report(PlayedShot shot) {
        Drill drill = session.drill().orElse(null);
        if (drill == null) {
            announce(Commentary.verdict(match().setup(), shot), shot.verdict().foul() != null);
            return;
        }
        Attempt attempt = drill.score(shot.shot());
        Settings settings = shell.profile().settings();
        Setting<Long> best = PoolSession.bestScore(drill);
        settings.set(best, Math.max(settings.get(best), attempt.points()));
        announce(Commentary.attempt(attempt), false);
    }

    private void beginTurn() {
        thinker.cancel();
        session.save();
        Position position = match().position();
        table.rest(position.layout());
        aim.begin(position);
        if (match().playerToMove().computer() && !position.rackOver()) {
            phase = new Phase.Thinking(thinker.plan(match()));
        } else {
            phase = prompts.apply(this).<Phase>map(Phase.Asking::new).orElseGet(Phase.Aiming::new);
        }
    }
}

package baize.pool.view.turn;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.PlayedShot;
import baize.pool.match.Refusal;
import baize.pool.match.Step;
import baize.pool.physics.Strike;
import baize.pool.practice.Attempt;
import baize.pool.practice.Drill;
import baize.pool.rules.Position;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.PoolSession;
import baize.pool.view.table.CueStick;
import baize.pool.view.table.TableState;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The flow of play: it hands moves to the match, and steps through the {@link Phase}s that show them. */
public final class TurnState extends BaseAppState {
    private static final double FAST_FORWARD = 6;

    private final Shell shell;
    private final PoolSession session;
    private final TableState table;
    private final BackgroundPlanner planner;
    private final Function<TurnState, Optional<Prompt>> prompts;
    private final Aim aim;
    private Phase phase = new Phase.Aiming();
    private String news = "";
    private boolean newsIsFault;

    /** {@code prompts} gives what a person must answer before the next shot, if anything. */
    public TurnState(
            Shell shell,
            PoolSession session,
            TableState table,
            BackgroundPlanner planner,
            Function<TurnState, Optional<Prompt>> prompts) {
        this.shell = shell;
        this.session = session;
        this.table = table;
        this.planner = planner;
        this.prompts = prompts;
        aim = new Aim(session.match().referee(), session.match().position());
    }

    public Match match() {
        return session.match();
    }

    public Position position() {
        return match().position();
    }

    public Phase phase() {
        return phase;
    }

    public boolean isAiming() {
        return phase instanceof Phase.Aiming;
    }

    public Optional<Prompt> prompt() {
        return phase instanceof Phase.Asking asking ? Optional.of(asking.prompt()) : Optional.empty();
    }

    public Aim aim() {
        return aim;
    }

    /** The last thing that happened, or was refused, in a sentence. */
    public String news() {
        return news;
    }

    public boolean newsIsFault() {
        return newsIsFault;
    }

    public void announce(String sentence, boolean fault) {
        news = sentence;
        newsIsFault = fault;
    }

    /** Plays a person's move, or says why not. Returns whether it was played. */
    public boolean play(Move move) {
        finishShot();
        Optional<Refusal> refusal = match().check(move);
        if (refusal.isPresent()) {
            announce(Commentary.refusal(refusal.get()), true);
            return false;
        }
        apply(move, CueStick.FORWARD_SECONDS);
        return true;
    }

    public boolean canUndo() {
        boolean ownShotRolling =
                phase instanceof Phase.Rolling && !match().playerToMove().computer();
        return session.drill().isEmpty() && (ownShotRolling || match().undo().isPresent());
    }

    public void undo() {
        finishShot();
        if (session.drill().isEmpty()) {
            match().undo()
                    .ifPresentOrElse(this::takeBack, () -> announce(Commentary.nothingToUndo(match().setup()), true));
        }
    }

    /** Ends a rolling shot at once. */
    public void finishShot() {
        if (phase instanceof Phase.Rolling rolling) {
            report(judge(rolling));
            beginTurn();
        }
    }

    @Override
    public void update(float tpf) {
        boolean running = phase instanceof Phase.Rolling && !shell.screen().hasDialog();
        double haste = shell.controls().isHeld(PoolKeys.FAST) ? FAST_FORWARD : 1;
        table.setRate(running ? haste : 0);
        if (shell.screen().hasDialog()) {
            return;
        }
        if (running && table.isShotOver()) {
            finishShot();
        } else if (phase instanceof Phase.Thinking thinking && thinking.plan().isDone()) {
            BackgroundPlanner.result(thinking.plan())
                    .moves()
                    .forEach(move -> apply(move, CueStick.WHOLE_STROKE_SECONDS));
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
        // A shot that was struck counts, whether or not the player stays to watch it.
        if (phase instanceof Phase.Rolling rolling) {
            report(judge(rolling));
        }
        table.rest(match().position().layout());
        session.save();
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {
        table.setRate(0);
    }

    private void apply(Move move, double strokeSeconds) {
        Match before = match();
        if (move instanceof Move.Shoot shoot) {
            Strike struck = before.struck(shoot);
            phase = new Phase.Rolling(shoot, struck, table.strike(position().layout(), struck, -strokeSeconds));
            if (!before.playerToMove().computer()) {
                announce("", false);
            }
            return;
        }
        session.update(before.play(move));
        if (move instanceof Move.Place || move instanceof Move.Remove || move instanceof Move.SpotBall) {
            aim.follow(match().position());
            table.rest(match().position().layout());
        } else {
            String choice = move instanceof Move.Choose choose ? Commentary.chose(before, choose) : "";
            // The computer answers at once, before anyone has read why it was asked.
            boolean unread = before.playerToMove().computer() && !choice.isEmpty();
            announce(unread ? (news + " " + choice).strip() : choice, unread && newsIsFault);
            beginTurn();
        }
    }

    /** Has the match judge the very shot that ran on the table. */
    private PlayedShot judge(Phase.Rolling rolling) {
        session.update(match().play(rolling.move(), rolling.shot()));
        return match().shot(match().steps().size() - 1, rolling.shot());
    }

    private void takeBack(Match earlier) {
        session.update(earlier);
        announce("Taken back.", false);
        beginTurn();
    }

    private void report(PlayedShot shot) {
        Drill drill = session.drill().orElse(null);
        if (drill == null) {
            announce(Commentary.verdict(match(), shot), shot.verdict().foul() != null);
            return;
        }
        Attempt attempt = drill.score(shot.shot());
        Settings settings = shell.profile().settings();
        Setting<Long> best = PoolSession.bestScore(drill);
        settings.set(best, Math.max(settings.get(best), attempt.points()));
        announce(Commentary.attempt(attempt), false);
    }

    private void beginTurn() {
        planner.cancel();
        session.save();
        Position position = match().position();
        table.rest(position.layout());
        aim.begin(position);
        if (match().playerToMove().computer() && !position.rackOver()) {
            phase = new Phase.Thinking(planner.plan(match()));
        } else {
            phase = prompts.apply(this).<Phase>map(Phase.Asking::new).orElseGet(Phase.Aiming::new);
        }
    }
}

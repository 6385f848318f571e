package baize.pool.view.turn;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.PlayedShot;
import baize.pool.match.Refusal;
import baize.pool.match.Step;
import baize.pool.online.Fault;
import baize.pool.physics.Strike;
import baize.pool.practice.Exercise;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.session.PoolSession;
import baize.pool.view.table.CueStick;
import baize.pool.view.table.TableState;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The flow of play: it hands moves to the match, and steps through the {@link Phase}s that show them. */
public final class TurnState extends BaseAppState {
    private static final double FAST_FORWARD = 6;

    private final Shell shell;
    private final PoolSession session;
    private final TableState table;
    private final BackgroundPlanner planner;
    private final Function<TurnState, Optional<Prompt>> prompts;
    /** Null unless a server judges the match. */
    private final @Nullable Follower follower;

    private final Aim aim;
    private final News news = new News();
    private Phase phase = new Phase.Aiming();
    private int aimAtNews;
    /** The key that made a stroke may still be down, and must not hurry the shot. */
    private boolean hasteBarred;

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
        follower = session.room().map(room -> new Follower(session, room)).orElse(null);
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

    /** Whether the player to move sits at this window. */
    public boolean isOurs() {
        return follower == null ? !match().playerToMove().computer() : follower.isOurs(match());
    }

    /** Whether that player's moves are made on this computer. */
    public boolean isLocal(int player) {
        return session.room()
                .map(room -> room.view().seat().equals(OptionalInt.of(player)))
                .orElse(true);
    }

    /** Online, hints and undo need both players' consent. */
    public boolean allowsHelp() {
        return follower == null || follower.allowsHelp();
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
        return news.sentence();
    }

    public boolean newsIsFault() {
        return news.isFault();
    }

    /** Whether there is news, and the cue has not been touched since. */
    public boolean hasFreshNews() {
        return aim.revision() == aimAtNews && !news().isEmpty();
    }

    public void announce(String sentence, boolean fault) {
        news.report(sentence, fault);
        aimAtNews = aim.revision();
    }

    /** Says something for a few seconds, or until the player does something else. */
    public void remark(String sentence, boolean fault) {
        news.remark(sentence, fault);
        aimAtNews = aim.revision();
    }

    /** Takes a remark away, and the red out of a foul. */
    public void moveOn() {
        news.moveOn();
    }

    /** Plays a person's move, or says why not. Returns whether it was played. */
    public boolean play(Move move) {
        finishShot();
        return playIfAllowed(move, CueStick.FORWARD_SECONDS);
    }

    /** Plays the stroke as it is set. */
    public void strike() {
        session.aimMemory().keep(position(), aim.move());
        play(aim.move());
    }

    /** Plays a stroke whose tip the hand has brought to the ball already, {@code stray} radians anticlockwise of the aim. */
    public void strikeThrough(double power, double stray) {
        Declaration declared = aim.declaration();
        aim.setPower(power);
        session.aimMemory().keep(position(), new Move.Shoot(aim.strike(0), declared));
        if (playIfAllowed(new Move.Shoot(aim.strike(stray), declared), 0)) {
            announce(Commentary.delivery(aim.power(), stray), false);
        }
    }

    /** Only the player whose turn it is can give up, so a person must wait for the computer's visit to end. */
    public boolean canConcede() {
        return !(phase instanceof Phase.Rolling)
                && (follower == null ? isOurs() : follower.mayAct(match()))
                && match().check(new Move.Concede()).isEmpty();
    }

    public void concede() {
        if (canConcede()) {
            play(new Move.Concede());
        }
    }

    public boolean canUndo() {
        return follower != null
                ? follower.mayUndo(match())
                : isOwnShotRolling() || earlier().isPresent();
    }

    /** Takes a shot back, and sets the cue to it again. */
    public void undo() {
        finishShot();
        if (follower == null) {
            earlier().ifPresentOrElse(this::takeBack, () -> remark(Commentary.nothingToUndo(match().setup()), true));
        } else if (canUndo()) {
            follower.undo();
        } else {
            remark(Fault.NO_UNDO.refusal().text(), true);
        }
    }

    /** Keeps with the match that the player to move has seen a hint. */
    void noteHint() {
        session.update(match().withHint());
        session.save();
    }

    /** Ends a rolling shot at once, unless a server has yet to judge it. */
    public void finishShot() {
        if (phase instanceof Phase.Rolling rolling && judge(rolling)) {
            beginTurn();
        }
    }

    @Override
    public void update(float tpf) {
        boolean paused = shell.screen().hasDialog() && follower == null;
        boolean running = phase instanceof Phase.Rolling && !paused;
        boolean hurried = shell.controls().isHeld(PoolKeys.FAST);
        hasteBarred &= hurried;
        double haste = hurried && !hasteBarred ? FAST_FORWARD : 1;
        table.setRate(running ? haste : 0);
        if (paused) {
            return;
        }
        news.update(tpf);
        if (aim.revision() != aimAtNews) {
            news.moveOn();
        }
        if (follower != null) {
            follower.lead(this, table.clock(), tpf);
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
        table.fillPockets(match(), steps.size());
        match().lastShot().filter(shot -> shot.step() == steps.size() - 1).ifPresent(this::report);
        beginTurn();
    }

    @Override
    protected void cleanup(Application app) {
        // A shot that was struck counts, whether or not the player stays to watch it.
        if (phase instanceof Phase.Rolling rolling) {
            judge(rolling);
        } else if (isAiming()) {
            session.aimMemory().keep(position(), aim.move());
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

    private boolean isOwnShotRolling() {
        return phase instanceof Phase.Rolling && isOurs();
    }

    /** In an exercise nothing is taken back. */
    private Optional<Match> earlier() {
        return session.exercise().isPresent() ? Optional.empty() : match().undo();
    }

    private boolean playIfAllowed(Move move, double strokeSeconds) {
        Optional<Refusal> refusal = match().check(move);
        refusal.ifPresentOrElse(
                why -> remark(Commentary.refusal(match().setup().game(), why), true), () -> apply(move, strokeSeconds));
        return refusal.isEmpty();
    }

    private void apply(Move move, double strokeSeconds) {
        Match before = match();
        boolean sent = follower != null && follower.send(before, move);
        if (move instanceof Move.Shoot shoot) {
            // Online the stroke runs as it was meant until its error arrives, long before that could be seen.
            roll(
                    shoot,
                    sent ? shoot.strike().onBall(position().layout().cueBallId()) : before.struck(shoot),
                    -strokeSeconds);
        } else if (sent) {
            phase = new Phase.Waiting();
        } else {
            show(move, before.play(move));
        }
    }

    void roll(Move.Shoot shoot, Strike struck, double clock) {
        phase = new Phase.Rolling(shoot, struck, table.strike(position().layout(), struck, clock));
        if (!isOurs()) {
            news.moveOn();
        } else if (clock <= 0) {
            announce("", false);
            hasteBarred = true;
        }
    }

    /** Goes on to the match that any move but a shot has made. */
    void show(Move move, Match after) {
        Match before = match();
        boolean theirs = !isOurs();
        session.update(after);
        if (move instanceof Move.Place || move instanceof Move.Remove || move instanceof Move.SpotBall) {
            aim.follow(match().position());
            table.rest(match().position().layout());
        } else {
            String choice = move instanceof Move.Choose choose && follower != null && follower.isNextLate(before)
                    ? Commentary.lateDecision(before, choose)
                    : Commentary.decision(before, move);
            // The computer answers at once, before anyone has read why it was asked.
            boolean unread = theirs && !choice.isEmpty();
            announce(unread ? (news() + " " + choice).strip() : choice, unread && newsIsFault());
            beginTurn();
        }
    }

    /** Has the very shot that ran on the table judged, and reports it. False while a server has still to do so. */
    private boolean judge(Phase.Rolling rolling) {
        boolean late = follower != null && follower.isNextLate(match());
        Optional<Match> after = follower == null
                ? Optional.of(match().play(rolling.move(), rolling.shot()))
                : follower.next(match())
                        .filter(step -> Objects.equals(rolling.struck(), step.struck()))
                        .map(match()::adopt);
        after.ifPresent(judged -> {
            String who = Commentary.name(judged.setup(), position().turn());
            session.update(judged);
            report(judged.shot(judged.steps().size() - 1, rolling.shot()));
            if (late) {
                announce(who + " ran out of time. " + news(), true);
            }
        });
        return after.isPresent();
    }

    void takeBack(Match earlier) {
        Move undone = match().steps().get(earlier.steps().size()).move();
        Move.Shoot present = aim.move();
        boolean keepAim = isAiming() && aim.isDeliberate() && undone instanceof Move.Place;
        session.update(earlier);
        if (undone instanceof Move.Shoot shot
                && session.aimMemory().recall(position()).isEmpty()) {
            session.aimMemory().keep(position(), shot);
        } else if (keepAim) {
            session.aimMemory().keep(position(), present);
        }
        beginTurn();
        announce("Taken back.", false);
    }

    private void report(PlayedShot shot) {
        Exercise exercise = session.exercise().orElse(null);
        if (exercise == null) {
            announce(Commentary.verdict(match(), shot), shot.verdict().foul() != null);
            return;
        }
        session.judge(exercise, shot);
        announce(exercise.verdict(), false);
    }

    void beginTurn() {
        planner.cancel();
        session.save();
        Position position = match().position();
        table.rest(position.layout());
        aim.begin(position);
        if (follower != null && !follower.mayAct(match()) && !position.rackOver()) {
            phase = new Phase.Waiting();
        } else if (follower == null && !isOurs() && !position.rackOver()) {
            phase = new Phase.Thinking(planner.plan(match()));
        } else {
            phase = prompts.apply(this).<Phase>map(Phase.Asking::new).orElseGet(Phase.Aiming::new);
        }
        if (isAiming()) {
            session.aimMemory().recall(position).ifPresent(aim::adopt);
        }
        aimAtNews = aim.revision();
    }
}

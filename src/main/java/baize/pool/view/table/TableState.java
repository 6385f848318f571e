package baize.pool.view.table;

import baize.pool.match.Match;
import baize.pool.match.Referee;
import baize.pool.physics.CueClearance;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.table.BallCatalogue;
import baize.pool.table.BallSetLook;
import baize.pool.view.controls.PoolKeys;
import baize.pool.view.controls.PowerScale;
import baize.shell.InputSet;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import org.jspecify.annotations.Nullable;

/** What is on the table: the balls, the cue, their sounds and the flame. It shows shots and decides nothing. */
public final class TableState extends BaseAppState {
    public static final Setting<Boolean> IGNITE = Setting.flag("pool.igniteAtFullPower", false);

    private static final double FULL_POWER = 0.995;

    private final Shell shell;
    private final InputSet keys;
    private final Simulator simulator;
    private final BallSetLook looks;
    private EquipmentState equipment;
    private BilliardPhysicsControl physics;
    private CueStick cue;
    private @Nullable ShotSounds sounds;
    private @Nullable Showing showing;
    private int cueBall;
    private boolean alight;
    private double rate;
    private double pace = 1;

    /** {@code posed} is the strike as the cue shows it; {@code power} runs from 0 to 1. */
    private record Showing(Layout start, Strike strike, Strike posed, double power, Shot shot) {}

    public TableState(Shell shell, Referee referee) {
        this.shell = shell;
        keys = shell.controls().newSet();
        simulator = referee.simulator();
        looks = BallCatalogue.set(referee.game().ballLooks());
    }

    public TableSpec spec() {
        return simulator.table();
    }

    public CueStick cue() {
        return cue;
    }

    /** From the next {@link #rest} or {@link #strike} on, the pockets hold what dropped in the first {@code steps} of a match. */
    public void fillPockets(Match match, int steps) {
        physics.fillPockets(match, steps);
    }

    public void rest(Layout layout) {
        showing = null;
        follow(layout);
        physics.rest(layout);
        cue.hide();
        hush();
    }

    /** Has the control run a strike, and shows it from {@code start} seconds, negative to include the stroke. */
    public Shot strike(Layout layout, Strike strike, double start) {
        // The classic model ignores elevation, but its cue must not pass through a rail either.
        Strike posed = CueClearance.raised(simulator.table(), layout.balls(), strike);
        Shot shot = physics.strike(layout, strike);
        showing = new Showing(layout, strike, posed, PowerScale.power(strike.speed(), simulator.model()), shot);
        follow(layout);
        seek(start);
        return shot;
    }

    /** Jumps, silently. */
    public void seek(double seconds) {
        physics.setClock(seconds);
        poseCue(seconds);
    }

    /** Plays on, with sound. */
    public void playTo(double seconds) {
        accompany(physics.clock(), seconds);
        physics.setClock(seconds);
    }

    /** Lets the shot run by itself, at so many of its seconds to a real one; 0 holds it. */
    public void setRate(double factor) {
        rate = factor;
        physics.setRate(rate * pace);
        if (factor == 0) {
            hush();
        }
    }

    public double rate() {
        return rate;
    }

    /** Slow motion: a factor on the rate. */
    public void setPace(double factor) {
        pace = factor;
        physics.setRate(rate * pace);
    }

    /** The seconds of the shot that should pass in a real one just now, for whoever plays it by {@link #playTo}. */
    public double pace() {
        return pace * physics.haste();
    }

    /** Seconds since the strike; negative during the stroke. */
    public double clock() {
        return physics.clock();
    }

    public boolean isShotOver() {
        return physics.isOver();
    }

    public void hush() {
        if (sounds != null) {
            sounds.hush();
        }
    }

    public void toggleFlame() {
        alight = !alight;
    }

    @Override
    public void update(float tpf) {
        Settings settings = shell.profile().settings();
        equipment.follow(settings);
        double time = physics.clock();
        boolean scorched = showing != null
                && time > 0
                && time < showing.shot.duration()
                && showing.power >= FULL_POWER
                && settings.get(IGNITE);
        boolean down = showing != null
                && time > 0
                && !showing.shot.ballAt(cueBall, time).isInPlay();
        equipment.setBurning(cueBall, (alight || scorched) && !down);
    }

    @Override
    protected void initialize(Application app) {
        equipment = getState(EquipmentState.class);
        equipment.follow(shell.profile().settings());
        equipment.setTable(simulator.table(), looks);
        cue = new CueStick(equipment);
        physics = new BilliardPhysicsControl(
                simulator, equipment.balls(), id -> looks.ball(id).isStripe(), this::accompany);
        keys.onPress(PoolKeys.BURN, this::toggleFlame);
    }

    @Override
    protected void cleanup(Application app) {
        cue.hide();
        physics.update(0);
        equipment.setBurning(cueBall, false);

        if (sounds != null) {
            sounds.close();
            sounds = null;
        }
    }

    @Override
    protected void onEnable() {
        keys.enable();
        equipment.ballsNode().addControl(physics);
    }

    @Override
    protected void onDisable() {
        keys.disable();
        equipment.ballsNode().removeControl(physics);
        hush();
    }

    /** The flame belongs to whichever ball is to be struck. */
    private void follow(Layout layout) {
        if (layout.cueBallId() != cueBall) {
            equipment.setBurning(cueBall, false);
            cueBall = layout.cueBallId();
        }
    }

    private void accompany(double from, double to) {
        if (showing != null && !shell.profile().unattended()) {
            if (sounds == null) {
                sounds = new ShotSounds(getApplication(), shell.profile().settings(), simulator.table());
            }
            sounds.play(showing.shot, showing.strike, from, to);
        }
        poseCue(to);
    }

    private void poseCue(double seconds) {
        if (showing != null) {
            cue.stroke(showing.start, showing.posed, showing.power, seconds);
        }
    }
}

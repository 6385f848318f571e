package baize.pool.view;

import baize.hall.view.HallState;
import baize.pool.physics.Ball;
import baize.pool.physics.CueClearance;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.rules.Layout;
import baize.pool.rules.PlayedShot;
import baize.pool.table.BallCatalogue;
import baize.pool.view.table.EquipmentState;
import baize.shell.Settings;
import baize.shell.Shell;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import org.jspecify.annotations.Nullable;

/** What is on the table: the balls, the cue, their sounds and the flame. It shows shots and decides nothing. */
final class TableState extends BaseAppState {
    /** Below this a ball looks still, in m/s; a shot's last spinning on the spot is not worth waiting for. */
    private static final double STILL_SPEED = 1e-4;

    private static final double SPIN_OUT_HASTE = 4;
    private static final double FULL_POWER = 0.995;

    private final Shell shell;
    private final Simulator simulator;
    private EquipmentState equipment;
    private BilliardPhysicsControl physics;
    private CueStick cue;
    private @Nullable ShotSounds sounds;
    private @Nullable Showing showing;
    private double time;
    private boolean alight;

    /** {@code posed} is the strike as the cue shows it; {@code power} runs from 0 to 1. */
    private record Showing(Layout start, Strike strike, Strike posed, double power, Shot shot) {}

    TableState(Shell shell, Simulator simulator) {
        this.shell = shell;
        this.simulator = simulator;
    }

    HallState hall() {
        return getState(HallState.class);
    }

    CueStick cue() {
        return cue;
    }

    void rest(Layout layout) {
        showing = null;
        physics.rest(layout);
        cue.hide();
        hush();
    }

    /** Begins to show a shot at {@code start} seconds, negative to include the stroke. */
    void show(PlayedShot played, double start) {
        Layout layout = played.before().layout();
        Strike strike = played.struck();
        // The classic model ignores elevation, but its cue must not pass through a rail either.
        Strike posed = CueClearance.raised(simulator.table(), layout.balls(), strike);
        double power = Aim.powerFor(strike.speed(), simulator.model());
        showing = new Showing(layout, strike, posed, power, physics.strike(layout, strike));
        seek(start);
    }

    /** Jumps, silently. */
    void seek(double seconds) {
        time = seconds;
        physics.setTime(time);
        if (showing != null) {
            cue.stroke(showing.start, showing.posed, showing.power, time);
        }
    }

    /** Plays on, with sound. */
    void playTo(double seconds) {
        if (showing != null && !shell.profile().unattended()) {
            if (sounds == null) {
                sounds = new ShotSounds(getApplication(), shell.profile().settings(), simulator.table());
            }
            sounds.play(showing.shot, showing.strike, time, seconds);
        }
        seek(seconds);
    }

    /** Plays on by this much, hurrying while balls only spin, and returns whether the shot is over. */
    boolean advance(double seconds) {
        if (showing == null) {
            return true;
        }
        Shot shot = showing.shot;
        boolean onlySpinning = time > 1
                && time < shot.duration()
                && shot.ballsAt(time).stream().allMatch(ball -> ball.speed() < STILL_SPEED);
        playTo(time + (onlySpinning ? SPIN_OUT_HASTE * seconds : seconds));
        return time >= shot.duration() + BilliardPhysicsControl.DROP_SECONDS;
    }

    void hush() {
        if (sounds != null) {
            sounds.hush();
        }
    }

    void toggleFlame() {
        alight = !alight;
    }

    @Override
    public void update(float tpf) {
        Settings settings = shell.profile().settings();
        equipment.setColourBlind(settings.get(Settings.COLOUR_BLIND));
        boolean scorched = showing != null
                && time > 0
                && time < showing.shot.duration()
                && showing.power >= FULL_POWER
                && settings.get(PoolMode.IGNITE);
        boolean down = showing != null
                && time > 0
                && showing.shot.ballAt(Ball.CUE, time).isPocketed();
        equipment.setBurning(Ball.CUE, (alight || scorched) && !down);
    }

    @Override
    protected void initialize(Application app) {
        equipment = getState(EquipmentState.class);
        equipment.setTable(simulator.table(), BallCatalogue.POOL);
        cue = new CueStick(equipment);
        physics = new BilliardPhysicsControl(simulator, equipment.balls());
        equipment.ballsNode().addControl(physics);
        shell.controls().onPress(PoolKeys.BURN, this::toggleFlame);
    }

    @Override
    protected void cleanup(Application app) {
        cue.hide();
        physics.update(0);
        equipment.setBurning(Ball.CUE, false);
        equipment.ballsNode().removeControl(physics);
        if (sounds != null) {
            sounds.close();
        }
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}
}

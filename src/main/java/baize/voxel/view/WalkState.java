package baize.voxel.view;

import baize.mesh.Vec3;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.ScreenshotView;
import baize.shell.Shell;
import baize.threads.Daemons;
import baize.ui.Dialog;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.AutoWalker;
import baize.voxel.world.ChunkStreamer;
import baize.voxel.world.HallPlot;
import baize.voxel.world.WalkIntent;
import baize.voxel.world.Walker;
import baize.voxel.world.World;
import baize.voxel.world.Worlds;
import com.jme3.app.Application;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** One visit to the landscape: it joins the input to the walker, and the world to the scenery. */
final class WalkState extends ModeState {
    /** The same refusal is not repeated within this time. */
    private static final float QUIET_SECONDS = 5;

    /** The screenshot is taken from a little above the lawn, looking back at the hall. */
    private static final Vec3 PORTRAIT_FEET = new Vec3(-10.8, HallPlot.FLOOR + 0.7, 17.6);

    private static final double PORTRAIT_HEADING = Math.toRadians(38);

    private final Shell shell;
    private final Worlds worlds;
    private final long seed;
    private final WalkMode.@Nullable Spot start;
    private final WorldsDialog.Travel openWorld;
    World world;
    private WorldScene scene;
    private ExecutorService builder;
    private ChunkStreamer<ChunkPatches> streamer;
    private Walker walker;
    private BuildingTools tools;
    private Marking marking;
    private WalkInput input;
    private WalkHud hud;
    private LastPosition lastPosition;
    private @Nullable AutoWalker autoWalker;
    private boolean posed;
    private boolean wasAtEdge;
    private String lastExplained = "";
    private float secondsSinceExplained;

    WalkState(Shell shell, Worlds worlds, long seed, WalkMode.@Nullable Spot start, WorldsDialog.Travel openWorld) {
        super(shell);
        this.shell = shell;
        this.worlds = worlds;
        this.seed = seed;
        this.start = start;
        this.openWorld = openWorld;
    }

    Walker walker() {
        return walker;
    }

    @Override
    protected void initialize(Application app) {
        world = worlds.open(seed);
        scene = new WorldScene(app, shell.scene(), seed, shell.quality());
        builder = Executors.newSingleThreadExecutor(Daemons.named("baize-land-builder"));
        streamer = new ChunkStreamer<>(world, builder, scene);
        walker = new Walker(
                world, start == null ? HallPlot.DOORSTEP : world.surface(start.x(), start.z()), HallPlot.OUTWARD);
        lastPosition = new LastPosition(shell.profile().settings(), seed);
        tools = new BuildingTools(shell, world, worlds.history(seed), this::walker, this::explain);
        marking = new Marking(app, shell, world, worlds.saved(seed), this::walker);
        input = new WalkInput(shell, keys(), this::walker, tools, marking);
        hud = new WalkHud(shell, tools);
    }

    @Override
    protected void cleanup(Application app) {
        // Not interrupted: a read cut short would look like a damaged file. Its few short jobs run out.
        builder.shutdown();
        world.close();
        if (!shell.profile().unattended()) {
            lastPosition.leave(walker.feet());
        }
        scene.release();
        hud.release();
    }

    @Override
    public void update(float tpf) {
        WalkIntent stride = input.poll(tpf);
        if (!posed && !shell.screen().hasDialog()) {
            walker.advance(tpf, stride);
        }
        Vec3 eye = walker.eye();
        int radius = shell.profile().settings().get(WalkMode.RADIUS).intValue();
        streamer.update(eye.x(), eye.z(), radius);
        scene.view(eye, walker.gaze(), radius);
        scene.outline(
                tools.target().map(AimedBlock::cell).filter(cell -> !posed && !HallPlot.protects(cell.x(), cell.z())));
        marking.update();
        hud.update(tpf, walker, input.hasMouseLook());

        secondsSinceExplained += tpf;
        if (walker.isAtEdge() && !wasAtEdge) {
            explain("This is the edge of the world, ten million blocks from the hall.");
        }
        wasAtEdge = walker.isAtEdge();
        if (HallPlot.isInDoorway(walker.feet())) {
            shell.go(Place.POOL);
        }
    }

    @Override
    public boolean cancel() {
        return marking.cancel();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menu.add(menu.closing("Back to the door", () -> {
            lastPosition.leave(walker.feet());
            walker = new Walker(world, HallPlot.DOORSTEP, HallPlot.OUTWARD);
        }));
        lastPosition
                .find()
                .ifPresent(place -> menu.add(menu.closing(
                        "Back to where you were, " + WalkHud.distanceFromHome(place) + " out",
                        () -> walker = new Walker(world, place, walker.heading()))));
        menu.add(
                menu.closing("Your worlds", () -> new WorldsDialog(shell.screen(), worlds, seed, openWorld).show()),
                menu.closing(
                        input.hasMouseLook() ? "Use on-screen controls" : "Use mouse look", input::switchControls));
    }

    @Override
    public void stage(ScreenshotView view) {
        posed = true;
        walker = new Walker(world, PORTRAIT_FEET, PORTRAIT_HEADING);
    }

    @Override
    public boolean isSettled() {
        return streamer.isIdle();
    }

    @Override
    public void demonstrate(float tpf) {
        if (autoWalker == null) {
            // From the door, and not from the screenshot's pose, which faces a wall.
            walker = posed ? new Walker(world, HallPlot.DOORSTEP, HallPlot.OUTWARD) : walker;
            autoWalker = new AutoWalker(walker);
            posed = true;
        }
        autoWalker.advance(tpf);
    }

    private void explain(String refusal) {
        if (!refusal.equals(lastExplained) || secondsSinceExplained > QUIET_SECONDS) {
            lastExplained = refusal;
            secondsSinceExplained = 0;
            shell.screen().toast(refusal);
        }
    }
}

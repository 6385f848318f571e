package baize.voxel.view;

import baize.hall.OpenHall;
import baize.hall.view.HallState;
import baize.hall.view.TableProps;
import baize.mesh.Vec3;
import baize.shell.Landmark;
import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import baize.shell.Shell;
import baize.threads.Daemons;
import baize.ui.Dialog;
import baize.voxel.world.AimedBlock;
import baize.voxel.world.AutoWalker;
import baize.voxel.world.ChunkStreamer;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.HallPlot;
import baize.voxel.world.WalkIntent;
import baize.voxel.world.Walker;
import baize.voxel.world.World;
import baize.voxel.world.Worlds;
import com.jme3.app.Application;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** One walk, in the hall and the land round it: it joins the input to the walker, and the world to the scenery. */
final class WalkState extends ModeState {
    /** The screenshot is taken from a little above the lawn, looking back at the hall. */
    private static final Vec3 PORTRAIT_FEET = new Vec3(-10.8, HallPlot.FLOOR + 0.7, 17.6);

    private static final double PORTRAIT_HEADING = Math.toRadians(38);

    /** Metres from the threshold, for the picture of the doorway. */
    private static final double BEFORE_DOOR = 0.95;

    private final Shell shell;
    private final Worlds worlds;
    private final long seed;
    private final WalkMode.@Nullable Spot start;
    private final WorldsDialog.Travel openWorld;
    World world;
    ClubHouse house;
    private HallState hall;
    private PlayPrompt prompt;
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
        hall = getState(HallState.class);
        OpenHall room = hall.open();
        hall.props().ifPresent(TableProps::putOnShow);
        house = new ClubHouse(world, room);
        scene = new WorldScene(app, shell, seed, hall, room.openings());
        builder = Executors.newSingleThreadExecutor(Daemons.named("baize-land-builder"));
        streamer = new ChunkStreamer<>(world, builder, scene);
        walker = start == null
                ? walkerAt(shell.landmark())
                : house.at(world.surface(start.x(), start.z()), HallPlot.OUTWARD);
        lastPosition = new LastPosition(shell.profile().settings(), seed);
        tools = new BuildingTools(shell, world, worlds.history(seed), this::walker);
        marking = new Marking(app, shell, world, worlds.saved(seed), this::walker);
        prompt = new PlayPrompt(shell);
        input = new WalkInput(shell, keys(), this::walker, tools, marking, prompt);
        hud = new WalkHud(shell, tools, house.door());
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
        hall.props().ifPresent(TableProps::endShow);
        hall.close();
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

        if (walker.isAtEdge() && !wasAtEdge) {
            shell.screen().status("This is the edge of the world, ten million blocks from the hall.");
        }
        wasAtEdge = walker.isAtEdge();
        prompt.offer(house.attractionFor(walker));
    }

    @Override
    public boolean cancel() {
        return marking.cancel();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        menu.add(menu.closing(ClubHouse.isIndoors(walker.feet()) ? "Go outside" : "Back to the door", () -> {
            lastPosition.leave(walker.feet());
            walker = house.onDoorstep();
        }));
        lastPosition
                .find()
                .ifPresent(place -> menu.add(menu.closing(
                        "Back to where you were, " + WalkHud.distanceOf(place.minus(house.door())) + " out",
                        () -> walker = house.at(place, walker.heading()))));
        menu.add(
                menu.closing("Your worlds", () -> new WorldsDialog(shell.screen(), worlds, seed, openWorld).show()),
                menu.closing(
                        input.hasMouseLook() ? "Use on-screen controls" : "Use mouse look", input::switchControls));
    }

    @Override
    public void stage(ScreenshotView view) {
        posed = true;
        walker = view == ScreenshotView.DOORWAY
                ? house.atDoorway(BEFORE_DOOR)
                : house.at(PORTRAIT_FEET, PORTRAIT_HEADING);
    }

    @Override
    public boolean isSettled() {
        return streamer.isIdle();
    }

    @Override
    public void demonstrate(float tpf) {
        if (autoWalker == null) {
            // From the door, and not from the screenshot's pose, which faces a wall.
            walker = posed ? house.onDoorstep() : walker;
            autoWalker = new AutoWalker(walker);
            posed = true;
        }
        autoWalker.advance(tpf);
    }

    private Walker walkerAt(Landmark landmark) {
        return switch (landmark) {
            case TABLE -> house.beside(ClubHouse.Kind.TABLE);
            case CABINET -> house.beside(ClubHouse.Kind.CABINET);
            case DOOR -> house.onDoorstep();
        };
    }
}

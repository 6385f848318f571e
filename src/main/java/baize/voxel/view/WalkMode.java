package baize.voxel.view;

import baize.hall.Mood;
import baize.hall.Panorama;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.Profile;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.SettingsPage;
import baize.shell.Shell;
import baize.ui.ValueSlider;
import baize.voxel.world.SavedWorld;
import baize.voxel.world.Worlds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walking, in the hall and the landscape round it. Nothing of the land is built until it is walked in or looked at. */
public final class WalkMode implements Mode {
    /** A column of the land. */
    public record Spot(int x, int z) {}

    private static final long LEAST_RADIUS = 16;
    private static final long GREATEST_RADIUS = 256;
    private static final int PANORAMA_RADIUS = 40;
    private static final Setting<Long> SEED = Setting.whole("walk.seed", 539, Long.MIN_VALUE, Long.MAX_VALUE);

    static final Setting<Long> RADIUS = Setting.whole("walk.radius", 36, LEAST_RADIUS, GREATEST_RADIUS);

    private final Settings settings;
    private final Worlds worlds;
    private @Nullable Long givenSeed;
    private @Nullable Spot firstSpot;

    /**
     * Makes the mode.
     *
     * @param seed the world for this run; null for the one last chosen in the menu
     * @param firstSpot where the first visit starts; null for where the player stands
     */
    public WalkMode(Profile profile, @Nullable Long seed, @Nullable Spot firstSpot) {
        settings = profile.settings();
        worlds = new Worlds(profile.home(), profile.warn());
        this.givenSeed = seed;
        this.firstSpot = firstSpot;
    }

    @Override
    public Place place() {
        return Place.OUTSIDE;
    }

    @Override
    public ModeState open(Shell shell) {
        var visit = new WalkState(shell, worlds, shownSeed(), firstSpot, (seed, start) -> {
            firstSpot = start;
            givenSeed = null;
            settings.set(SEED, seed);
            shell.go(Place.OUTSIDE);
        });
        firstSpot = null;
        return visit;
    }

    /** A job for a worker: to paint what the hall's windows show of the present world. */
    public Panorama.Painter panoramaPainter(Mood mood) {
        long seed = shownSeed();
        SavedWorld world = worlds.saved(seed);
        return pause -> PanoramaPainter.paint(world, seed, PANORAMA_RADIUS, TimeOfDay.of(mood), pause);
    }

    @Override
    public void gameEnded() {
        worlds.save();
    }

    @Override
    public List<KeyBinding> keys() {
        return WalkKeys.ALL;
    }

    @Override
    public List<Gesture> gestures() {
        return List.of(
                new Gesture("Move or drag", "Look around"),
                new Gesture("Left button", "Dig, with mouse look"),
                new Gesture("Right button", "Build, with mouse look"),
                new Gesture("Middle button", "Hold the block in sight"),
                new Gesture("Wheel", "Hold the next block"));
    }

    @Override
    public void addSettings(SettingsForm form) {
        var radius = new ValueSlider(
                LEAST_RADIUS,
                GREATEST_RADIUS,
                4,
                () -> settings.get(RADIUS).doubleValue(),
                blocks -> settings.set(RADIUS, Math.round(blocks)));
        form.add(SettingsPage.PICTURE, "View radius outside", radius.withReadout(blocks -> Math.round(blocks) + " m"));
    }

    private long shownSeed() {
        return givenSeed == null ? settings.get(SEED) : givenSeed;
    }
}

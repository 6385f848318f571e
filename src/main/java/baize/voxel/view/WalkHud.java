package baize.voxel.view;

import baize.mesh.Vec3;
import baize.shell.Controls;
import baize.shell.Shell;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Screen;
import baize.ui.ShapeBatch;
import baize.ui.Text;
import baize.ui.Theme;
import baize.voxel.world.Cell;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.Walker;
import com.jme3.scene.Geometry;
import java.util.Locale;

/** The crosshair, the compass and coordinates, the block bar, and a few lines on the controls at the start of a visit. */
final class WalkHud {
    private static final float HINT_SECONDS = 12;

    private final Screen screen;
    private final Controls controls;
    private final Geometry crosshair = ShapeBatch.newGeometry();
    private final Compass compass = new Compass();
    private final BlockBar bar;

    private final Vec3 door;
    private Vec3 feet = Vec3.ZERO;
    private boolean outdoors;
    private boolean hasBeenOut;
    private boolean mouseLook;
    private float hintSecondsLeft = HINT_SECONDS;

    WalkHud(Shell shell, BuildingTools tools, Vec3 door) {
        this.door = door;
        screen = shell.screen();
        controls = shell.controls();
        new ShapeBatch()
                .line(-7, 0, 7, 0, 3.6f, Theme.SUNKEN)
                .line(0, -7, 0, 7, 3.6f, Theme.SUNKEN)
                .line(-7, 0, 7, 0, 1.8f, Theme.TEXT)
                .line(0, -7, 0, 7, 1.8f, Theme.TEXT)
                .drawInto(crosshair);
        Box home = Box.column(
                compass,
                Text.note("").following(this::wayHome).colour(Theme.TEXT),
                Text.note("").following(() -> Cell.containing(feet).coordinates()),
                // Keeps the panel's width steady, until the numbers outgrow it.
                Box.row().width(92));
        screen.overlay(home.gap(2).centred().panel(Theme.PANEL, 6, 8), Anchor.TOP_RIGHT, 0, 0);
        bar = new BlockBar(tools, screen.scale());
        Text inHand = Text.note("").following(() -> Text.caption(tools.inHand()));
        Box blocks = Box.column(bar, inHand.colour(Theme.TEXT).centred()).gap(2).panel(Theme.PANEL, 6, 5);
        screen.dock(Box.column().addWhen(() -> outdoors, blocks), Anchor.BOTTOM);
        Box hint = Box.column(Text.body("").following(this::hintText).centred()).panel(Theme.PANEL, 14, 8);
        if (!shell.profile().unattended()) {
            screen.canvas().attachChild(crosshair);
            // Messages appear in the same place.
            screen.overlay(
                    Box.column().addWhen(() -> hintSecondsLeft > 0 && !screen.hasToast(), hint), Anchor.TOP, 0, 0);
        }
    }

    void update(float tpf, Walker walker, boolean hasMouseLook) {
        feet = walker.feet();
        outdoors = !ClubHouse.isIndoors(feet);
        compass.point(door.minus(feet), walker.heading());
        crosshair.setLocalTranslation(screen.width() / 2, screen.height() / 2, 0);
        // The keys for building are news to a player who set out indoors.
        boolean firstOut = outdoors && !hasBeenOut;
        hasBeenOut |= outdoors;
        if (hasMouseLook != mouseLook || (firstOut && hasMouseLook)) {
            mouseLook = hasMouseLook;
            hintSecondsLeft = HINT_SECONDS;
        } else if (!screen.hasDialog()) {
            hintSecondsLeft -= tpf;
        }
    }

    void release() {
        bar.release();
    }

    /** Along the ground, in metres or kilometres. */
    static String distanceOf(Vec3 way) {
        double metres = Math.hypot(way.x(), way.z());
        return metres < 1000
                ? Math.round(metres) + " m"
                : String.format(Locale.ROOT, metres < 100_000 ? "%.1f km" : "%.0f km", metres / 1000);
    }

    private String wayHome() {
        return (outdoors ? "Home " : "Door ") + distanceOf(door.minus(feet));
    }

    private String hintText() {
        String walk = controls.keyName(WalkKeys.FORWARD) + " " + controls.keyName(WalkKeys.LEFT) + " "
                + controls.keyName(WalkKeys.BACK) + " " + controls.keyName(WalkKeys.RIGHT);
        String switchKey = controls.keyName(WalkKeys.SWITCH);
        if (!mouseLook) {
            return "Walk with " + walk + " or the stick. Drag anywhere to look around.\n" + switchKey
                    + " turns on mouse look. The compass points to the door.";
        }
        String moves = walk + " walks, " + controls.keyName(WalkKeys.SPRINT) + " sprints, "
                + controls.keyName(WalkKeys.JUMP) + " jumps, " + controls.keyName(WalkKeys.SNEAK) + " sneaks";
        String deeds = outdoors
                ? ", " + controls.keyName(WalkKeys.FLY) + " flies.\nLeft click digs, right click builds, "
                        + controls.keyName(WalkKeys.MARK) + " marks a model. "
                : ".\nWalk up to the table or the cabinet to play. ";
        return moves + deeds + switchKey + " frees the pointer.";
    }
}

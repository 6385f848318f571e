package baize.hall.editor;

import baize.hall.Light;
import baize.hall.Thing;
import baize.hall.view.HallState;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.ui.Screen;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The handles and the selection's outline, drawn flat over the view so that nothing can hide them. */
final class HandleOverlay {
    private static final ColorRGBA GUIDE = Theme.ACCENT.clone().setAlpha(0.45f);
    private static final ColorRGBA BAND = Theme.ACCENT.clone().setAlpha(0.12f);

    /** A selection of more things than this has one outline round all of it. */
    private static final int MOST_OUTLINES = 60;

    /** How much of each edge of the selection's box is drawn, from either end. */
    private static final double BRACKET = 0.22;

    private static final double FOOT_RADIUS = 0.08;
    private static final double CONE_LENGTH = 0.8;

    private final Workbench bench;
    private final HallState view;
    private final Screen screen;
    private final Camera camera;
    private final Geometry geometry = ShapeBatch.newGeometry();
    private List<Handle> handles = List.of();
    private List<Object> laidOut = List.of();
    private String hot = "";

    HandleOverlay(Workbench bench, HallState view, Screen screen, Camera camera) {
        this.bench = bench;
        this.view = view;
        this.screen = screen;
        this.camera = camera;
        screen.canvas().attachChild(geometry);
    }

    ScreenProjection lens() {
        return ScreenProjection.of(camera, screen.scale());
    }

    List<Handle> handles() {
        return handles;
    }

    Optional<Handle> handleAt(Vector2f point) {
        return handles.stream()
                .filter(handle -> handle.miss(point) < 1)
                .min(Comparator.comparingDouble(handle -> handle.miss(point)));
    }

    /** Draws again if anything has changed. {@code lit} is the handle under the pointer, or being dragged; {@code band} is the diagonal of the box that is being drawn round things. */
    void update(@Nullable Handle lit, Optional<ScreenProjection.Stroke> band) {
        ScreenProjection lens = lens();
        // A light that has been cut away with its wall has no marker either; one that merely hangs in the way keeps it.
        List<Thing> lights = bench.hall().things().stream()
                .filter(thing -> thing.light() != null && !thing.hidden() && !thing.locked())
                .filter(thing -> !(view.isCutAway(thing.id()) && Placement.isOnWall(thing)))
                .toList();
        List<Object> now = List.of(lens, lights, bench.selection().things(), bench.tool(), band);
        String nowHot = lit == null ? "" : lit.name();
        if (now.equals(laidOut) && nowHot.equals(hot)) {
            return;
        }
        laidOut = now;
        hot = nowHot;
        handles = Handles.layOut(lights, bench.movable(), bench.selection().name(), bench.tool(), lens);
        ShapeBatch shapes = new ShapeBatch();
        outlineSelection(shapes, lens);
        band.ifPresent(diagonal -> paintBand(shapes, diagonal));
        handles.forEach(handle -> handle.paint(shapes, handle.name().equals(hot)));
        shapes.drawInto(geometry);
    }

    private void outlineSelection(ShapeBatch shapes, ScreenProjection lens) {
        List<Thing> things = bench.selection().things();
        if (things.size() <= MOST_OUTLINES) {
            things.forEach(thing -> outline(shapes, lens, thing));
        } else {
            brackets(shapes, lens, bench.geometry().worldBounds(things), Affine.IDENTITY);
        }
    }

    private static void paintBand(ShapeBatch shapes, ScreenProjection.Stroke diagonal) {
        Vector2f from = diagonal.from();
        Vector2f to = diagonal.to();
        shapes.rectangle(
                        Math.min(from.x, to.x),
                        Math.min(from.y, to.y),
                        Math.abs(to.x - from.x),
                        Math.abs(to.y - from.y),
                        0,
                        BAND)
                .line(from.x, from.y, to.x, from.y, 1, Theme.ACCENT)
                .line(to.x, from.y, to.x, to.y, 1, Theme.ACCENT)
                .line(to.x, to.y, from.x, to.y, 1, Theme.ACCENT)
                .line(from.x, to.y, from.x, from.y, 1, Theme.ACCENT);
    }

    private void outline(ShapeBatch shapes, ScreenProjection lens, Thing thing) {
        Vec3 at = thing.transform().position();
        if (thing.shape() != null) {
            brackets(
                    shapes,
                    lens,
                    bench.geometry().localBounds(thing),
                    thing.transform().toAffine());
        } else {
            lens.toScreen(at).ifPresent(point -> shapes.ring(point.x, point.y, 15, 2, Theme.ACCENT));
        }
        Light light = thing.light();
        if (light != null && light.kind().hasPosition()) {
            // A plumb line shows how far away the light is, which its marker alone cannot.
            Vec3 foot = new Vec3(at.x(), 0, at.z());
            draw(shapes, lens, List.of(at, foot), 1, GUIDE);
            draw(shapes, lens, Handles.circle(foot, Vec3.UP, FOOT_RADIUS), 1, GUIDE);
        }
        if (light != null && light.kind() == Light.Kind.SPOT && thing.shape() == null) {
            cone(shapes, lens, at, thing.transform().direction(), Math.toRadians(light.cone()));
        }
    }

    private static void brackets(ShapeBatch shapes, ScreenProjection lens, Bounds box, Affine affine) {
        List<Vec3> corners = box.corners().stream().map(affine::point).toList();
        for (int corner = 0; corner < corners.size(); corner++) {
            Vec3 from = corners.get(corner);
            for (int axisBit = 1; axisBit < corners.size(); axisBit *= 2) {
                Vec3 to = from.towards(corners.get(corner ^ axisBit), BRACKET);
                draw(shapes, lens, List.of(from, to), 1.6f, Theme.ACCENT);
            }
        }
    }

    private static void cone(ShapeBatch shapes, ScreenProjection lens, Vec3 apex, Vec3 way, double radians) {
        Vec3 centre = apex.plus(way.times(CONE_LENGTH * Math.cos(radians)));
        List<Vec3> rim = Handles.circle(centre, way, CONE_LENGTH * Math.sin(radians));
        draw(shapes, lens, rim, 1, GUIDE);
        for (int quarter = 0; quarter < 4; quarter++) {
            draw(shapes, lens, List.of(apex, rim.get(quarter * rim.size() / 4)), 1, GUIDE);
        }
    }

    private static void draw(
            ShapeBatch shapes, ScreenProjection lens, List<Vec3> path, float thickness, ColorRGBA colour) {
        lens.toScreen(path).forEach(s -> shapes.line(s.from().x, s.from().y, s.to().x, s.to().y, thickness, colour));
    }
}

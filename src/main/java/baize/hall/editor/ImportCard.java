package baize.hall.editor;

import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.ModelFit;
import baize.hall.saved.ModelFit.Unit;
import baize.hall.saved.ModelFit.Up;
import baize.mesh.Vec3;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Offers other units and the other up axis for the model that has just arrived, while it stays selected. It asks
 * nothing: the model already stands in the hall by a guess, and each choice is an edit that Undo takes back.
 */
final class ImportCard {
    private static final float CAPTION_WIDTH = 44;

    /** Metres: units that would make the model smaller or larger than this cannot be chosen. */
    private static final double SHORTEST = 0.005;

    private static final double LONGEST = 20;

    private record Arrival(Shape shape, ModelFit guess) {}

    private final Workbench bench;
    private @Nullable Arrival arrival;

    ImportCard(Workbench bench) {
        this.bench = bench;
    }

    void offer(Shape shape, ModelFit guess) {
        arrival = new Arrival(shape, guess);
    }

    boolean isShown() {
        return subject().isPresent();
    }

    Box panel() {
        Box units = Box.row().gap(3);
        for (Unit unit : Unit.values()) {
            units.addGrowing(new PushButton(caption(unit), () -> choose(unit))
                    .selectedWhen(() -> unit().equals(Optional.of(unit)))
                    .enabledWhen(() -> isPlausible(unit)));
        }
        Box up = Box.row().gap(3);
        for (Up axis : Up.values()) {
            up.add(new PushButton(axis + " up", () -> choose(axis)).selectedWhen(() -> isUp(axis)));
        }
        return Box.column(
                        Text.strong("").following(this::size),
                        Box.field("Units", CAPTION_WIDTH, units),
                        Box.field(
                                "Axis",
                                CAPTION_WIDTH,
                                up.addSpring().add(new PushButton("Done", () -> arrival = null))))
                .gap(6)
                .panel();
    }

    private static String caption(Unit unit) {
        return switch (unit) {
            case METRES -> "m";
            case CENTIMETRES -> "cm";
            case MILLIMETRES -> "mm";
            case INCHES -> "inches";
            case UNKNOWN -> "1 m long";
        };
    }

    private Optional<Thing> subject() {
        return bench.selected()
                .filter(thing -> arrival != null && arrival.shape().equals(thing.shape()));
    }

    private ModelFit guess() {
        return Objects.requireNonNull(arrival).guess();
    }

    /** As it would measure if it had not been turned about the vertical. */
    private String size() {
        return subject()
                .map(thing -> {
                    Vec3 turn = thing.transform().rotation();
                    Transform squared = thing.transform().withRotation(new Vec3(turn.x(), 0, turn.z()));
                    Vec3 size = bench.worldBounds(thing.withTransform(squared)).size();
                    return length(size.x()) + " wide, " + length(size.y()) + " high, " + length(size.z()) + " deep";
                })
                .orElse("");
    }

    private static String length(double metres) {
        if (metres >= 0.995) {
            return String.format(Locale.ROOT, "%.2f m", metres);
        }
        return metres >= 0.0995 ? Math.round(100 * metres) + " cm" : Math.round(1000 * metres) + " mm";
    }

    /** Empty once the model has been scaled in another way. */
    private Optional<Unit> unit() {
        return subject()
                .flatMap(thing -> Stream.concat(Stream.of(guess().unit()), Stream.of(Unit.values()))
                        .filter(unit -> thing.transform().scale().equals(scaleFor(unit)))
                        .findFirst());
    }

    private boolean isPlausible(Unit unit) {
        double length = isShown() ? guess().longestSide() * guess().metresFor(unit) : 0;
        return length >= SHORTEST && length <= LONGEST;
    }

    private boolean isUp(Up axis) {
        return subject()
                .filter(thing -> thing.transform().rotation().x() == tiltFor(axis))
                .isPresent();
    }

    private Vec3 scaleFor(Unit unit) {
        return Vec3.ONE.times(guess().metresFor(unit) / guess().metresFor(guess().unit()));
    }

    private double tiltFor(Up axis) {
        return axis.tilt() - guess().up().tilt();
    }

    private void choose(Unit unit) {
        change("change of units", place -> place.withScale(scaleFor(unit)));
    }

    private void choose(Up axis) {
        change(
                "change of the up axis",
                place -> place.withRotation(
                        new Vec3(tiltFor(axis), place.rotation().y(), 0)));
    }

    /** The middle of the base stays where it is, while there is room. */
    private void change(String label, UnaryOperator<Transform> change) {
        subject()
                .ifPresent(shown -> bench.edit(shown.id(), label, thing -> {
                    Thing changed = thing.withTransform(change.apply(thing.transform()));
                    return bench.keptClear(
                            thing,
                            Placement.moved(
                                    changed,
                                    bench.worldBounds(thing)
                                            .base()
                                            .minus(bench.worldBounds(changed).base())));
                }));
    }
}

package baize.hall.editor;

import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Things that a drag moves, turns and scales as one.
 *
 * @param frame what the drag changes: a single thing's own transform, or the middle of the base of several
 * @param riders what stands on them, piece by piece
 */
record Grasp(List<Thing> things, Bounds box, Transform frame, List<Grasp> riders) {
    static Grasp of(List<Thing> things, ThingGeometry geometry) {
        Bounds box = geometry.worldBounds(things);
        Transform frame = things.size() == 1
                ? things.get(0).transform()
                : Transform.IDENTITY.withPosition(Placement.tidy(box.base()));
        return new Grasp(things, box, frame, List.of());
    }

    Grasp carrying(List<Grasp> pieces) {
        return new Grasp(things, box, frame, pieces);
    }

    Optional<Thing> single() {
        return things.size() == 1 ? Optional.of(things.get(0)) : Optional.empty();
    }

    /** The things and their riders. */
    Stream<Thing> all() {
        return Stream.concat(things.stream(), riders.stream().flatMap(rider -> rider.things.stream()));
    }

    Transform frameMoved(Vec3 by) {
        return frame.withPosition(Placement.tidy(frame.position().plus(by)));
    }

    /** The things and their riders once the frame is {@code to}. Riders keep their size. */
    List<Thing> placed(Transform to) {
        if (to.equals(frame)) {
            return all().toList();
        }
        Affine change = frame.toAffine().inverse().then(to.toAffine());
        Vec3 growth = Vec3.ONE.times(to.scale().x() / frame.scale().x());
        List<Thing> placed = new ArrayList<>();
        for (Thing thing : things) {
            Transform own = thing.transform();
            placed.add(thing.withTransform(
                    things.size() == 1
                            ? to
                            : followed(own, change.point(own.position()), to).scaled(growth)));
        }
        Vec3 up = change.direction(Vec3.UP).unit();
        for (Grasp rider : riders) {
            for (Thing thing : rider.things) {
                Vec3 at = thing.transform().position();
                double height = at.y() - rider.box.min().y();
                Vec3 now = change.point(at.plus(0, -height, 0)).plus(up.times(height));
                placed.add(thing.withTransform(followed(thing.transform(), now, to)));
            }
        }
        return placed;
    }

    private Transform followed(Transform own, Vec3 position, Transform to) {
        return own.withPosition(Placement.tidy(position))
                .withRotation(Drags.turnedAlong(own.rotation(), frame.rotation(), to.rotation()));
    }
}

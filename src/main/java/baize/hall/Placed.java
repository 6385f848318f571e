package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;

/** A thing with the box round it in the hall, and what that says about its part in the room. A bare light's is a point. */
public record Placed(Thing thing, Bounds box) {
    /** Metres. A thing that is no higher is a floor or a rug, and one that begins no higher stands on the floor. */
    public static final double FLAT = 0.06;

    /** Metres between two things that touch, and between a bare light and what it is the bulb of. */
    private static final double TOUCH = 0.02;

    private static final double BULB = 0.15;

    /** Metres: the length from which a thing is a wall, and the room that a player needs before a way out. */
    private static final double WALL = 6;

    private static final double APPROACH = 0.9;

    static Placed of(Thing thing, HallAssets assets) {
        Shape shape = thing.shape();
        Bounds own = shape == null ? Bounds.at(Vec3.ZERO) : assets.bounds(shape);
        return new Placed(thing, own.transformed(thing.transform().toAffine()));
    }

    Placed moved(Vec3 offset) {
        Transform place = thing.transform();
        return new Placed(
                thing.withTransform(place.withPosition(place.position().plus(offset))), box.moved(offset));
    }

    /** Whether it is the table, or lies under, over or round all of it, as a floor or a model of a whole room does. */
    boolean isSetting() {
        Bounds table = Room.TABLE;
        boolean spansTable = box.min().x() <= table.min().x()
                && box.max().x() >= table.max().x()
                && box.min().z() <= table.min().z()
                && box.max().z() >= table.max().z();
        Light light = thing.light();
        boolean placeless = !isSolid() && light != null && !light.kind().hasPosition();
        return spansTable || placeless || box.max().y() < FLAT;
    }

    public boolean isSolid() {
        return thing.shape() != null;
    }

    boolean isWall() {
        return Math.max(box.size().x(), box.size().z()) > WALL;
    }

    /** Whether a click on it leads to another part of the game. */
    boolean isWayOut() {
        return thing.showsModel(Room.DOOR_MODEL) || thing.showsModel(Room.ARCADE_MODEL);
    }

    boolean standsOnFloor() {
        return isSolid() && box.min().y() < FLAT;
    }

    /** Whether one rests on, hangs on or is set into the other. Two that only stand side by side are not joined. */
    boolean isJoinedTo(Placed other) {
        if (standsOnFloor() && other.standsOnFloor()) {
            return surrounds(other) || other.surrounds(this);
        }
        return (isSolid() || other.isSolid())
                && box.grown(isSolid() && other.isSolid() ? TOUCH : BULB).meets(other.box);
    }

    /** The box that others must keep out of, which for a way out takes in the floor before it. */
    public Bounds claim() {
        if (!isWayOut()) {
            return box;
        }
        Vec3 forward = thing.transform().toAffine().direction(new Vec3(0, 0, 1));
        return box.union(box.moved(new Vec3(forward.x(), 0, forward.z()).unit().times(APPROACH)));
    }

    private boolean surrounds(Placed other) {
        return box.grown(TOUCH).meets(Bounds.at(other.box.centre()));
    }
}

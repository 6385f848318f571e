package baize.voxel.world;

import baize.hall.FloorPlan;
import baize.hall.OpenHall;
import baize.hall.Opening;
import baize.hall.Room;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The player's hall as it stands in a world, for a walker: the world's blocks, but for the room, where the walls and the
 * furniture take their place. The hall's frame is the land's turned half round, with its origin on the plot's floor.
 */
public final class ClubHouse implements SolidBlocks {
    /** Something to walk up to and play, with the box round it in the hall. */
    private record Attraction(Kind kind, Bounds box) {}

    /** What can be played. */
    public enum Kind {
        TABLE,
        CABINET
    }

    /** The share of the outdoor pace at which a room is crossed. */
    private static final double INDOOR_PACE = 0.6;

    /** Metres from the wall to the doorstep, and from an attraction to where its player gets up. */
    private static final double STEP_OUT = 2;

    private static final double SHORT_STEP = 0.75;
    private static final double STEP_BACK = 1.1;

    /** An attraction is offered within this many metres, and this cosine of the way that the player faces. */
    private static final double WITHIN_REACH = 1.25;

    private static final double IN_FRONT = 0.88;

    private static final double LOOK_DOWN = Math.toRadians(-12);

    private final SolidBlocks world;
    private final FloorPlan plan;
    private final Opening door;
    private final List<Attraction> attractions = new ArrayList<>();

    public ClubHouse(SolidBlocks world, OpenHall hall) {
        this.world = world;
        plan = new FloorPlan(hall);
        door = hall.doorways().get(0);
        attractions.add(new Attraction(Kind.TABLE, hall.table().body()));
        hall.cabinets().forEach(box -> attractions.add(new Attraction(Kind.CABINET, box)));
    }

    /** A direction of either frame, in the other. */
    public static Vec3 turned(Vec3 direction) {
        return new Vec3(0 - direction.x(), direction.y(), 0 - direction.z());
    }

    public static Vec3 toLand(Vec3 inHall) {
        return turned(inHall).plus(0, HallPlot.FLOOR, 0);
    }

    public static Vec3 toHall(Vec3 onLand) {
        return turned(onLand).plus(0, -HallPlot.FLOOR, 0);
    }

    /** Whether a point of the land is under the attic and within the walls. */
    public static boolean isIndoors(Vec3 point) {
        return isUnderAttic(point) && FloorPlan.isInHouse(point);
    }

    /** The middle of the threshold of the first door. */
    public Vec3 door() {
        return toLand(door.at(door.middle(), 0, Room.OUTER_WALL));
    }

    /** Outside, with the door behind. Only the porch is sure to be clear for more than a step. */
    public Walker onDoorstep() {
        Vec3 outward = turned(door.outward());
        boolean onPath = outward.z() > 0 && Math.abs(door().x() - HallPlot.DOOR_X) < 1 - Walker.HALF_WIDTH;
        return new Walker(this, door().plus(outward.times(onPath ? STEP_OUT : SHORT_STEP)), Walker.headingOf(outward));
    }

    /** Outside, looking in through the door at the table. */
    public Walker atDoorway(double distance) {
        Vec3 threshold = door.at(door.middle(), 0, Room.OUTER_WALL);
        // A little more aslant than the line to the table, to see past what stands beside the door.
        Vec3 away = threshold.unit().minus(door.outward().times(0.2)).unit();
        return facing(threshold.plus(away.times(distance)), Vec3.ZERO);
    }

    /** A step back from an attraction, and facing it; by the table if the hall has none of this kind. */
    public Walker beside(Kind kind) {
        Attraction found = attractions.stream()
                .filter(each -> each.kind() == kind)
                .findFirst()
                .orElse(attractions.get(0));
        Bounds box = found.box();
        Vec3 wanted = found.kind() == Kind.TABLE
                ? new Vec3(0, 0, box.max().z() + STEP_BACK)
                : box.centre().minus(box.centre().unit().times(STEP_BACK));
        return facing(plan.freePlaceNear(wanted), box.centre());
    }

    /** At a point of the land, or for one in the house at the nearest free place. */
    public Walker at(Vec3 feet, double heading) {
        return new Walker(this, isIndoors(feet) ? toLand(plan.freePlaceNear(toHall(feet))) : feet, heading);
    }

    /** What a walker stands at and faces. */
    public Optional<Kind> attractionFor(Walker walker) {
        if (!isIndoors(walker.feet())) {
            return Optional.empty();
        }
        Vec3 feet = toHall(walker.feet());
        Vec3 ahead = turned(Walker.ahead(walker.heading()));
        return attractions.stream()
                .filter(each -> FloorPlan.distance(feet, each.box()) < WITHIN_REACH)
                .filter(each -> FloorPlan.distance(feet.plus(ahead.times(WITHIN_REACH)), each.box()) == 0
                        || level(each.box().centre().minus(feet)).dot(ahead) > IN_FRONT)
                .min(Comparator.comparingDouble(each -> FloorPlan.distance(feet, each.box())))
                .map(Attraction::kind);
    }

    @Override
    public boolean isSolid(int x, int y, int z) {
        // The room's top layer stays solid: it is the ceiling, and bears the edges of the roof.
        return world.isSolid(x, y, z) && !(HallPlot.isRoom(x, y, z) && HallPlot.isRoom(x, y + 1, z));
    }

    @Override
    public boolean isKnown(int x, int z) {
        return world.isKnown(x, z);
    }

    @Override
    public Vec3 slide(Vec3 from, Vec3 to) {
        if (!isUnderAttic(to) || Math.max(Math.abs(to.x()), Math.abs(to.z())) > HallPlot.HALF_WIDTH + 1) {
            return to;
        }
        Vec3 start = toHall(from);
        Vec3 move = toHall(to).minus(start);
        double pace = FloorPlan.isInHouse(start) ? INDOOR_PACE : 1;
        double y = Math.min(start.y() + move.y(), plan.headroom(start) - Walker.HEIGHT);
        var raised = new Vec3(start.x(), y, start.z());
        Vec3 end = plan.slide(start, raised.plus(move.x() * pace, 0, move.z() * pace));
        return toLand(y > plan.headroom(end) - Walker.HEIGHT ? raised : end);
    }

    private Walker facing(Vec3 feetInHall, Vec3 targetInHall) {
        var walker = new Walker(this, toLand(feetInHall), Walker.headingOf(turned(targetInHall.minus(feetInHall))));
        walker.turn(0, LOOK_DOWN);
        return walker;
    }

    private static boolean isUnderAttic(Vec3 feet) {
        return feet.y() >= HallPlot.FLOOR && feet.y() < HallPlot.FLOOR + HallPlot.WALL_HEIGHT;
    }

    private static Vec3 level(Vec3 direction) {
        return new Vec3(direction.x(), 0, direction.z()).unit();
    }
}

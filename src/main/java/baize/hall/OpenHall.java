package baize.hall;

import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.BoxCut;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A hall as it is walked in: its doors stand open, and the walls have real holes behind them and behind the windows. */
public final class OpenHall {
    /** The face of the door's leaf, in the door's own frame. */
    private static final Bounds LEAF = new Bounds(
            new Vec3(-Room.DOOR_WIDTH / 2, 0, 0.085), new Vec3(Room.DOOR_WIDTH / 2, Room.DOOR_HEIGHT, 0.085));

    /** Metres between the jamb and the face of an open leaf. */
    private static final double LEAF_THICKNESS = 0.03;

    /** A cut this far inside the leaf's edge leaves the architrave whole. */
    private static final double SAW_CUT = 0.001;

    /** Metres. A room-sized thing that is lower is a floor. */
    private static final double LOWEST_WALL = 0.5;

    private final Hall hall;
    private final HallAssets assets;
    private final HallTable table;
    private final List<Opening> openings = new ArrayList<>();
    private final Map<String, List<Part>> altered = new HashMap<>();

    /** {@code hall} is as it is shown: fitted to its table, and without what is hidden. */
    public OpenHall(Hall hall, HallAssets assets, HallTable table) {
        this.hall = hall;
        this.assets = assets;
        this.table = table;
        for (Thing thing : hall.things()) {
            if (!(thing.showsModel(Room.DOOR_MODEL) && openDoor(thing)) && thing.shape() instanceof Shape.Model) {
                openWindow(thing);
            }
        }
        if (doorways().isEmpty()) {
            openings.add(Opening.PLAIN_DOORWAY);
        }
        hall.things().forEach(this::pierce);
    }

    public Hall hall() {
        return hall;
    }

    public HallTable table() {
        return table;
    }

    public List<Opening> openings() {
        return List.copyOf(openings);
    }

    /** At least one. */
    public List<Opening> doorways() {
        return openings.stream()
                .filter(each -> each.kind() == Opening.Kind.DOORWAY)
                .toList();
    }

    /** The parts of the things that differ from their models, by the things' ids. */
    public Map<String, List<Part>> alteredParts() {
        return Map.copyOf(altered);
    }

    /** The box round each arcade cabinet. */
    public List<Bounds> cabinets() {
        return hall.things().stream()
                .filter(thing -> thing.showsModel(Room.ARCADE_MODEL))
                .map(thing -> Placed.of(thing, assets).box())
                .toList();
    }

    List<Part> partsOf(Thing thing) {
        return altered.containsKey(thing.id()) ? altered.get(thing.id()) : FittedPictures.partsOf(thing, assets, table);
    }

    /** The leaf parts down the middle, and each half folds back into the thickness of the wall. */
    private boolean openDoor(Thing door) {
        Optional<Opening> doorway = Opening.of(Opening.Kind.DOORWAY, door, LEAF);
        doorway.ifPresent(found -> {
            openings.add(found);
            alter(door, part -> !part.showsLandOn(door), OpenHall::withLeafOpen);
        });
        return doorway.isPresent();
    }

    private static MeshData withLeafOpen(MeshData door) {
        double half = LEAF.max().x();
        double face = LEAF.max().z();
        var top = new Vec3(0, Room.DOOR_HEIGHT - SAW_CUT, 1);
        List<MeshData> pieces = new ArrayList<>();
        MeshData frame = door;
        for (int side = -1; side <= 1; side += 2) {
            Bounds leaf = Bounds.around(List.of(top, new Vec3(side * (half - SAW_CUT), -1, -1)));
            frame = BoxCut.outside(frame, leaf);
            pieces.add(BoxCut.inside(door, leaf)
                    .moved(-side * half, 0, -face)
                    .turned(0, -90.0 * side, 0)
                    .moved(side * (half - LEAF_THICKNESS), 0, face)
                    .withBacks());
        }
        pieces.add(frame);
        return MeshData.merge(pieces);
    }

    private void openWindow(Thing thing) {
        for (Part glass : partsOf(thing)) {
            if (glass.isGlassOf(thing)) {
                Opening.Kind kind = glass.showsLandOn(thing) ? Opening.Kind.WINDOW : Opening.Kind.PICTURE;
                Opening.of(kind, thing, glass.mesh().bounds()).ifPresent(window -> {
                    openings.add(window);
                    // The curtains are now seen from behind.
                    alter(thing, part -> !part.showsLandOn(thing), MeshData::withBacks);
                });
            }
        }
    }

    private void pierce(Thing thing) {
        Placed placed = Placed.of(thing, assets);
        if (!placed.isWall() || placed.box().max().y() < LOWEST_WALL) {
            return;
        }
        List<Bounds> holes = openings.stream()
                .filter(opening -> opening.kind() != Opening.Kind.PICTURE)
                .map(Opening::hole)
                .filter(placed.box()::meets)
                .toList();
        if (!holes.isEmpty()) {
            Affine place = thing.transform().toAffine();
            alter(thing, part -> true, mesh -> {
                MeshData left = mesh.transformed(place);
                for (Bounds hole : holes) {
                    left = BoxCut.outside(left, hole);
                }
                return left.transformed(place.inverse());
            });
        }
    }

    private void alter(Thing thing, Predicate<Part> kept, UnaryOperator<MeshData> change) {
        altered.put(
                thing.id(),
                partsOf(thing).stream()
                        .filter(kept)
                        .map(part -> part.withMesh(change.apply(part.mesh())))
                        .filter(part -> part.mesh().triangleCount() > 0)
                        .toList());
    }
}

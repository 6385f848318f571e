package baize.hall;

import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Primitives;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Open shelves of trophies, which hang in a hall for the eye only: a stored hall never has them. They take the place of
 * the painting over the sofa or, where the player has put something else there, the first free stretch of wall.
 */
public final class TrophyCase {
    public static final String ID = "trophy-case";

    // In metres.
    private static final double WIDTH = 1.16;
    private static final double DEPTH = 0.2;
    private static final double BOARD = 0.024;
    private static final double CUP_SHELF = 0.33;
    private static final double LOW_SHELF = 0.205;
    private static final double HEIGHT = CUP_SHELF + 3 * LOW_SHELF + 5 * BOARD;
    private static final Transform OVER_THE_SOFA = Transform.at(-0.45, 1.78, -Room.LENGTH / 2);
    private static final double SEARCH_STEP = 0.25;

    private static final int MOST_CUPS = 5;
    private static final int MOST_OTHERS = 12;

    private static final Finish WOOD = Finish.of(0xffdcc0, 0x403830, 40).textured(BundledTexture.WALNUT);
    private static final Finish LINING =
            Finish.of(0x2c3c64, 0, 4).withEmissive(new Rgb(0x0c1224)).textured(BundledTexture.FABRIC);
    private static final Finish METAL = Finish.of(0xffffff, 0xc8b890, 30).withEmissive(new Rgb(0x707070));

    private final List<Trophy> trophies;
    private final Shape shape;

    /** Builds the model, so call it on a worker. A shelf that is too short shows its finest. */
    public TrophyCase(List<Trophy> trophies, HallAssets assets) {
        this.trophies = List.copyOf(trophies);
        List<List<Trophy>> shelves =
                Stream.of(Trophy.Form.values()).map(this::shelf).toList();
        String key = shelves.stream()
                .map(shelf -> shelf.stream()
                        .map(trophy -> trophy.metal().name().substring(0, 1))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("-", ID + "/", ""));
        if (!trophies.isEmpty()) {
            assets.addParts(key, () -> parts(shelves));
        }
        shape = new Shape.Model(key);
    }

    public List<Trophy> trophies() {
        return trophies;
    }

    /** {@code hall} with the case on a wall; as it is if there are no trophies, or no room. */
    public Hall hungIn(Hall hall, HallAssets assets) {
        if (trophies.isEmpty()
                || hall.things().size() >= Hall.MAX_THINGS
                || hall.find(ID).isPresent()) {
            return hall;
        }
        List<Placed> solids = hall.things().stream()
                .map(thing -> Placed.of(thing, assets))
                .filter(placed -> placed.isSolid() && !placed.isSetting() && !placed.isWall())
                .toList();
        for (Transform place : places()) {
            Thing hung = Thing.of(ID, "Trophies", place, shape);
            Bounds box = Placed.of(hung, assets).box();
            List<Thing> inTheWay = solids.stream()
                    .filter(placed -> placed.box().meets(box))
                    .map(Placed::thing)
                    .toList();
            if (inTheWay.isEmpty()) {
                return hall.with(hung);
            }
            if (inTheWay.size() == 1 && isUsualPainting(inTheWay.get(0))) {
                return hall.without(inTheWay.get(0).id()).with(hung);
            }
        }
        return hall;
    }

    /** One that the player has changed in any way is theirs, and stays. */
    private static boolean isUsualPainting(Thing thing) {
        return thing.showsModel("painting") && Hall.standard().things().contains(thing);
    }

    private static List<Transform> places() {
        List<Transform> places = new ArrayList<>(List.of(OVER_THE_SOFA));
        int steps = (int) ((Room.WIDTH - WIDTH - 2 * DEPTH) / 2 / SEARCH_STEP);
        for (int turn = 0; turn < 360; turn += 90) {
            for (int step = -steps; step <= steps; step++) {
                Vec3 onFarWall = new Vec3(
                        step * SEARCH_STEP,
                        OVER_THE_SOFA.position().y(),
                        OVER_THE_SOFA.position().z());
                places.add(new Transform(
                        Affine.IDENTITY.turned(0, turn, 0).direction(onFarWall), new Vec3(0, turn, 0), Vec3.ONE));
            }
        }
        return places;
    }

    private List<Trophy> shelf(Trophy.Form form) {
        return trophies.stream()
                .filter(trophy -> trophy.form() == form)
                .sorted(Comparator.comparing(Trophy::metal).reversed())
                .limit(form == Trophy.Form.CUP ? MOST_CUPS : MOST_OTHERS)
                .toList();
    }

    /** Its origin is on the wall, behind its middle. */
    private static List<Part> parts(List<List<Trophy>> shelves) {
        List<MeshData> boards = new ArrayList<>(List.of(
                board(WIDTH + 0.06, 0.036, DEPTH + 0.03).moved(0, HEIGHT / 2 - BOARD + 0.018, 0),
                board(BOARD, HEIGHT, DEPTH).moved((WIDTH - BOARD) / 2, 0, 0),
                board(BOARD, HEIGHT, DEPTH).moved(-(WIDTH - BOARD) / 2, 0, 0)));
        List<MeshData> won = new ArrayList<>();
        double floor = HEIGHT / 2;
        for (int index = 0; index < shelves.size(); index++) {
            floor -= BOARD + (index == 0 ? CUP_SHELF : LOW_SHELF);
            boards.add(board(WIDTH - BOARD, BOARD, DEPTH - 0.005).moved(0, floor - BOARD / 2, 0));
            List<Trophy> shelf = shelves.get(index);
            double pitch = (WIDTH - 3 * BOARD) / Math.max(MOST_CUPS, shelf.size());
            for (int rank = 0; rank < shelf.size(); rank++) {
                // The finest in the middle, and the others to either side by turns.
                int place = rank % 2 == 0 ? -rank / 2 : (rank + 1) / 2;
                double x = (place - (shelf.size() % 2 == 0 ? 0.5 : 0)) * pitch;
                won.add(TrophyShapes.of(shelf.get(rank)).moved(x, floor, 0.55 * DEPTH));
            }
        }
        MeshData lining = Primitives.cube(WIDTH - BOARD, HEIGHT - BOARD, 0.02, 0.3)
                .moved(0, 0, 0.01)
                .tiled(3, 3);
        return List.of(
                Part.of("wood", MeshData.merge(boards).tiled(0.8, 2.2), WOOD),
                Part.of("lining", lining, LINING),
                Part.of("trophies", MeshData.merge(won), METAL));
    }

    private static MeshData board(double width, double height, double depth) {
        return Solids.roundedBox(new Vec3(width, height, depth), 0.005, 1, 0.4).moved(0, 0, depth / 2);
    }
}

package baize.pool.view.table;

import baize.mesh.Vec3;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Layout;
import baize.pool.rules.Verdict;
import baize.pool.table.PocketDrop;
import baize.pool.table.PocketWell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the balls that are down lie. A ball that is off the table is in the pocket where it was last seen to drop. A
 * pocket holds only so many, and as another comes the oldest sinks out of it.
 */
final class PottedBalls {
    /** Just before its drop, a ball still has its speed. */
    private static final double INSTANT = 1e-6;

    /** How long the balls of a full pocket take to make room. */
    private static final double SINKING_SECONDS = 0.12;

    private final TableSpec table;
    private final Map<Pocket, List<Vec3>> places = new EnumMap<>(Pocket.class);

    /** In the order in which they dropped. */
    private final Map<Integer, Pocket> lastSeen = new LinkedHashMap<>();

    private final Map<Pocket, List<Integer>> contents = new EnumMap<>(Pocket.class);
    private final Map<Integer, Dropping> dropping = new HashMap<>();

    private record Dropping(double time, PocketDrop way) {}

    PottedBalls(TableSpec table) {
        this.table = table;
        table.pockets()
                .forEach(pocket ->
                        places.put(pocket.pocket(), PocketWell.of(table, pocket).restingPlaces(table.ballRadius())));
    }

    /** Forgets what it has seen, and finds where each ball last dropped in the first {@code steps} of a match. */
    void recall(Match match, int steps) {
        Deque<Shot> pots = new ArrayDeque<>();
        BallSet found = BallSet.EMPTY;
        for (int index = steps - 1;
                index >= 0 && !isRacking(match.steps().get(index).move());
                index--) {
            Verdict verdict = match.steps().get(index).verdict();
            // A match keeps no pockets, so those shots are simulated again: at most one for each ball.
            if (verdict != null && !verdict.pocketed().without(found).isEmpty()) {
                found = found.or(verdict.pocketed());
                pots.push(match.shot(index).shot());
            }
        }
        lastSeen.clear();
        pots.forEach(shot -> shot.events().forEach(this::see));
    }

    void rest(Layout onTable) {
        contents.clear();
        dropping.clear();
        lastSeen.forEach((ball, pocket) -> {
            if (!onTable.has(ball)) {
                contentsOf(pocket).add(ball);
            }
        });
    }

    void play(Layout start, Shot shot) {
        rest(start);
        for (ShotEvent event : shot.events()) {
            Pocket pocket = event.pocket();
            see(event);
            if (pocket != null) {
                Vec3 rest = placeIn(pocket, Math.min(contentsOf(pocket).size(), capacityOf(pocket) - 1));
                contentsOf(pocket).add(event.ball());
                var way = new PocketDrop(
                        table,
                        table.pocket(pocket),
                        shot.ballAt(event.ball(), Math.max(0, event.time() - INSTANT)),
                        rest);
                dropping.put(event.ball(), new Dropping(event.time(), way));
            }
        }
    }

    /** The centre of a ball that is down at this time of the shot, unless it is out of sight. */
    Optional<Vec3> centreOf(int ball, double time) {
        Pocket pocket = lastSeen.get(ball);
        if (pocket == null || !contentsOf(pocket).contains(ball)) {
            return Optional.empty();
        }
        List<Integer> balls = contentsOf(pocket);
        int order = balls.indexOf(ball);
        int first = Math.min(order, capacityOf(pocket) - 1);
        double sunk = balls.stream()
                .skip(Math.max(order + 1, capacityOf(pocket)))
                .map(dropping::get)
                .mapToDouble(later ->
                        later == null ? 1 : Math.max(0, Math.min(1, (time - later.time) / SINKING_SECONDS)))
                .sum();
        if (sunk >= first + 1) {
            return Optional.empty();
        }
        Vec3 lying = placeIn(pocket, first - (int) sunk).towards(placeIn(pocket, first - (int) sunk - 1), sunk % 1);
        Dropping own = dropping.get(ball);
        return Optional.of(
                own == null
                        ? lying
                        : lying.plus(own.way.centreAt(time - own.time).minus(placeIn(pocket, first))));
    }

    private void see(ShotEvent event) {
        Pocket pocket = event.pocket();
        if (pocket != null || event.kind() == ShotEvent.Kind.OFF_TABLE) {
            lastSeen.remove(event.ball());
        }
        if (pocket != null) {
            lastSeen.put(event.ball(), pocket);
        }
    }

    private static boolean isRacking(Move move) {
        return move instanceof Move.NextRack || move instanceof Move.Arrange;
    }

    private List<Integer> contentsOf(Pocket pocket) {
        return contents.computeIfAbsent(pocket, empty -> new ArrayList<>());
    }

    private int capacityOf(Pocket pocket) {
        return places.getOrDefault(pocket, List.of()).size();
    }

    /** The place before the first is under the pocket's floor. */
    private Vec3 placeIn(Pocket pocket, int index) {
        return places.getOrDefault(pocket, List.of())
                .get(Math.max(0, index))
                .plus(0, index < 0 ? -2 * table.ballRadius() : 0, 0);
    }
}

package baize.pool.practice;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.PlayedShot;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Table;
import baize.pool.rules.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A race against an opponent who never misses. The player breaks, takes ball in hand, and must pot every ball, hitting
 * the lowest first each time. One miss or foul gives the ghost the rack.
 */
public final class GhostRace implements Exercise {
    /** The racks that win. */
    public static final int TARGET = 5;

    /** The places of a fifteen-ball triangle, counted row by row, that each size of rack takes. */
    private static final Map<Integer, List<Integer>> PLACES = Map.of(
            3, List.of(0, 1, 2),
            6, List.of(0, 1, 2, 3, 4, 5),
            9, List.of(0, 1, 2, 3, 5, 7, 8, 12, 4));

    /** The numbers of balls that it can be played with. */
    public static final List<Integer> SIZES = PLACES.keySet().stream().sorted().toList();

    // A race is scored by its margin: so many points for a draw, and so many for each rack either way.
    private static final int LEVEL = 50;
    private static final int PER_RACK = 10;

    private enum Stage {
        BREAK,
        IN_HAND,
        RUNNING,
        RACK_OVER
    }

    private final int size;
    private final Random random;
    private Stage stage = Stage.BREAK;
    private Tally racks = Tally.ZERO;
    private int ballOn = 1;
    private int shots;
    private String verdict = "";

    /** {@code size} is one of {@link #SIZES}. */
    public GhostRace(int size, long seed) {
        this.size = size;
        random = new Random(seed);
    }

    public static String id(int size) {
        return "ghost-" + size;
    }

    public static String title(int size) {
        return "The " + size + "-ball ghost";
    }

    /** The racks, the player's first, of a race that scored {@code points}. */
    public static Tally racksOf(int points) {
        int margin = (points - LEVEL) / PER_RACK;
        return new Tally(TARGET + Math.min(0, margin), TARGET - Math.max(0, margin));
    }

    public int size() {
        return size;
    }

    /** The player's, and then the ghost's. */
    public Tally racks() {
        return racks;
    }

    public boolean isBreak() {
        return stage == Stage.BREAK;
    }

    public boolean isRackOver() {
        return stage == Stage.RACK_OVER;
    }

    public boolean isOver() {
        return Math.max(racks.first(), racks.second()) >= TARGET;
    }

    /** Begins a rack, and gives the move that sets it up. */
    public Move nextRack() {
        stage = Stage.BREAK;
        ballOn = 1;
        Match racked = Match.start(setup());
        Layout full = racked.position().layout();
        TableSpec table = racked.referee().table();
        double rowPitch = Math.sqrt(3) * table.ballRadius();
        List<Point> triangle = full.without(Ball.CUE).balls().stream()
                .map(Ball::position)
                .sorted(Comparator.<Point>comparingLong(place ->
                                Math.round((place.y() - table.footSpot().y()) / rowPitch))
                        .thenComparingDouble(Point::x))
                .toList();
        List<Integer> order =
                new ArrayList<>(IntStream.rangeClosed(1, size).boxed().toList());
        Collections.shuffle(order.subList(1, size - 1), random);
        Layout rack = Layout.of(List.of()).with(Ball.CUE, full.cueBall());
        List<Integer> places = Objects.requireNonNull(PLACES.get(size));
        for (int i = 0; i < size; i++) {
            rack = rack.with(order.get(i), triangle.get(places.get(i)));
        }
        return new Move.Arrange(rack);
    }

    @Override
    public String id() {
        return id(size);
    }

    @Override
    public Match start() {
        return Match.start(setup()).play(nextRack());
    }

    @Override
    public Match judge(Match match, PlayedShot shot) {
        if (shot.after().shots() <= shots) {
            return match;
        }
        shots = shot.after().shots();
        Game game = match.setup().game();
        ShotFacts facts = ShotFacts.of(match.referee().table(), shot.before().layout(), shot.shot());
        Optional<String> fault = isBreak() ? Optional.empty() : fault(game, facts);
        BallSet left = shot.after().layout().objectBalls();
        if (fault.isPresent()) {
            endRack(1, fault.get() + " The ghost takes the ");
        } else if (left.isEmpty()) {
            endRack(0, "Run out. You take the ");
        } else if (isBreak() && facts.firstHits().isEmpty()) {
            endRack(1, "The break hit no ball. The ghost takes the ");
        } else {
            stage = isBreak() ? Stage.IN_HAND : Stage.RUNNING;
            ballOn = left.lowest();
            verdict = left.size() + (left.size() == 1 ? " ball" : " balls") + " to go.";
        }
        return match;
    }

    @Override
    public String verdict() {
        return verdict;
    }

    @Override
    public String task() {
        return switch (stage) {
            case BREAK -> "Break from anywhere behind the line. A scratch on the break costs nothing.";
            case IN_HAND -> "Ball in hand: drag the cue ball anywhere, and start with the " + ballOn + ".";
            case RUNNING, RACK_OVER -> "Hit the " + ballOn + " first, and pot a ball.";
        };
    }

    @Override
    public Goal goal() {
        return Goal.hitting(ballOn);
    }

    @Override
    public InHand inHand() {
        return switch (stage) {
            case BREAK -> InHand.KITCHEN;
            case IN_HAND -> InHand.ANYWHERE;
            case RUNNING, RACK_OVER -> InHand.NONE;
        };
    }

    @Override
    public boolean isHelped() {
        return false;
    }

    @Override
    public OptionalInt result() {
        return isOver() ? OptionalInt.of(LEVEL + PER_RACK * (racks.first() - racks.second())) : OptionalInt.empty();
    }

    private Optional<String> fault(Game game, ShotFacts facts) {
        if (facts.strokeFoul() != null) {
            return Optional.of(facts.cueBallLost() ? "The cue ball was lost." : "That was a foul.");
        }
        if (!facts.firstHits().contains(ballOn)) {
            return Optional.of("The cue ball did not hit " + game.ballName(ballOn) + " first.");
        }
        return facts.pocketed().isEmpty() ? Optional.of("Nothing dropped.") : Optional.empty();
    }

    private void endRack(int winner, String words) {
        racks = racks.plus(winner, 1);
        stage = Stage.RACK_OVER;
        verdict = words + (isOver() ? "race" : "rack") + ": " + racks.first() + "–" + racks.second() + ".";
    }

    /** Always the same table, so that best scores compare. */
    private Setup setup() {
        return Setup.of(Games.FREE_PLAY)
                .physics(Physics.REAL)
                .table(Table.TOURNAMENT)
                .seed(random.nextInt(Integer.MAX_VALUE))
                .build();
    }
}

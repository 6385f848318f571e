package baize.pool.view.stroke;

import baize.pool.match.Move;
import baize.pool.match.Refusal;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.InHand;
import baize.pool.rules.Position;
import baize.pool.view.table.TableSpace;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.TurnState;
import com.jme3.math.Vector3f;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Moving balls by hand: the cue ball when the rules allow it, and any ball in practice. */
public final class BallInHand {
    /** A press within this many radii of a ball's centre picks it up. */
    private static final double GRIP_RADII = 1.6;
    /** Keeps a ball that is pushed against a limit just inside it, in metres. */
    private static final double SLACK = 1e-4;

    private final TurnState turn;
    private final BooleanSupplier fixedLayout;
    private boolean arranging;
    private boolean dragging;
    private int ball;

    /** Nothing can be moved while {@code fixedLayout} holds, as in a drill. */
    public BallInHand(TurnState turn, BooleanSupplier fixedLayout) {
        this.turn = turn;
        this.fixedLayout = fixedLayout;
    }

    public boolean isAvailable() {
        return mayMove(cueBall());
    }

    /** Whether the pointer and the arrows move balls instead of the cue. */
    public boolean isArranging() {
        return arranging && isAvailable();
    }

    public boolean isDragging() {
        return dragging && isAvailable();
    }

    /** The ball that would move. */
    int ball() {
        return (arranging || dragging) && mayMove(ball) ? ball : cueBall();
    }

    public void toggleArranging() {
        if (turn.isAiming() && !isAvailable()) {
            turn.announce(Commentary.refusal(Refusal.NOT_IN_HAND), true);
        }
        arranging = !isArranging() && isAvailable();
        ball = cueBall();
    }

    /** Returns whether there was anything to stop. */
    public boolean stop() {
        boolean busy = isArranging() || isDragging();
        arranging = false;
        dragging = false;
        return busy;
    }

    void selectNext() {
        int current = ball();
        ball = IntStream.range(current + 1, BallSet.CAPACITY)
                .filter(this::mayMove)
                .findFirst()
                .orElse(cueBall());
    }

    /** Picks up the ball at a place, if one there may be moved. Only the cue ball can be, unless arranging. */
    boolean pickUp(Point at) {
        Optional<Ball> nearest = turn.position().layout().balls().stream()
                .filter(each -> mayMove(each.id()) && (each.id() == cueBall() || isArranging()))
                .filter(each -> each.position().distanceTo(at) < GRIP_RADII * table().ballRadius())
                .min(Comparator.comparingDouble(each -> each.position().distanceTo(at)));
        nearest.ifPresent(found -> ball = found.id());
        dragging = nearest.isPresent();
        return dragging;
    }

    void drop() {
        dragging = false;
    }

    /** Slides the ball along a limit that it is pushed against, and leaves it where it was if another is in the way. */
    void moveTo(Point wanted) {
        double margin = table().ballRadius() + SLACK;
        boolean kitchen = turn.position().inHand() == InHand.KITCHEN;
        double farthest = kitchen ? table().headString() - SLACK : table().length() - margin;
        Point inside = new Point(
                Math.max(margin, Math.min(table().width() - margin, wanted.x())),
                Math.max(margin, Math.min(farthest, wanted.y())));
        Point place = !kitchen && table().canRest(wanted.x(), wanted.y()) ? wanted : inside;
        if (turn.play(new Move.Place(ball(), place))) {
            turn.announce(kitchen && wanted.y() > farthest ? Commentary.refusal(Refusal.OUTSIDE_KITCHEN) : "", true);
        }
    }

    void moveBy(Vector3f world) {
        Point from = turn.position().layout().at(ball());
        moveTo(TableSpace.toTable(
                table(), TableSpace.toWorld(table(), from.x(), from.y(), 0).addLocal(world)));
    }

    /** Practice: takes a ball off the table, or brings it back to the first free place from the foot spot towards the head. */
    public void toggle(int number) {
        if (!isAvailable() || !turn.match().setup().game().isFreePlay()) {
            return;
        }
        if (turn.position().layout().has(number)) {
            turn.play(new Move.Remove(number));
            return;
        }
        Point spot = table().footSpot();
        DoubleStream.iterate(spot.y(), y -> y > 0, y -> y - table().ballRadius())
                .mapToObj(y -> new Move.Place(number, new Point(spot.x(), y)))
                .filter(move -> turn.match().check(move).isEmpty())
                .findFirst()
                .ifPresent(turn::play);
    }

    private boolean mayMove(int number) {
        Position position = turn.position();
        return turn.isAiming()
                && !fixedLayout.getAsBoolean()
                && position.layout().has(number)
                && turn.match().referee().mayPlace(position, number);
    }

    private int cueBall() {
        return turn.position().layout().cueBallId();
    }

    private TableSpec table() {
        return turn.match().referee().table();
    }
}

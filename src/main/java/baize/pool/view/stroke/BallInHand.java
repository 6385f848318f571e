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
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Moving balls by hand: the cue ball when the rules allow it, and any ball in practice. */
public final class BallInHand {
    private final TurnState turn;
    private final Supplier<Optional<InHand>> limit;
    private boolean arranging;
    private boolean dragging;
    private int ball;

    /** While {@code limit} gives an area, as it does in an exercise, only the cue ball can be moved, and only there. */
    public BallInHand(TurnState turn, Supplier<Optional<InHand>> limit) {
        this.turn = turn;
        this.limit = limit;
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
            refuse(Refusal.NOT_IN_HAND);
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

    /** Picks up the ball under a pixel: the cue ball, or any while arranging, when a press on the cloth also fetches one. */
    Optional<Gesture> take(TablePicker picker, Vector2f pixel) {
        Optional<Ball> under =
                picker.ball(pixel).filter(each -> mayMove(each.id()) && (each.id() == cueBall() || isArranging()));
        if (under.isPresent()) {
            ball = under.get().id();
        } else if (isArranging() && picker.onTable(pixel).isPresent()) {
            picker.onTable(pixel).ifPresent(this::moveTo);
        } else {
            return Optional.empty();
        }
        return Optional.of(new Gesture() {
            @Override
            public void moved(Vector2f to, Vector2f movement) {
                dragging = true;
                picker.place(to).ifPresent(BallInHand.this::moveTo);
            }

            @Override
            public void close() {
                dragging = false;
                turn.moveOn();
            }
        });
    }

    /** Slides the ball along a limit that it is pushed against, and leaves it where it was if another is in the way. */
    void moveTo(Point wanted) {
        InHand area = area();
        Point place = HandArea.nearest(table(), area, ball(), wanted);
        Point onCloth = HandArea.nearest(table(), InHand.ANYWHERE, ball(), wanted);
        if (turn.play(new Move.Place(ball(), place)) && !area.covers(table(), onCloth)) {
            refuse(Refusal.outside(area));
        }
    }

    /** Where a ball may be put. */
    InHand area() {
        return turn.match().setup().game().isFreePlay()
                ? limit.get().orElse(InHand.ANYWHERE)
                : turn.position().inHand();
    }

    void moveBy(Vector3f world) {
        Point from = turn.position().layout().at(ball());
        moveTo(TableSpace.toTable(table(), TableSpace.toWorld(table(), from, 0).addLocal(world)));
    }

    /** Practice: takes a ball off the table, or brings it back to the first free place from the foot spot towards the head. */
    public void toggle(int number) {
        if (!isAvailable()
                || limit.get().isPresent()
                || !turn.match().setup().game().isFreePlay()) {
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

    private void refuse(Refusal why) {
        turn.remark(Commentary.refusal(turn.match().setup().game(), why), true);
    }

    private boolean mayMove(int number) {
        Position position = turn.position();
        return turn.isAiming()
                && limit.get()
                        .map(area -> area != InHand.NONE && number == cueBall())
                        .orElse(true)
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

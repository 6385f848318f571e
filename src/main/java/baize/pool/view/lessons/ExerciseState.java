package baize.pool.view.lessons;

import baize.pool.match.Move;
import baize.pool.physics.Point;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Exercise;
import baize.pool.practice.GhostRace;
import baize.pool.practice.Records;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.TurnState;
import baize.ui.Anchor;
import baize.ui.Screen;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.simsilica.lemur.Panel;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs an exercise at the table: its card, the cue as each shot opens, the hint, and the demonstration. */
public final class ExerciseState extends BaseAppState {
    /** How long the demonstration shows a stroke before playing it. */
    private static final float ADDRESS_SECONDS = 3;

    /** A stall must not use up the time in which the stroke is looked at. */
    private static final float LONGEST_FRAME_SECONDS = 0.25f;

    private final Screen screen;
    private final TurnState turn;
    private final Exercise exercise;
    private final LessonMenus menus;
    private final Records records;
    private @Nullable Panel card;

    /** The position that the cue was last set up in. */
    private @Nullable Position opened;

    /** The demonstration's stroke, while it waits to be played. */
    private Move.@Nullable Shoot addressed;

    private int aimAtAddress;
    private float secondsLeft;
    private boolean takenOver;

    public ExerciseState(Screen screen, TurnState turn, Exercise exercise, LessonMenus menus, Records records) {
        this.screen = screen;
        this.turn = turn;
        this.exercise = exercise;
        this.menus = menus;
        this.records = records;
    }

    public boolean hasHint() {
        return exercise instanceof DrillRun run && !run.drill().demonstration().isEmpty();
    }

    /** Sets the cue to the demonstration's stroke. */
    public void hint() {
        if (!hasHint()) {
            turn.remark("There is no hint here.", false);
        } else if (turn.isAiming() && exercise instanceof DrillRun run) {
            address(run, "The cue is set, so this try sets no record: ");
        }
    }

    /** No shot is taken back, but a drill begins again. */
    public void undo() {
        turn.finishShot();
        if (exercise instanceof DrillRun run && !run.shots().isEmpty()) {
            menus.start(run.drill());
        } else {
            turn.remark("There is nothing to take back.", true);
        }
    }

    @Override
    public void update(float tpf) {
        if (!turn.isAiming() || screen.hasDialog()) {
            return;
        }
        if (!turn.position().equals(opened)) {
            open();
        } else if (addressed != null) {
            demonstrate(addressed, tpf);
        }
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        card = ExerciseCard.of(screen, exercise, records, menus);
        screen.dockBetweenBars(card, Anchor.RIGHT);
    }

    @Override
    protected void onDisable() {
        if (card != null) {
            screen.undock(card);
        }
    }

    private void open() {
        opened = turn.position();
        // A stroke that is still waiting was never played: the player struck first.
        takenOver |= addressed != null;
        addressed = null;
        if (exercise instanceof DrillRun run && run.isWatched() && !takenOver) {
            addressed = address(run, "Watch: ").orElse(null);
            aimAtAddress = turn.aim().revision();
            secondsLeft = ADDRESS_SECONDS;
        } else if (!turn.aim().isDeliberate()) {
            glance();
        }
    }

    /** Points the cue at the ball to be hit, and leaves it to the player how to hit it. */
    private void glance() {
        Layout layout = turn.position().layout();
        if (exercise instanceof GhostRace race && race.isBreak()) {
            turn.aim().setForBreak();
        }
        Optional<Point> target = IntStream.of(
                        exercise.goal().hit().and(layout.objectBalls()).ids())
                .mapToObj(layout::at)
                .min(Comparator.comparingDouble(layout.cueBall()::distanceTo));
        target.ifPresent(turn.aim()::glanceAt);
    }

    private void demonstrate(Move.Shoot stroke, float tpf) {
        secondsLeft -= Math.min(tpf, LONGEST_FRAME_SECONDS);
        if (turn.aim().revision() != aimAtAddress) {
            addressed = null;
            takenOver = true;
            turn.announce("You have taken the cue. This try sets no record.", false);
        } else if (secondsLeft <= 0) {
            addressed = null;
            turn.play(stroke);
        }
    }

    /** The stroke suits only the demonstration's own position, so the balls are first moved there. */
    private Optional<Move.Shoot> address(DrillRun run, String opening) {
        return run.hint().map(shown -> {
            boolean elsewhere = !shown.before().layout().equals(turn.position().layout());
            if (elsewhere) {
                turn.play(new Move.Arrange(shown.before().layout()));
                opened = turn.position();
            }
            Move.Shoot stroke = new Move.Shoot(shown.struck(), Declaration.NONE);
            turn.aim().adopt(stroke);
            turn.announce(
                    (elsewhere ? "The balls now lie as in the demonstration. " : "") + opening
                            + Commentary.stroke(
                                    shown.struck(),
                                    turn.match().referee().simulator().model()) + ".",
                    false);
            return stroke;
        });
    }
}

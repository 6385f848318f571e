package baize.pool.practice;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One attempt at a drill. It ends at the first shot that fails, or when the last has passed. */
public final class DrillRun implements Exercise {
    /** The most that an attempt scores which does not reach the end. */
    private static final int NEARLY = Attempt.PASS - 1;

    private final Drill drill;
    private final List<Attempt> marks = new ArrayList<>();
    private final List<PlayedShot> shots = new ArrayList<>();
    private final boolean watched;
    private @Nullable List<PlayedShot> shown;
    private boolean helped;
    private boolean over;

    private DrillRun(Drill drill, boolean watched) {
        this.drill = drill;
        this.watched = watched;
        helped = watched;
    }

    public static DrillRun of(Drill drill) {
        return new DrillRun(drill, false);
    }

    /** An attempt for the demonstration to play. */
    public static DrillRun watching(Drill drill) {
        return new DrillRun(drill, true);
    }

    /** The attempt that the demonstration makes, played to its end. */
    public static DrillRun demonstrated(Drill drill) {
        DrillRun run = watching(drill);
        run.shown = List.of();
        Match match = drill.start();
        for (int next = 0; next < drill.demonstration().size() && !run.over; next++) {
            Strike strike = match.referee()
                    .cleared(match.position(), drill.demonstration().get(next).strike());
            match = match.play(new Move.Shoot(strike, Declaration.NONE));
            match = run.judge(match, match.lastShot().orElseThrow());
        }
        return run;
    }

    public Drill drill() {
        return drill;
    }

    public boolean isWatched() {
        return watched;
    }

    public boolean isOver() {
        return over;
    }

    /** The shots that have been played. */
    public List<PlayedShot> shots() {
        return List.copyOf(shots);
    }

    /** Out of 100: the mean of the shots' points, with none for those that were never reached. */
    public int points() {
        int mean =
                marks.stream().mapToInt(Attempt::points).sum() / drill.goals().size();
        return passed() ? mean : Math.min(NEARLY, mean);
    }

    public boolean passed() {
        return marks.size() == drill.goals().size() && marks.stream().allMatch(Attempt::passed);
    }

    /** The demonstration's shot at this point, if it has one. Whoever asks has been helped. */
    public Optional<PlayedShot> hint() {
        Optional<PlayedShot> next = over ? Optional.empty() : shownAt(marks.size());
        helped |= next.isPresent();
        return next;
    }

    @Override
    public String id() {
        return drill.id();
    }

    @Override
    public Match start() {
        return drill.start();
    }

    @Override
    public Match judge(Match match, PlayedShot shot) {
        if (over || shot.after().shots() <= marks.size()) {
            return match;
        }
        Goal goal = goal();
        Layout before = shot.before().layout();
        Strike model = shownAt(marks.size())
                .filter(played -> played.before().layout().equals(before))
                .map(PlayedShot::struck)
                .orElse(null);
        Examiner examiner =
                new Examiner(match.referee(), goal, before, shot.shot(), new StrokeAdvice(shot.struck(), model));
        Attempt mark = examiner.mark();
        marks.add(mark);
        shots.add(shot);
        over = !mark.passed() || marks.size() == drill.goals().size();
        Match ready = over || !goal.respot() ? match : respotted(match, examiner.potted());
        Layout left = ready.position().layout();
        if (!over && !drill.goals().stream().skip(marks.size()).allMatch(later -> later.isPossibleFrom(left))) {
            marks.set(marks.size() - 1, new Attempt(0, "A ball that a later shot needs went down too."));
            over = true;
        }
        return ready;
    }

    @Override
    public String verdict() {
        String feedback = marks.isEmpty() ? "" : marks.get(marks.size() - 1).feedback();
        if (!over || watched) {
            return feedback;
        }
        return points() + " out of 100" + (passed() ? (helped ? ", with help: no record. " : ": passed. ") : ". ")
                + feedback;
    }

    @Override
    public String task() {
        int all = drill.goals().size();
        return all == 1
                ? drill.instruction()
                : "Shot " + Math.min(all, marks.size() + 1) + " of " + all + ". " + goal().words(drill.game());
    }

    @Override
    public Goal goal() {
        return drill.goals().get(over ? marks.size() - 1 : marks.size());
    }

    @Override
    public InHand inHand() {
        return InHand.NONE;
    }

    @Override
    public boolean isHelped() {
        return helped;
    }

    @Override
    public OptionalInt result() {
        return over && !helped ? OptionalInt.of(points()) : OptionalInt.empty();
    }

    private Optional<PlayedShot> shownAt(int shot) {
        if (shown == null) {
            shown = demonstrated(drill).shots;
        }
        return shown.stream().skip(shot).findFirst();
    }

    private Match respotted(Match match, BallSet balls) {
        Match ready = match;
        for (int ball : balls.ids()) {
            Point spot = drill.balls().at(ball);
            Layout layout = ready.position().layout();
            Point free =
                    SavedLayout.nearestFreePlace(match.referee().table(), layout, Ball.at(ball, spot.x(), spot.y()));
            ready = ready.play(new Move.Arrange(layout.with(ball, free)));
        }
        return ready;
    }
}

package baize.pool.view.lessons;

import baize.pool.physics.Strike;
import baize.pool.practice.Course;
import baize.pool.practice.Drill;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Exercise;
import baize.pool.practice.GhostRace;
import baize.pool.rules.Position;
import baize.pool.view.session.PoolSession;
import baize.pool.view.session.TableChange;
import baize.pool.view.turn.Commentary;
import baize.pool.view.turn.Prompt;
import baize.pool.view.turn.TurnState;
import baize.shell.Shell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** The ways into a lesson, a player's own drill and a race against the ghost, and the questions at their ends. */
public final class LessonMenus {
    private final Shell shell;
    private final PoolSession session;

    private final OwnDrills own;

    public LessonMenus(Shell shell, PoolSession session) {
        this.shell = shell;
        this.session = session;

        own = new OwnDrills(shell);
    }

    public void showList() {
        new LessonsDialog(shell, session, this, own).show();
    }

    public void start(Drill drill) {
        begin(DrillRun.of(drill));
    }

    /** Adds a drill from a file to the player's own, and starts it. */
    public void open(Path file) {
        own.open(file).ifPresent(this::start);
    }

    /** What must be answered before the next shot of an exercise, if anything. */
    public Optional<Prompt> prompt(TurnState turn, Runnable replay) {
        Exercise exercise = session.exercise().orElse(null);
        if (exercise instanceof DrillRun run && run.isOver()) {
            return Optional.of(new Prompt(
                    lastStroke(run, turn), run.isWatched() ? afterWatching(run.drill()) : afterTrying(run, replay)));
        }
        if (exercise instanceof GhostRace race && race.isRackOver()) {
            Prompt.Option onward = race.isOver()
                    ? new Prompt.Option("Race again", () -> race(race.size()))
                    : new Prompt.Option("Next rack", () -> turn.play(race.nextRack()));
            return Optional.of(new Prompt(
                    "",
                    List.of(
                            onward,
                            new Prompt.Option("Replay", replay),
                            new Prompt.Option("Lessons", this::showList))));
        }
        return Optional.empty();
    }

    void watch(Drill drill) {
        begin(DrillRun.watching(drill));
    }

    void race(int size) {
        begin(new GhostRace(size, ThreadLocalRandom.current().nextLong()));
    }

    /** Goes to practice with the balls as they stand in {@code position} of the match on the table. */
    void practiseFrom(Position position) {
        TableChange.make(shell, session, () -> session.practiseFrom(position.layout()));
    }

    private void begin(Exercise exercise) {
        TableChange.make(shell, session, () -> session.start(exercise));
    }

    /** The cue's panel has gone back to a centre hit by now, and the feedback is about the stroke that was played. */
    private static String lastStroke(DrillRun run, TurnState turn) {
        Strike struck = run.shots().get(run.shots().size() - 1).struck();
        return "The stroke: "
                + Commentary.stroke(struck, turn.match().referee().simulator().model()) + ".";
    }

    private List<Prompt.Option> afterWatching(Drill drill) {
        return List.of(
                new Prompt.Option("Your turn", () -> start(drill)),
                new Prompt.Option("Watch again", () -> watch(drill)),
                new Prompt.Option("Lessons", this::showList));
    }

    private List<Prompt.Option> afterTrying(DrillRun run, Runnable replay) {
        Drill drill = run.drill();
        boolean done = run.passed() && !run.isHelped();
        List<Prompt.Option> options = new ArrayList<>();
        options.add(new Prompt.Option(run.passed() && !done ? "Try it alone" : "Try again", () -> start(drill)));
        Course.after(drill)
                .ifPresent(next -> options.add(done ? 0 : 1, new Prompt.Option("Next lesson", () -> start(next))));
        options.add(new Prompt.Option("Replay", replay));
        options.add(new Prompt.Option("Lessons", this::showList));
        return options;
    }
}

package baize.pool.practice;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.PlayedShot;
import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Sight;
import baize.store.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the demonstrations of drill files, and writes them into the files. It prefers the strokes that pass most often
 * with a person's error. A demonstration that is there already gives the kind of stroke: its cue, its elevation, and
 * roughly its spin and speed. With {@code --check} it only reports on what is there.
 */
public final class DemonstrationSearch {
    private static final double[] SPEED_FACTORS = {0.6, 0.72, 0.85, 1, 1.18, 1.4, 1.65};
    private static final double[] FREE_HEIGHTS = {-0.4, -0.2, 0, 0.3};

    /** In m/s: the middle of the speeds that are tried where no stroke is given. */
    private static final double FREE_SPEED = 1.6;

    // In degrees.
    private static final double INDIRECT_WINDOW = 14;
    private static final double INDIRECT_STEP = 0.25;

    private static final int HEADINGS_ON_A_BALL = 70;
    private static final int FINALISTS = 24;
    private static final int ERROR_PAIRS = 10;
    private static final int CLIMBS = 60;

    /** In ball radii: how far the tip may move from the one that is given. */
    private static final double TIP_FREEDOM = 0.11;

    private final Trials trials;
    private final @Nullable DrillStroke given;
    private final @Nullable Goal next;
    private final Random random = new Random(1);

    private record Valued(DrillStroke stroke, double value) {}

    private DemonstrationSearch(Trials trials, @Nullable DrillStroke given, @Nullable Goal next) {
        this.trials = trials;
        this.given = given;
        this.next = next;
    }

    public static void main(String[] arguments) throws IOException {
        boolean checking = false;
        for (String argument : arguments) {
            if (argument.equals("--check")) {
                checking = true;
                continue;
            }
            Drill drill = Drill.FORMAT.read(Path.of(argument));
            Drill solved = checking ? drill : solve(drill);
            if (!checking) {
                Drill.FORMAT.write(Path.of(argument), solved);
            }
            report(solved);
        }
    }

    static Drill solve(Drill drill) {
        List<DrillStroke> strokes = new ArrayList<>();
        DrillRun run = DrillRun.of(drill.with(drill.id(), List.of()));
        Match match = run.start();
        for (int shot = 0; shot < drill.goals().size(); shot++) {
            DrillStroke given = drill.demonstration().isEmpty()
                    ? null
                    : drill.demonstration().get(shot);
            Goal next = shot + 1 < drill.goals().size() ? drill.goals().get(shot + 1) : null;
            if (run.isOver()) {
                // The report shows the shot that failed; those after it only fill their places.
                strokes.add(strokes.get(shot - 1));
                continue;
            }
            strokes.add(new DemonstrationSearch(new Trials(match, run.goal()), given, next).best());
            Strike strike =
                    match.referee().cleared(match.position(), strokes.get(shot).strike());
            match = match.play(new Move.Shoot(strike, Declaration.NONE));
            match = run.judge(match, match.lastShot().orElseThrow());
        }
        return drill.with(drill.id(), strokes);
    }

    private DrillStroke best() {
        Comparator<Valued> byValue = Comparator.comparingDouble(Valued::value);
        List<Valued> scanned =
                scan().map(stroke -> new Valued(stroke, value(stroke, 0))).toList();
        // Of strokes that do equally well without error, a random few stand for the rest.
        List<Valued> shuffled = new ArrayList<>(scanned);
        Collections.shuffle(shuffled, random);
        Valued best = shuffled.stream()
                .sorted(byValue.reversed())
                .limit(FINALISTS)
                .map(each -> new Valued(each.stroke, value(each.stroke, ERROR_PAIRS)))
                .max(byValue)
                .orElseThrow();
        for (int climb = 0; climb < CLIMBS; climb++) {
            DrillStroke near = near(best.stroke, 1 - 0.9 * climb / CLIMBS);
            double value = value(near, ERROR_PAIRS);
            best = value > best.value ? new Valued(near, value) : best;
        }
        return best.stroke;
    }

    private Stream<DrillStroke> scan() {
        DrillStroke kind = given == null ? new DrillStroke(FREE_SPEED, 0, 0, 0, 0, null) : given;
        double[] heights = given == null ? FREE_HEIGHTS : new double[] {kind.height()};
        return headings(kind)
                .boxed()
                .flatMap(heading -> DoubleStream.of(SPEED_FACTORS)
                        .boxed()
                        .flatMap(factor -> DoubleStream.of(heights)
                                .mapToObj(
                                        height -> stroke(kind, kind.speed() * factor, heading, kind.side(), height))));
    }

    private DoubleStream headings(DrillStroke kind) {
        Goal goal = trials.goal();
        Layout layout = trials.ready().position().layout();
        if (goal.hit().isEmpty() || (goal.route() != null && !goal.route().isDirect())) {
            return DoubleStream.iterate(-INDIRECT_WINDOW, turn -> turn <= INDIRECT_WINDOW, turn -> turn + INDIRECT_STEP)
                    .map(turn -> kind.heading() + turn);
        }
        double diameter = 2 * trials.ready().referee().table().ballRadius();
        return IntStream.of(goal.hit().and(layout.objectBalls()).ids()).boxed().flatMapToDouble(ball -> {
            double centre = Lessons.heading(layout.cueBall(), layout.at(ball));
            double edge = Math.asin(Math.min(1, diameter / layout.cueBall().distanceTo(layout.at(ball))));
            // Side spin squirts the cue ball off the line by a degree or two.
            double window = Math.toDegrees(edge) + 4 * Math.abs(kind.side());
            return IntStream.rangeClosed(0, HEADINGS_ON_A_BALL)
                    .mapToDouble(step -> Math.toDegrees(centre) + window * (2.0 * step / HEADINGS_ON_A_BALL - 1));
        });
    }

    private DrillStroke near(DrillStroke from, double reach) {
        return stroke(
                from,
                from.speed() * Math.exp(0.08 * reach * random.nextGaussian()),
                from.heading() + 0.3 * reach * random.nextGaussian(),
                nearTip(from.side(), given == null ? 0 : given.side(), reach),
                nearTip(from.height(), given == null ? from.height() : given.height(), reach));
    }

    /** A tip on a centre line stays on it, and others move in steps that a person can see. */
    private double nearTip(double tip, double anchor, double reach) {
        double moved = tip + 0.05 * Math.round(0.6 * reach * random.nextGaussian());
        return anchor != 0 && Math.abs(moved - anchor) < TIP_FREEDOM && Math.abs(moved) >= 0.1 ? moved : tip;
    }

    private DrillStroke stroke(DrillStroke kind, double speed, double heading, double side, double height) {
        double fastest = trials.ready().referee().simulator().model().fullPowerSpeed();
        boolean miscue = Math.hypot(side, height) > 0.48;
        return new DrillStroke(
                rounded(Math.min(speed, fastest)),
                rounded(heading),
                kind.elevation(),
                rounded(miscue ? kind.side() : side),
                rounded(miscue ? kind.height() : height),
                kind.cue());
    }

    /** Its own points, its passes with error, the ease of the shot that it leaves, and its likeness to the one given. */
    private double value(DrillStroke stroke, int errorPairs) {
        Strike strike = stroke.strike();
        Attempt exact = trials.mark(strike);
        double value = exact.points();
        if (exact.passed()) {
            value += 100 * leave(strike)
                    + trials.withError(strike, errorPairs).stream()
                            .mapToDouble(attempt -> (attempt.passed() ? 100 : 0) + 0.3 * attempt.points())
                            .average()
                            .orElse(0);
        }
        return value - 12 * Math.abs(Math.log(stroke.speed() / (given == null ? FREE_SPEED : given.speed())));
    }

    /** From 0 to 1: how easy the next goal's best pot is. A slight angle is liked, and a short way to it. */
    private double leave(Strike strike) {
        if (next == null || !trials.goal().zones().isEmpty()) {
            return 0;
        }
        TableSpec table = trials.ready().referee().table();
        Shot shot = trials.simulate(strike);
        Layout rest = Layout.of(shot.balls());
        double easiest = 0;
        for (int ball : next.pot().and(rest.objectBalls()).ids()) {
            boolean seen = !new Sight(table, rest, BallSet.of(ball)).isSnookered(InHand.NONE);
            for (PocketSpec pocket : table.pockets()) {
                Point at = rest.at(ball);
                Point mouth = pocket.mouth().middle();
                boolean open = !pocket.pocket().isSide() || Math.abs(at.x() - mouth.x()) > Math.abs(at.y() - mouth.y());
                if (seen && open && (next.pocket() == null || next.pocket() == pocket.pocket())) {
                    double cut = Math.abs(Math.IEEEremainder(
                            Lessons.heading(at, mouth) - Lessons.heading(rest.cueBall(), at), 2 * Math.PI));
                    double angle = Math.max(0, 1 - Math.abs(Math.toDegrees(cut) - 20) / 40);
                    double reach = 1 + Math.abs(rest.cueBall().distanceTo(at) - 0.35);
                    easiest = Math.max(easiest, angle / reach / Math.max(1, 0.4 + at.distanceTo(mouth)));
                }
            }
        }
        List<Point> path = shot.path(Ball.CUE, 0, shot.duration());
        double travel = IntStream.range(1, path.size())
                .mapToDouble(i -> path.get(i - 1).distanceTo(path.get(i)))
                .sum();
        return easiest / Math.max(1, 0.7 + 0.3 * travel);
    }

    private static void report(Drill drill) {
        DrillRun run = DrillRun.demonstrated(drill);
        for (int shot = 0; shot < run.shots().size(); shot++) {
            PlayedShot played = run.shots().get(shot);
            Trials trials = Trials.of(drill, shot);
            Attempt mark = trials.mark(played.struck());
            System.out.println(Json.line(new Report(
                    drill.id(),
                    mark.points(),
                    trials.forgiveness(played.struck()),
                    mark.feedback(),
                    played.shot().events().stream()
                            .filter(event -> event.kind() == ShotEvent.Kind.CUSHION && event.ball() == Ball.CUE)
                            .map(event ->
                                    played.shot().ballAt(Ball.CUE, event.time()).position())
                            .toList(),
                    Layout.of(played.shot().balls()))));
        }
    }

    /** One shot's line: with where the cue ball met cushions, and where the balls stopped. */
    record Report(String id, int points, double forgiveness, String feedback, List<Point> cushions, Layout rest) {}

    private static double rounded(double value) {
        return Math.round(100 * value) / 100.0;
    }
}

package baize.pool.practice;

import baize.pool.match.Referee;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.Segment;
import baize.pool.physics.Shot;
import baize.pool.physics.ShotEvent;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.CaromCount;
import baize.pool.rules.Collisions;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Named;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Sight;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Marks one shot against its goal, and says what went wrong. */
final class Examiner {
    // Points for shots that fall short.
    private static final int CONTACT = 10;
    private static final int POT = 30;
    private static final int NEAR_MISS = 60;

    /** For a ball that is hidden in part. */
    private static final int HALF_HIDDEN = 80;

    /** In metres. A ball that misses its zone by more earns nothing for position. */
    private static final double FAR_MISS = 0.5;

    /** The share of a zone's radius, from its edge, over which the points rise from a pass to perfect. */
    private static final double GRADED_SHARE = 0.75;

    private final TableSpec table;
    private final Game game;
    private final Goal goal;
    private final Layout before;
    private final Shot shot;
    private final ShotFacts facts;
    private final StrokeAdvice advice;

    Examiner(Referee referee, Goal goal, Layout before, Shot shot, StrokeAdvice advice) {
        table = referee.table();
        game = referee.game();
        this.goal = goal;
        this.before = before;
        this.shot = shot;
        this.advice = advice;
        facts = ShotFacts.of(table, before, shot);
    }

    Attempt mark() {
        return contactFault()
                .or(this::potFault)
                .or(this::caromFault)
                .or(this::routeFault)
                .orElseGet(() -> Stream.concat(
                                hiding().stream(), goal.zones().stream().map(this::position))
                        .min(Comparator.comparingInt(Attempt::points))
                        .orElseGet(() -> new Attempt(Attempt.PERFECT, opening("just as asked."))));
    }

    /** The balls that dropped as the goal asks. */
    BallSet potted() {
        return BallSet.of(facts.drops().stream()
                .filter(drop -> goal.pot().contains(drop.ball()))
                .filter(drop -> goal.pocket() == null || drop.pocket() == goal.pocket())
                .mapToInt(Call::ball)
                .toArray());
    }

    private Optional<Attempt> contactFault() {
        if (!facts.offTable().isEmpty()) {
            return fault(0, "A ball left the table.", "Use less power.");
        }
        if (shot.isDoubleHit()) {
            return fault(0, "The tip hit the cue ball twice.", "Cut the ball thinner, or raise the cue.");
        }
        BallSet first = facts.firstHits();
        if (first.isEmpty() && !(goal.hit().or(goal.pot()).or(goal.hide()).isEmpty() && goal.carom() == null)) {
            return fault(0, "The cue ball hit no ball.", advice.onAim());
        }
        if (!goal.hit().isEmpty() && first.and(goal.hit()).isEmpty()) {
            return fault(0, "The cue ball hit " + game.ballName(first.lowest()) + " first.", advice.onAim());
        }
        return facts.cueBallLost() ? fault(0, "The cue ball went down.", advice.onControl()) : Optional.empty();
    }

    private Optional<Attempt> potFault() {
        if (goal.pot().isEmpty() || !potted().isEmpty()) {
            return Optional.empty();
        }
        BallSet astray = facts.pocketed().and(goal.pot());
        if (!astray.isEmpty()) {
            return fault(CONTACT, subject(astray.lowest()) + " dropped in the wrong pocket.", advice.onAim());
        }
        return Optional.of(new Attempt(CONTACT, new MissedPot(table, game, goal, before, shot).words(advice)));
    }

    private Optional<Attempt> caromFault() {
        Integer needed = goal.carom();
        if (needed == null) {
            return Optional.empty();
        }
        CaromCount made = CaromCount.of(facts);
        if (made.balls() == 2) {
            String had = made.cushions() == 0 ? "no cushion" : "only " + Goal.cushions(made.cushions());
            return made.cushions() >= needed
                    ? Optional.empty()
                    : fault(POT, "Both balls, but with " + had + " before the second.", advice.onAim());
        }
        int first = facts.firstHits().lowest();
        String nearest = IntStream.of(facts.rest().objectBalls().without(first).ids())
                .mapToObj(ball -> " missed " + game.ballName(ball) + " by "
                        + centimetres(nearestPass(shot, Ball.CUE, facts.rest().at(ball)) - 2 * table.ballRadius()))
                .findFirst()
                .orElse(" hit no second ball");
        return fault(CONTACT, "The cue ball" + nearest + ".", advice.onControl());
    }

    private Optional<Attempt> routeFault() {
        Route route = goal.route();
        if (route != null && !route.isFollowedBy(shot, potted(), table)) {
            return fault(POT, shortfall(route.demand() + "."), advice.onControl());
        }
        int reached = facts.toRailAfterContact().size();
        if (reached < goal.toCushion()) {
            String words = reached == 0
                    ? "no ball reached a cushion after the hit, which is a foul."
                    : "only " + reached + " of the " + goal.toCushion() + " balls needed reached a cushion.";
            return fault(POT, shortfall(words), "Hit harder.");
        }
        return Optional.empty();
    }

    private Optional<Attempt> hiding() {
        if (goal.hide().isEmpty()) {
            return Optional.empty();
        }
        if (goal.hide().and(facts.rest().objectBalls()).isEmpty()) {
            return fault(CONTACT, "The ball to hide went down.", advice.onAim());
        }
        Sight sight = new Sight(table, facts.rest(), goal.hide());
        if (sight.seesFullBall()) {
            return fault(POT, shortfall(Goal.oneOf(game, goal.hide()) + " can still be hit full."), advice.onControl());
        }
        return Optional.of(
                sight.seesAnyPart()
                        ? new Attempt(HALF_HIDDEN, "Hidden, though an edge still shows.")
                        : new Attempt(Attempt.PERFECT, "Hidden altogether."));
    }

    private Attempt position(Zone zone) {
        String name = Goal.name(game, zone.ball());
        Ball ball = shot.ball(zone.ball());
        if (!ball.isInPlay()) {
            return new Attempt(CONTACT, (subject(zone.ball()) + " went down. " + advice.onControl()).strip());
        }
        double miss = zone.missedBy(ball.position());
        if (miss <= 0) {
            double closeness = Math.min(1, -miss / (GRADED_SHARE * zone.radius()));
            String off = name + " stopped " + centimetres(miss + zone.radius()) + " from the middle of the circle.";
            return new Attempt(
                    Attempt.PASS + (int) (closeness * (Attempt.PERFECT - Attempt.PASS)),
                    opening(closeness == 1 ? "perfectly judged." : off));
        }
        int points = POT + (int) ((NEAR_MISS - POT) * Math.max(0, 1 - miss / FAR_MISS));
        String stopped = name + " stopped " + centimetres(miss);
        DoubleSummaryStatistics impacts =
                Collisions.of(shot, zone.ball()).mapToDouble(ShotEvent::time).summaryStatistics();
        boolean untouched = impacts.getCount() == 0;
        List<Point> path = shot.path(zone.ball(), untouched ? 0 : impacts.getMax(), shot.duration());
        List<Point> whole = shot.path(zone.ball(), untouched ? 0 : impacts.getMin(), shot.duration());
        boolean wasInside = nearestPass(whole, zone.centre()) <= zone.radius();
        String words;
        if (zone.missedBy(whole.get(0)) > 0 && nearestPass(path, zone.centre()) <= zone.radius()) {
            words = stopped + " past the circle. " + advice.onPace(false);
        } else if (!wasInside && isHeadingFor(path, zone)) {
            words = stopped + " short of the circle. " + advice.onPace(true);
        } else {
            words = stopped + " from the circle. " + advice.onControl();
        }
        return new Attempt(points, shortfall(words).strip());
    }

    /** Whether the path would enter the zone if its last stretch went on. */
    private boolean isHeadingFor(List<Point> path, Zone zone) {
        if (path.size() < 2) {
            return false;
        }
        Point from = path.get(path.size() - 2);
        Point to = path.get(path.size() - 1);
        double stretch = table.length() / from.distanceTo(to);
        Point beyond = new Point(to.x() + stretch * (to.x() - from.x()), to.y() + stretch * (to.y() - from.y()));
        return new Segment(to, beyond).distanceTo(zone.x(), zone.y()) <= zone.radius();
    }

    /** How near a ball's centre came to {@code place}. */
    static double nearestPass(Shot shot, int ball, Point place) {
        return nearestPass(shot.path(ball, 0, shot.duration()), place);
    }

    private static double nearestPass(List<Point> path, Point place) {
        return IntStream.range(1, path.size())
                .mapToDouble(i -> new Segment(path.get(i - 1), path.get(i)).distanceTo(place.x(), place.y()))
                .min()
                .orElse(path.get(0).distanceTo(place));
    }

    static String centimetres(double metres) {
        return Math.max(1, Math.round(100 * metres)) + " cm";
    }

    private String subject(int ball) {
        return Named.capitalised(Goal.name(game, ball));
    }

    private String opening(String words) {
        return goal.pot().isEmpty() ? Named.capitalised(words) : "Potted, and " + words;
    }

    private String shortfall(String words) {
        return goal.pot().isEmpty() ? Named.capitalised(words) : "Potted, but " + words;
    }

    private static Optional<Attempt> fault(int points, String what, String remedy) {
        return Optional.of(new Attempt(points, (what + " " + remedy).strip()));
    }
}

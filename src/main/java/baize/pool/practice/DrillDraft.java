package baize.pool.practice;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.BallSet;
import baize.pool.rules.Call;
import baize.pool.rules.CaromCount;
import baize.pool.rules.Layout;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Sight;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A drill in the making: some shots in a row from a match, which are its demonstration, and what they could be asked to do. */
public final class DrillDraft {
    /** Something that the shots did, and that the drill can ask for. */
    public enum Demand {
        POT,
        CAROM,
        /** A bank, a kick, a jump or a curve. */
        ROUTE,
        HIDE,
        POSITION
    }

    /** The routes that are worth asking for, the most particular first. */
    private static final List<Route> NOTABLE =
            List.of(Route.JUMP, Route.SWERVE, Route.THREE_CUSHION_KICK, Route.TWO_CUSHION_KICK, Route.KICK, Route.BANK);

    /** In ball radii. */
    private static final double ZONE_RADIUS = 7;

    private static final int MOST_CAROM_CUSHIONS = 3;

    private final Match match;
    private final Layout balls;
    private final List<Deed> deeds = new ArrayList<>();

    /** A shot as it runs with ball 0 for its cue ball. */
    private record Deed(Strike strike, Shot shot, ShotFacts facts, BallSet opponentsBalls, boolean respotted) {}

    /** From the match's shot number {@code first}, counted from 0. {@code count} is at most {@link #longestRun}. */
    public DrillDraft(Match match, int first, int count) {
        this.match = match;
        List<PlayedShot> shots = match.shotSteps().subList(first, first + count).stream()
                .map(match::shot)
                .toList();
        balls = withBallZeroStruck(shots.get(0).before().layout());
        for (PlayedShot played : shots) {
            Layout before = withBallZeroStruck(played.before().layout());
            Strike strike = played.struck().onBall(Ball.CUE);
            // An error can add to a stroke at full power, and lower a cue that only just cleared a rail.
            double speed =
                    Math.min(strike.speed(), match.referee().simulator().model().fullPowerSpeed());
            Strike playable = match.referee().cleared(played.before().withLayout(before), strike.withSpeed(speed));
            Shot shot = match.referee().simulator().simulate(before.balls(), playable);
            ShotFacts facts = ShotFacts.of(match.referee().table(), before, shot);
            BallSet toHide = match.setup().game().isFreePlay()
                    ? facts.firstHits()
                    : match.referee().targets(played.after());
            deeds.add(new Deed(
                    playable,
                    shot,
                    facts,
                    toHide.and(facts.rest().objectBalls()),
                    !played.verdict().spotted().isEmpty()));
        }
    }

    /** How many shots from number {@code first} were played by one player, each from where the last left the balls. */
    public static int longestRun(Match match, int first) {
        List<Integer> steps = match.shotSteps();
        int count = 1;
        while (first + count < steps.size()
                && count < Drill.MOST_SHOTS
                && steps.get(first + count) == steps.get(first) + count
                && match.positionBefore(steps.get(first + count)).turn()
                        == match.positionBefore(steps.get(first)).turn()
                && Objects.requireNonNull(
                                match.steps().get(steps.get(first + count - 1)).verdict())
                        .ruling()
                        .isSuccess()) {
            count++;
        }
        return count;
    }

    /** In free play ball 0 is the cue ball, so a player's own cue ball changes places with it. */
    public static Layout withBallZeroStruck(Layout layout) {
        int cue = layout.cueBallId();
        return cue == Ball.CUE
                ? layout
                : layout.with(Ball.CUE, layout.cueBall())
                        .with(cue, layout.at(Ball.CUE))
                        .striking(Ball.CUE);
    }

    /** What these shots can be asked to do. It is empty if one of them was a foul in any game. */
    public Set<Demand> offered() {
        Set<Demand> offered = EnumSet.noneOf(Demand.class);
        if (deeds.stream().anyMatch(deed -> deed.facts.strokeFoul() != null)) {
            return offered;
        }
        offered.add(Demand.POSITION);
        for (Deed deed : deeds) {
            addIf(offered, Demand.POT, !deed.facts.drops().isEmpty());
            addIf(offered, Demand.CAROM, carom(deed) != null);
            addIf(offered, Demand.ROUTE, route(deed, pot(deed)) != null);
            addIf(offered, Demand.HIDE, hides(deed));
        }
        return offered;
    }

    /** What the shots were most likely played for. */
    public Set<Demand> suggested() {
        Set<Demand> likely = offered();
        if (likely.contains(Demand.POT) || likely.contains(Demand.CAROM)) {
            likely.remove(Demand.HIDE);
        }
        if (likely.size() > 1) {
            likely.remove(Demand.POSITION);
        }
        return likely;
    }

    /**
     * The drill, under an id of its own.
     *
     * @throws IllegalArgumentException if the words are too long, or these shots make no drill with these demands
     */
    public Drill build(String title, String teaching, Set<Demand> demands) {
        Setup setup = match.setup();
        Drill drill = new Drill(
                        "",
                        title,
                        null,
                        "",
                        teaching,
                        setup.table(),
                        setup.physics(),
                        setup.clothSpeed() == PhysicsModel.STANDARD_CLOTH_SPEED ? null : setup.clothSpeed(),
                        setup.pocketSize() == TableSpec.STANDARD_POCKET_SIZE ? null : setup.pocketSize(),
                        balls,
                        deeds.stream().map(deed -> goal(deed, demands)).toList(),
                        deeds.stream().map(deed -> DrillStroke.of(deed.strike)).toList())
                .asShared();
        if (!DrillRun.demonstrated(drill).passed()) {
            throw new IllegalArgumentException("played again alone, these strokes do not do that");
        }
        return drill;
    }

    private Goal goal(Deed deed, Set<Demand> demands) {
        BallSet pot = demands.contains(Demand.POT) ? pot(deed) : BallSet.EMPTY;
        Integer carom = demands.contains(Demand.CAROM) ? carom(deed) : null;
        Point stop = deed.shot.ball(Ball.CUE).position();
        TableSpec table = match.referee().table();
        // A ball can stop in a pocket's jaws, outside the cushions' lines.
        Zone zone = new Zone(
                Ball.CUE,
                Math.max(0, Math.min(table.width(), stop.x())),
                Math.max(0, Math.min(table.length(), stop.y())),
                ZONE_RADIUS * table.ballRadius());
        BallSet hit = carom == null ? deed.facts.firstHits() : BallSet.EMPTY;
        boolean inZone = demands.contains(Demand.POSITION) || (hit.isEmpty() && carom == null);
        return new Goal(
                hit,
                pot,
                pot.isEmpty() ? null : deed.shot.ball(pot.lowest()).pocket(),
                deed.respotted && !pot.isEmpty(),
                carom,
                demands.contains(Demand.ROUTE) ? route(deed, pot) : null,
                0,
                demands.contains(Demand.HIDE) && hides(deed) ? deed.opponentsBalls : BallSet.EMPTY,
                inZone ? List.of(zone) : List.of());
    }

    /** The ball that was hit first if it dropped, or else the first that did. */
    private static BallSet pot(Deed deed) {
        BallSet direct = deed.facts.pocketed().and(deed.facts.firstHits());
        return !direct.isEmpty()
                ? BallSet.of(direct.lowest())
                : BallSet.of(deed.facts.drops().stream()
                        .limit(1)
                        .mapToInt(Call::ball)
                        .toArray());
    }

    private @Nullable Integer carom(Deed deed) {
        CaromCount count = CaromCount.of(deed.facts);
        return count.balls() == 2 && match.referee().table().pockets().isEmpty()
                ? Integer.valueOf(Math.min(MOST_CAROM_CUSHIONS, count.cushions()))
                : null;
    }

    private @Nullable Route route(Deed deed, BallSet pot) {
        return NOTABLE.stream()
                .filter(route -> !deed.facts.firstHits().isEmpty()
                        && route.isFollowedBy(deed.shot, pot, match.referee().table()))
                .findFirst()
                .orElse(null);
    }

    private boolean hides(Deed deed) {
        return !deed.opponentsBalls.isEmpty()
                && !deed.facts.firstHits().isEmpty()
                && !match.referee().table().pockets().isEmpty()
                && !new Sight(match.referee().table(), deed.facts.rest(), deed.opponentsBalls).seesFullBall();
    }

    private static void addIf(Set<Demand> demands, Demand demand, boolean done) {
        if (done) {
            demands.add(demand);
        }
    }
}

package baize.pool.ai;

import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Seeds;
import baize.pool.match.StrokeError;
import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.rules.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The computer player and the coach. It sees a position and the spread of its own error, never the match or its seed,
 * and the same question always gets the same plan, on any number of cores.
 *
 * <p>Planning uses every core for up to two seconds, so call it off the render thread. Interrupting the calling thread
 * ends it with a {@link CancellationException}. Safe for any number of threads.
 */
public final class Planner {
    private final Referee referee;
    private @Nullable PocketMap pockets;

    public Planner(Referee referee) {
        this.referee = referee;
    }

    /** What the computer at {@code level} does next. The match must not be over. */
    public Plan plan(Position position, Level level) {
        return play(position, Skill.of(level, referee.game()));
    }

    /** The same for a computer that may be a character. */
    public Plan plan(Position position, Player player) {
        return player.manner() == null
                ? plan(position, player.level())
                : play(position, Skill.of(player, referee.game()));
    }

    /** What the computer at {@code level} does, spending about {@code budget} simulations. */
    public Plan plan(Position position, Level level, int budget) {
        return play(position, Skill.of(level, referee.game()).withBudget(budget));
    }

    /**
     * The champion's advice to a player with this stroke error. A player with none is advised as if they had the
     * champion's, since nobody sets a cue exactly and a shot that only just works is poor advice.
     */
    public Plan hint(Position position, StrokeError error) {
        Skill coach = Skill.of(Level.CHAMPION, referee.game());
        return plan(position, error.headingDegrees() > 0 ? coach.withError(error) : coach);
    }

    /** The coach's choice for a player whose stroke strays by {@code error}, from about {@code budget} simulations. */
    public Plan advise(Position position, StrokeError error, int budget) {
        return plan(
                position,
                Skill.of(Level.CHAMPION, referee.game()).withError(error).withBudget(budget));
    }

    /** Unlike the coach, a player may give up. */
    private Plan play(Position position, Skill skill) {
        return position.awaitsShot() && referee.game().concedes(position)
                ? Plan.only(new Move.Concede())
                : plan(position, skill);
    }

    private Plan plan(Position position, Skill skill) {
        if (position.matchWinner().isPresent()) {
            throw new IllegalArgumentException("the match is over");
        }
        Appraiser appraiser = new Appraiser(referee, pockets(), skill, position.turn());
        if (position.question() != null) {
            return Plan.only(bestOf(
                    appraiser,
                    position,
                    referee.choices(position).stream()
                            .<Move>map(Move.Choose::of)
                            .toList()));
        }
        if (position.rackOver() || referee.targets(position).isEmpty()) {
            return Plan.only(new Move.NextRack());
        }
        List<Move> moves = new ArrayList<>();
        Position start = position;
        // A ball on the foot spot can be hit directly; one in the kitchen cannot.
        if (referee.spottable(position).isPresent()) {
            moves.add(new Move.SpotBall());
            start = appraiser.after(position, new Move.SpotBall());
        }
        SearchContext context = new SearchContext(referee, appraiser, skill);
        Candidate best = context.hasPockets()
                ? new Search(context, start, seed(start)).best()
                : new CaromSearch(context, start, seed(start)).best();
        Point place = best.from.layout().cueBall();
        if (!place.equals(start.layout().cueBall())) {
            moves.add(new Move.Place(start.layout().cueBallId(), place));
        }
        moves.add(best.shot);
        return new Plan(moves, best.purpose, best.chance());
    }

    private static Move bestOf(Appraiser appraiser, Position position, List<Move> moves) {
        return Collections.max(
                moves,
                Comparator.comparingDouble(move -> appraiser.worth(position.turn(), appraiser.after(position, move))));
    }

    private static long seed(Position position) {
        long seed = position.shots();
        for (Ball ball : position.layout().balls()) {
            seed = Seeds.mix(seed, Double.doubleToLongBits(ball.x()), Double.doubleToLongBits(ball.y()));
        }
        return seed;
    }

    /** Measured on first use, so that making a planner costs the render thread nothing. */
    private synchronized PocketMap pockets() {
        if (pockets == null) {
            pockets = new PocketMap(referee.simulator());
        }
        return pockets;
    }
}

package baize.pool.match;

import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import java.util.Random;
import java.util.stream.Stream;

/** Plays any legal move. The move depends on the match alone, so two processes agree on it. */
final class RandomPlayer {
    private RandomPlayer() {}

    /** Plays on until one more shot has been taken or the match is over. */
    static Match shoot(Match match) {
        Match next = match;
        while (next.position().shots() == match.position().shots()
                && next.position().matchWinner().isEmpty()) {
            next = next.play(move(next));
        }
        return next;
    }

    static Match shoot(Match match, int shots) {
        return Stream.iterate(match, RandomPlayer::shoot)
                .skip(shots)
                .findFirst()
                .orElseThrow();
    }

    private static Move move(Match match) {
        Position now = match.position();
        Referee referee = match.referee();
        Random random =
                Seeds.random(match.setup().seed(), now.shots(), match.steps().size());
        if (now.rackOver() || referee.targets(now).isEmpty() && now.awaitsShot()) {
            return new Move.NextRack();
        }
        if (!now.awaitsShot()) {
            return Move.Choose.of(
                    referee.choices(now).get(random.nextInt(referee.choices(now).size())));
        }
        if (referee.spottable(now).isPresent()) {
            return new Move.SpotBall();
        }
        Move place = new Move.Place(
                now.layout().cueBallId(),
                new Point(
                        referee.table().width() * random.nextDouble(),
                        referee.table().width() * random.nextDouble()));
        boolean justPlaced = !match.steps().isEmpty()
                && match.steps().get(match.steps().size() - 1).move() instanceof Move.Place;
        if (!justPlaced && match.check(place).isEmpty()) {
            return place;
        }
        Point cue = now.layout().cueBall();
        Point ball = now.layout().at(referee.targets(now).lowest());
        double heading = StrictMath.atan2(ball.y() - cue.y(), ball.x() - cue.x()) + 0.02 * random.nextGaussian();
        Strike strike = referee.cleared(now, Strike.of(1 + 3 * random.nextDouble(), heading));
        Declaration inferred =
                referee.infer(now, referee.simulator().simulate(now.layout().balls(), strike));
        return new Move.Shoot(strike, now.pushOutAllowed() && random.nextBoolean() ? Declaration.PUSH_OUT : inferred);
    }
}

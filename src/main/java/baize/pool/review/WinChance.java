package baize.pool.review;

import baize.pool.ai.TableReader;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.StrokeError;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * The chance of winning the rack, between two players of known stroke error. The shot on the table is made or missed,
 * the rest is a {@linkplain RaceOdds race}, and a regression corrects for what a race leaves out. It simulates nothing.
 */
final class WinChance {
    /** Fouls can take points away, so a player may come to need this many more shots than at the start. */
    private static final int SETBACK = 30;

    /** Log odds beyond this are believed less and less, since nobody's skill is known well enough. */
    private static final double CREDIBLE = 5;

    /** In log odds: the most by which the lie of the balls is scaled, even on the last of them. */
    private static final double MOST_SWING = 2;

    private static final double LEAST_STAKE = 1e-6;

    private final Referee referee;
    private final Weights weights;
    private final List<ShotOdds> players;
    private final RaceOdds race;

    WinChance(TableReader reader, Weights weights, List<StrokeError> errors) {
        referee = reader.referee();
        this.weights = weights;
        players = errors.stream()
                .map(error -> new ShotOdds(reader, weights, error))
                .toList();
        Game game = referee.game();
        race = new RaceOdds(
                players,
                game.sharesProgress(),
                Math.max(referee.terms().target(), game.balls().size()) + SETBACK);
    }

    /** Whoever must answer a question is taken to choose well. */
    double of(int player, Position position) {
        double toMove = ofPlayerToMove(referee, position, at -> Logistic.chance(weights.rack(), features(at)));
        return player == position.turn() ? toMove : 1 - toMove;
    }

    /** What it is worth to the player at the table to make this shot and not miss it: the measure of a mistake here. */
    double stake(Position position) {
        TableReader.Lie lie = players.get(position.turn()).lie(position);
        return Math.max(
                LEAST_STAKE,
                Logistic.chance(weights.rack(), features(position, lie, 1))
                        - Logistic.chance(weights.rack(), features(position, lie, 0)));
    }

    /** The position must await a shot. */
    double[] features(Position position) {
        ShotOdds shooter = players.get(position.turn());
        TableReader.Lie lie = shooter.lie(position);
        return features(position, lie, shooter.present(position, lie));
    }

    /** Extends a worth from 0 to 1 of positions that await a shot to those that are won, or ask a question. */
    static double ofPlayerToMove(Referee referee, Position position, ToDoubleFunction<Position> atShot) {
        if (position.rackOver()) {
            return 1;
        }
        if (position.awaitsShot()) {
            return atShot.applyAsDouble(position);
        }
        double best = 0;
        for (Choice choice : referee.choices(position)) {
            Position next = referee.after(position, Move.Choose.of(choice), new Random(0));
            double worth = ofPlayerToMove(referee, next, atShot);
            best = Math.max(best, next.turn() == position.turn() ? worth : 1 - worth);
        }
        return best;
    }

    private double[] features(Position position, TableReader.Lie lie, double makes) {
        int player = position.turn();
        double own = referee.game().shotsToWin(referee.terms(), position, player);
        double other = referee.game().shotsToWin(referee.terms(), position, position.opponent());
        // A player who has done enough must still see the rack out, and the opponent has all the further to go.
        double need = Math.max(1, own) + Math.max(0, 1 - other);
        double opponentsNeed = Math.max(1, other) + Math.max(0, 1 - own);
        double made = race.ifMade(player, need, opponentsNeed);
        double missed = race.ifMissed(player, need, opponentsNeed);
        double raced = Logistic.logOdds(missed + makes * (made - missed));
        double swing = Math.min(MOST_SWING, Logistic.logOdds(made) - Logistic.logOdds(missed));
        double lieCounts = position.breakShot() ? 0 : swing;
        return new double[] {
            Math.copySign(CREDIBLE * StrictMath.log1p(Math.abs(raced) / CREDIBLE), raced),
            players.get(player).skill() - players.get(position.opponent()).skill(),
            (opponentsNeed - need) / Math.sqrt(need + opponentsNeed),
            swing,
            lieCounts * lie.run(),
            lie.hidden() ? lieCounts : 0
        };
    }
}

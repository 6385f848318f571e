package baize.pool.review;

import baize.pool.ai.TableReader;
import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * The chance of winning the rack, between two players of given stroke error. The shot on the table is made or missed,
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

    /** Three equally likely values with the variance of a standard normal. */
    private static final List<Double> DEVIATIONS = List.of(-Math.sqrt(1.5), 0.0, Math.sqrt(1.5));

    private final Referee referee;
    private final Weights weights;
    private final List<Matchup> matchups;

    /** One view of how strong the two players are. */
    private record Matchup(List<ShotOdds> players, RaceOdds race) {}

    /** Where an error is in doubt, the chance is the mean over a better, a worse and the expected player. */
    WinChance(TableReader reader, Weights weights, List<PersonalError> errors) {
        referee = reader.referee();
        this.weights = weights;
        Game game = referee.game();
        int mostNeeded = Math.max(referee.terms().target(), game.balls().size()) + SETBACK;
        double first = errors.get(0).doubt();
        double second = errors.get(1).doubt();
        double doubt = Math.sqrt(first * first + second * second);
        matchups = (doubt == 0 ? List.of(0.0) : DEVIATIONS)
                .stream()
                        .map(deviation -> doubt == 0 ? 0 : deviation / doubt)
                        .map(shift -> List.of(
                                new ShotOdds(reader, weights, errors.get(0).error()).betterBy(shift * first * first),
                                new ShotOdds(reader, weights, errors.get(1).error())
                                        .betterBy(-shift * second * second)))
                        .map(players -> new Matchup(players, new RaceOdds(players, game.sharesProgress(), mostNeeded)))
                        .toList();
    }

    /** Whoever must answer a question is taken to choose well. */
    double of(int player, Position position) {
        double toMove = ofPlayerToMove(referee, position, at -> {
            TableReader.Lie lie = lie(at);
            return chance(at, lie, shooter -> shooter.present(at, lie));
        });
        return player == position.turn() ? toMove : 1 - toMove;
    }

    /** What it is worth to the player at the table to make this shot and not miss it: the measure of a mistake here. */
    double stake(Position position) {
        TableReader.Lie lie = lie(position);
        return Math.max(LEAST_STAKE, chance(position, lie, shooter -> 1) - chance(position, lie, shooter -> 0));
    }

    /** For a position that awaits a shot, between players whose errors are known. */
    double[] features(Position position) {
        Matchup matchup = matchups.get(0);
        TableReader.Lie lie = lie(position);
        return features(
                matchup, position, lie, matchup.players.get(position.turn()).present(position, lie));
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

    private TableReader.Lie lie(Position position) {
        return matchups.get(0).players.get(position.turn()).lie(position);
    }

    private double chance(Position position, TableReader.Lie lie, ToDoubleFunction<ShotOdds> makes) {
        double sum = 0;
        for (Matchup matchup : matchups) {
            double made = makes.applyAsDouble(matchup.players.get(position.turn()));
            sum += Logistic.chance(weights.rack(), features(matchup, position, lie, made));
        }
        return sum / matchups.size();
    }

    private double[] features(Matchup matchup, Position position, TableReader.Lie lie, double makes) {
        int player = position.turn();
        double own = referee.game().shotsToWin(referee.terms(), position, player);
        double other = referee.game().shotsToWin(referee.terms(), position, position.opponent());
        // A player who has done enough must still see the rack out, and the opponent has all the further to go.
        double need = Math.max(1, own) + Math.max(0, 1 - other);
        double opponentsNeed = Math.max(1, other) + Math.max(0, 1 - own);
        double made = matchup.race.ifMade(player, need, opponentsNeed);
        double missed = matchup.race.ifMissed(player, need, opponentsNeed);
        double raced = Logistic.logOdds(missed + makes * (made - missed));
        double swing = Math.min(MOST_SWING, Logistic.logOdds(made) - Logistic.logOdds(missed));
        double lieCounts = position.breakShot() ? 0 : swing;
        return new double[] {
            Math.copySign(CREDIBLE * StrictMath.log1p(Math.abs(raced) / CREDIBLE), raced),
            matchup.players.get(player).skill()
                    - matchup.players.get(position.opponent()).skill(),
            (opponentsNeed - need) / Math.sqrt(need + opponentsNeed),
            swing,
            lieCounts * lie.run(),
            lie.hidden() ? lieCounts : 0
        };
    }
}

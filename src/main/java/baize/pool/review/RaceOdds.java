package baize.pool.review;

import java.util.List;

/**
 * A rack as a race without a table: each player needs so many more shots, makes each with their usual chance, and gives
 * up the turn on a miss. That Markov chain is solved exactly.
 */
final class RaceOdds {
    private final boolean shared;
    private final int most;

    /** The chance of winning by player, their need and the opponent's: in the middle of a run, and coming to the table. */
    private final double[][][] running;

    private final double[][][] incoming;

    /** For needs up to {@code most}. If progress is {@code shared}, each shot made lowers both needs. */
    RaceOdds(List<ShotOdds> players, boolean shared, int most) {
        this.shared = shared;
        this.most = most;
        running = new double[2][most + 1][most + 1];
        incoming = new double[2][most + 1][most + 1];
        for (int first = 1; first <= most; first++) {
            for (int second = 1; second <= most; second++) {
                solve(players, new int[] {first, second});
            }
        }
    }

    /** The chance that {@code player} wins if the shot that they are about to play is made. Needs are 1 or more. */
    double ifMade(int player, double need, double opponentsNeed) {
        return blend(need, opponentsNeed, (own, other) -> made(player, own, other));
    }

    /** The same if it is missed. */
    double ifMissed(int player, double need, double opponentsNeed) {
        return blend(need, opponentsNeed, (own, other) -> 1 - incoming[1 - player][other][own]);
    }

    private void solve(List<ShotOdds> players, int[] needs) {
        double[] made = {made(0, needs[0], needs[1]), made(1, needs[1], needs[0])};
        double[] opens = {players.get(0).usual(needs[0], true), players.get(1).usual(needs[1], true)};
        // The turn passes to and fro until one of them opens.
        double anyOpens = opens[0] + opens[1] - opens[0] * opens[1];
        for (int player = 0; player < 2; player++) {
            int other = 1 - player;
            incoming[player][needs[player]][needs[other]] =
                    (opens[player] * made[player] + (1 - opens[player]) * opens[other] * (1 - made[other])) / anyOpens;
        }
        for (int player = 0; player < 2; player++) {
            int other = 1 - player;
            double goesOn = players.get(player).usual(needs[player], false);
            running[player][needs[player]][needs[other]] =
                    goesOn * made[player] + (1 - goesOn) * (1 - incoming[other][needs[other]][needs[player]]);
        }
    }

    private double made(int player, int need, int opponentsNeed) {
        return need == 1 ? 1 : running[player][need - 1][shared ? Math.max(1, opponentsNeed - 1) : opponentsNeed];
    }

    private interface ByNeeds {
        double at(int own, int other);
    }

    /** Interpolates between whole needs. */
    private double blend(double need, double opponentsNeed, ByNeeds chance) {
        int own = Math.min(most - 1, (int) need);
        int other = Math.min(most - 1, (int) opponentsNeed);
        double ownPart = Math.min(1, need - own);
        double otherPart = Math.min(1, opponentsNeed - other);
        double near = (1 - otherPart) * chance.at(own, other) + otherPart * chance.at(own, other + 1);
        double far = (1 - otherPart) * chance.at(own + 1, other) + otherPart * chance.at(own + 1, other + 1);
        return (1 - ownPart) * near + ownPart * far;
    }
}

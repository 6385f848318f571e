package baize.pool.career;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Referee;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.rules.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures the characters and the plain levels by self-play, and after each round prints their rows of {@code ratings.csv} and their
 * styles. Arguments: a game, the racks or points that win, and the number of rounds. The result depends on nothing else.
 */
public final class LadderRatings {
    /** The club level's rating, which fixes the scale. */
    private static final int ANCHOR = 1200;

    /** In each round a player meets one of those up to so many places steadier. */
    private static final int REACH = 4;

    /** The champion's search costs as much as all the others, so those who use it play only one round in so many. */
    private static final int CHAMPION_ROUNDS = 5;

    /** Before any match, a rating is taken to lie about so far from a line in the logarithm of the stroke error. */
    private static final double OWN_SPREAD = 70;

    /** The same for the slope of that line: wide enough to leave it to the matches. */
    private static final double SLOPE_SPREAD = 1000;

    private static final double PER_POINT = Math.log(10) / 400;
    private static final int NEWTON_STEPS = 30;

    private record Pairing(int first, int second, int round) {}

    private record Played(Pairing pairing, Match match) {}

    private final List<Player> players;
    private final Setup terms;

    private LadderRatings(Game game, int target) {
        Table table = game.tables().contains(Table.TOURNAMENT)
                ? Table.TOURNAMENT
                : game.tables().get(0);
        terms = Setup.of(game).table(table).physics(Physics.REAL).target(target).build();
        players = Stream.concat(
                        Stream.of(Rival.values()).map(Rival::player),
                        Stream.of(Level.values())
                                .filter(level -> level != Level.HUMAN)
                                .map(Player::computer))
                .sorted(Comparator.comparingDouble(player -> -spread(player)))
                .toList();
    }

    public static void main(String[] args) {
        LadderRatings ladder = new LadderRatings(Games.named(args[0]), Integer.parseInt(args[1]));
        Planner planner = new Planner(new Referee(ladder.terms));
        List<Played> played = new ArrayList<>();
        for (int round = 0; round < Integer.parseInt(args[2]); round++) {
            played.addAll(ladder.playRound(planner, round));
            System.out.printf(
                    "%nAfter round %d and %d CPU seconds%n",
                    round + 1,
                    ProcessHandle.current()
                            .info()
                            .totalCpuDuration()
                            .orElseThrow()
                            .toSeconds());
            ladder.printRatings(played);
            ladder.printStyles(played);
        }
    }

    private List<Played> playRound(Planner planner, int round) {
        List<Played> played = new ArrayList<>();
        int apart = REACH - round % REACH;
        for (int first = 0; first + apart < players.size(); first++) {
            boolean costly = players.get(first + apart).level() == Level.CHAMPION
                    || players.get(first).level() == Level.CHAMPION;
            if (!costly || round % CHAMPION_ROUNDS == CHAMPION_ROUNDS - 1) {
                played.add(play(planner, new Pairing(first, first + apart, round)));
            }
        }
        return played;
    }

    private Played play(Planner planner, Pairing pairing) {
        Match match = Match.start(terms.toBuilder()
                .players(players.get(pairing.first), players.get(pairing.second))
                .seed(Seeds.mix(pairing.first, pairing.second, pairing.round))
                .build());
        while (match.position().matchWinner().isEmpty()) {
            match = match.play(
                    planner.plan(match.position(), match.playerToMove()).moves());
        }
        return new Played(pairing, match);
    }

    /** Bradley and Terry's model, fitted by Newton's method. The last unknown is the slope, and the others the offsets. */
    private void printRatings(List<Played> played) {
        int count = players.size() + 1;
        double[] unknowns = new double[count];
        double[][] curvature = new double[count][count];
        for (int step = 0; step < NEWTON_STEPS; step++) {
            double[] gradient = new double[count];
            curvature = new double[count][count];
            for (int i = 0; i < count; i++) {
                curvature[i][i] = Math.pow(i < players.size() ? OWN_SPREAD : SLOPE_SPREAD, -2);
                gradient[i] = -unknowns[i] * curvature[i][i];
            }
            double scale = PER_POINT * Elo.weight(terms);
            for (Played each : played) {
                double[] lead = lead(each.pairing.first, each.pairing.second);
                double chance = Elo.chance(dot(lead, unknowns), terms);
                double surprise = 1 - each.match.position().matchWinner().orElseThrow() - chance;
                for (int i = 0; i < count; i++) {
                    gradient[i] += scale * surprise * lead[i];
                    for (int j = 0; j < count; j++) {
                        curvature[i][j] += scale * scale * chance * (1 - chance) * lead[i] * lead[j];
                    }
                }
            }
            double[] change = solve(curvature, gradient);
            Arrays.setAll(unknowns, i -> unknowns[i] + change[i]);
        }
        int anchor = players.indexOf(Player.computer(Level.CLUB));
        for (int index = 0; index < players.size(); index++) {
            int own = index;
            Player player = players.get(own);
            double[] lead = lead(own, anchor);
            System.out.printf(
                    "%s,%s,%d,%d,%d%n",
                    terms.game().id(),
                    Objects.requireNonNullElse(player.id(), player.level().id()),
                    ANCHOR + Math.round(dot(lead, unknowns)),
                    Math.round(1.96 * Math.sqrt(dot(lead, solve(curvature, lead)))),
                    played.stream()
                            .filter(each -> each.pairing.first == own || each.pairing.second == own)
                            .count());
        }
        long upsets = played.stream()
                .filter(each -> each.match.position().matchWinner().orElseThrow() == 0)
                .count();
        System.out.printf("The steadier player won %d of %d%n", played.size() - upsets, played.size());
    }

    /** What multiplies the unknowns to give one player's lead over another. */
    private double[] lead(int player, int other) {
        double[] lead = new double[players.size() + 1];
        lead[player]++;
        lead[other]--;
        lead[players.size()] = Math.log(spread(players.get(other)) / spread(players.get(player)));
        return lead;
    }

    private double spread(Player player) {
        return player.errorIn(terms.game()).headingDegrees();
    }

    private void printStyles(List<Played> played) {
        Map<Player, Map<ShotReading.Kind, Integer>> counts = new HashMap<>();
        for (Played each : played) {
            for (int step : each.match.shotSteps()) {
                Player shooter = each.match
                        .setup()
                        .player(each.match.positionBefore(step).turn());
                counts.computeIfAbsent(shooter, unseen -> new EnumMap<>(ShotReading.Kind.class))
                        .merge(ShotReading.of(each.match, step).kind(), 1, Integer::sum);
            }
        }
        players.forEach(player ->
                System.out.println(player.name() + ", " + player.style().id() + ": " + counts.get(player)));
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    /** Gauss and Jordan's elimination. The matrix is positive definite, and so needs no pivoting. */
    private static double[] solve(double[][] matrix, double[] right) {
        double[][] rows = Stream.of(matrix).map(double[]::clone).toArray(double[][]::new);
        double[] solution = right.clone();
        for (int pivot = 0; pivot < rows.length; pivot++) {
            for (int row = 0; row < rows.length; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = pivot; column < rows.length; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
                solution[row] -= factor * solution[pivot];
            }
        }
        Arrays.setAll(solution, i -> solution[i] / rows[i][i]);
        return solution;
    }
}

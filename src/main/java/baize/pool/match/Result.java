package baize.pool.match;

import baize.pool.rules.Game;
import baize.pool.rules.Named;
import baize.pool.rules.Position;
import baize.pool.rules.Tally;
import baize.pool.rules.Verdict;
import baize.pool.rules.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** How the rack that has just ended went or, if it ended the match, how the match went. */
public final class Result {
    /** One figure, for each player. */
    public record Row(String caption, String first, String second) {}

    /** A visit that is worth a mention, in the game's words. */
    public record Feat(int player, String name) {}

    private final Match match;
    private final Game game;
    private final Position end;
    private final Summary summary;

    /** The match must stand at the end of a rack. */
    public Result(Match match) {
        this.match = match;
        game = match.setup().game();
        end = match.position();
        summary = endsMatch() ? Summary.of(match) : Summary.ofRack(match, end.rack());
    }

    public int winner() {
        return end.rackWinner().orElseThrow();
    }

    public boolean endsMatch() {
        return end.matchWinner().isPresent();
    }

    public boolean wasConceded() {
        return !match.steps().isEmpty()
                && match.steps().get(match.steps().size() - 1).move() instanceof Move.Concede;
    }

    /** Each player's best, the winner's first. Among equals the later counts, and a break and run beats any run-out. */
    public List<Feat> feats() {
        Comparator<Visit> merit = Comparator.comparingInt(Visit::points)
                .thenComparing(Visit::isBreakAndRun)
                .thenComparingInt(Visit::rack);
        return IntStream.of(winner(), 1 - winner())
                .mapToObj(player -> summary.visits().stream()
                        .filter(visit ->
                                visit.player() == player && game.feat(visit).isPresent())
                        .max(merit)
                        .flatMap(game::feat)
                        .map(name -> new Feat(player, name)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The hints of a player who is not {@code here} were given by another computer, and are not known. */
    public List<Row> figures(IntPredicate here) {
        List<Row> rows = new ArrayList<>();
        boolean toPoints = !game.race().countsRacks();
        Optional<Tally> rackPoints = game.rackPoints(end);
        rows.add(row(
                Named.capitalised(game.race().unit()),
                player -> String.valueOf(end.score().of(player))));
        rackPoints.ifPresent(points -> rows.add(row(
                endsMatch() && end.rack() > 1 ? "Points, last " + game.rackName() : "Points",
                player -> String.valueOf(points.of(player)))));
        if (!toPoints) {
            rows.add(count("Balls potted", Summary.Figures::balls));
        }
        rows.add(count(
                "Highest " + game.runName(),
                game.hasPoints(end) ? Summary.Figures::highRun : Summary.Figures::mostBalls));
        rows.add(count(Named.capitalised(game.visitName()) + "s", Summary.Figures::visits));
        if (toPoints) {
            rows.add(row("Average", this::average));
        }
        rows.add(figure("Shots made", own -> own.successes() + " of " + own.shots()));
        rows.add(count("Fouls", Summary.Figures::fouls));
        rows.add(row("Hints", player -> here.test(player) ? help(player, Help.Kind.HINT) : "–"));
        rows.add(row("Undos", player -> help(player, Help.Kind.UNDO)));
        return rows;
    }

    /**
     * The shot that put the last rack out of the loser's reach for good. Failing that, the one that ended it, unless that
     * was a concession or a failure to catch up: then the winner's last score.
     */
    public Optional<PlayedShot> decidingShot() {
        List<Integer> shots = match.shotSteps().stream()
                .filter(step -> match.positionBefore(step).rack() == end.rack())
                .toList();
        int last = shots.size() - 1;
        int deciding = last;
        while (deciding > 0 && game.isOutOfReach(match.positionBefore(shots.get(deciding)), winner())) {
            deciding--;
        }
        if (deciding == last && (wasConceded() || !game.race().countsRacks())) {
            while (deciding >= 0 && !scoredForWinner(shots.get(deciding))) {
                deciding--;
            }
        }
        return deciding < 0 ? Optional.empty() : Optional.of(match.shot(shots.get(deciding)));
    }

    private boolean scoredForWinner(int step) {
        Verdict verdict = Objects.requireNonNull(match.steps().get(step).verdict());
        return match.positionBefore(step).turn() == winner() && verdict.ruling().isSuccess();
    }

    private String average(int player) {
        return String.format(
                Locale.ROOT,
                "%.3f",
                end.score().of(player) / (double) Math.max(1, summary.of(player).visits()));
    }

    private String help(int player, Help.Kind kind) {
        return String.valueOf(match.help().stream()
                .filter(used -> used.kind() == kind && used.player() == player)
                .filter(used -> endsMatch() || used.rack() == end.rack())
                .count());
    }

    private Row count(String caption, ToIntFunction<Summary.Figures> count) {
        return figure(caption, own -> String.valueOf(count.applyAsInt(own)));
    }

    private Row figure(String caption, Function<Summary.Figures, String> figure) {
        return row(caption, player -> figure.apply(summary.of(player)));
    }

    private static Row row(String caption, IntFunction<String> ofPlayer) {
        return new Row(caption, ofPlayer.apply(0), ofPlayer.apply(1));
    }
}

package baize.pool.career;

import baize.pool.career.Tournament.Entrant;
import baize.pool.match.Player;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a tournament has got, worked out from its draw and the matches that have counted. A tie with a person in it
 * is played. One between computers is drawn from their ratings and the seed, once the people of its round have played.
 */
public final class Bracket {
    /**
     * One match of a round. A player is null until known, and the second of a bye always.
     *
     * @param match once both players are known
     * @param result if a person has played it
     */
    public record Tie(
            @Nullable Entrant first,
            @Nullable Entrant second,
            @Nullable Setup match,
            @Nullable MatchRecord result,
            @Nullable Entrant winner) {
        public @Nullable Entrant entrant(int player) {
            return player == 0 ? first : second;
        }

        private boolean awaitsPerson() {
            return match != null
                    && result == null
                    && !(match.first().computer() && match.second().computer());
        }
    }

    private final Tournament tournament;
    private final Function<String, Optional<MatchRecord>> results;
    private final List<List<Tie>> rounds = new ArrayList<>();

    /** {@code results} finds a match by its key. */
    Bracket(Tournament tournament, Function<String, Optional<MatchRecord>> results) {
        this.tournament = tournament;
        this.results = results;
        List<Tie> round = new ArrayList<>();
        for (Iterator<Entrant> next = tournament.entrants().iterator(); next.hasNext(); ) {
            Entrant first = next.next();
            round.add(first.bye() ? new Tie(first, null, null, null, first) : tie(round.size(), first, next.next()));
        }
        close(round);
        while (lastRound().size() > 1) {
            List<Tie> before = lastRound();
            close(IntStream.range(0, before.size() / 2)
                    .mapToObj(place -> tie(
                            place,
                            before.get(2 * place).winner(),
                            before.get(2 * place + 1).winner()))
                    .toList());
        }
    }

    public Tournament tournament() {
        return tournament;
    }

    /** The first round first; each from the top down. */
    public List<List<Tie>> rounds() {
        return List.copyOf(rounds);
    }

    /** The tie to be played now; empty once the tournament is over. */
    public Optional<Setup> next() {
        return ties().filter(Tie::awaitsPerson).findFirst().map(Tie::match);
    }

    public Optional<Player> champion() {
        return Optional.ofNullable(lastRound().get(0).winner()).map(Entrant::player);
    }

    public boolean has(Setup match) {
        return ties().anyMatch(tie -> isFor(tie, match));
    }

    /** Whether {@code winner} lifts the cup by winning {@code match}: it is the final, and no tie of theirs had help. */
    boolean givesCup(Setup match, Player winner) {
        return isFor(lastRound().get(0), match)
                && ties().noneMatch(tie -> tie.result() != null
                        && tie.result().helped()
                        && tie.winner() != null
                        && Objects.equals(tie.winner().player().id(), winner.id()));
    }

    private static boolean isFor(Tie tie, Setup match) {
        return tie.match() != null && MatchRecord.isSameMatch(tie.match(), match);
    }

    private Stream<Tie> ties() {
        return rounds.stream().flatMap(List::stream);
    }

    private List<Tie> lastRound() {
        return rounds.get(rounds.size() - 1);
    }

    private Tie tie(int place, @Nullable Entrant first, @Nullable Entrant second) {
        if (first == null || second == null) {
            return new Tie(first, second, null, null, null);
        }
        // The scoreboard has a person on the left, and a computer on the right.
        if (first.player().computer() && !second.player().computer()) {
            Tie swapped = tie(place, second, first);
            return new Tie(first, second, swapped.match(), swapped.result(), swapped.winner());
        }
        Setup match = tournament.rules().toBuilder()
                .players(first.player(), second.player())
                .seed(Seeds.mix(tournament.rules().seed(), rounds.size(), place))
                .build();
        MatchRecord result = results.apply(MatchRecord.keyOf(match)).orElse(null);
        return new Tie(first, second, match, result, result == null ? null : result.winner() == 0 ? first : second);
    }

    private void close(List<Tie> round) {
        boolean waiting = Stream.concat(ties(), round.stream()).anyMatch(Tie::awaitsPerson);
        rounds.add(round.stream().map(tie -> waiting ? tie : drawn(tie)).toList());
    }

    private static Tie drawn(Tie tie) {
        Entrant first = tie.first();
        Entrant second = tie.second();
        Setup match = tie.match();
        if (tie.winner() != null || first == null || second == null || match == null) {
            return tie;
        }
        boolean firstWins =
                Seeds.random(match.seed()).nextDouble() < Elo.chance(first.rating() - (double) second.rating(), match);
        return new Tie(first, second, match, null, firstWins ? first : second);
    }
}

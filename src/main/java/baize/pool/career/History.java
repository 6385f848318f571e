package baize.pool.career;

import baize.pool.match.Player;
import baize.pool.rules.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One profile's matches, oldest first, and the figures that they add up to. */
public record History(List<Entry> entries) {
    /** A match, and which of its players the profile was. */
    public record Entry(MatchRecord match, int player) {
        public MatchRecord.Side own() {
            return match.side(player);
        }

        public Player opponent() {
            return match.side(1 - player).player();
        }

        public boolean won() {
            return match.winner() == player;
        }

        public boolean rated() {
            return own().rating() != null;
        }
    }

    /** A trend's point takes in so many matches, since one alone has too few shots. */
    public static final int TREND_MATCHES = 5;

    public History {
        entries = List.copyOf(entries);
    }

    static History of(List<MatchRecord> matches, Member member) {
        List<Entry> entries = new ArrayList<>();
        for (MatchRecord match : matches) {
            for (int player = 0; player < 2; player++) {
                if (member.is(match.side(player).player())) {
                    entries.add(new Entry(match, player));
                }
            }
        }
        return new History(entries);
    }

    public History in(Game game) {
        return where(entry -> entry.match().game().equals(game.id()));
    }

    public History against(Rival rival) {
        return where(entry -> entry.opponent().computer()
                && rival.id().equals(entry.opponent().id()));
    }

    public History rated() {
        return where(Entry::rated);
    }

    public Share wins() {
        return new Share((int) entries.stream().filter(Entry::won).count(), entries.size());
    }

    /** For the matches of one game: a newcomer's rating, then that after each rated match. */
    public List<Integer> ratings() {
        return Stream.concat(
                        Stream.of(Elo.NEWCOMER),
                        entries.stream()
                                .map(entry -> entry.own().rating())
                                .filter(Objects::nonNull)
                                .map(MatchRecord.RatingChange::after))
                .toList();
    }

    public int rating() {
        List<Integer> ratings = ratings();
        return ratings.get(ratings.size() - 1);
    }

    public PotChart pots() {
        return performances().map(Performance::pots).reduce(PotChart.EMPTY, PotChart::plus);
    }

    /** The high run of each match. */
    public List<Integer> highRuns() {
        return performances().map(Performance::highRun).toList();
    }

    public Share total(Function<Performance, Share> figure) {
        return performances().map(figure).reduce(Share.NONE, Share::plus);
    }

    /** After each match in which it was tried, the percentage over the last {@link #TREND_MATCHES} such matches. */
    public List<Double> trend(Function<Performance, Share> figure) {
        List<Share> shares =
                performances().map(figure).filter(share -> share.tried() > 0).toList();
        return IntStream.rangeClosed(1, shares.size())
                .mapToObj(end -> shares.subList(Math.max(0, end - TREND_MATCHES), end).stream()
                        .reduce(Share.NONE, Share::plus)
                        .percent())
                .toList();
    }

    private Stream<Performance> performances() {
        return entries.stream().map(entry -> entry.own().performance()).filter(Objects::nonNull);
    }

    private History where(Predicate<Entry> wanted) {
        return new History(entries.stream().filter(wanted).toList());
    }
}

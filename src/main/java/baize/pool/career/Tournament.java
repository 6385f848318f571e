package baize.pool.career;

import baize.pool.match.Player;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToIntFunction;

/**
 * The draw of a knock-out, which never changes. How far it has got is a {@link Bracket}.
 *
 * @param rules those of every tie, with the tournament's seed; its players mean nothing
 * @param entrants from the top of the bracket down
 */
public record Tournament(Setup rules, List<Entrant> entrants) {
    public static final int MOST_ENTRANTS = 16;

    /** A player with the rating that they had at the draw. One with a bye sits out the first round. */
    public record Entrant(
            Player player,
            @JsonProperty(required = true) int rating,
            @JsonProperty(required = true) boolean bye) {
        public Entrant {
            Objects.requireNonNull(player, "player");
        }
    }

    public Tournament {
        if (Objects.requireNonNull(rules, "rules").game().isFreePlay()) {
            throw new IllegalArgumentException("rules: a tournament needs a game that can be won");
        }
        entrants = List.copyOf(Objects.requireNonNull(entrants, "entrants"));
        if (entrants.size() < 2 || entrants.size() > MOST_ENTRANTS) {
            throw new IllegalArgumentException("a tournament has from 2 to " + MOST_ENTRANTS + " entrants");
        }
        int lines = 0;
        boolean paired = true;
        for (Entrant entrant : entrants) {
            paired &= !entrant.bye() || lines % 2 == 0;
            lines += entrant.bye() ? 2 : 1;
        }
        if (!paired || lines != entrants.size() + byes(entrants.size())) {
            throw new IllegalArgumentException("entrants: the byes do not fill the first round");
        }
    }

    /** The byes go to the highest rated, and all else is by lot. */
    static Tournament draw(Setup rules, List<Player> players, ToIntFunction<Player> rating) {
        Random random = Seeds.random(rules.seed());
        List<Player> field = new ArrayList<>(players);
        field.sort(Comparator.comparingInt(rating).reversed());
        int byes = byes(field.size());
        Collections.shuffle(field.subList(byes, field.size()), random);
        List<List<Entrant>> ties = new ArrayList<>();
        int next = 0;
        while (next < field.size()) {
            boolean bye = next < byes;
            int end = Math.min(field.size(), next + (bye ? 1 : 2));
            ties.add(field.subList(next, end).stream()
                    .map(player -> new Entrant(player, rating.applyAsInt(player), bye))
                    .toList());
            next = end;
        }
        Collections.shuffle(ties, random);
        return new Tournament(rules, ties.stream().flatMap(List::stream).toList());
    }

    public String title() {
        return title(rules.game());
    }

    static String title(Game game) {
        return game.title() + " Cup";
    }

    /** With each person under their profile's present name. */
    Tournament named(List<Member> members) {
        return new Tournament(
                rules,
                entrants.stream()
                        .map(entrant -> members.stream()
                                .filter(member -> member.is(entrant.player()))
                                .findFirst()
                                .map(member -> new Entrant(member.player(), entrant.rating(), entrant.bye()))
                                .orElse(entrant))
                        .toList());
    }

    /** They fill the first round up to a power of two. */
    public static int byes(int entrants) {
        return Integer.highestOneBit(2 * entrants - 1) - entrants;
    }
}

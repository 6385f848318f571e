package baize.pool.career;

import baize.hall.Trophy;
import baize.pool.games.Games;
import baize.pool.rules.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What a profile's matches have won. Help wins nothing. */
public final class Awards {
    // The entrants of a tournament for each cup.
    private static final int SILVER_FIELD = 4;
    private static final int GOLD_FIELD = 8;

    private Awards() {}

    /** A cup for each tournament, a ball for the best feat in each game, and a medal for each character beaten. */
    public static List<Trophy> of(History history) {
        List<Trophy> trophies = new ArrayList<>();
        for (Game game : Games.ALL) {
            List<History.Entry> played = history.in(game).entries();
            for (History.Entry entry : played) {
                Integer field = entry.match().cup();
                if (field != null && entry.won()) {
                    trophies.add(cup(
                            field, Tournament.title(game) + ", " + entry.match().day()));
                }
            }
            played.stream()
                    .filter(entry -> !entry.match().helped())
                    .map(entry -> entry.own().performance())
                    .filter(Objects::nonNull)
                    .filter(performance -> performance.feat() != null)
                    .max(Comparator.comparingInt(Performance::highRun))
                    .ifPresent(best -> trophies.add(
                            new Trophy(Trophy.Form.BALL, Trophy.Metal.SILVER, game.title() + ": " + best.feat())));
        }
        for (Rival rival : Rival.values()) {
            if (history.against(rival).rated().wins().made() > 0) {
                trophies.add(medal(rival));
            }
        }
        return trophies;
    }

    /** Each third of the ladder has its metal. */
    public static Trophy medal(Rival rival) {
        List<Rival> ladder = List.of(Rival.values());
        Trophy.Metal[] metals = Trophy.Metal.values();
        return new Trophy(
                Trophy.Form.MEDAL,
                metals[ladder.indexOf(rival) * metals.length / ladder.size()],
                "Beat " + rival.player().name());
    }

    /** The larger the field, the finer the metal. */
    public static Trophy cup(int entrants, String title) {
        Trophy.Metal lesser = entrants >= SILVER_FIELD ? Trophy.Metal.SILVER : Trophy.Metal.BRONZE;
        return new Trophy(Trophy.Form.CUP, entrants >= GOLD_FIELD ? Trophy.Metal.GOLD : lesser, title);
    }
}

package baize.pool.career;

import baize.pool.match.Match;
import baize.pool.match.Result;
import baize.pool.match.Summary;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one person played in one match.
 *
 * @param position of the shots that kept the turn, those that left an easy pot; in carom, that the next one scored
 * @param safeties of the safeties, or in carom of the misses, those that were legal and had no score in reply
 * @param highRun in points where the game has them, and otherwise in balls
 * @param feat the best visit in the game's words, if it is worth a mention
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Performance(
        PotChart pots,
        Share position,
        Share safeties,
        @JsonProperty(required = true) int highRun,
        @Nullable String feat) {
    public Performance {
        Objects.requireNonNull(pots, "pots");
        Objects.requireNonNull(position, "position");
        Objects.requireNonNull(safeties, "safeties");
        int most = Math.max(Collections.max(pots.tried()), Math.max(position.tried(), safeties.tried()));
        if (highRun < 0 || Math.max(most, highRun) > PotChart.MOST_TRIES) {
            throw new IllegalArgumentException("every count must be from 0 to " + PotChart.MOST_TRIES);
        }
    }

    /** Simulates each of that player's shots once. The match must be over. */
    static Performance of(Match match, int player) {
        boolean pockets = !match.referee().table().pockets().isEmpty();
        List<Integer> shots = match.shotSteps();
        PotChart pots = PotChart.EMPTY;
        Share position = Share.NONE;
        Share safeties = Share.NONE;
        for (int i = 0; i < shots.size(); i++) {
            int step = shots.get(i);
            if (match.positionBefore(step).turn() != player) {
                continue;
            }
            ShotReading shot = ShotReading.of(match, step);
            Position after = match.steps().get(step).after();
            boolean scored = scored(match, step);
            boolean followed = i + 1 < shots.size() && !after.rackOver();
            if (shot.kind() == ShotReading.Kind.DIRECT) {
                pots = pots.with(shot, scored);
            }
            if (scored && followed && after.turn() == player && shot.kind() != ShotReading.Kind.BREAK) {
                position = position.plus(Share.of(
                        pockets ? ShotReading.hasEasyPot(match.referee(), after) : scored(match, shots.get(i + 1))));
            } else if (!scored && followed && (shot.kind() == ShotReading.Kind.SAFETY || !pockets)) {
                int reply = shots.get(i + 1);
                boolean punished = match.positionBefore(reply).turn() != player && scored(match, reply);
                safeties = safeties.plus(Share.of(verdict(match, step).foul() == null && !punished));
            }
        }
        String feat = new Result(match)
                .feats().stream()
                        .filter(each -> each.player() == player)
                        .map(Result.Feat::name)
                        .findFirst()
                        .orElse(null);
        return new Performance(pots, position, safeties, highRun(match, player), feat);
    }

    private static int highRun(Match match, int player) {
        Game game = match.setup().game();
        Summary.Figures own = Summary.of(match).of(player);
        boolean hasPoints = game.hasPoints(match.position());
        return hasPoints ? own.highRun() : own.mostBalls();
    }

    private static boolean scored(Match match, int step) {
        return verdict(match, step).ruling().isSuccess();
    }

    private static Verdict verdict(Match match, int step) {
        return Objects.requireNonNull(match.steps().get(step).verdict());
    }
}

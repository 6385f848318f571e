package baize.pool.match;

import baize.pool.games.Games;
import baize.pool.rules.Call;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.LoneRequest;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code game} field of a {@code simulate} request: the state of a rack before one shot, and what is declared. */
public record GameRequest(
        @JsonDeserialize(converter = JudgedGameById.class) Game rules,
        @JsonProperty("break") boolean breakShot,
        @Nullable String group,
        @Nullable String on,
        @Nullable Call call,
        @Nullable InHand inHand,
        boolean safety,
        boolean pushOut) {
    /** The games that can judge a shot with no match round it. */
    static final List<Game> JUDGED = Games.ALL.stream()
            .filter(game -> game.loneStart(LoneRequest.BARE).isPresent())
            .toList();

    static final class JudgedGameById extends StdConverter<String, Game> {
        @Override
        public Game convert(String id) {
            return Games.find(id).filter(JUDGED::contains).orElseThrow(() -> Games.unknown(id, JUDGED));
        }
    }

    public GameRequest {
        Objects.requireNonNull(rules, "rules");
        if (pushOut && (breakShot || (inHand != null && inHand != InHand.NONE))) {
            throw new IllegalArgumentException(
                    "pushOut: a push-out is the shot after a foul-free break, so it is no break and has no ball in hand");
        }
    }
}

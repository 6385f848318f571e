package baize.pool.online.client;

import baize.pool.match.Match;
import baize.pool.online.ToClient;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * All that a client knows of its room at one moment.
 *
 * @param trouble what went wrong and what to do, while the link is not {@code LIVE}
 * @param welcome null until the server has answered
 * @param match as far as the server has judged it; null before the first
 * @param n the last entry that {@code match} holds
 * @param undoable whether the last shot can still be taken back: a server goes back one shot only, within its rack
 * @param waiting whether moves of ours are still unanswered
 * @param refusals how many refusals there have been, of which {@code refusal} was the last
 * @param deadline when the shot clock runs out, in {@link System#nanoTime}
 * @param chatLines how many there have been, of which {@code chat} holds the latest
 */
public record RoomView(
        Link link,
        ToClient.@Nullable Refused trouble,
        ToClient.@Nullable Welcome welcome,
        ToClient.State state,
        @Nullable Match match,
        int n,
        boolean undoable,
        boolean waiting,
        int refusals,
        ToClient.@Nullable Refused refusal,
        OptionalLong deadline,
        ToClient.@Nullable Aim aim,
        int chatLines,
        List<ToClient.Chat> chat) {
    /** How the connection stands. */
    public enum Link {
        CONNECTING,
        LIVE,
        RECONNECTING,
        ENDED
    }

    /** Empty for a spectator. */
    public OptionalInt seat() {
        return welcome == null || welcome.seat() == null ? OptionalInt.empty() : OptionalInt.of(welcome.seat());
    }

    /** Whether the match here is the server's, with nothing on its way in either direction. */
    public boolean isCurrent() {
        return link == Link.LIVE && n == state.n() && !waiting;
    }

    public boolean isOurTurn() {
        ToClient.Turn turn = state.turn();
        return isCurrent() && turn != null && seat().equals(OptionalInt.of(turn.seat()));
    }

    /** Whether we hold a seat, but any match here is one that others played before we came. */
    public boolean isBeforeOurMatch() {
        return seat().isPresent()
                && state.seat(seat().getAsInt()).filter(ToClient.Seat::newcomer).isPresent();
    }

    /** The match as the server has judged it. A newcomer is not shown one that others left behind. */
    public Optional<Match> judged() {
        return Optional.ofNullable(isBeforeOurMatch() ? null : match);
    }

    /** The same, if {@code shown} is some stage of that match. */
    public Optional<Match> judged(Match shown) {
        return judged().filter(judged -> judged.setup().equals(shown.setup()));
    }

    /** Whether the server, if it comes back, may still hold a seat for us. */
    public boolean mayReturn() {
        return link != Link.LIVE && trouble != null && Troubles.isOutOfTouch(trouble);
    }
}

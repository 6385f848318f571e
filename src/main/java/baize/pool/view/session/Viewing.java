package baize.pool.view.session;

import baize.pool.match.Match;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replay or the review that the next visit shows in place of play. */
public final class Viewing {
    /** A match to be watched, from one of its shots. */
    public record Replay(Match match, int firstShot) {}

    private @Nullable Replay replay;
    private @Nullable Match toReview;

    Viewing() {}

    public void watch(Match match, int firstShot) {
        replay = new Replay(match, firstShot);
    }

    public void review(Match match) {
        toReview = match;
    }

    public Optional<Replay> takeReplay() {
        Optional<Replay> waiting = Optional.ofNullable(replay);
        replay = null;
        return waiting;
    }

    public Optional<Match> takeReview() {
        Optional<Match> waiting = Optional.ofNullable(toReview);
        toReview = null;
        return waiting;
    }

    /** Empty if the next visit is for play. */
    Optional<Match> match() {
        return Optional.ofNullable(replay == null ? toReview : replay.match());
    }
}

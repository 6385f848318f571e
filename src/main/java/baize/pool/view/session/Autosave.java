package baize.pool.view.session;

import baize.pool.match.Match;
import baize.pool.match.MatchStore;
import java.util.ArrayList;
import java.util.List;

/** Writes the match on the table when it has changed, and loses none that was left while the disk would not take it. */
final class Autosave {
    private final MatchStore store;
    private final List<Match> toKeep = new ArrayList<>();
    /** The match on the table, as it was when it was taken up or last written. */
    private Match saved;

    Autosave(MatchStore store, Match first) {
        this.store = store;
        saved = first;
    }

    void takeUp(Match next) {
        saved = next;
    }

    /** Returns whether anything was written. */
    boolean save(Match match) {
        boolean written = !isSaved(match) && store.save(match, saved);
        if (written) {
            saved = match;
        }
        return written;
    }

    /** The table's match may lag behind the server's, but only it knows of hints. A spectator saves nothing unasked. */
    void saveOnline(Attendance room, Match onTable) {
        room.view()
                .judged()
                .filter(judged ->
                        room.view().seat().isPresent() && !judged.shotSteps().isEmpty())
                .map(judged -> judged.steps().equals(onTable.steps()) ? onTable : judged)
                .filter(latest -> !latest.equals(saved) && store.keepOnline(latest))
                .ifPresent(latest -> saved = latest);
    }

    boolean isSaved(Match match) {
        return match.equals(saved);
    }

    boolean owesCopies() {
        return !toKeep.isEmpty();
    }

    void keepLater(Match match) {
        toKeep.add(match);
    }

    void keepLaterIfUnsaved(Match match) {
        if (!isSaved(match)) {
            keepLater(match);
        }
    }

    /** Writes a copy of each match that waits for one, as far as the disk takes them. */
    void keepCopies() {
        toKeep.removeIf(store::keep);
    }
}

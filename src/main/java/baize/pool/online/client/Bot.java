package baize.pool.online.client;

import baize.pool.ai.Plan;
import baize.pool.ai.Planner;
import baize.pool.match.Level;
import baize.pool.match.Match;
import java.io.IOException;
import java.util.Objects;
import java.util.OptionalInt;

/** The computer opponent in a seat online. */
public final class Bot {
    /** So many refusals in a row mean that the server judges otherwise than we do. */
    private static final int MOST_REFUSALS = 5;

    /** How its match ended. {@code steps} are counted as in the match file. */
    public record Outcome(int seat, int winner, int steps) {}

    private final RoomClient client;
    private final Level level;
    private final OptionalInt budget;

    public Bot(RoomClient client, Level level, OptionalInt budget) {
        this.client = client;
        this.level = level;
        this.budget = budget;
    }

    /**
     * Plays one match to its end.
     *
     * @throws IOException with a sentence that says why it could not
     */
    public Outcome play() throws IOException, InterruptedException {
        RoomView view = checked(client.await(now -> now.isCurrent() && now.match() != null && !now.isBeforeOurMatch()));
        Planner planner = new Planner(Objects.requireNonNull(view.match()).referee());
        int refusals = 0;
        while (true) {
            view = client.await(now -> now.isOurTurn()
                    || winner(now).isPresent()
                    || (now.isCurrent() && now.state().turn() == null));
            Match match = Objects.requireNonNull(view.match());
            if (winner(view).isPresent()) {
                return new Outcome(
                        view.seat().orElseThrow(),
                        winner(view).getAsInt(),
                        match.steps().size());
            }
            if (!checked(view).isOurTurn()) {
                throw new IOException("the opponent has left the room");
            }
            Plan plan = budget.isPresent()
                    ? planner.plan(match.position(), level, budget.getAsInt())
                    : planner.plan(match.position(), level);
            client.play(view.n(), plan.moves());
            RoomView answered = client.await(now -> !now.waiting());
            refusals = answered.refusals() > view.refusals() ? refusals + 1 : 0;
            if (refusals >= MOST_REFUSALS) {
                throw new IOException(Objects.requireNonNull(answered.refusal()).text());
            }
        }
    }

    private static OptionalInt winner(RoomView view) {
        Match match = view.match();
        return match == null ? OptionalInt.empty() : match.position().matchWinner();
    }

    private static RoomView checked(RoomView view) throws IOException {
        if (view.link() == RoomView.Link.ENDED) {
            throw new IOException(Objects.requireNonNull(view.trouble()).text());
        }
        if (view.seat().isEmpty()) {
            throw new IOException("the server gave no seat");
        }
        return view;
    }
}

package baize.pool.career;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Choice;
import baize.store.UserFolder;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** Careers and finished matches for tests. */
public final class TestCareers {
    public static final Member ANN = new Member(Career.FIRST_PROFILE, "Ann", Map.of());

    private TestCareers() {}

    public static Career open(Path home, Consumer<String> warn) {
        return new Career(new UserFolder(home), () -> ANN, warn);
    }

    public static Setup against(Player opponent, long seed) {
        return Setup.of(Games.STANDARD)
                .players(ANN.player(), opponent)
                .seed(seed)
                .build();
    }

    /** The loser takes the break, and gives up. */
    public static Match wonBy(int winner, Match tossed) {
        Choice choice = tossed.position().turn() == winner ? Choice.OPPONENT_BREAKS_FIRST : Choice.BREAK_FIRST;
        return tossed.play(Move.Choose.of(choice)).play(new Move.Concede());
    }

    public static Match wonBy(int winner, Setup setup) {
        return wonBy(winner, Match.start(setup));
    }
}

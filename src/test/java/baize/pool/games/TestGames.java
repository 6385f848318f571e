package baize.pool.games;

import baize.pool.rules.Game;
import baize.pool.rules.GameState;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Stage;
import java.util.Locale;

/** The games by name, and the parts of their own state that tests set and read. */
public final class TestGames {
    public static final Game EIGHT_BALL = Games.named("eight-ball");
    public static final Game NINE_BALL = Games.named("nine-ball");
    public static final Game STRAIGHT = Games.named("straight");
    public static final Game PRACTICE = Games.FREE_PLAY;

    private TestGames() {}

    /** Player 0 is to shoot as the balls lie. The table is open, for a game that has groups. */
    public static Position midRack(Layout layout) {
        return Position.of(layout, Stage.PLAY, InHand.NONE, groups("open"));
    }

    /** 8-ball's state, in which player 0 has this group. */
    public static GameState groups(String first) {
        return new EightBall.Groups(Group.valueOf(first.toUpperCase(Locale.ROOT)));
    }
}

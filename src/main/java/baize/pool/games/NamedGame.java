package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Position;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Terms;
import java.util.List;

/** A game's names and its set of balls. */
abstract class NamedGame implements Game {
    private final String id;
    private final String title;
    private final BallSet balls;

    NamedGame(String id, String title, BallSet balls) {
        this.id = id;
        this.title = title;
        this.balls = balls;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final BallSet balls() {
        return balls;
    }

    @Override
    public BallSet callable(Terms terms, Position position) {
        return BallSet.EMPTY;
    }

    @Override
    public boolean allowsSafety(Position position) {
        return false;
    }

    @Override
    public List<RuleOption> options() {
        return List.of();
    }

    @Override
    public String ballName(int ball) {
        return names(BallSet.of(ball));
    }

    /** Some balls as a sentence names them, such as "the 3 and 5" or "two reds". */
    abstract String names(BallSet some);

    @Override
    public final String toString() {
        return id;
    }
}

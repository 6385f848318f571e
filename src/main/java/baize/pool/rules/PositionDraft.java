package baize.pool.rules;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The next {@link Position} while it is being made, with the steps that games make it from. */
public final class PositionDraft {
    private final GameRules rules;
    private final Terms terms;
    private final Random random;
    private Layout layout;
    private Stage stage;
    private int turn;
    private InHand inHand;
    private @Nullable String question;
    private GameState state;
    private Tally score;
    private Tally fouls;
    private int rack;
    private int breaker;
    private int nextBreaker;
    private int shots;
    private int dryShots;

    /** {@code random} is drawn on only for a rack or a toss. */
    public PositionDraft(GameRules rules, Terms terms, Position from, Random random) {
        this.rules = rules;
        this.terms = terms;
        this.random = random;
        layout = from.layout();
        stage = from.stage();
        turn = from.turn();
        inHand = from.inHand();
        question = from.question();
        state = from.state();
        score = from.score();
        fouls = from.fouls();
        rack = from.rack();
        breaker = from.breaker();
        nextBreaker = from.nextBreaker();
        shots = from.shots();
        dryShots = from.dryShots();
    }

    public Position build() {
        return new Position(
                layout,
                stage,
                turn,
                inHand,
                question,
                state,
                score,
                fouls,
                rack,
                breaker,
                nextBreaker,
                shots,
                dryShots);
    }

    public Terms terms() {
        return terms;
    }

    public Random random() {
        return random;
    }

    public Layout layout() {
        return layout;
    }

    public GameState state() {
        return state;
    }

    public int breaker() {
        return breaker;
    }

    public int turn() {
        return turn;
    }

    public int opponent() {
        return 1 - turn;
    }

    public void setLayout(Layout balls) {
        layout = balls.striking(rules.cueBall(turn, breaker));
    }

    public void setStage(Stage reached) {
        stage = reached;
    }

    public void setState(GameState changed) {
        state = changed;
    }

    /** Sets the id of the question that is pending; null for none. */
    public void ask(@Nullable String id) {
        question = id;
    }

    public void passTo(int player) {
        turn = player;
        setLayout(layout);
    }

    public void spot(BallSet balls) {
        layout = rules.spot(terms.table(), layout, balls);
    }

    /** Also sees to it that the cue ball stands somewhere legal. */
    public void giveBallInHand(InHand where) {
        inHand = where;
        if (!layout.has(layout.cueBallId())
                || (where != InHand.NONE && !where.covers(terms.table(), layout.cueBall()))) {
            layout = new Spots(terms.table()).cueBallIn(where, layout);
        }
    }

    /** Takes in a shot that left the balls at {@code rest}. */
    public void recordShot(Layout rest, Verdict verdict) {
        shots++;
        dryShots = verdict.pocketed().isEmpty() ? dryShots + 1 : 0;
        stage = Stage.PLAY;
        setLayout(rest);
        spot(verdict.spotted());
    }

    public void addToScore(int player, int change) {
        score = score.plus(player, change);
    }

    public void countFoul(int player) {
        fouls = fouls.plus(player, 1);
    }

    public void clearFouls(int player) {
        fouls = fouls.with(player, 0);
    }

    public void clearFouls() {
        fouls = Tally.ZERO;
    }

    public void countRack() {
        rack++;
    }

    /** Ends the rack, and the match if the winner's score has reached the target. */
    public void endRack(int winner) {
        passTo(winner);
        giveBallInHand(InHand.NONE);
        stage = score.of(winner) >= terms.target() ? Stage.MATCH_OVER : Stage.RACK_OVER;
    }

    /** Gives a rack to {@code winner} in a race of racks, and otherwise the match, whatever the score. */
    public void award(int winner, Race race) {
        addToScore(winner, race.countsRacks() ? 1 : 0);
        question = null;
        endRack(winner);
        stage = race.countsRacks() ? stage : Stage.MATCH_OVER;
    }

    /** Racks the balls, and has the winner of a toss choose who breaks. */
    public void toss() {
        rack(random.nextBoolean() ? 1 : 0);
        openBy(turn);
        question = Question.TOSS.id();
    }

    /** Gives the rack that stands ready to {@code player}, and the one after it to the other. */
    public void openBy(int player) {
        breaker = player;
        nextBreaker = 1 - player;
        passTo(player);
    }

    /** Racks all the balls for {@code player} to break. */
    public void rack(int player) {
        stage = Stage.BREAK;
        turn = player;
        breaker = player;
        inHand = InHand.NONE;
        question = null;
        state = rules.freshState();
        dryShots = 0;
        rules.setUp(this);
    }
}

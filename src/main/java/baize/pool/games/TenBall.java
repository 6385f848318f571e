package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;

/** 10-ball: every shot after the break is called, and the 10 wins only as the last ball on the table. */
final class TenBall extends RotationGame {
    private static final int TEN = 10;
    private static final RackShape TRIANGLE = new RackShape(List.of(1, 2, 3, 4), 0);

    /** A ball dropped but the call was not made, so the opponent chooses who shoots. */
    private static final Question UNCALLED_POT = Question.of("uncalled-pot", Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);

    TenBall() {
        super("ten-ball", "10-ball", TEN, TRIANGLE);
    }

    @Override
    public List<Question> questions() {
        return List.of(PUSH_OUT, UNCALLED_POT);
    }

    @Override
    public BallSet callable(Terms terms, Position position) {
        return position.breakShot() ? BallSet.EMPTY : position.layout().objectBalls();
    }

    @Override
    Verdict judgeLegalShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        if (before.breakShot() || facts.pocketed().isEmpty()) {
            return Verdict.byAnyBall(facts);
        }
        if (!facts.made(declared.call())) {
            return Verdict.of(Ruling.UNCALLED, facts).asking(UNCALLED_POT);
        }
        boolean last = before.layout().objectBalls().equals(BallSet.of(TEN));
        return Verdict.of(last ? Ruling.WON : Ruling.POTTED, facts);
    }

    @Override
    public List<String> primer() {
        return List.of(
                "Always hit the lowest ball first. You shoot again as long as you pot the ball that you call.",
                "Pot the 10 last, as called, to win.",
                "After a foul the opponent puts the cue ball anywhere. Three fouls in a row lose.");
    }
}

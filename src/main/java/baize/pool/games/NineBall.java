package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Stage;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;

/** 9-ball: nothing is called, and the 9 wins whenever it drops on a legal shot. */
final class NineBall extends RotationGame {
    /** Three balls must drop or reach the head string on the break. */
    static final RuleOption THREE_BALL_BREAK = new RuleOption("threeBallBreak", "Three-ball break", "Off", "On");

    private static final int NINE = 9;
    private static final RackShape DIAMOND = new RackShape(List.of(1, 2, 3, 2, 1), 2);

    /** Whoever takes on a weak break gives up the push-out; the breaker who has it handed back keeps it. */
    private static final Choice ACCEPT = new Choice(
            Choice.PLAY_AS_IT_LIES.id(), Choice.PLAY_AS_IT_LIES.caption(), next -> next.setStage(Stage.PLAY));

    private static final Question WEAK_BREAK = Question.of("weak-break", ACCEPT, Choice.HAND_BACK);

    NineBall() {
        super("nine-ball", "9-ball", NINE, DIAMOND);
    }

    @Override
    public List<RuleOption> options() {
        return List.of(THREE_BALL_BREAK);
    }

    @Override
    public List<Question> questions() {
        return List.of(PUSH_OUT, WEAK_BREAK);
    }

    @Override
    Verdict judgeLegalShot(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        if (before.breakShot() && terms.has(THREE_BALL_BREAK) && !threeBalls(facts)) {
            return Verdict.of(Ruling.MISSED, facts).asking(WEAK_BREAK);
        }
        return facts.pocketed().contains(NINE) ? Verdict.of(Ruling.WON, facts) : Verdict.byAnyBall(facts);
    }

    @Override
    String sentence(ShotReport shot) {
        return WEAK_BREAK.isAskedBy(shot.verdict())
                ? "Weak break: fewer than three balls dropped or reached the head string."
                : super.sentence(shot);
    }

    /** A ball that passes the head string on its way into a pocket counts once. */
    private static boolean threeBalls(ShotFacts facts) {
        BallSet pocketed = facts.pocketed();
        return pocketed.size()
                        + facts.objectBallsToHeadString().without(pocketed).size()
                >= 3;
    }

    @Override
    public List<String> primer() {
        return List.of(
                "Always hit the lowest ball first. Any ball that drops keeps your turn.",
                "Pot the 9 on a legal shot, at any time, to win.",
                "After a foul the opponent puts the cue ball anywhere. Three fouls in a row lose.");
    }
}

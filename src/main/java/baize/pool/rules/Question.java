package baize.pool.rules;

import java.util.List;

/** Why the player whose turn it is must choose before play goes on. */
public enum Question implements Named {
    /** The chooser won the toss. */
    TOSS,
    /** 8-ball: nothing dropped on the break and fewer than four balls reached a rail. */
    ILLEGAL_BREAK,
    /** 8-ball: the chooser pocketed the 8 on a clean break. */
    EIGHT_ON_BREAK,
    /** 8-ball: the opponent pocketed the 8 on a foul break. */
    EIGHT_ON_FOUL_BREAK,
    /** 8-ball: the opponent fouled on the break in some other way. */
    FOUL_BREAK,
    /** 9-ball: the opponent pushed out. */
    PUSH_OUT,
    /** 9-ball: the opponent's break fell short of the three-ball rule. */
    WEAK_BREAK,
    /** Straight pool: the opponent's opening break was illegal. */
    BREAKING_FOUL;

    public List<Choice> choices() {
        return switch (this) {
            case TOSS -> List.of(Choice.BREAK_FIRST, Choice.OPPONENT_BREAKS_FIRST);
            case ILLEGAL_BREAK -> List.of(Choice.PLAY_AS_IT_LIES, Choice.RERACK_AND_BREAK, Choice.RERACK_FOR_BREAKER);
            case EIGHT_ON_BREAK, EIGHT_ON_FOUL_BREAK -> List.of(Choice.SPOT_EIGHT, Choice.RERACK_AND_BREAK);
            case FOUL_BREAK -> List.of(Choice.PLAY_AS_IT_LIES, Choice.BALL_IN_HAND);
            case PUSH_OUT, WEAK_BREAK -> List.of(Choice.PLAY_AS_IT_LIES, Choice.HAND_BACK);
            case BREAKING_FOUL -> List.of(Choice.PLAY_AS_IT_LIES, Choice.RERACK_FOR_BREAKER);
        };
    }
}

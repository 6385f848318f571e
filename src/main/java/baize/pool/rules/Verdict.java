package baize.pool.rules;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one shot.
 *
 * @param ballInHand for whoever shoots next
 * @param question what must be chosen before the next shot, if anything
 * @param claimed the group that the shooter took with this shot, or {@link Group#OPEN}
 * @param points straight pool: the change in the shooter's score
 * @param pocketed the object balls that dropped
 * @param spotted those of them that go back on the table
 */
public record Verdict(
        Ruling ruling,
        @Nullable Foul foul,
        InHand ballInHand,
        @Nullable Question question,
        Group claimed,
        int points,
        BallSet pocketed,
        BallSet spotted) {
    public Verdict {
        Objects.requireNonNull(ruling, "ruling");
        Objects.requireNonNull(ballInHand, "ballInHand");
        Objects.requireNonNull(claimed, "claimed");
        Objects.requireNonNull(pocketed, "pocketed");
        Objects.requireNonNull(spotted, "spotted");
    }

    static Verdict of(Ruling ruling, ShotFacts facts) {
        return new Verdict(ruling, null, InHand.NONE, null, Group.OPEN, 0, facts.pocketed(), BallSet.EMPTY);
    }

    static Verdict of(Foul foul, InHand ballInHand, ShotFacts facts) {
        return new Verdict(Ruling.FOUL, foul, ballInHand, null, Group.OPEN, 0, facts.pocketed(), BallSet.EMPTY);
    }

    /** A legal shot that scored nothing. */
    static Verdict turnOver(boolean safety, ShotFacts facts) {
        if (safety) {
            return of(Ruling.SAFETY, facts);
        }
        return of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.UNCALLED, facts);
    }

    /** The same shot, ending the rack in some way: nobody has ball in hand, chooses or spots a ball. */
    Verdict ending(Ruling end) {
        return new Verdict(end, foul, InHand.NONE, null, claimed, points, pocketed, BallSet.EMPTY);
    }

    Verdict inHand(InHand where) {
        return new Verdict(ruling, foul, where, question, claimed, points, pocketed, spotted);
    }

    Verdict asking(Question asked) {
        return new Verdict(ruling, foul, ballInHand, asked, claimed, points, pocketed, spotted);
    }

    Verdict claiming(Group group) {
        return new Verdict(ruling, foul, ballInHand, question, group, points, pocketed, spotted);
    }

    Verdict scoring(int change) {
        return new Verdict(ruling, foul, ballInHand, question, claimed, change, pocketed, spotted);
    }

    Verdict spotting(BallSet balls) {
        return new Verdict(ruling, foul, ballInHand, question, claimed, points, pocketed, balls);
    }
}

package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one shot.
 *
 * @param detail the game's own word for what the ruling leaves unsaid, such as why a rack was lost
 * @param ballInHand for whoever shoots next
 * @param question the id of the {@link Question} to be answered before the next shot, if any
 * @param points the change in the shooter's points
 * @param penalty the points that go to the opponent
 * @param pocketed the object balls that dropped in a pocket
 * @param spotted the balls, pocketed or driven off the table, that go back on it
 */
public record Verdict(
        Ruling ruling,
        @Nullable Foul foul,
        @Nullable String detail,
        InHand ballInHand,
        @Nullable String question,
        int points,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int penalty,
        BallSet pocketed,
        BallSet spotted) {
    public Verdict {
        Objects.requireNonNull(ruling, "ruling");
        Objects.requireNonNull(ballInHand, "ballInHand");
        Objects.requireNonNull(pocketed, "pocketed");
        Objects.requireNonNull(spotted, "spotted");
        if (ruling == Ruling.FOUL) {
            Objects.requireNonNull(foul, "foul");
        }
        detail = detail == null ? null : Named.folded(detail);
        question = question == null ? null : Named.folded(question);
    }

    public static Verdict of(Ruling ruling, ShotFacts facts) {
        return new Verdict(ruling, null, null, InHand.NONE, null, 0, 0, facts.pocketed(), BallSet.EMPTY);
    }

    public static Verdict of(Foul foul, InHand ballInHand, ShotFacts facts) {
        return new Verdict(Ruling.FOUL, foul, null, ballInHand, null, 0, 0, facts.pocketed(), BallSet.EMPTY);
    }

    /** A legal shot on which any ball counts. */
    public static Verdict byAnyBall(ShotFacts facts) {
        return of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.POTTED, facts);
    }

    /** A legal shot that scored nothing. */
    public static Verdict turnOver(boolean safety, ShotFacts facts) {
        if (safety) {
            return of(Ruling.SAFETY, facts);
        }
        return of(facts.pocketed().isEmpty() ? Ruling.MISSED : Ruling.UNCALLED, facts);
    }

    /** The same shot, ending the rack in some way: nobody has ball in hand, chooses or spots a ball. */
    public Verdict ending(Ruling end) {
        return new Verdict(end, foul, detail, InHand.NONE, null, points, penalty, pocketed, BallSet.EMPTY);
    }

    public Verdict because(String word) {
        return new Verdict(ruling, foul, word, ballInHand, question, points, penalty, pocketed, spotted);
    }

    public boolean isBecause(String word) {
        return word.equals(detail);
    }

    public Verdict inHand(InHand where) {
        return new Verdict(ruling, foul, detail, where, question, points, penalty, pocketed, spotted);
    }

    public Verdict asking(Question asked) {
        return new Verdict(ruling, foul, detail, ballInHand, asked.id(), points, penalty, pocketed, spotted);
    }

    public Verdict scoring(int change) {
        return new Verdict(ruling, foul, detail, ballInHand, question, change, penalty, pocketed, spotted);
    }

    public Verdict costing(int toOpponent) {
        return new Verdict(ruling, foul, detail, ballInHand, question, points, toOpponent, pocketed, spotted);
    }

    public Verdict spotting(BallSet balls) {
        return new Verdict(ruling, foul, detail, ballInHand, question, points, penalty, pocketed, balls);
    }
}

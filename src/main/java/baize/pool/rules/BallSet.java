package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;

/** An immutable set of ball numbers from 0 to 31. Bit n stands for ball n. */
public record BallSet(int bits) {
    public static final BallSet EMPTY = new BallSet(0);

    /** One more than the highest ball number. */
    public static final int CAPACITY = Integer.SIZE;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static BallSet of(int... balls) {
        int bits = 0;
        for (int ball : balls) {
            bits |= 1 << checked(ball);
        }
        return new BallSet(bits);
    }

    /** The balls from {@code first} to {@code last}, both included. */
    public static BallSet range(int first, int last) {
        return new BallSet((2 << last) - (1 << first));
    }

    public static int checked(int ball) {
        if (ball < 0 || ball >= CAPACITY) {
            throw new IllegalArgumentException("a ball's number must be from 0 to " + (CAPACITY - 1) + ", not " + ball);
        }
        return ball;
    }

    public boolean contains(int ball) {
        return ball >= 0 && ball < CAPACITY && (bits >> ball & 1) != 0;
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public int size() {
        return Integer.bitCount(bits);
    }

    /** The lowest number in a set that is not empty. */
    public int lowest() {
        return Integer.numberOfTrailingZeros(bits);
    }

    /** The highest number in a set that is not empty. */
    public int highest() {
        return CAPACITY - 1 - Integer.numberOfLeadingZeros(bits);
    }

    public BallSet with(int ball) {
        return new BallSet(bits | 1 << ball);
    }

    public BallSet without(int ball) {
        return new BallSet(bits & ~(1 << ball));
    }

    public BallSet without(BallSet other) {
        return new BallSet(bits & ~other.bits);
    }

    public BallSet or(BallSet other) {
        return new BallSet(bits | other.bits);
    }

    public BallSet and(BallSet other) {
        return new BallSet(bits & other.bits);
    }

    /** The numbers, ascending. */
    @JsonValue
    public int[] ids() {
        int[] ids = new int[size()];
        for (int i = 0, rest = bits; rest != 0; rest &= rest - 1) {
            ids[i++] = Integer.numberOfTrailingZeros(rest);
        }
        return ids;
    }

    @Override
    public String toString() {
        return Arrays.toString(ids());
    }
}

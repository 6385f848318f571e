package baize.pool.practice;

/** A player's best scores in practice, each from 0 to 100, under the id of a drill or of a race against the ghost. */
public interface Records {
    int TOP_SCORE = 100;

    /** 0 where there is none. */
    int best(String id);

    /** Keeps {@code score} if it is better than the best. */
    void record(String id, int score);
}

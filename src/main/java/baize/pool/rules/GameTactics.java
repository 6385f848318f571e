package baize.pool.rules;

/** What the computer needs to know of a game to value a position. Worth is roughly the chance of winning the rack. */
public interface GameTactics {
    /** The chance that the player at the table goes on to a winning run, from 0 to 1. */
    double runChance(Position position, Outlook outlook);

    /** The worth of being about to break. */
    double breakWorth();

    /** Whether a break is hit as hard as can be. If not, it is planned like any other shot. */
    boolean breaksHard();

    /** The worth of a lead of one in the score; 0 where the score counts racks. */
    default double leadWorth() {
        return 0;
    }

    /** The worth to the player at the table of the {@linkplain Game#rackPoints points of this rack}. */
    default double rackPointsWorth(Position position) {
        return 0;
    }

    /** The worth of being at the table with no pot on, apart from any lead. In pool it is {@code usual}. */
    default double worthWithoutPot(Position position, Outlook outlook, double usual) {
        return usual;
    }

    /** Every stroke error in this game, a level's or a person's, is this share of pool's. More than 0. */
    default double errorScale() {
        return 1;
    }

    /**
     * A further error that every computer level has, in multiples of the champion's. It stands for what a person cannot
     * foresee of a long path and a simulator can.
     */
    default double misjudgement() {
        return 0;
    }

    /** Whether a computer player, whose turn it is, gives the rack up as lost. */
    default boolean concedes(Position position) {
        return false;
    }
}

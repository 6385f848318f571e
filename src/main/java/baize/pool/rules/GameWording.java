package baize.pool.rules;

/** How a game speaks to its players. */
public interface GameWording {
    /** Its name in menus, such as "8-ball". */
    String title();

    /** A ball as a sentence names it, such as "the 8". */
    String ballName(int ball);

    /** What came of a shot, in a sentence or two. */
    String describe(ShotReport shot);

    /** A few words under a player's name while a rack is being played. */
    String standing(Position position, int player);
}

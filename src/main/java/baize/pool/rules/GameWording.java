package baize.pool.rules;

import java.util.List;
import java.util.Optional;

/** How a game speaks to its players. */
public interface GameWording {
    /** In balls or caroms. */
    int RUN_WORTH_NAMING = 5;

    /** Its name in menus, such as "8-ball". */
    String title();

    /** Its rules in three to five sentences, for someone who has never played it. */
    List<String> primer();

    /** What one game of a match is called. */
    default String rackName() {
        return "rack";
    }

    /** What a player's stay at the table is called. */
    default String visitName() {
        return "visit";
    }

    /** What the points or pots of one visit are called. */
    default String runName() {
        return "run";
    }

    /** What players call a visit that is worth a mention, such as "a break and run". */
    default Optional<String> feat(Visit visit) {
        if (visit.isBreakAndRun()) {
            return Optional.of(visit.shots() == 1 ? "a golden break" : "a break and run");
        }
        return visit.won() && visit.balls() >= RUN_WORTH_NAMING
                ? Optional.of("a run-out of " + visit.balls() + " balls")
                : Optional.empty();
    }

    /** A ball as a sentence names it, such as "the 8". */
    String ballName(int ball);

    /** What came of a shot, in a sentence or two. */
    String describe(ShotReport shot);

    /** A few words under a player's name while a rack is being played. */
    String standing(Position position, int player);

    /** The scoreboard's figures, such as "Break 24", the most important first. */
    default List<String> figures(Position position) {
        return List.of();
    }

    /** What the player to shoot or choose must know, such as the ball on; empty if nothing needs saying. */
    default String notice(Terms terms, Position position) {
        return "";
    }

    /** What is counted aloud while a shot runs, {@code seconds} into it; empty if nothing is. */
    default String runningCount(ShotFacts facts, double seconds) {
        return "";
    }
}

package baize.pool.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;

/**
 * The definition of one game. It holds no state of its own: what was agreed comes as {@link Terms}, and how play stands
 * as a {@link Position}. So one object serves every match, on any thread.
 */
public interface Game extends GameRules, GameWording, GameTactics {
    /** Its name in commands and files, which never changes once released. */
    @JsonValue
    String id();

    /** The object balls of a full rack, as the first player sees them. */
    BallSet balls();

    /** The name of its balls in the catalogue of looks. */
    String ballLooks();

    /** The few balls that stand for it in a menu. */
    default BallSet emblem() {
        return BallSet.of(balls().lowest(), balls().highest());
    }

    /** The tables that it can be played on; the first unless another is chosen. */
    List<Table> tables();

    /** The variants that the players may agree on. */
    List<RuleOption> options();

    /** What the score counts. */
    Race race();

    /** The points of the rack being played, in a game that has them besides its score of racks. */
    default Optional<Tally> rackPoints(Position position) {
        return Optional.empty();
    }

    /** Whether a visit is measured in points, and not in balls. */
    default boolean hasPoints(Position position) {
        return !race().countsRacks() || rackPoints(position).isPresent();
    }

    /** Whether the opponent can no longer catch {@code player} by scoring alone, though the rack goes on. */
    default boolean isOutOfReach(Position position, int player) {
        return false;
    }

    /** The balls that are {@code player}'s alone, on the table or not: a group, or a cue ball of their own. */
    default BallSet ballsOf(Position position, int player) {
        return BallSet.EMPTY;
    }

    /** About how many more shots {@code player} must make to win the rack or, in a game to points, the match. */
    default double shotsToWin(Terms terms, Position position, int player) {
        if (!race().countsRacks()) {
            return terms.target() - position.score().of(player);
        }
        BallSet standing = position.layout().objectBalls();
        BallSet own = ballsOf(position, player);
        return own.isEmpty() ? (standing.size() + 1) / 2.0 : own.and(standing).size() + 1;
    }

    /** Whether both players work through the same balls, so that a pot brings the opponent nearer to the win too. */
    default boolean sharesProgress() {
        return false;
    }

    /** Whether one person plays alone for as long as they like, and may move any ball. */
    default boolean isFreePlay() {
        return false;
    }

    /** Whether {@code ball} is in the set: an object ball, or a player's cue ball. */
    default boolean hasBall(int ball) {
        return balls().contains(ball) || ball == cueBall(0, 0);
    }
}

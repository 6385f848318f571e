package baize.pool.review;

import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.StrokeError;
import baize.pool.practice.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A match as the coach sees it. Each pair has player 0's first.
 *
 * @param accuracy from 0 to 100; empty for a player who had no shot to be marked
 * @param errors what each player's choices were judged under
 */
public record Review(Match match, List<OptionalDouble> accuracy, List<StrokeError> errors, List<ReviewedShot> shots) {
    private static final int COSTLIEST = 3;

    /** Up to three shots, the dearest first. Against the computer they are the person's. */
    public List<ReviewedShot> costliest() {
        return mistakes()
                .sorted(Comparator.comparingDouble(ReviewedShot::cost).reversed())
                .limit(COSTLIEST)
                .toList();
    }

    /** What went wrong most often in the same players' shots and, among equals, cost most. */
    public Optional<Topic> commonestMistake() {
        Map<Topic, List<ReviewedShot>> byTopic = new EnumMap<>(Topic.class);
        mistakes().forEach(shot -> {
            Topic topic = shot.finding().topic();
            if (topic != null) {
                byTopic.computeIfAbsent(topic, key -> new ArrayList<>()).add(shot);
            }
        });
        Comparator<List<ReviewedShot>> weight = Comparator.<List<ReviewedShot>>comparingInt(List::size)
                .thenComparingDouble(
                        some -> some.stream().mapToDouble(ReviewedShot::cost).sum());
        return byTopic.entrySet().stream()
                .max(Map.Entry.comparingByValue(weight))
                .map(Map.Entry::getKey);
    }

    /** Whether the review is addressed to {@code player}: a person, or either of two computers. */
    public boolean isFor(int player) {
        return !match.setup().player(player).computer()
                || match.setup().player(1 - player).computer();
    }

    /** A match of its own, in which {@code shot} is still to be played. Between computers {@code person} takes the shooter's seat. */
    public Match playedFrom(ReviewedShot shot, Player person) {
        Player shooter = match.setup().player(shot.player());
        return match.takenBackTo(shot.step(), shooter.computer() ? person : shooter);
    }

    private Stream<ReviewedShot> mistakes() {
        return shots.stream()
                .filter(shot -> isFor(shot.player()) && shot.finding().blame() != Blame.NONE);
    }
}

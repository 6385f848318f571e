package baize.pool.rules;

import baize.store.StoredFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A match as a file. It holds the verdict and the whole position after every move, and opening it simulates nothing,
 * so a match opens as it was played even if a later release corrects the physics or the rules.
 */
public final class MatchFile {
    static final StoredFormat<Contents> FORMAT = new StoredFormat<>("match", 1, Contents.class, 32 << 20);

    record Contents(Setup setup, Position start, List<Step> steps) {
        Contents {
            Referee referee = new Referee(Objects.requireNonNull(setup, "setup"));
            check(referee, Objects.requireNonNull(start, "start"), "start");
            for (int i = 0; i < Objects.requireNonNull(steps, "steps").size(); i++) {
                String name = "steps[" + i + "]";
                check(referee, Objects.requireNonNull(steps.get(i), name).after(), name + ".after");
            }
        }

        Match toMatch() {
            return new Match(setup, new Referee(setup), start, steps);
        }
    }

    private MatchFile() {}

    /**
     * Opens a match and leaves its file untouched.
     *
     * @throws BadInputException if the file is missing, damaged or from a newer release
     */
    public static Match read(Path file) {
        return FORMAT.read(file).toMatch();
    }

    /** Replaces {@code file} whole or not at all. */
    public static void write(Path file, Match match) throws IOException {
        FORMAT.write(file, new Contents(match.setup(), match.positionBefore(0), match.steps()));
    }

    /** Refuses a position that play could not go on from. */
    private static void check(Referee referee, Position position, String name) {
        Game game = referee.game();
        Refusal refusal = referee.refusal(position.layout());
        if (refusal != null) {
            throw new IllegalArgumentException(name + ".layout: the balls cannot stand so (" + refusal.id() + ")");
        }
        BallSet balls = position.layout().objectBalls();
        if (!balls.without(game.balls()).isEmpty()) {
            throw new IllegalArgumentException(name + ".layout: " + game + " has no ball "
                    + balls.without(game.balls()).lowest());
        }
        if (game == Game.PRACTICE ? !position.awaitsShot() || position.turn() != 0 : !playable(referee, position)) {
            throw new IllegalArgumentException(name + ": no game of " + game + " reaches this position");
        }
    }

    private static boolean playable(Referee referee, Position position) {
        if (position.rackOver()) {
            return position.question() == null;
        }
        BallSet balls = position.layout().objectBalls();
        return switch (referee.game()) {
            case EIGHT_BALL ->
                balls.contains(EightBallRules.EIGHT) || position.choices().contains(Choice.SPOT_EIGHT);
            case NINE_BALL ->
                balls.contains(NineBallRules.NINE) && !position.choices().contains(Choice.SPOT_EIGHT);
            default -> !balls.isEmpty();
        };
    }
}

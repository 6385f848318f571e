package baize.arcade.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Plays a level again and again as a person might. It aims at a moth or a block by eye, its hand errs, and it tries
 * to repeat the opening of its best attempt so far. The same seed gives the same play.
 */
final class SimulatedPlayer {
    // Standard deviations. The first two are about 3 pixels of a full pull in a window 1366 wide; the tap's is 67 ms.
    private static final double DEGREES_ERROR = 1.5;
    private static final double POWER_ERROR = 0.025;
    private static final double TAP_ERROR_STEPS = 4;

    private final Level level;
    private final Random random;
    private List<Shot> bestPlan = List.of();
    private int bestScore;

    SimulatedPlayer(Level level, long seed) {
        this.level = level;
        // Neighbouring seeds would begin with nearly the same numbers.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Plays one round to its end. */
    Round attempt() {
        Round round = Shot.play(level, List.of(), happening -> {});
        int repeated = random.nextInt(bestPlan.size() + 1);
        List<Shot> plan = new ArrayList<>();
        while (!round.isOver()) {
            Shot meant = plan.size() < repeated ? bestPlan.get(plan.size()) : Shot.guess(round, random);
            plan.add(meant);
            withError(meant).playIn(round);
        }
        if (round.score() > bestScore) {
            bestScore = round.score();
            bestPlan = plan;
        }
        return round;
    }

    private Shot withError(Shot meant) {
        long tap = Math.max(1, Math.round(meant.tap() + TAP_ERROR_STEPS * random.nextGaussian()));
        return new Shot(
                meant.degrees() + DEGREES_ERROR * random.nextGaussian(),
                meant.power() + POWER_ERROR * random.nextGaussian(),
                meant.tap() == 0 ? 0 : (int) tap);
    }
}

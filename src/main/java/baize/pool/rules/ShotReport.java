package baize.pool.rules;

/**
 * A judged shot, for a game to put into words.
 *
 * @param shooter the player's name
 * @param facts from simulating it again, so they can differ from the verdict if the physics has been corrected
 */
public record ShotReport(
        String shooter,
        Terms terms,
        Position before,
        Declaration declared,
        ShotFacts facts,
        Verdict verdict,
        Position after) {
    /** Whether the balls were racked at once, in the middle of a game. */
    public boolean reracked() {
        BallSet standing =
                before.layout().objectBalls().without(verdict.pocketed().without(verdict.spotted()));
        return after.breakShot() || after.layout().objectBalls().size() > standing.size();
    }
}

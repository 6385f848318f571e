package baize.pool.rules;

/**
 * One player's stay at the table: their shots in a row, up to the first that did not score.
 *
 * @param rack from 1
 * @param successes the legal shots that scored, kept the turn or won
 * @param balls the object balls that those shots pocketed
 * @param points what those shots scored, in a game that has points
 * @param broke whether it began with a break
 * @param won whether its last shot won the rack
 */
public record Visit(
        int player, int rack, int shots, int successes, int balls, int points, int fouls, boolean broke, boolean won) {
    /** The visit that a shot begins. */
    public static Visit of(Position before, Verdict verdict) {
        return new Visit(before.turn(), before.rack(), 0, 0, 0, 0, 0, before.breakShot(), false).after(verdict);
    }

    /** This visit, one shot longer. */
    public Visit after(Verdict verdict) {
        // On snooker's last black, a pot can lose the frame and a foul can win it.
        boolean scored = verdict.foul() == null && (verdict.ruling().isSuccess() || verdict.points() > 0);
        return new Visit(
                player,
                rack,
                shots + 1,
                successes + (scored ? 1 : 0),
                balls + (scored ? verdict.pocketed().size() : 0),
                points + Math.max(0, verdict.points()),
                fouls + (verdict.foul() == null ? 0 : 1),
                broke,
                verdict.ruling() == Ruling.WON);
    }

    /** Whether the player's next shot would belong to it. */
    public boolean isOpen() {
        return successes == shots && !won;
    }

    public boolean isBreakAndRun() {
        return broke && won;
    }
}

package baize.pool.online;

/** How many messages a client may still send: it refills at a steady rate, up to a burst. Times are in milliseconds. */
public final class Allowance {
    private final double burst;
    private final double perMillisecond;
    private double left;
    private long lastAt;

    public Allowance(int burst, double perSecond, long now) {
        this.burst = burst;
        perMillisecond = perSecond / 1000;
        left = burst;
        lastAt = now;
    }

    /** Spends one, if there is one. */
    public boolean spend(long now) {
        left = Math.min(burst, left + (now - lastAt) * perMillisecond);
        lastAt = now;
        boolean enough = left >= 1;
        left -= enough ? 1 : 0;
        return enough;
    }
}

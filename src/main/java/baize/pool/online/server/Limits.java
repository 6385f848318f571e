package baize.pool.online.server;

import java.time.Duration;

/**
 * What one server takes on. Times are in milliseconds.
 *
 * @param rooms in play or stored
 * @param storedBytes the histories' total, past which no room is made, and a match stops if it has more than its share
 * @param queuedBytes what may wait to be sent to one client, past which it is cut off
 * @param silence how long a client may leave pings unanswered
 * @param absence how long a seat is held for someone who is waited for, and an idle room is kept that has no match under way
 * @param storage how long an unfinished match is kept once both players have gone
 */
record Limits(
        int rooms,
        long storedBytes,
        int connections,
        int spectators,
        int queuedBytes,
        long silence,
        long absence,
        long storage) {
    static final Limits STANDARD = new Limits(
            2000,
            2L << 30,
            3000,
            32,
            96 << 10,
            Duration.ofSeconds(30).toMillis(),
            Duration.ofMinutes(10).toMillis(),
            Duration.ofDays(7).toMillis());
}

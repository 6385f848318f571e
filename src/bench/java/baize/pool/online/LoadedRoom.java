package baize.pool.online;

import baize.pool.match.Seeds;
import java.io.IOException;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.DoubleConsumer;

/** Both players of one room: 8-ball under the real model, with shots in any direction at 2 to 6 m/s. */
final class LoadedRoom {
    private static final String HELLO = """
            {"type": "hello", "protocol": 1, "name": "Player", "token": "%s", "create": {"game": "eight-ball", \
            "physics": "real", "table": "tournament", "target": 500, "strokeError": true, "clock": 60}}""";

    private final List<BareSocket> players = new ArrayList<>();
    private final int[] playerInSeat = new int[2];
    private final Random random;
    private final DoubleConsumer delays;

    private String state = "";
    private boolean informed;
    private int awaitedEntries;
    private long dueAt;
    private double elevation;
    private int moves;
    private int shots;

    /** {@code delays} gets each move's milliseconds. */
    LoadedRoom(Selector selector, int port, int number, DoubleConsumer delays) throws IOException {
        this.delays = delays;
        random = Seeds.random(number);
        for (int player = 0; player < 2; player++) {
            int which = player;
            players.add(new BareSocket(
                    selector,
                    port,
                    "room-" + number,
                    HELLO.formatted(UUID.randomUUID()),
                    message -> hear(message, which)));
        }
    }

    boolean isReady() {
        return informed && awaitedEntries == 0;
    }

    void move(long due) {
        informed = false;
        awaitedEntries = 2;
        dueAt = due;
        elevation = 0.1;
        moves++;
        shots += send() ? 1 : 0;
    }

    int moves() {
        return moves;
    }

    int shots() {
        return shots;
    }

    private void hear(String message, int player) {
        if (message.startsWith("{\"type\":\"entries\"")) {
            if (message.contains("\"step\"") && --awaitedEntries == 0) {
                delays.accept((System.nanoTime() - dueAt) / 1e6);
            }
        } else if (message.startsWith("{\"type\":\"welcome\"")) {
            int seat = message.contains("\"seat\":0") ? 0 : 1;
            playerInSeat[seat] = player;
            playerInSeat[1 - seat] = 1 - player;
        } else if (message.contains("\"cue-blocked\"")) {
            // The time for this second try counts too.
            elevation = Math.min(Math.PI / 2, elevation + 0.3);
            send();
        } else if (message.startsWith("{\"type\":\"refused\"")) {
            throw new IllegalStateException(message);
        } else if (player == 0 && message.contains("\"turn\":{")) {
            state = message;
            informed = true;
        }
    }

    /** Returns whether the move is a shot. */
    private boolean send() {
        String choice = after("\"choices\":[", ']').split(",", -1)[0];
        boolean racks = state.contains("\"rack-over\"");
        String move;
        if (racks) {
            move = "\"next-rack\"";
        } else if (!choice.isEmpty()) {
            move = "\"choose\",\"choice\":" + choice;
        } else {
            boolean breaks = state.contains("\"stage\":\"break\"");
            move = "\"shoot\",\"strike\":{\"speed\":" + (breaks ? 8 : 2 + 4 * random.nextDouble()) + ",\"heading\":"
                    + Math.PI * (breaks ? 0.5 : 2 * random.nextDouble()) + ",\"elevation\":" + elevation
                    + "},\"declared\":{\"safety\":" + !state.contains("\"callable\":[]") + "}";
        }
        players.get(playerInSeat[Integer.parseInt(after("\"turn\":{\"seat\":", ','))])
                .send("{\"type\":\"move\",\"after\":" + after("\"n\":", ',') + ",\"move\":{\"kind\":" + move + "}}");
        return !racks && choice.isEmpty();
    }

    private String after(String field, char end) {
        int from = state.indexOf(field) + field.length();
        return state.substring(from, state.indexOf(end, from));
    }
}

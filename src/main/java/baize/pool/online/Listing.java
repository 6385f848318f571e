package baize.pool.online;

import java.util.List;
import java.util.Objects;

/** The answer to {@code GET /rooms}: the rooms that are listed and have someone at the table, those with a free seat first. */
public record Listing(int protocol, List<Room> rooms) {
    public static final int MOST_ROOMS = 50;

    /** {@code clock} is in seconds a shot, 0 for none, and {@code players} are the one or two who hold its seats. */
    public record Room(String name, String game, int target, int clock, List<String> players, int spectators) {
        public Room {
            if (!Invitation.isRoomName(Objects.requireNonNull(name, "name"))) {
                throw new IllegalArgumentException("name: no room can have this name");
            }
            game = Protocol.checked("game", game, Protocol.MAX_NAME);
            players = Objects.requireNonNull(players, "players").stream()
                    .limit(2)
                    .map(player -> Protocol.checked("players", player, Protocol.MAX_NAME))
                    .toList();
        }

        public boolean hasFreeSeat() {
            return players.size() < 2;
        }
    }

    public Listing {
        rooms = Objects.requireNonNull(rooms, "rooms").stream()
                .limit(MOST_ROOMS)
                .toList();
    }
}

package baize.pool.view.online;

import baize.pool.online.ToClient;
import baize.pool.online.client.RoomView;
import baize.pool.view.session.Attendance;
import baize.pool.view.session.Hosting;
import java.util.Optional;
import java.util.stream.Stream;

/** What the game says about a room. */
final class RoomWords {
    private RoomWords() {}

    /** What keeps play from going on, and what to do about it; empty while nothing does. */
    static Optional<String> holdUp(Attendance room) {
        RoomView view = room.view();
        ToClient.Refused trouble = view.trouble();
        if (view.link() == RoomView.Link.CONNECTING) {
            return Optional.of(
                    "Connecting to " + room.client().invitation().server().getAuthority() + "…");
        }
        boolean freeSeat = view.state().hasFreeSeat();
        boolean deserted = freeSeat && view.judged().isPresent();
        boolean seated = view.seat().isPresent();
        // A host who leaves takes the server along, which is no connection to wait for.
        if (trouble != null && !(deserted && view.mayReturn())) {
            return Optional.of(trouble.text());
        }
        if (deserted
                && !seated
                && view.judged().orElseThrow().position().matchWinner().isPresent()) {
            // Bots finish long before their match has been shown.
            return Optional.empty();
        }
        if (deserted) {
            String advice = trouble == null ? "leave the room, or invite someone else." : "leave the room.";
            return Optional.of(
                    seated ? "Your opponent has left. The match is saved; " + advice : "A player has left the room.");
        }
        if (freeSeat) {
            return Optional.of(
                    seated
                            ? "Waiting for an opponent. Send a friend the invitation."
                            : "The room is waiting for a second player.");
        }
        return seats(view)
                .filter(seat -> !seat.present())
                .findFirst()
                .map(seat -> seat.name() + " has lost the connection. Their seat is held for ten minutes.");
    }

    /** What the players have asked for and not yet agreed on. */
    static Optional<String> wish(RoomView view) {
        if (view.seat().isEmpty()) {
            return Optional.empty();
        }
        int ours = view.seat().getAsInt();
        return view.state()
                .seat(ours)
                .flatMap(own -> view.state().seat(1 - ours).flatMap(other -> {
                    if (own.rematch() != other.rematch()) {
                        return Optional.of(
                                own.rematch()
                                        ? "You have asked " + other.name() + " for a rematch."
                                        : other.name() + " would like a rematch.");
                    }
                    if (own.help() != other.help()) {
                        return Optional.of(
                                own.help()
                                        ? "Hints and undo are off until " + other.name() + " allows them too."
                                        : other.name() + " would allow hints and undo, if you do too under Room.");
                    }
                    return own.help() ? Optional.of("Hints and undo are on.") : Optional.empty();
                }));
    }

    static String reach(Hosting.Reach reach) {
        return switch (reach) {
            case THIS_COMPUTER -> "Only other windows on this computer can reach your table.";
            case MY_NETWORK ->
                "Anyone on your network can reach your table, unencrypted. Nobody on the internet can, unless your router or a public address lets them.";
        };
    }

    static String line(ToClient.Chat chat) {
        return chat.name() + (chat.seat() == null ? " (watching)" : "") + ": " + chat.text();
    }

    private static Stream<ToClient.Seat> seats(RoomView view) {
        return Stream.of(view.state().seat(0), view.state().seat(1)).flatMap(Optional::stream);
    }
}

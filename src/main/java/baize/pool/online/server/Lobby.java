package baize.pool.online.server;

import baize.pool.online.Fault;
import baize.pool.online.Invitation;
import baize.pool.online.Listing;
import baize.pool.online.Offer;
import baize.pool.online.Protocol;
import baize.pool.online.ToServer;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.store.Json;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Every room of a server, by name. Safe for any thread. */
final class Lobby {
    private final Premises premises;
    private final Map<String, Room> rooms = new ConcurrentHashMap<>();

    /** Takes up the rooms that are stored. One that is damaged is set aside, and logged. */
    Lobby(Premises premises) throws IOException {
        this.premises = premises;
        Files.createDirectories(premises.folder());
        AtomicFiles.removeOldDrafts(premises.folder());
        try (DirectoryStream<Path> files = Files.newDirectoryStream(premises.folder(), "*.json")) {
            for (Path path : files) {
                RoomFile file =
                        RoomFile.FORMAT.readOrSetAside(path, premises::log).orElse(null);
                if (file != null) {
                    resume(path, file);
                }
            }
        }
    }

    /** Brings the guest to their room, which may yet refuse them. Empty if they were refused here. */
    Optional<Room> admit(String name, Guest guest, ToServer.Hello hello) {
        while (true) {
            Optional<Room> room = roomFor(name, guest, hello);
            if (room.isEmpty() || room.get().admit(guest, hello)) {
                return room;
            }
            rooms.remove(name, room.get());
        }
    }

    void tick() {
        rooms.values().removeIf(Room::tick);
        premises.setStoredBytes(
                rooms.values().stream().mapToLong(Room::storedBytes).sum());
    }

    Listing listing() {
        return new Listing(
                Protocol.VERSION,
                rooms.values().stream()
                        .flatMap(room -> room.listing().stream())
                        .sorted(Comparator.comparing((Listing.Room room) -> !room.hasFreeSeat())
                                .thenComparing(Listing.Room::name))
                        .toList());
    }

    private synchronized Optional<Room> roomFor(String name, Guest guest, ToServer.Hello hello) {
        Room room = rooms.get(name);
        if (room != null) {
            return Optional.of(room);
        }
        Offer offer = hello.create();
        if (offer == null || hello.token() == null || hello.returning() || !Invitation.isRoomName(name)) {
            guest.refuse(Fault.NO_SUCH_ROOM.refusal());
        } else if (rooms.size() >= premises.limits().rooms() || premises.isStoreFull()) {
            guest.refuse(Fault.SERVER_FULL.refusal());
        } else {
            room = new Room(premises, new RoomFile(name, offer, null, null, 0, false), null, premises.now());
            rooms.put(name, room);
        }
        return Optional.ofNullable(room);
    }

    /** Time for which the server was down does not count against a room. */
    private void resume(Path path, RoomFile file) throws IOException {
        try {
            Contest contest =
                    file.firstEntry() == 0 ? null : Contest.resume(file, premises.folder(), premises.chance());
            rooms.put(file.name(), new Room(premises, file, contest, premises.now()));
        } catch (BadInputException | NoSuchFileException e) {
            Path journal = file.journalIn(premises.folder());
            if (Files.exists(journal)) {
                AtomicFiles.setAside(journal);
            }
            premises.log("the room " + Json.line(file.name()) + " cannot be resumed, and was kept as "
                    + AtomicFiles.setAside(path).getFileName() + ": "
                    + (e instanceof IOException io ? FileErrors.describe(io) : e.getMessage()));
        }
    }
}

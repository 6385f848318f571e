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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.StreamSupport;

/** Every room of a server, by name. Safe for any thread. */
final class Lobby {
    private final Premises premises;
    private final Map<String, Room> rooms = new ConcurrentHashMap<>();

    /** Takes up the rooms that are stored. One that is damaged is set aside, and logged. */
    Lobby(Premises premises) throws IOException {
        this.premises = premises;
        Files.createDirectories(premises.folder());
        AtomicFiles.removeOldDrafts(premises.folder());
        Set<Path> journals = new HashSet<>(stored("*-*.jsonl"));
        Set<Path> withMatch = new HashSet<>();
        for (Path path : stored("*.json")) {
            Optional<RoomFile> file = RoomFile.FORMAT.readBeforeReplacing(path, premises::log);
            if (file.isPresent()
                    && resume(path, file.get())
                    && journals.remove(file.get().journalIn(premises.folder()))) {
                withMatch.add(path);
            }
        }
        // What is left is from a kill in the middle of a rematch, or may be all that remains of a match.
        for (Path journal : journals) {
            if (withMatch.contains(RoomFile.ownerOf(journal))) {
                AtomicFiles.delete(journal);
            } else {
                AtomicFiles.setAside(journal);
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
            room = new Room(premises, new RoomFile(name, offer, null, null, 0, false), null);
            rooms.put(name, room);
        }
        return Optional.ofNullable(room);
    }

    private List<Path> stored(String glob) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(premises.folder(), glob)) {
            return StreamSupport.stream(files.spliterator(), false).toList();
        }
    }

    private boolean resume(Path path, RoomFile file) throws IOException {
        try {
            Path expected = file.pathIn(premises.folder());
            if (!path.equals(expected)) {
                throw new BadInputException("its file must be called " + expected.getFileName());
            }
            Contest contest =
                    file.firstEntry() == 0 ? null : Contest.resume(file, premises.folder(), premises.chance());
            rooms.put(file.name(), new Room(premises, file, contest));
            return true;
        } catch (BadInputException | NoSuchFileException e) {
            premises.log("the room " + Json.line(file.name()) + " cannot be resumed, and was kept as "
                    + AtomicFiles.setAside(path).getFileName() + ": "
                    + (e instanceof IOException io ? FileErrors.describe(io) : e.getMessage()));
            return false;
        }
    }
}

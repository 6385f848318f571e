package baize.pool.online.client;

import baize.pool.match.Level;
import baize.pool.online.Invitation;
import baize.pool.online.Protocol;
import baize.store.Claims;
import baize.store.FileErrors;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The token of a seat, kept in the user's folder so that a client that is killed can return. Each process claims the
 * file that it uses, so two windows or bots on one folder never share a seat.
 */
public final class Ticket {
    private static final StoredFormat<Stub> FORMAT = new StoredFormat<>("seat", 1, Stub.class, 4 << 10);
    private static final int MOST_FILES = 64;
    /** A claim is the whole process's, so within one this tells the clients apart. */
    private static final Set<Path> IN_USE = new HashSet<>();

    record Stub(String room, Level level, String secret) {
        Stub {
            Invitation.parse(Objects.requireNonNull(room, "room"));
            Objects.requireNonNull(level, "level");
            if (!Protocol.isToken(Objects.requireNonNull(secret, "secret"))) {
                throw new IllegalArgumentException("secret: no server would take it");
            }
        }
    }

    private final @Nullable Path file;
    private final Stub stub;
    private final boolean used;

    private Ticket(@Nullable Path file, Stub stub, boolean used) {
        this.used = used;
        this.file = file;
        this.stub = stub;
    }

    /** The ticket that a player of this level left for that room, or else a new one. A folder that cannot be written gives a warning. */
    public static synchronized Ticket take(UserFolder home, Invitation room, Level level, Consumer<String> warn) {
        Optional<Ticket> left = left(home, stub -> stub.level == level && stub.room.equals(room.toString()), warn);
        if (left.isPresent()) {
            return left.get();
        }
        Stub stub = new Stub(room.toString(), level, UUID.randomUUID().toString());
        try {
            // With every file taken, the oldest gives way.
            List<Path> files = files(home)
                    .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .toList();
            for (Path file : files) {
                if (claim(file)) {
                    FORMAT.write(file, stub);
                    return new Ticket(file, stub, false);
                }
            }
        } catch (IOException e) {
            warn.accept(
                    "The seat cannot be noted (" + FileErrors.describe(e) + "), so it is lost if this program ends.");
        }
        return new Ticket(null, stub, false);
    }

    /** The room in which a person last held a seat, and has not left it. */
    public static synchronized Optional<Invitation> awaited(UserFolder home, Consumer<String> warn) {
        Optional<Ticket> left = left(home, stub -> stub.level == Level.HUMAN, warn);
        left.ifPresent(Ticket::putBack);
        return left.map(ticket -> Invitation.parse(ticket.stub.room));
    }

    public String token() {
        return stub.secret;
    }

    /** Whether an earlier client left it, so that it may hold a seat before any server has said so. */
    public boolean isUsed() {
        return used;
    }

    /** Keeps it for a later client. */
    public void putBack() {
        synchronized (Ticket.class) {
            IN_USE.remove(file);
        }
    }

    /** The seat is given up or gone. */
    public void tearUp() {
        if (file != null) {
            // One that stays behind only offers a return that the server then refuses.
            FileUtils.deleteQuietly(file.toFile());
        }
        putBack();
    }

    private static Optional<Ticket> left(UserFolder home, Predicate<Stub> wanted, Consumer<String> warn) {
        Comparator<Path> newestFirst =
                Comparator.comparingLong(file -> -file.toFile().lastModified());
        for (Path file : files(home).filter(Files::exists).sorted(newestFirst).toList()) {
            Optional<Stub> stub = FORMAT.readOrSetAside(file, warn).filter(wanted);
            try {
                if (stub.isPresent() && claim(file)) {
                    return Optional.of(new Ticket(file, stub.get(), true));
                }
            } catch (IOException e) {
                warn.accept("A seat's note cannot be used: " + FileErrors.describe(e) + ".");
            }
        }
        return Optional.empty();
    }

    private static boolean claim(Path file) throws IOException {
        return !IN_USE.contains(file) && Claims.take(file) && IN_USE.add(file);
    }

    private static Stream<Path> files(UserFolder home) {
        return IntStream.rangeClosed(1, MOST_FILES)
                .mapToObj(number -> home.resolve("seats").resolve(number + ".json"));
    }
}

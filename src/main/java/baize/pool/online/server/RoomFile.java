package baize.pool.online.server;

import baize.pool.match.Player;
import baize.pool.online.Invitation;
import baize.pool.online.Offer;
import baize.pool.online.Protocol;
import baize.store.StoredFormat;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of a room, besides its {@link Journal}.
 *
 * @param firstEntry the number with which the present match's journal begins, or 0 before the first match
 * @param interrupted whether a seat was freed since that match began, so that it cannot go on
 */
record RoomFile(
        String name,
        Offer offer,
        @Nullable Holder first,
        @Nullable Holder second,
        int firstEntry,
        boolean interrupted) {
    static final StoredFormat<RoomFile> FORMAT = new StoredFormat<>("room", 1, RoomFile.class, 16 << 10);

    /** Who holds a seat. Only a digest of their token is kept. {@code seatedAfter} is an entry's number. */
    record Holder(Player player, String digest, int seatedAfter) {
        Holder {
            Objects.requireNonNull(player, "player");
            Objects.requireNonNull(digest, "digest");
            if (player.name().isEmpty() || !player.name().equals(Protocol.tidied(player.name(), Protocol.MAX_NAME))) {
                throw new IllegalArgumentException("name: no player online can have this name");
            }
        }
    }

    RoomFile {
        if (!Invitation.isRoomName(Objects.requireNonNull(name, "name"))) {
            throw new IllegalArgumentException("name: no room can have this name");
        }
        offer = Objects.requireNonNull(offer, "offer").spelledOut();
        if (firstEntry < 0 || (firstEntry > 0 && !interrupted && (first == null || second == null))) {
            throw new IllegalArgumentException("firstEntry: a match has a first entry from 1, and two players");
        }
    }

    /** Also the stem of a room's files, so that no name that a client chose reaches the file system. */
    static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    Optional<Holder> holder(int seat) {
        return Optional.ofNullable(seat == 0 ? first : second);
    }

    RoomFile with(int seat, @Nullable Holder holder) {
        return new RoomFile(
                name,
                offer,
                seat == 0 ? holder : first,
                seat == 1 ? holder : second,
                firstEntry,
                interrupted || holder == null);
    }

    RoomFile startingAt(int entry) {
        return new RoomFile(name, offer, first, second, entry, false);
    }

    Path pathIn(Path folder) {
        return folder.resolve(stem() + ".json");
    }

    Path journalIn(Path folder) {
        return folder.resolve(stem() + "-" + firstEntry + ".jsonl");
    }

    /** The file of the room that has this journal, or once had it. */
    static Path ownerOf(Path journal) {
        return journal.resolveSibling(String.valueOf(journal.getFileName()).replaceFirst("-[^-]*$", ".json"));
    }

    private String stem() {
        return digest(name).substring(0, 32);
    }
}

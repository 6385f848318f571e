package baize.hall.saved;

import baize.hall.Hall;
import baize.obj.ObjLoader;
import baize.obj.ObjTexture;
import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileNames;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.TreeSet;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/**
 * A saved hall: a zip of {@code hall.json}, which holds the version, with {@code models/KEY.zip} and
 * {@code textures/KEY} for each import that the hall uses. A {@code .json} file is read as a hall without imports.
 */
public final class HallFile {
    public static final String EXTENSION = "hall";

    private static final String THINGS = "hall.json";

    private HallFile() {}

    /** The file's name without its extension. */
    public static String stem(Path file) {
        return FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    }

    /** Reads a hall and adds what it carries to {@code imports}, or throws {@link BadInputException}. */
    public static Hall read(Path file, Imports imports) {
        return read(file, imports, fraction -> true);
    }

    public static Hall read(Path file, Imports imports, ObjLoader.Progress progress) {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new BadInputException(file + ": not a regular file");
            }
            Hall hall = isBare(file) ? Hall.FORMAT.read(file) : readZip(file, imports, progress);
            imports.assets().check(hall);
            return hall;
        } catch (ProviderNotFoundException | ZipException | EOFException e) {
            throw new BadInputException(file + ": not a saved hall, or a damaged one", e);
        } catch (IOException | OutOfMemoryError | LinkageError e) {
            throw BadInputException.unreadable(file, e);
        } catch (IllegalArgumentException e) {
            BadInputException refusal = new BadInputException(file + ": " + e.getMessage(), e);
            throw refusal.outsideCause()
                    .map(cause -> BadInputException.unreadable(file, cause))
                    .orElse(refusal);
        }
    }

    /** Replaces {@code file} whole or not at all. */
    public static void write(Path file, Hall hall, Imports imports) throws IOException {
        write(file, hall, imports, "");
    }

    /** {@code comment} is the zip's, which is no part of the hall. */
    static void write(Path file, Hall hall, Imports imports, String comment) throws IOException {
        byte[] things = Hall.FORMAT.toBytes(hall);
        AtomicFiles.write(file, out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setComment(comment);
                put(zip, THINGS, Optional.of(things));
                // Imports are compressed already.
                zip.setLevel(Deflater.NO_COMPRESSION);
                for (String key : new TreeSet<>(hall.modelKeys())) {
                    put(zip, modelEntry(key), imports.bytesOf(key));
                }
                for (String key : new TreeSet<>(hall.textureKeys())) {
                    put(zip, textureEntry(key), imports.bytesOf(key));
                }
            }
        });
    }

    static Optional<String> commentOf(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return Optional.ofNullable(zip.getComment());
        }
    }

    static String digestOf(Hall hall) throws IOException {
        return Imports.digest(Hall.FORMAT.toBytes(hall));
    }

    /** That of the things as a file holds them, in whatever version. */
    static String digestOf(Path file) throws IOException {
        try (FileSystem zip = isBare(file) ? null : FileSystems.newFileSystem(file);
                InputStream in = Files.newInputStream(zip == null ? file : zip.getPath(THINGS))) {
            return Imports.digest(in.readNBytes(Hall.FORMAT.maxBytes()));
        } catch (ProviderNotFoundException noZip) {
            throw new IOException(file + ": not a saved hall, or a damaged one", noZip);
        }
    }

    static boolean isBare(Path file) {
        return FileNames.hasExtension(file, "json");
    }

    /** The same content then always gives the same bytes. */
    static ZipEntry undatedEntry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        return entry;
    }

    private static Hall readZip(Path file, Imports imports, ObjLoader.Progress progress) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.zipfs").isEmpty()) {
            // Java would report this just as it does a file that is no zip.
            throw new IOException("this Java lacks its jdk.zipfs module, which opens halls; use a complete one");
        }
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Hall hall;
            try (InputStream in = Files.newInputStream(verified(zip, THINGS).orElseThrow(ZipException::new))) {
                hall = Hall.FORMAT.read(in, file + ": " + THINGS);
            }
            for (String key : hall.modelKeys()) {
                Optional<Path> pack = verified(zip, modelEntry(key));
                if (pack.isPresent()) {
                    imports.adoptModel(key, pack.get(), progress);
                }
            }
            for (String key : hall.textureKeys()) {
                Optional<Path> image = verified(zip, textureEntry(key));
                if (image.isPresent()) {
                    imports.adoptTexture(key, ObjTexture.of(image.get()).readImage());
                }
            }
            return hall;
        }
    }

    /** The entry, if it is there. The JDK's zip file system checks neither its size nor its checksum. */
    private static Optional<Path> verified(FileSystem zip, String name) throws IOException {
        Path entry = zip.getPath(name);
        if (!Files.isRegularFile(entry)) {
            return Optional.empty();
        }
        long size = Files.size(entry);
        if (size > Imports.MAX_BYTES) {
            throw new IOException(name + " is over the limit of 1 GiB");
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(entry), new CRC32())) {
            in.skipNBytes(size);
            if (in.read() >= 0
                    || !Files.getAttribute(entry, "zip:crc")
                            .equals(in.getChecksum().getValue())) {
                throw new ZipException(name);
            }
        }
        return Optional.of(entry);
    }

    private static void put(ZipOutputStream zip, String name, Optional<byte[]> bytes) throws IOException {
        if (bytes.isPresent()) {
            zip.putNextEntry(undatedEntry(name));
            zip.write(bytes.get());
            zip.closeEntry();
        }
    }

    private static String modelEntry(String key) {
        return "models/" + key + ".zip";
    }

    private static String textureEntry(String key) {
        return "textures/" + key;
    }
}

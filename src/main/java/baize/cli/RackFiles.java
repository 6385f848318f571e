package baize.cli;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.store.FileKind;
import baize.store.OutputGuard;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder of {@code selfplay --save}, with a match file for each rack. */
final class RackFiles {
    private static final FileKind MATCH = FileKind.readableBy("a match that this release can open", MatchFile::read);
    private static final Pattern NAME = Pattern.compile("rack-(\\d{4,10})\\.json", Pattern.CASE_INSENSITIVE);

    private final Path folder;

    private RackFiles(Path folder) {
        this.folder = folder;
    }

    /** Refuses now, before any rack is played, if one of them would replace anything but a match. */
    static RackFiles checked(Path folder, int racks) throws IOException {
        RackFiles files = new RackFiles(folder);
        Path existing = Files.exists(folder) ? folder : folder.toAbsolutePath().normalize();
        if (Files.isDirectory(existing)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(existing)) {
                for (Path entry : entries) {
                    Matcher name = NAME.matcher(String.valueOf(entry.getFileName()));
                    long rack = name.matches() ? Long.parseLong(name.group(1)) : 0;
                    if (rack >= 1 && rack <= racks) {
                        OutputGuard.NO_INPUTS.check(files.fileOf(rack), MATCH);
                    }
                }
            }
        }
        return files;
    }

    void write(int rack, Match match) throws IOException {
        MatchFile.write(fileOf(rack), match);
    }

    private Path fileOf(long rack) {
        return folder.resolve(String.format(Locale.ROOT, "rack-%04d.json", rack));
    }
}

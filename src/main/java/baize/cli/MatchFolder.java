package baize.cli;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.store.BadInputException;
import baize.store.FileKind;
import baize.store.OutputGuard;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder of a {@code --save}, with numbered match files such as rack-0001.json. */
final class MatchFolder {
    static final FileKind MATCH = FileKind.readableBy("a match that this release can open", MatchFile::read);

    private final Path folder;
    private final String stem;

    private MatchFolder(Path folder, String stem) {
        this.folder = folder;
        this.stem = stem;
    }

    /** Refuses now, before any work, if a file is in the folder's way, or one of {@code count} files would replace anything but a match. */
    static MatchFolder checked(Path folder, String stem, int count) throws IOException {
        MatchFolder files = new MatchFolder(folder, stem);
        Pattern numbered = Pattern.compile(stem + "-(\\d{4,10})\\.json", Pattern.CASE_INSENSITIVE);
        Path existing = Files.exists(folder) ? folder : folder.toAbsolutePath().normalize();
        for (Path step = existing; step != null; step = step.getParent()) {
            if (Files.exists(step) && !Files.isDirectory(step)) {
                throw new BadInputException("--save " + folder + ": " + step + " is a file, not a folder");
            }
        }
        if (Files.isDirectory(existing)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(existing)) {
                for (Path entry : entries) {
                    Matcher name = numbered.matcher(String.valueOf(entry.getFileName()));
                    long number = name.matches() ? Long.parseLong(name.group(1)) : 0;
                    if (number >= 1 && number <= count) {
                        OutputGuard.NO_INPUTS.check(files.fileOf(number), MATCH);
                    }
                }
            }
        }
        return files;
    }

    void write(int number, Match match) throws IOException {
        MatchFile.write(fileOf(number), match);
    }

    private Path fileOf(long number) {
        return folder.resolve(String.format(Locale.ROOT, "%s-%04d.json", stem, number));
    }
}

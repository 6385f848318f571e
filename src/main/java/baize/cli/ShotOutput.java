package baize.cli;

import baize.store.AtomicFiles;
import baize.store.FileKind;
import baize.store.Json;
import baize.store.OutputGuard;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** What {@code simulate} and {@code fit} put out for each shot: a line of JSON, and perhaps a numbered picture. */
final class ShotOutput {
    /** The JDK's own digits for a double changed in release 19; Jackson's are the same everywhere. */
    private static final ObjectWriter WRITER = Json.MAPPER
            .writer()
            .with(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .without(StreamWriteFeature.AUTO_CLOSE_TARGET);

    private ShotOutput() {}

    static void printLine(PrintWriter out, Object answer) throws IOException {
        WRITER.writeValue(out, answer);
        out.println();
        if (out.checkError()) {
            throw new IOException("stdout: the answer could not be written");
        }
    }

    /** F.png for the first shot, then F-2.png and so on, provided that it replaces no input and no other kind of file. */
    static Path plotFile(Path first, int number, List<Path> inputs) throws IOException {
        String name = String.valueOf(first.getFileName());
        Path file = number == 1 ? first : first.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
        new OutputGuard(inputs).check(file, FileKind.PNG);
        return file;
    }

    static void writePlot(Path file, BufferedImage image) throws IOException {
        AtomicFiles.write(file, out -> ImageIO.write(image, "png", out));
    }
}

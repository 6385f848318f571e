package baize.cli;

import baize.store.AtomicFiles;
import baize.store.BadInputException;
import baize.store.FileKind;
import baize.store.OutputGuard;
import baize.voxel.terrain.Terrain;
import baize.voxel.world.ReliefMap;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code baize terrain}: the generated land, without the hall's plot, trees or edits. */
@Command(
        name = "terrain",
        description = {
            "Print the landscape's heights, or draw its map.",
            "Reads \"x z\" lines from stdin and prints the height of each column, one a line."
        })
final class TerrainCommand implements Callable<Integer> {
    private static final int LARGEST_MAP = 4096;
    private static final int LONGEST_LINE = 1000;
    private static final int LINES_PER_FLUSH = 4096;

    /** A byte-order mark may start any line, where files were joined. */
    private static final Pattern MARK_OR_COMMENT = Pattern.compile("^\\uFEFF|#.*");

    private static final Pattern BLANK_OR_HEADING =
            Pattern.compile("[\\h,;\"]*+(x[\\h,;\"]++z[\\h,;\"]*+)?", Pattern.CASE_INSENSITIVE);

    @Spec
    private CommandSpec spec;

    @Option(names = "--seed", required = true, paramLabel = "N", description = "The world: any 64-bit whole number.")
    private long seed;

    @Option(names = "--map", paramLabel = "F.png", description = "Draw a shaded map instead, a pixel a column.")
    private @Nullable Path map;

    @Option(
            names = "--at",
            paramLabel = "X,Z",
            converter = Column.Converter.class,
            description = "The column in the middle of the map (default: 0,0).")
    private Column centre = new Column(0, 0);

    @Option(
            names = "--blocks",
            paramLabel = "N",
            description = "The map's side, up to " + LARGEST_MAP + " (default: ${DEFAULT-VALUE}).")
    private int side = 1024;

    @Override
    public Integer call() throws IOException {
        var terrain = new Terrain(seed);
        if (map != null) {
            drawMap(terrain, map);
            return ExitCode.OK;
        }
        var given = spec.commandLine().getParseResult();
        if (given.hasMatchedOption("--at") || given.hasMatchedOption("--blocks")) {
            throw new ParameterException(spec.commandLine(), "--at and --blocks need --map");
        }
        PrintWriter out = spec.commandLine().getOut();
        try {
            printHeights(terrain, out);
        } finally {
            out.flush();
        }
        return ExitCode.OK;
    }

    private void drawMap(Terrain terrain, Path file) throws IOException {
        Ranges.check(spec.commandLine(), "--blocks", side, 1, LARGEST_MAP);
        OutputGuard.NO_INPUTS.check(file, FileKind.PNG);
        BufferedImage image = ReliefMap.draw(terrain, centre.x(), centre.z(), side);
        AtomicFiles.write(file, out -> ImageIO.write(image, "png", out));
    }

    private static void printHeights(Terrain terrain, PrintWriter out) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var line = new StringBuilder();
        long number = 1;
        int previous = 0;
        for (int next = in.read(); next >= 0; previous = next, next = in.read()) {
            if (next != '\n' && next != '\r') {
                if (line.append((char) next).length() > LONGEST_LINE) {
                    throw refusal(number, "the line is over the limit of " + LONGEST_LINE + " characters");
                }
                continue;
            }
            if (next == '\r' || previous != '\r') {
                answer(terrain, line, number++, out);
                line.setLength(0);
            }
            // checkError flushes, so that a person, or a script that waits for each answer, has it before typing on.
            if ((!in.ready() || number % LINES_PER_FLUSH == 0) && out.checkError()) {
                break;
            }
        }
        answer(terrain, line, number, out);
        if (out.checkError()) {
            throw new IOException("stdout: the heights could not be written");
        }
    }

    private static void answer(Terrain terrain, CharSequence line, long number, PrintWriter out) {
        String text = MARK_OR_COMMENT.matcher(line).replaceAll("");
        if (BLANK_OR_HEADING.matcher(text).matches()) {
            return;
        }
        try {
            Column column = Column.parse(text);
            out.print(terrain.height(column.x(), column.z()) + System.lineSeparator());
        } catch (IllegalArgumentException e) {
            throw refusal(number, e.getMessage());
        }
    }

    private static BadInputException refusal(long line, @Nullable String cause) {
        return new BadInputException("stdin:" + line + ": " + cause);
    }
}

package baize.cli;

import baize.pool.match.GameRequest;
import baize.pool.match.LoneShot;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.plot.ShotPlot;
import baize.store.BadInputException;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize simulate}: JSON requests in, and one line of JSON out for each. */
@Command(
        name = "simulate",
        description = {
            "Simulate pool shots without a window.",
            "Each JSON request gets one line of JSON: the events, where the balls end and, if the request names a"
                    + " game, the verdict. Metres, seconds and degrees.",
            "\"physics\" is classic, spin or real. Under real, balls fly: a third number in \"r\" is the gap under the"
                    + " ball, and one in \"v\" its upward speed. A list of times in \"at\" adds every ball's place at each."
        },
        footer = {
            "%nExample request:",
            "  {\"physics\": \"spin\", \"table\": \"tournament\",",
            "   \"balls\": [{\"id\": 0, \"r\": [0.6, 0.6]}, {\"id\": 1, \"r\": [0.62, 1.2]}],",
            "   \"strike\": {\"speed\": 2, \"heading\": 90, \"height\": -0.4}}"
        })
final class SimulateCommand implements Callable<Integer> {
    private static final Path STDIN = Path.of("-");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "One or more requests; - reads them from stdin.")
    private Path file = STDIN;

    @Option(
            names = "--plot",
            paramLabel = "F.png",
            description = "Also draw the paths from overhead. Later requests go to F-2.png, F-3.png and so on.")
    private @Nullable Path plot;

    @Override
    public Integer call() {
        String source = file.equals(STDIN) ? "stdin" : file.toString();
        try (InputStream in = file.equals(STDIN) ? CloseShieldInputStream.wrap(System.in) : Files.newInputStream(file);
                SimulateParser parser = new SimulateParser(in)) {
            answerAll(parser, source);
            return ExitCode.OK;
        } catch (IOException e) {
            throw BadInputException.unreadable(source, e);
        }
    }

    private void answerAll(SimulateParser parser, String source) throws IOException {
        int count = 0;
        try {
            for (SimulateRequest request = parser.nextRequest(); request != null; request = parser.nextRequest()) {
                answer(request, ++count, source + ":" + parser.requestLine());
            }
        } catch (JsonProcessingException e) {
            // A converter's complaint, such as an unknown pocket, comes without a line.
            throw Json.refusal(e.getLocation() == null ? source + ":" + parser.requestLine() : source, e);
        }
        if (count == 0) {
            throw new BadInputException(source + ": there is no request in it");
        }
    }

    private void answer(SimulateRequest request, int number, String place) {
        Simulator simulator;
        Shot shot;
        List<Double> frameTimes;
        LoneShot.Answer verdict;
        try {
            simulator = request.simulator();
            frameTimes = request.frameTimes();
            shot = request.playOn(simulator);
            GameRequest game = request.game();
            verdict = game == null ? null : LoneShot.judge(game, simulator.table(), shot, request.struckBall());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(place + ": " + e.getMessage(), e);
        }
        request.warnings().forEach(warning -> warn(place, warning));
        if (shot.isCapped()) {
            warn(place, "the shot was cut off after " + Simulator.MAX_EVENTS + " events");
        }
        try {
            List<Path> inputs = file.equals(STDIN) ? List.of() : List.of(file);
            Path plotFile = plot == null ? null : ShotOutput.plotFile(plot, number, inputs);
            ShotOutput.printLine(spec.commandLine().getOut(), SimulateAnswer.of(shot, frameTimes, verdict));
            if (plotFile != null) {
                ShotOutput.writePlot(plotFile, ShotPlot.draw(simulator, shot));
            }
        } catch (IOException e) {
            // Unchecked, so that it is not taken for a fault of the input.
            throw new UncheckedIOException(e);
        }
    }

    private void warn(String place, String warning) {
        spec.commandLine().getErr().println("baize: " + place + ": warning: " + warning);
    }
}

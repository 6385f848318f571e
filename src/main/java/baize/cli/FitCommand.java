package baize.cli;

import baize.cli.SimulateRequest.StrikeFields;
import baize.pool.fit.Fit;
import baize.pool.fit.StrikeSearch;
import baize.pool.fit.TrackFile;
import baize.pool.fit.TrackedShot;
import baize.pool.match.Match;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.plot.ShotPlot;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize fit}: tracked shots in, and the strike behind each out. */
@Command(
        name = "fit",
        description = {
            "Find the strike behind each shot that a camera tracked, under the real model.",
            "Each shot gets one line of JSON: the strike as simulate takes it, its time on the tracks' clock, and the"
                    + " RMS error in metres."
        },
        footer = {
            "%nA tracks file, in which a sample is [seconds, x, y] and each ball starts at rest:",
            "  {\"version\": 1, \"table\": \"carom\", \"shots\": [{\"cueBall\": 0, \"tracks\": {",
            "    \"0\": [[0, 0.7, 0.7], [0.04, 0.7, 0.75], [0.08, 0.7, 0.8]],",
            "    \"1\": [[0, 0.3, 0.5]]}}]}"
        })
final class FitCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TRACKS", description = "A JSON file of tracked shots.")
    private Path file = Path.of("");

    @Option(
            names = "--plot",
            paramLabel = "F.png",
            description =
                    "Also draw tracked and simulated paths together. Later shots go to F-2.png, F-3.png and so on.")
    private @Nullable Path plot;

    @Option(names = "--save", paramLabel = "DIR", description = "Also write each shot there, for baize replay.")
    private @Nullable Path folder;

    private record Answer(StrikeFields strike, double time, double rms) {}

    @Override
    public Integer call() throws IOException {
        TrackFile tracks = TrackFile.read(file);
        int count = tracks.shots().size();
        List<Path> plotFiles = new ArrayList<>();
        for (int number = 1; plot != null && number <= count; number++) {
            plotFiles.add(ShotOutput.plotFile(plot, number, List.of(file)));
        }
        MatchFolder saved = folder == null ? null : MatchFolder.checked(folder, "shot", count);
        for (int index = 0; saved != null && index < count; index++) {
            checkSavable(tracks, index);
        }
        Simulator simulator = new Simulator(tracks.table().spec(TableSpec.STANDARD_POCKET_SIZE), PhysicsModel.real());
        for (int index = 0; index < count; index++) {
            TrackedShot tracked = tracks.shots().get(index);
            if (tracked.wasNudged()) {
                report("baize: " + file + ": shots[" + index
                        + "]: warning: a ball started in a cushion or another ball, and was moved clear");
            }
            report("fitting shot " + (index + 1) + " of " + count);
            Fit fit = StrikeSearch.fit(simulator, tracked);
            ShotOutput.printLine(
                    spec.commandLine().getOut(), new Answer(StrikeFields.of(fit.strike()), fit.time(), fit.rms()));
            if (plot != null) {
                Shot shot = simulator.simulate(tracked.start(), fit.strike());
                ShotOutput.writePlot(
                        plotFiles.get(index),
                        ShotPlot.drawBesideTracks(simulator, shot, tracked.placesByBall(), fit.rms()));
            }
            if (saved != null) {
                saved.write(index + 1, Match.ofShot(tracks.table(), tracked.start(), fit.strike()));
            }
        }
        return ExitCode.OK;
    }

    /** A match has only the balls of its table's set. */
    private void checkSavable(TrackFile tracks, int index) {
        TrackedShot tracked = tracks.shots().get(index);
        try {
            Match.ofShot(tracks.table(), tracked.start(), Strike.of(0, 0).onBall(tracked.cueBall()));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + ": shots[" + index + "]: --save cannot write it: " + e.getMessage(), e);
        }
    }

    private void report(String line) {
        spec.commandLine().getErr().println(line);
    }
}

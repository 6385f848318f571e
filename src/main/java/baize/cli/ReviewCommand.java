package baize.cli;

import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.review.Review;
import baize.pool.review.Reviewer;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize review}: a saved match in, and the coach's figures out. */
@Command(
        name = "review",
        description = {
            "Go through a saved match with the coach.",
            "Prints one line of JSON: each player's accuracy, from 0 to 100, and for every shot the shooter's chance of"
                    + " winning the rack before it, after it, and as expected from the coach's choice."
        })
final class ReviewCommand implements Callable<Integer> {
    /** A player who had no shot to be marked has lost nothing. */
    private static final double FULL_MARKS = 100;

    private static final int PROGRESS_LINES = 10;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "MATCH", description = "A match file.")
    private Path file = Path.of("");

    private int linesWritten;

    private record Answer(List<Double> accuracy, List<Chances> shots) {}

    private record Chances(int step, int player, double before, double after, double best) {}

    @Override
    public Integer call() throws IOException {
        Match match = MatchFile.read(file);
        if (!Reviewer.canReview(match)) {
            throw new BadInputException(file + ": setup.game: practice has no winner, so it cannot be reviewed");
        }
        Review review = Reviewer.review(match, this::report);
        ShotOutput.printLine(
                spec.commandLine().getOut(),
                new Answer(
                        review.accuracy().stream()
                                .map(mark -> mark.orElse(FULL_MARKS))
                                .toList(),
                        review.shots().stream()
                                .map(shot -> new Chances(
                                        shot.step(), shot.player(), shot.before(), shot.after(), shot.best()))
                                .toList()));
        return ExitCode.OK;
    }

    private void report(double done) {
        int due = (int) (done * PROGRESS_LINES);
        if (due > linesWritten) {
            linesWritten = due;
            spec.commandLine().getErr().println("reviewed " + 100 * due / PROGRESS_LINES + "%");
        }
    }
}

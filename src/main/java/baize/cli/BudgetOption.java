package baize.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How long the computer thinks, in the commands that have it play. */
final class BudgetOption {
    private static final int MOST = 10_000_000;

    @Option(
            names = "--budget",
            paramLabel = "SIMULATIONS",
            description = "Simulations for each shot. By default each level spends what it does in the game.")
    private @Nullable Integer budget;

    OptionalInt checked(CommandLine command) {
        Ranges.check(command, "--budget", budget, 1, MOST);
        return budget == null ? OptionalInt.empty() : OptionalInt.of(budget);
    }
}

package baize.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The check on an option that takes a whole number. */
final class Ranges {
    private Ranges() {}

    /** An option that was left out passes. */
    static void check(CommandLine command, String option, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new ParameterException(command, option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}

package baize.cli;

import baize.voxel.view.WalkMode;
import baize.voxel.world.WorldBounds;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code baize walk}. */
@Command(name = "walk", description = "Walk, dig and build in the landscape outside the hall.")
final class WalkCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private WindowOptions window;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The world: any 64-bit whole number (default: the one chosen in the menu).")
    private @Nullable Long seed;

    @Option(
            names = "--at",
            paramLabel = "X,Z",
            converter = Column.Converter.class,
            description = "Start at this column instead of the door.")
    private @Nullable Column at;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (at != null && Math.max(Math.abs(at.x()), Math.abs(at.z())) > WorldBounds.EDGE) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--at must be within " + WorldBounds.EDGE + " blocks of 0,0, where the world ends");
        }
        WalkMode.Spot start = at == null ? null : new WalkMode.Spot((int) at.x(), (int) at.z());
        return window.open(services -> new WalkMode(services.profile(), seed, start));
    }
}

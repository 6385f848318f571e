package baize.cli;

import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.Scene;
import baize.store.Json;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "sprites", description = "Steps a sprite scene without a window and prints where its bodies end up.")
final class SpritesCommand implements Runnable {
    private static final int MAX_SECONDS = 3600;

    /** Results are printed to nine decimal places, which hides the rounding between pixels and metres. */
    private static final double PRECISION = 1e9;

    private record BodyState(String id, List<Double> position, double angle, List<Double> velocity) {}

    private record Result(List<BodyState> bodies, long collisions) {}

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "SCENE",
            description = "A .level file, or a scene or level in JSON with its images beside it.")
    private Path file;

    @Option(
            names = "--seconds",
            required = true,
            paramLabel = "S",
            description = "Simulated time, from 0 to " + MAX_SECONDS + ", rounded to steps of 1/60 s.")
    private double seconds;

    private long collisions;

    @Override
    public void run() {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw new ParameterException(
                    spec.commandLine(), "--seconds must be from 0 to " + MAX_SECONDS + ", not " + seconds);
        }
        Scene.Built scene = Scene.read(file).build();
        World world = scene.world().onCollision(collision -> collisions += collision.began() ? 1 : 0);
        while (world.steps() < Math.round(seconds / World.STEP)) {
            world.step();
        }
        List<BodyState> states = scene.bodies().stream()
                .map(placed -> state(placed.spec().id(), placed.body()))
                .toList();
        spec.commandLine().getOut().println(Json.line(new Result(states, collisions)));
    }

    private static BodyState state(String id, Body body) {
        return new BodyState(
                id, rounded(body.position()), rounded(Math.toDegrees(body.angle())), rounded(body.velocity()));
    }

    private static List<Double> rounded(Vec vector) {
        return List.of(rounded(vector.x()), rounded(vector.y()));
    }

    /** Adding zero turns -0.0 into 0.0. */
    private static double rounded(double value) {
        return Math.rint(value * PRECISION) / PRECISION + 0.0;
    }
}

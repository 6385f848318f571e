package baize.pool.physics;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Shots a second through the public API, checks on the input included. Threads share one simulator. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 6, time = 1)
@OutputTimeUnit(TimeUnit.SECONDS)
@OperationsPerInvocation(SimulatorBenchmark.SHOTS)
public class SimulatorBenchmark {
    static final int SHOTS = 200;

    @Param({"break", "midgame"})
    public String workload = "break";

    @Param({"spin", "real"})
    public String model = "spin";

    private Simulator simulator = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
    private List<List<Ball>> shots = List.of();

    @Setup
    public void load() {
        simulator =
                new Simulator(TableSpec.tournament(), model.equals("real") ? PhysicsModel.real() : PhysicsModel.spin());
        shots = ReferenceData.workload(workload);
    }

    @Benchmark
    public void oneThread(Blackhole sink) {
        for (List<Ball> balls : shots) {
            sink.consume(simulator.outcome(balls));
        }
    }

    @Benchmark
    @Threads(2)
    public void twoThreads(Blackhole sink) {
        oneThread(sink);
    }

    @Benchmark
    public void withTrajectory(Blackhole sink) {
        for (List<Ball> balls : shots) {
            sink.consume(simulator.simulate(balls));
        }
    }
}

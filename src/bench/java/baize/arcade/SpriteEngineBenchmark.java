package baize.arcade;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Milliseconds a step, over ten simulated seconds from a newly built scene. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@OperationsPerInvocation(Scenes.STEPS)
@Fork(1)
public class SpriteEngineBenchmark {
    @Param
    public Engine engine;

    @Benchmark
    @Warmup(iterations = 6)
    @Measurement(iterations = 8)
    public double[] pyramid() {
        Engine.Rig rig = engine.withGravity(Scenes.GRAVITY);
        Engine.Handle top = Scenes.pyramid(rig);
        Scenes.run(rig, Scenes.STEPS);
        return top.position();
    }

    @Benchmark
    @Warmup(iterations = 2)
    @Measurement(iterations = 4)
    public double[] bin() {
        Engine.Rig rig = engine.withGravity(Scenes.GRAVITY);
        Engine.Handle last = Scenes.bin(rig);
        Scenes.run(rig, Scenes.STEPS);
        return last.position();
    }
}

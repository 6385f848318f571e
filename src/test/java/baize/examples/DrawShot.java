package baize.examples;

import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Shot;
import baize.pool.physics.Simulator;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import java.util.List;

/** The simulator as a library: pot the 1 in a side pocket, and draw the cue ball back. */
public final class DrawShot {
    private DrawShot() {}

    public static void main(String[] args) {
        Shot shot = play();
        shot.events().forEach(System.out::println);
        System.out.println("After one second: " + shot.ballAt(Ball.CUE, 1));
        System.out.println("At rest: " + shot.balls());
    }

    static Shot play() {
        Simulator simulator = new Simulator(TableSpec.tournament(), PhysicsModel.spin());
        List<Ball> balls = List.of(Ball.at(Ball.CUE, 0.6, 1.27), Ball.at(1, 0.9, 1.27));
        return simulator.simulate(balls, Strike.of(1.8, 0).withTip(0, -0.4));
    }
}

package baize.arcade;

import java.util.Locale;

/** Prints how each engine does on the scenes where the answer is known: drift, tunnelling and a heavy load. */
public final class SpriteEngineAccuracy {
    private static final int SHOTS = 100;
    private static final double SHOT_SPEED = 500;

    private SpriteEngineAccuracy() {}

    public static void main(String[] args) {
        System.out.println("engine  pyramid drift  tunnels wall  tunnels plank  100 kg on 1  100 kg on 5");
        for (Engine engine : Engine.values()) {
            Engine.Rig rig = engine.withGravity(Scenes.GRAVITY);
            System.out.printf(
                    Locale.ROOT,
                    "%-7s %10.1f mm %12d%% %13d%% %9.1f mm %9.1f mm%n",
                    engine,
                    driftInMillimetres(rig, Scenes.pyramid(rig)),
                    tunnelled(engine, 0),
                    tunnelled(engine, 1),
                    sagInMillimetres(engine, 1),
                    sagInMillimetres(engine, 5));
        }
    }

    private static double sagInMillimetres(Engine engine, int lightBoxes) {
        Engine.Rig rig = engine.withGravity(Scenes.GRAVITY);
        return driftInMillimetres(rig, Scenes.heavyOnLight(rig, lightBoxes));
    }

    private static double driftInMillimetres(Engine.Rig rig, Engine.Handle body) {
        double[] start = body.position();
        Scenes.run(rig, Scenes.STEPS);
        double[] end = body.position();
        return 1000 * Math.hypot(end[0] - start[0], end[1] - start[1]);
    }

    /** Of shots spread evenly over one step's travel, how many end beyond a target 5 cm thick. */
    private static int tunnelled(Engine engine, double targetDensity) {
        int count = 0;
        for (int shot = 0; shot < SHOTS; shot++) {
            Engine.Rig rig = engine.withGravity(0);
            Engine.Handle target = rig.box(0, 0, 0.05, 4, targetDensity, 0.2);
            Engine.Handle ball = rig.ball(-10 - shot * SHOT_SPEED / 60 / SHOTS, 0, 0.05, 0.2, SHOT_SPEED);
            Scenes.run(rig, 30);
            count += ball.position()[0] > target.position()[0] ? 1 : 0;
        }
        return count;
    }
}

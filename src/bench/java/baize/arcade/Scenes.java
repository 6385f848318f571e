package baize.arcade;

/** The scenes on which the engines are compared. Each returns the body worth watching. */
final class Scenes {
    static final int STEPS = 600;
    static final double GRAVITY = -10;
    static final int PYRAMID_ROWS = 20;

    private Scenes() {}

    /** 210 boxes of one metre. */
    static Engine.Handle pyramid(Engine.Rig rig) {
        Engine.Handle last = ground(rig);
        for (int row = 0; row < PYRAMID_ROWS; row++) {
            int width = PYRAMID_ROWS - row;
            for (int column = 0; column < width; column++) {
                last = rig.box(column - (width - 1) / 2.0, 0.5 + row, 1, 1, 1, 0.6);
            }
        }
        return last;
    }

    /** 1,000 balls dropped between two walls. */
    static Engine.Handle bin(Engine.Rig rig) {
        Engine.Handle last = rig.box(0, -0.5, 22, 1, 0, 0.3);
        rig.box(-10.5, 20, 1, 40, 0, 0.3);
        rig.box(10.5, 20, 1, 40, 0, 0.3);
        for (int row = 0; row < 40; row++) {
            for (int column = 0; column < 25; column++) {
                last = rig.ball(0.7 * (column - 12) + (row % 2 == 0 ? -0.1 : 0.1), 1 + 0.6 * row, 0.25, 0.3, 0);
            }
        }
        return last;
    }

    /** A box of 100 kg on a column of boxes of 1 kg. */
    static Engine.Handle heavyOnLight(Engine.Rig rig, int lightBoxes) {
        ground(rig);
        for (int i = 0; i < lightBoxes; i++) {
            rig.box(0, 0.5 + i, 1, 1, 1, 0.6);
        }
        return rig.box(0, 0.5 + lightBoxes, 1, 1, 100, 0.6);
    }

    private static Engine.Handle ground(Engine.Rig rig) {
        return rig.box(0, -0.5, 100, 1, 0, 0.6);
    }

    static void run(Engine.Rig rig, int steps) {
        for (int i = 0; i < steps; i++) {
            rig.step();
        }
    }
}

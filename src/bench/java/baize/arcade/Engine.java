package baize.arcade;

import java.util.function.DoubleFunction;

/** The engines compared, each behind the few calls that the scenes need. Sleeping is off and nothing bounces. */
public enum Engine {
    BAIZE(BaizeRig::new),
    DYN4J(Dyn4jRig::new),
    JBOX2D(JBox2dRig::new);

    /** One world. Sizes are in metres, and a density of 0 makes a static body. */
    interface Rig {
        Handle box(double x, double y, double width, double height, double density, double friction);

        Handle ball(double x, double y, double radius, double friction, double speed);

        /** Advances 1/60 s. */
        void step();
    }

    /** Reads one body's position. */
    @FunctionalInterface
    interface Handle {
        double[] position();
    }

    private final DoubleFunction<Rig> factory;

    Engine(DoubleFunction<Rig> factory) {
        this.factory = factory;
    }

    Rig withGravity(double gravity) {
        return factory.apply(gravity);
    }
}

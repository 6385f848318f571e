package baize.pool.physics;

import java.util.Locale;

/** The cue that a strike is played with. Only the real model tells them apart. */
public enum Cue {
    /** 20 ounces with a leather tip. Raised steeply it holds the ball down, which is what a massé needs. */
    PLAYING(RigidImpacts.CUE_MASS, 0.73, 5.4e7, 0.0077, 55, 80),
    /** A hard tip, which gives more speed, and a thick shaft, which squirts more. */
    BREAK(RigidImpacts.CUE_MASS, 0.85, 1e8, 0.011, 55, 80),
    /** Light and hard, so that it gets out of the ball's way even when it is steep. */
    JUMP(0.28, 0.85, 1e8, 0.011, 70, 90);

    /** In kilograms. */
    final double mass;

    /** Of the tip against a ball (Alciatore, TP B.22). */
    final double restitution;

    /** Hertz's constant in N/m^1.5, which keeps the tip on the ball for about a millisecond. */
    final double stiffness;

    /** In kilograms: the part of the shaft that the ball has to push aside, which sets the squirt. */
    final double endMass;

    /** In radians: above this elevation the cue is in the way of the ball's bounce from the slate. */
    final double trapBegins;

    /** In radians: at this elevation it holds the ball down altogether. */
    final double trapEnds;

    Cue(
            double mass,
            double restitution,
            double stiffness,
            double endMass,
            double trapBeginsDegrees,
            double trapEndsDegrees) {
        this.mass = mass;
        this.restitution = restitution;
        this.stiffness = stiffness;
        this.endMass = endMass;
        trapBegins = Math.toRadians(trapBeginsDegrees);
        trapEnds = Math.toRadians(trapEndsDegrees);
    }

    /** The name in commands and files: {@code playing}, {@code break} or {@code jump}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package baize.arcade.physics;

import java.util.List;

/**
 * Dynamic bodies that touch, directly or through one another, as they were after one step. A static body joins no
 * group, so two stacks on one floor are two groups.
 *
 * @param bodies in the order added
 * @param acceleration the members' own accelerations averaged by mass, without gravity: what they share if they stay
 *     together
 */
public record Group(List<Body> bodies, Vec acceleration) {
    public Group {
        bodies = List.copyOf(bodies);
    }

    static Group of(List<Body> bodies) {
        if (bodies.size() == 1) {
            return new Group(bodies, bodies.get(0).acceleration());
        }
        Vec force = Vec.ZERO;
        double mass = 0;
        for (Body body : bodies) {
            force = force.plus(body.acceleration().times(body.mass()));
            mass += body.mass();
        }
        return new Group(bodies, new Vec(force.x() / mass, force.y() / mass));
    }
}

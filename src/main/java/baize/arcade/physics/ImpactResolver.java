package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * Resolves the impacts that fall inside a substep, earliest first, ahead of the solver. Taking them in order
 * carries a blow along a row of balls; taking those at one instant together lets a table land on both legs.
 */
final class ImpactResolver {
    /** Whatever is left after this many impacts in one substep is jammed, and the solver stops it without a bounce. */
    private static final int MAX_IMPACTS = 32;

    private static final int MAX_ITERATIONS = 50;

    /** Pixels. Points this close when the earliest one strikes, strike with it. */
    private static final double SIMULTANEOUS_GAP = 0.05;

    /** In an island with more contacts, impacts without a bounce are left to the solver: cheaper, but a little springy. */
    private static final int SMALL_ISLAND = 100;

    /** Pixels a second. */
    private static final double SLOWEST_BOUNCE = 1e-3;

    private static final double SLOWEST_INELASTIC_IMPACT = 10;

    /** A body that would come back down within this many steps stays down. */
    private static final double SHORTEST_HOP = 4;

    private static final class PointImpact {
        final Contact contact;
        final int point;
        double impulse;

        PointImpact(Contact contact, int point) {
            this.contact = contact;
            this.point = point;
        }
    }

    private final List<Contact> watched = new ArrayList<>();
    private final List<PointImpact> impacts = new ArrayList<>();
    private final List<SolverBody> struck = new ArrayList<>();

    void watch(List<Contact> contacts) {
        boolean watchAll = contacts.size() <= SMALL_ISLAND;
        watched.clear();
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            if (watchAll || contact.a.restitution > 0 || contact.b.restitution > 0) {
                watched.add(contact);
            }
        }
    }

    void resolve(double substep) {
        for (int impact = 0; impact < MAX_IMPACTS && !watched.isEmpty(); impact++) {
            double earliest = PieceSweep.NEVER;
            double restitution = 0;
            for (Contact contact : watched) {
                for (int point = 0; point < contact.pointCount(); point++) {
                    double time = timeOfImpact(contact, point, substep);
                    if (time < earliest) {
                        earliest = time;
                        restitution = contact.restitution();
                    }
                }
            }
            if (earliest == PieceSweep.NEVER) {
                return;
            }
            gatherImpactsAt(earliest, restitution, substep);
            // Bodies go forward to the impact on their old velocities and back on their new ones. The substep's own
            // movement then leaves them where the bounce would.
            moveStruckBodies(earliest);
            applyImpulses(restitution);
            moveStruckBodies(-earliest);
        }
    }

    private static double timeOfImpact(Contact contact, int point, double substep) {
        double closing = -contact.separatingSpeed(point);
        if (contact.isLoaded() || closing < (contact.restitution() > 0 ? SLOWEST_BOUNCE : SLOWEST_INELASTIC_IMPACT)) {
            return PieceSweep.NEVER;
        }
        double pull = Math.max(
                Math.abs(contact.a.ax * contact.nx + contact.a.ay * contact.ny),
                Math.abs(contact.b.ax * contact.nx + contact.b.ay * contact.ny));
        double slowest = pull * World.STEP * SHORTEST_HOP / 2;
        double gap = contact.gap(point);
        if (closing < slowest || gap > (closing + slowest) * substep) {
            return PieceSweep.NEVER;
        }
        return Math.max(0, Math.min(substep, gap / closing));
    }

    /** Blows with different restitutions are kept apart, since together they could gain energy. */
    private void gatherImpactsAt(double time, double restitution, double substep) {
        impacts.clear();
        struck.clear();
        for (Contact contact : watched) {
            for (int point = 0; point < contact.pointCount(); point++) {
                double closing = -contact.separatingSpeed(point);
                boolean takesPart = restitution == 0 || (closing > 0 && !contact.isLoaded());
                boolean due = timeOfImpact(contact, point, substep) <= time
                        || (takesPart && contact.gap(point) - closing * time < SIMULTANEOUS_GAP);
                if (due && contact.restitution() == restitution) {
                    impacts.add(new PointImpact(contact, point));
                    addStruck(contact.a);
                    addStruck(contact.b);
                }
            }
        }
    }

    private void addStruck(SolverBody body) {
        if (!struck.contains(body)) {
            struck.add(body);
        }
    }

    private void moveStruckBodies(double time) {
        for (SolverBody body : struck) {
            body.dx += (body.vx + body.ax * time / 2) * time;
            body.dy += (body.vy + body.ay * time / 2) * time;
            body.vx += body.ax * time;
            body.vy += body.ay * time;
            body.turn += body.spin * time;
        }
    }

    /** Finds the impulses that just stop the points, then adds the part of them that the bodies give back. */
    private void applyImpulses(double restitution) {
        boolean settled = false;
        for (int i = 0; i < MAX_ITERATIONS && !settled; i++) {
            settled = true;
            for (PointImpact blow : impacts) {
                double more = Math.max(
                        -blow.impulse, -blow.contact.mass(blow.point) * blow.contact.separatingSpeed(blow.point));
                blow.contact.applyImpact(blow.point, more);
                blow.impulse += more;
                settled &= Math.abs(more) <= 1e-9 * blow.impulse;
            }
        }
        for (PointImpact blow : impacts) {
            blow.contact.applyImpact(blow.point, restitution * blow.impulse);
        }
        for (PointImpact blow : impacts) {
            blow.contact.applyImpactFriction((1 + restitution) * blow.impulse);
        }
    }
}

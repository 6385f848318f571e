package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/**
 * Resolves the impacts that fall inside a substep, earliest first, ahead of the solver. Taking them in order
 * carries a blow along a row of balls; taking those at one instant together lets a table land on both legs.
 */
final class Bounces {
    /** Whatever is left after this many impacts in one substep is jammed, and the solver stops it without a bounce. */
    private static final int MAX_IMPACTS = 32;

    private static final int MAX_ITERATIONS = 50;

    /** Pixels. Points this close when the earliest one strikes, strike with it. */
    private static final double TOGETHER = 0.05;

    /** In an island with more contacts, impacts without a bounce are left to the solver: cheaper, but a little springy. */
    private static final int SMALL_ISLAND = 100;

    /** Pixels a second. */
    private static final double SLOWEST_BOUNCE = 1e-3;

    private static final double SLOWEST_THUD = 10;

    /** A body that would come back down within this many steps stays down. */
    private static final double SHORTEST_HOP = 4;

    private static final class Blow {
        final Contact contact;
        final int point;
        double impulse;

        Blow(Contact contact, int point) {
            this.contact = contact;
            this.point = point;
        }
    }

    private final List<Contact> watched = new ArrayList<>();
    private final List<Blow> blows = new ArrayList<>();
    private final List<Rigid> struck = new ArrayList<>();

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
            double earliest = Sweep.NEVER;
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
            if (earliest == Sweep.NEVER) {
                return;
            }
            gather(earliest, restitution, substep);
            // Bodies go forward to the impact on their old velocities and back on their new ones. The substep's own
            // movement then leaves them where the bounce would.
            shift(earliest);
            strike(restitution);
            shift(-earliest);
        }
    }

    private static double timeOfImpact(Contact contact, int point, double substep) {
        double closing = -contact.parting(point);
        if (contact.isLoaded() || closing < (contact.restitution() > 0 ? SLOWEST_BOUNCE : SLOWEST_THUD)) {
            return Sweep.NEVER;
        }
        double pull = Math.max(
                Math.abs(contact.a.ax * contact.nx + contact.a.ay * contact.ny),
                Math.abs(contact.b.ax * contact.nx + contact.b.ay * contact.ny));
        double slowest = pull * World.STEP * SHORTEST_HOP / 2;
        double gap = contact.gap(point);
        if (closing < slowest || gap > (closing + slowest) * substep) {
            return Sweep.NEVER;
        }
        return Math.max(0, Math.min(substep, gap / closing));
    }

    /** Blows with different restitutions are kept apart, since together they could gain energy. */
    private void gather(double time, double restitution, double substep) {
        blows.clear();
        struck.clear();
        for (Contact contact : watched) {
            for (int point = 0; point < contact.pointCount(); point++) {
                double closing = -contact.parting(point);
                boolean takesPart = restitution == 0 || (closing > 0 && !contact.isLoaded());
                boolean due = timeOfImpact(contact, point, substep) <= time
                        || (takesPart && contact.gap(point) - closing * time < TOGETHER);
                if (due && contact.restitution() == restitution) {
                    blows.add(new Blow(contact, point));
                    note(contact.a);
                    note(contact.b);
                }
            }
        }
    }

    private void note(Rigid body) {
        if (!struck.contains(body)) {
            struck.add(body);
        }
    }

    private void shift(double time) {
        for (Rigid body : struck) {
            body.dx += (body.vx + body.ax * time / 2) * time;
            body.dy += (body.vy + body.ay * time / 2) * time;
            body.vx += body.ax * time;
            body.vy += body.ay * time;
            body.turn += body.spin * time;
        }
    }

    /** Finds the impulses that just stop the points, then adds the part of them that the bodies give back. */
    private void strike(double restitution) {
        boolean settled = false;
        for (int i = 0; i < MAX_ITERATIONS && !settled; i++) {
            settled = true;
            for (Blow blow : blows) {
                double more =
                        Math.max(-blow.impulse, -blow.contact.mass(blow.point) * blow.contact.parting(blow.point));
                blow.contact.strike(blow.point, more);
                blow.impulse += more;
                settled &= Math.abs(more) <= 1e-9 * blow.impulse;
            }
        }
        for (Blow blow : blows) {
            blow.contact.strike(blow.point, restitution * blow.impulse);
        }
        for (Blow blow : blows) {
            blow.contact.scuff((1 + restitution) * blow.impulse);
        }
    }
}

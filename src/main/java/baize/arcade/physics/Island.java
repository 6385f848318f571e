package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/** Dynamic bodies that contacts may join in this step. They are solved together, and sleep together. */
final class Island {
    /** Contacts stiffen with the square of the substep count. Counts double, so that stiffness seldom changes. */
    private static final int FEWEST_SUBSTEPS = 6;

    private static final int MOST_SUBSTEPS = 96;

    /** A small island is cheap, so it may be refined for as long as it costs no more contact solutions than this. */
    private static final int SPARE_WORK = 6000;

    /** What a small island would like. A column of many bodies buckles unless its contacts are stiffer still. */
    private static final int SMALL_ISLAND_SUBSTEPS = 24;

    private static final int SUBSTEPS_A_BODY = 2;

    /** Undoing this many pixels of overlap takes several passes to leave no speed behind, where they can be afforded. */
    private static final double DEEP_OVERLAP = 0.05;

    private static final int RELAXATIONS = 8;

    /** An island sleeps when none of it has strayed this many pixels in this many steps. */
    private static final double STILL_DISTANCE = 0.02;

    private static final int STILL_STEPS = 30;

    final List<SolverBody> bodies = new ArrayList<>();
    final List<Contact> contacts = new ArrayList<>();

    void clear() {
        bodies.clear();
        contacts.clear();
    }

    /** Wakes every body if one is awake, and says whether any is. */
    boolean wakeTogether() {
        boolean awake = false;
        for (int i = 0; i < bodies.size() && !awake; i++) {
            awake = bodies.get(i).awake;
        }
        for (int i = 0; i < bodies.size() && awake; i++) {
            bodies.get(i).awake = true;
        }
        return awake;
    }

    /** Works out each body's velocity and movement over the step. */
    void solve(ImpactResolver bounces, double recoverySpeed) {
        if (contacts.isEmpty()) {
            moveFreely(bodies.get(0));
            return;
        }
        int substeps = substeps();
        double substep = World.STEP / substeps;
        double rate = 1 / substep;
        Contact[] rows = contacts.toArray(new Contact[0]);
        SolverBody[] members = bodies.toArray(new SolverBody[0]);
        int relaxations = 1;
        for (SolverBody body : members) {
            body.dx = 0;
            body.dy = 0;
            body.turn = 0;
            body.spin /= 1 + body.spinDamping * World.STEP;
        }
        for (Contact contact : rows) {
            contact.prepare(substeps);
            if (contact.startingGap() < -DEEP_OVERLAP && RELAXATIONS * substeps * rows.length <= SPARE_WORK) {
                relaxations = RELAXATIONS;
            }
        }
        bounces.watch(contacts);
        for (int i = 0; i < substeps; i++) {
            bounces.resolve(substep);
            accelerate(members, rows, substep);
            solveContacts(rows, rate, recoverySpeed);
            move(members, substep);
            for (int pass = 1; pass <= relaxations; pass++) {
                relax(rows, rate, pass == relaxations);
            }
        }
        for (Contact contact : rows) {
            contact.a.supported |= contact.isLoaded();
            contact.b.supported |= contact.isLoaded();
        }
    }

    private static void moveFreely(SolverBody body) {
        body.spin /= 1 + body.spinDamping * World.STEP;
        body.dx = (body.vx + body.ax * World.STEP / 2) * World.STEP;
        body.dy = (body.vy + body.ay * World.STEP / 2) * World.STEP;
        body.turn = body.spin * World.STEP;
        body.vx += body.ax * World.STEP;
        body.vy += body.ay * World.STEP;
    }

    /** A light body under a heavy one needs stiffer contacts, in step with the ratio of their masses. */
    private int substeps() {
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (SolverBody body : bodies) {
            least = Math.min(least, body.inverseMass);
            most = Math.max(most, body.inverseMass);
        }
        double needed = 3 * Math.sqrt(most / least);
        int count = FEWEST_SUBSTEPS;
        int liked = Math.max(SMALL_ISLAND_SUBSTEPS, SUBSTEPS_A_BODY * bodies.size());
        while (count < MOST_SUBSTEPS
                && (count < needed || (count < liked && 2 * count * contacts.size() <= SPARE_WORK))) {
            count *= 2;
        }
        return count;
    }

    private static void accelerate(SolverBody[] members, Contact[] rows, double substep) {
        for (SolverBody body : members) {
            body.vx += body.ax * substep;
            body.vy += body.ay * substep;
        }
        for (Contact contact : rows) {
            contact.warmStart();
        }
    }

    private static void solveContacts(Contact[] rows, double rate, double recoverySpeed) {
        for (Contact contact : rows) {
            contact.solve(rate, recoverySpeed);
        }
    }

    private static void move(SolverBody[] members, double substep) {
        for (SolverBody body : members) {
            body.dx += body.vx * substep;
            body.dy += body.vy * substep;
            body.turn += body.spin * substep;
        }
    }

    private static void relax(Contact[] rows, double rate, boolean last) {
        for (Contact contact : rows) {
            contact.relax(rate);
            if (last) {
                contact.endSubstep();
            }
        }
    }

    /** Call after the bodies have moved. However slowly a body drifts, it sleeps only if something holds it. */
    void sleepIfStill() {
        boolean held = contacts.stream().anyMatch(Contact::isLoaded);
        boolean still = true;
        for (SolverBody body : bodies) {
            Pose now = body.pose;
            Pose then = body.restingPose;
            double strayed = Math.abs(now.x - then.x)
                    + Math.abs(now.y - then.y)
                    + (Math.abs(now.cos - then.cos) + Math.abs(now.sin - then.sin)) * body.shape.reach;
            boolean idle = Math.abs(body.vx) + Math.abs(body.vy) + Math.abs(body.spin) < 1e-9;
            if (strayed > STILL_DISTANCE || !(held || idle)) {
                then.set(now);
                body.stillSteps = 0;
            }
            still &= ++body.stillSteps > STILL_STEPS;
        }
        if (still) {
            for (SolverBody body : bodies) {
                body.awake = false;
                body.vx = 0;
                body.vy = 0;
                body.spin = 0;
            }
        }
    }
}

package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;

/** One step of the colliding bodies, stage by stage. */
final class Simulation {
    /** In the order added. */
    final List<SolverBody> bodies = new ArrayList<>();

    final BroadPhase broadPhase = new BroadPhase();
    private final ContactFinder finder = new ContactFinder();
    private final ImpactResolver impacts = new ImpactResolver();
    private final TunnelGuard tunnelGuard = new TunnelGuard();
    private final List<Island> islands = new ArrayList<>();
    private final List<Island> awakeIslands = new ArrayList<>();
    private final double pixelsPerMetre;

    /** Pixels a second at which overlap is undone: half a metre or 50 pixels, whichever is more. */
    private final double recoverySpeed;

    Simulation(double pixelsPerMetre) {
        this.pixelsPerMetre = pixelsPerMetre;
        recoverySpeed = Math.max(100, pixelsPerMetre) / 2;
    }

    void add(SolverBody body) {
        body.index = bodies.size();
        bodies.add(body);
        broadPhase.add(body);
    }

    void remove(SolverBody body) {
        bodies.remove(body.index);
        for (int i = body.index; i < bodies.size(); i++) {
            bodies.get(i).index = i;
        }
        broadPhase.remove(body);
    }

    /** Returns the step's collisions if {@code report} is set. */
    List<Collision> step(boolean report, boolean maySleep) {
        predict();
        broadPhase.refresh();
        findContacts();
        solveIslands();
        List<Collision> collisions = endStep(report);
        tunnelGuard.check(bodies, broadPhase);
        move();
        if (maySleep) {
            awakeIslands.forEach(Island::sleepIfStill);
        }
        return collisions;
    }

    private void predict() {
        for (SolverBody body : bodies) {
            // What holds a body up cancels its acceleration, as a rule.
            double falling = body.awake && !body.supported ? World.STEP / 2 : 0;
            body.dx = (body.vx + body.ax * falling) * World.STEP;
            body.dy = (body.vy + body.ay * falling) * World.STEP;
            body.supported &= !body.awake;
            body.turn = body.spin * World.STEP;
            if (body.awake) {
                body.updateBounds(ContactFinder.MARGIN / 2 + ContactFinder.travelFromAcceleration(body), true);
            }
        }
    }

    private void findContacts() {
        for (BodyPair pair : broadPhase.pairs) {
            if (pair.isAwake()) {
                finder.update(pair);
                SolverBody sleeper = pair.a.awake ? pair.b : pair.a;
                if (!sleeper.awake && sleeper.isDynamic() && !pair.contacts.isEmpty()) {
                    sleeper.wake();
                }
            }
        }
    }

    private void solveIslands() {
        UnionFind joined = new UnionFind(bodies.size());
        for (BodyPair pair : broadPhase.pairs) {
            if (!pair.contacts.isEmpty() && pair.a.isDynamic() && pair.b.isDynamic()) {
                joined.join(pair.a.index, pair.b.index);
            }
        }
        while (islands.size() < bodies.size()) {
            islands.add(new Island());
        }
        islands.forEach(Island::clear);
        for (SolverBody body : bodies) {
            if (body.isDynamic()) {
                islands.get(joined.root(body.index)).bodies.add(body);
            } else {
                body.awake = false;
            }
        }
        // Contacts with static bodies come last and so have the last word: nothing is squeezed through a wall.
        gatherContacts(joined, true);
        gatherContacts(joined, false);
        awakeIslands.clear();
        for (Island island : islands) {
            if (island.wakeTogether()) {
                awakeIslands.add(island);
                island.solve(impacts, recoverySpeed);
            }
        }
    }

    private void gatherContacts(UnionFind joined, boolean betweenDynamicBodies) {
        for (BodyPair pair : broadPhase.pairs) {
            if (!pair.contacts.isEmpty() && (pair.a.isDynamic() && pair.b.isDynamic()) == betweenDynamicBodies) {
                Island island = islands.get(joined.root((pair.b.isDynamic() ? pair.b : pair.a).index));
                for (int i = 0; i < pair.contacts.size(); i++) {
                    island.contacts.add(pair.contacts.get(i));
                }
            }
        }
    }

    private List<Collision> endStep(boolean report) {
        List<Collision> collisions = new ArrayList<>();
        for (BodyPair pair : broadPhase.pairs) {
            Collision collision = pair.isAwake() ? pair.endStep(report, pixelsPerMetre) : null;
            if (collision != null) {
                collisions.add(collision);
            }
        }
        return collisions;
    }

    private void move() {
        for (SolverBody body : bodies) {
            if (body.awake) {
                body.pose.setMoved(body.pose, body.dx, body.dy, body.turn);
                body.angle += body.turn;
            }
        }
    }
}

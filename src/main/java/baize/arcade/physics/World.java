package baize.arcade.physics;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Bodies, a clock and callbacks.
 *
 * <pre>{@code
 * World world = new World(100).setGravity(new Vec(0, -10));
 * world.addStatic(Sprite.of(floorPicture), new Vec(0, -0.5));
 * Body crate = world.addDynamic(Sprite.of(cratePicture), new Vec(0, 3), 2).setRestitution(0.3);
 * world.onCollision(hit -> System.out.println(hit.impulse()));
 * world.advance(secondsSinceLastFrame);
 * }</pre>
 *
 * <p>The same calls between the same steps give the same bits on every JVM. A world and its bodies belong to one thread
 * at a time. Callbacks run after a step has finished, and may add, change and remove bodies.
 */
public final class World {
    /** The fixed step, in seconds. */
    public static final double STEP = 1.0 / 60;

    /** Seconds. A longer frame is a stall, and the rest of it is dropped rather than caught up. */
    private static final double LONGEST_FRAME = 0.25;

    /** Keeps sixty frames of 1/60 s from making 59 steps through rounding. */
    private static final double ROUNDING = 1e-9;

    private final double pixelsPerMetre;
    private final Simulation simulation;
    private final Set<Body> bodies = new LinkedHashSet<>();
    private final List<Consumer<Collision>> collisionListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> stepListeners = new CopyOnWriteArrayList<>();
    private Vec gravity = Vec.ZERO;
    private double timeSpeed = 1;
    private boolean maySleep = true;
    private long steps;
    private double owedSteps;
    private @Nullable Body pressed;

    /** An empty world without gravity, in which every sprite has this scale: from 0.01 to 100,000. */
    public World(double pixelsPerMetre) {
        this.pixelsPerMetre = ArgumentLimits.within("pixelsPerMetre", pixelsPerMetre, 0.01, 100_000);
        simulation = new Simulation(pixelsPerMetre);
    }

    public double pixelsPerMetre() {
        return pixelsPerMetre;
    }

    public Vec gravity() {
        return gravity;
    }

    public World setGravity(Vec gravity) {
        this.gravity = ArgumentLimits.bounded("gravity", gravity);
        bodies.forEach(Body::updateAcceleration);
        return this;
    }

    public double timeSpeed() {
        return timeSpeed;
    }

    /** Scales the time given to {@link #advance}: 0 freezes, 1 is the default, 100 the most. Results do not change. */
    public World setTimeSpeed(double factor) {
        timeSpeed = ArgumentLimits.within("time speed", factor, 0, 100);
        return this;
    }

    /** Whether bodies at rest may sleep, as they may by default. */
    public World setSleepingAllowed(boolean allowed) {
        maySleep = allowed;
        simulation.bodies.forEach(SolverBody::wake);
        return this;
    }

    /** Adds a moving body with its picture's centre at {@code position}. Its mass is from 1e-6 to 1e9 kg. */
    public Body addDynamic(Sprite sprite, Vec position, double mass) {
        return add(new Body(this, sprite, Body.Kind.DYNAMIC, ArgumentLimits.within("mass", mass, 1e-6, 1e9)), position);
    }

    /** Adds a body that nothing can push. */
    public Body addStatic(Sprite sprite, Vec position) {
        return add(new Body(this, sprite, Body.Kind.STATIC, Double.POSITIVE_INFINITY), position);
    }

    /** Adds a body that only the pointer and the queries meet. */
    public Body addOverlay(Sprite sprite, Vec position) {
        return add(new Body(this, sprite, Body.Kind.OVERLAY, Double.POSITIVE_INFINITY), position);
    }

    private Body add(Body body, Vec position) {
        body.place(position, 0).updateAcceleration();
        bodies.add(body);
        if (collides(body)) {
            simulation.add(body.rigid);
        }
        return body;
    }

    private static boolean collides(Body body) {
        return body.kind() != Body.Kind.OVERLAY;
    }

    /** Takes a body out and wakes what rested on it. Does nothing if it is not in this world. */
    public void remove(Body body) {
        if (bodies.remove(body) && collides(body)) {
            simulation.remove(body.rigid);
        }
        if (pressed == body) {
            pressed = null;
        }
    }

    void placed(Body body) {
        if (steps > 0 && collides(body) && bodies.contains(body)) {
            simulation.broadPhase.dropContactsOf(body.rigid);
        }
    }

    /** A copy of the list of bodies, in the order added. */
    public List<Body> bodies() {
        return List.copyOf(bodies);
    }

    /** Every dynamic body's group; one that touches no other is a group of one. */
    public List<Group> groups() {
        UnionFind touching = new UnionFind(simulation.bodies.size());
        for (BodyPair pair : simulation.broadPhase.pairs) {
            if (pair.joinsGroups()) {
                touching.join(pair.a.index, pair.b.index);
            }
        }
        Map<Integer, List<Body>> members = new LinkedHashMap<>();
        for (SolverBody rigid : simulation.bodies) {
            if (rigid.isDynamic()) {
                members.computeIfAbsent(touching.root(rigid.index), root -> new ArrayList<>())
                        .add(rigid.body);
            }
        }
        return members.values().stream().map(Group::of).toList();
    }

    /** Adds a listener that hears, once a step, each pair of bodies that pushed on each other while awake. */
    public World onCollision(Consumer<Collision> listener) {
        collisionListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** Adds a listener that runs after each step's collisions. Game rules kept here do not depend on the frame rate. */
    public World onStep(Runnable listener) {
        stepListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** How many steps have been taken. */
    public long steps() {
        return steps;
    }

    /** Takes one step, whatever the time speed. */
    public void step() {
        List<Collision> collisions = simulation.step(!collisionListeners.isEmpty(), maySleep);
        steps++;
        for (Collision collision : collisions) {
            collisionListeners.forEach(listener -> listener.accept(collision));
        }
        stepListeners.forEach(Runnable::run);
    }

    /**
     * Takes the steps that fit in the time since the last frame, times the time speed, and carries the rest over. A
     * frame counts as a quarter of a second at most.
     */
    public void advance(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("seconds must be zero or more, not " + seconds);
        }
        owedSteps += Math.min(seconds, LONGEST_FRAME) * timeSpeed / STEP;
        while (owedSteps >= 1 - ROUNDING) {
            owedSteps--;
            step();
        }
    }

    double stepFraction() {
        return owedSteps;
    }

    /** The top body with a solid pixel at a point. Overlays lie above the rest, and later bodies above earlier ones. */
    public Optional<Body> bodyAt(Vec point) {
        Body top = null;
        for (Body body : bodies) {
            boolean above = top == null || collides(top) || !collides(body);
            if (above && body.contains(point)) {
                top = body;
            }
        }
        return Optional.ofNullable(top);
    }

    /** Starts a gesture on the body at a point. Returns whether that body has a {@link PointerListener}. */
    public boolean press(Vec point) {
        pressed = bodyAt(point).orElse(null);
        PointerListener listener = pressed == null ? null : pressed.pointerListener();
        if (listener != null) {
            listener.pressed(point);
        }
        return listener != null;
    }

    /** Tells the pressed body, if any, that the pointer has moved. */
    public void drag(Vec point) {
        PointerListener listener = pressed == null ? null : pressed.pointerListener();
        if (listener != null) {
            listener.dragged(point);
        }
    }

    /** Ends the gesture, with a click if the pressed body is still the one under the pointer. */
    public void release(Vec point) {
        Body body = pressed;
        pressed = null;
        PointerListener listener = body == null ? null : body.pointerListener();
        if (listener != null) {
            boolean click = bodyAt(point).orElse(null) == body;
            listener.released(point);
            if (click) {
                listener.clicked(point);
            }
        }
    }
}

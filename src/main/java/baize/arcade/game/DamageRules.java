package baize.arcade.game;

import baize.arcade.physics.Body;
import baize.arcade.physics.Collision;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.Material;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns impulses into cracks, breaks, blasts and points. */
final class DamageRules {
    /** Newton seconds. Lighter knocks leave no mark. */
    private static final double HARMLESS = 1.5;

    /** A tower's weight coming on at the start is no blow, however soon the first bird flies. */
    private static final int SETTLING_STEPS = 10;

    /** A bird strikes this much harder against the material that it breaks best. */
    private static final double SPECIALITY = 2;

    /** Blocks take this part of a blow from anything but a bird, so that a tower topples rather than shatters. */
    private static final double SECOND_HAND = 0.3;

    /** The part of its unspent speed that a bird keeps when it breaks through. */
    private static final double FOLLOW_THROUGH = 0.8;

    private static final double BLAST_RADIUS = 2.8;

    /** At the keg itself, in newton seconds; both fade to nothing at the radius. */
    private static final double BLAST_PUSH = 30;

    private static final double BLAST_DAMAGE = 24;
    private static final double FASTEST_BLOWN = 14;

    private final World world;
    private final List<Actor> actors;
    private final Consumer<RoundEvent> report;
    private final Map<List<Body>, Double> lastImpulses = new HashMap<>();
    private final Map<Actor, Vec> birdVelocities = new HashMap<>();
    private final Field field;
    private boolean damageEnabled;
    private int score;

    /** Removes what breaks from {@code actors} and from the world. */
    DamageRules(World world, List<Actor> actors, Field field, Consumer<RoundEvent> report) {
        this.world = world;
        this.actors = actors;
        this.report = report;
        this.field = field;
    }

    int score() {
        return score;
    }

    /** Until this call nothing is harmed, so that a loosely drawn level can settle. */
    void enableDamage() {
        damageEnabled = true;
        noteBirdVelocities();
    }

    /** A steady load does no harm, so the blow is only the rise in a pair's impulse since its last report. */
    void collide(Collision collision) {
        Double before = lastImpulses.put(List.of(collision.first(), collision.second()), collision.impulse());
        double blow = collision.impulse() - (before == null || collision.began() ? 0 : before);
        if (damageEnabled && world.steps() > SETTLING_STEPS && blow > HARMLESS) {
            Actor first = actorOf(collision.first());
            Actor second = actorOf(collision.second());
            strike(first, second, blow, collision.point());
            strike(second, first, blow, collision.point());
        }
    }

    private static @Nullable Actor actorOf(Body body) {
        return body.attachment() instanceof Actor actor ? actor : null;
    }

    private void strike(@Nullable Actor victim, @Nullable Actor striker, double blow, Vec point) {
        if (victim == null || victim.isBroken()) {
            return;
        }
        report.accept(new RoundEvent(RoundEvent.Kind.KNOCKED, victim, point, blow));
        BirdKind bird = striker == null ? null : striker.bird();
        double force = (blow - HARMLESS) * severity(bird, victim);
        double absorbed = hurt(victim, force);
        Vec incoming = birdVelocities.get(striker);
        if (striker != null && incoming != null && victim.isBroken()) {
            Vec now = striker.body().velocity();
            striker.body().setVelocity(now.plus(incoming.minus(now).times(FOLLOW_THROUGH * (1 - absorbed / force))));
        }
    }

    private static double severity(@Nullable BirdKind bird, Actor victim) {
        if (bird == null) {
            return victim.isTarget() ? 1 : SECOND_HAND;
        }
        return bird.speciality() == victim.material() ? SPECIALITY : 1;
    }

    private double hurt(Actor victim, double force) {
        double absorbed = victim.takeDamage(force);
        score += Scoring.DAMAGE * (int) absorbed;
        return absorbed;
    }

    /** Call after each step. */
    void clearAway() {
        for (Actor actor : new ArrayList<>(actors)) {
            Vec at = actor.body().centreOfMass();
            boolean lost = !field.contains(at);
            if (actor.isBroken() || (lost && actor.isTarget())) {
                breakApart(actor, at);
            } else if (lost) {
                remove(actor);
            }
        }
        noteBirdVelocities();
    }

    void noteBirdVelocities() {
        birdVelocities.clear();
        for (Actor actor : actors) {
            if (actor.bird() != null) {
                birdVelocities.put(actor, actor.body().velocity());
            }
        }
    }

    void remove(Actor actor) {
        actors.remove(actor);
        world.remove(actor.body());
        lastImpulses.keySet().removeIf(pair -> pair.contains(actor.body()));
    }

    private void breakApart(Actor actor, Vec at) {
        int points = actor.isTarget() ? Scoring.TARGET : Scoring.BROKEN_BLOCK;
        score += points;
        remove(actor);
        report.accept(new RoundEvent(RoundEvent.Kind.BROKE, actor, at, points));
        if (actor.material() == Material.KEG) {
            report.accept(new RoundEvent(RoundEvent.Kind.BURST, actor, at, 0));
            actors.forEach(neighbour -> blast(neighbour, at));
        }
    }

    private void blast(Actor actor, Vec centre) {
        Body body = actor.body();
        Vec away = body.centreOfMass().minus(centre);
        double share = 1 - away.length() / BLAST_RADIUS;
        if (share <= 0 || away.length() == 0) {
            return;
        }
        hurt(actor, BLAST_DAMAGE * share);
        if (body.kind() == Body.Kind.DYNAMIC) {
            double speed = Math.min(FASTEST_BLOWN, BLAST_PUSH * share / body.mass());
            body.setVelocity(body.velocity().plus(away.times(speed / away.length())));
        }
    }
}

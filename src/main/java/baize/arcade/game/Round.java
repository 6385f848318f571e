package baize.arcade.game;

import baize.arcade.physics.Body;
import baize.arcade.physics.Collision;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One attempt at a level. It moves on when its world steps, so the frame rate cannot change the result. */
public final class Round {
    /** Where the round stands. */
    public enum Phase {
        AIMING,
        /** From a launch until the field is calm again. */
        FLYING,
        WON,
        LOST
    }

    private static final double BIRD_RESTITUTION = 0.25;
    private static final double DART_SPEED = 24;
    private static final double DROP_SPEED = 20;

    /** Metres a second and metres, across the line of flight, at which wrens part. */
    private static final double SPLIT_SPEED = 2.2;

    private static final double SPLIT_SPACING = 1.05;

    /** Metres a second. */
    private static final double CALM_SPEED = 0.3;

    /** The part of its speed that a weightless body keeps in a step, which halves it in 0.6 s. */
    private static final double KEPT_IN_THE_AIR = 0.98;

    // In steps. A turn ends when the field has been calm for a while, or anyway at the limit.
    private static final int CALM_STEPS = 20;
    private static final int TURN_LIMIT = 8 * 60;
    private static final int LAST_CALM_STEPS = 70;
    private static final int LAST_TURN_LIMIT = 14 * 60;
    private static final int VICTORY_LIMIT = 2 * 60;

    private final Level level;
    private final World world;
    private final List<Actor> actors = new ArrayList<>();
    private final Set<Body> selfPropelled = new HashSet<>();
    private final List<BirdKind> waiting;
    private final Consumer<RoundEvent> report;
    private final DamageRules damage;
    private Phase phase = Phase.AIMING;
    private boolean inFreeFlight;
    private boolean abilityLeft;
    private int turnSteps;
    private int calmSteps;
    private int stepsSinceLastTarget;

    public Round(Level level, Consumer<RoundEvent> report) {
        this.level = level;
        this.report = report;
        Scene.Built built = level.scene().build();
        world = built.world();
        for (Scene.Placed placed : built.bodies()) {
            actors.add(Actor.of(placed));
            if (placed.spec().movesByItself()) {
                selfPropelled.add(placed.body());
            }
        }
        waiting = new ArrayList<>(level.birds());
        damage = new DamageRules(world, actors, Field.of(level, actors), report);
        world.onCollision(this::collide).onStep(this::afterStep);
    }

    public Level level() {
        return level;
    }

    /** The caller advances it, and may add overlays to it. */
    public World world() {
        return world;
    }

    public Phase phase() {
        return phase;
    }

    public boolean isOver() {
        return phase == Phase.WON || phase == Phase.LOST;
    }

    /** What is on the field now. */
    public List<Actor> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** The birds on the field. */
    public List<Actor> birds() {
        return actors.stream().filter(actor -> actor.bird() != null).toList();
    }

    /** The birds not yet launched, the next one first. */
    public List<BirdKind> waiting() {
        return Collections.unmodifiableList(waiting);
    }

    public int targetsLeft() {
        return (int) actors.stream().filter(Actor::isTarget).count();
    }

    public int score() {
        return damage.score() + (phase == Phase.WON ? Scoring.SPARE_BIRD * waiting.size() : 0);
    }

    /** Whether a bird has been launched and none has hit anything since. */
    public boolean isInFreeFlight() {
        return inFreeFlight;
    }

    public boolean canUseAbility() {
        return inFreeFlight && abilityLeft;
    }

    /** Where a bird launched with this aim would be after a time, if nothing were in its way. */
    public Vec pathAt(Aim aim, double seconds) {
        return level.sling()
                .plus(aim.velocity().times(seconds))
                .plus(world.gravity().times(seconds * seconds / 2));
    }

    /** Lets the next bird fly, if one is in the sling. */
    public void launch(Aim aim) {
        if (phase != Phase.AIMING) {
            return;
        }
        Actor bird = addBird(waiting.remove(0), level.sling(), aim.velocity());
        damage.enableDamage();
        phase = Phase.FLYING;
        inFreeFlight = true;
        abilityLeft = true;
        turnSteps = 0;
        calmSteps = 0;
        report.accept(new RoundEvent(RoundEvent.Kind.LAUNCHED, bird, level.sling(), 0));
    }

    private Actor addBird(BirdKind kind, Vec position, Vec velocity) {
        SpriteImage picture = SpriteImage.builtIn(kind.word());
        Body body = world.addDynamic(picture.sprite(), position, kind.mass())
                .setVelocity(velocity)
                .setRestitution(BIRD_RESTITUTION);
        Actor bird = Actor.bird(body, picture, kind);
        actors.add(bird);
        return bird;
    }

    /** Uses the flying bird's ability, which it has once, until it hits something. */
    public void useAbility() {
        if (!canUseAbility()) {
            return;
        }
        abilityLeft = false;
        for (Actor bird : birds()) {
            Body body = bird.body();
            Vec velocity = body.velocity();
            Vec heading = velocity.length() > 0 ? velocity.times(1 / velocity.length()) : new Vec(1, 0);
            if (bird.bird() == BirdKind.ROBIN) {
                body.setVelocity(heading.times(DART_SPEED));
            } else if (bird.bird() == BirdKind.OWL) {
                body.setVelocity(new Vec(0, -DROP_SPEED));
            } else {
                split(body, new Vec(-heading.y(), heading.x()));
            }
            report.accept(new RoundEvent(RoundEvent.Kind.USED_ABILITY, bird, body.position(), 0));
        }
        damage.noteBirdVelocities();
    }

    private void split(Body wren, Vec across) {
        double spacing = SPLIT_SPACING * wren.sprite().width() / world.pixelsPerMetre();
        for (int side = -1; side <= 1; side += 2) {
            Vec position = wren.position().plus(across.times(side * spacing));
            addBird(BirdKind.WREN, position, wren.velocity().plus(across.times(side * SPLIT_SPEED)));
        }
    }

    private void collide(Collision collision) {
        // Birds are added last, so a bird is always the second of its pair.
        if (collision.second().attachment() instanceof Actor actor && actor.bird() != null) {
            inFreeFlight = false;
        }
        if (!isOver()) {
            damage.collide(collision);
        }
    }

    private void afterStep() {
        if (isOver()) {
            return;
        }
        if (level.isWeightless()) {
            slowInTheAir();
        }
        damage.clearAway();
        turnSteps++;
        calmSteps = isCalm() ? calmSteps + 1 : 0;
        if (targetsLeft() == 0) {
            if (calmSteps > CALM_STEPS || ++stepsSinceLastTarget > VICTORY_LIMIT) {
                endTurn(Phase.WON);
            }
        } else if (phase == Phase.FLYING && waiting.isEmpty()) {
            if (calmSteps > LAST_CALM_STEPS || turnSteps > LAST_TURN_LIMIT) {
                endTurn(Phase.LOST);
            }
        } else if (phase == Phase.FLYING && (calmSteps > CALM_STEPS || turnSteps > TURN_LIMIT)) {
            endTurn(Phase.AIMING);
        }
    }

    /** With nothing to land on, what was knocked would drift for ever. */
    private void slowInTheAir() {
        for (Actor actor : actors) {
            Body body = actor.body();
            boolean exempt = selfPropelled.contains(body) || (inFreeFlight && actor.bird() != null);
            if (!exempt && body.velocity().length() > 0) {
                body.setVelocity(body.velocity().times(KEPT_IN_THE_AIR));
            }
        }
    }

    private boolean isCalm() {
        return actors.stream().allMatch(actor -> actor.body().velocity().length() < CALM_SPEED);
    }

    private void endTurn(Phase next) {
        for (Actor bird : birds()) {
            damage.remove(bird);
            report.accept(
                    new RoundEvent(RoundEvent.Kind.RETIRED, bird, bird.body().position(), 0));
        }
        inFreeFlight = false;
        phase = next;
    }
}

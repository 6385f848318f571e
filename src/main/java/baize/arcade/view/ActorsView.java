package baize.arcade.view;

import baize.arcade.game.Actor;
import baize.arcade.game.Round;
import baize.arcade.game.RoundEvent;
import baize.arcade.physics.Body;
import baize.arcade.physics.Vec;
import baize.arcade.view.paint.LevelPainter;
import baize.arcade.view.paint.Textures;
import com.jme3.math.ColorRGBA;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws a round's bodies: blocks with their cracks, and creatures with the faces that the moment calls for. */
final class ActorsView {
    private static final double DAZED_SECONDS = 1.2;
    private static final double FEAR_DISTANCE = 7;

    private final Textures textures;
    private final LevelPainter things;
    private final Round round;
    private final Map<Actor, Double> dazedUntil = new HashMap<>();

    /** A bird faces the way it flies, and tumbles on from there. */
    private final Map<Actor, Double> headings = new HashMap<>();

    private double clock;

    ActorsView(Textures textures, LevelPainter things, Round round) {
        this.textures = textures;
        this.things = things;
        this.round = round;
    }

    static boolean isBlinking(double clock, double individual) {
        return (clock + 1.37 * Math.abs(individual) + 1) % 3.7 < 0.14;
    }

    void onEvent(RoundEvent happening) {
        if (happening.kind() == RoundEvent.Kind.KNOCKED) {
            dazedUntil.put(happening.actor(), clock + DAZED_SECONDS);
        }
    }

    void draw(double now, ColorRGBA light, ColorRGBA landLight) {
        clock = now;
        List<Actor> birds = round.birds();
        for (Actor actor : round.actors()) {
            if (LevelPainter.isMoth(actor.picture())) {
                double breath =
                        1 + 0.025 * Math.sin(3 * clock + actor.body().position().x());
                drawPortrait(actor, mothMood(actor, birds), 0, breath, light);
            }
        }
        for (Actor actor : round.actors()) {
            if (actor.bird() == null && !LevelPainter.isMoth(actor.picture())) {
                boolean land = actor.body().kind() == Body.Kind.STATIC && actor.material() == null;
                drawBlock(actor, land ? landLight : light);
            }
        }
        for (Actor bird : birds) {
            Vec velocity = bird.body().velocity();
            boolean flying = round.isInFreeFlight()
                    || (!dazedUntil.containsKey(bird) && bird.body().spin() == 0);
            if (flying && velocity.length() > 1) {
                headings.put(bird, Math.atan2(velocity.y(), velocity.x()));
            }
            drawPortrait(bird, flying ? "eager" : "hurt", headings.getOrDefault(bird, 0.0), 1, light);
        }
    }

    private String mothMood(Actor moth, List<Actor> birds) {
        Vec at = moth.body().position();
        if (clock < dazedUntil.getOrDefault(moth, 0.0)) {
            return "hurt";
        }
        if (round.phase() == Round.Phase.LOST) {
            return "smug";
        }
        boolean threatened = birds.stream()
                .map(Actor::body)
                .anyMatch(bird -> bird.velocity().length() > 2
                        && bird.position().minus(at).length() < FEAR_DISTANCE);
        if (threatened || moth.body().velocity().length() > 1 || moth.damageFraction() > 0.5) {
            return "scared";
        }
        return isBlinking(clock, at.x())
                ? "blink"
                : round.phase() == Round.Phase.FLYING && !round.isInFreeFlight() ? "smug" : "calm";
    }

    private void drawPortrait(Actor actor, String mood, double heading, double breath, ColorRGBA light) {
        Body body = actor.body();
        things.creature(actor.picture(), mood, body.drawnPosition(), body.drawnAngle() + heading, breath, light);
    }

    private void drawBlock(Actor actor, ColorRGBA light) {
        int cracks = actor.damageFraction() > 0.55 ? 2 : actor.damageFraction() > 0.15 ? 1 : 0;
        things.body(textures.body(actor.picture(), cracks), actor.body(), light);
    }
}

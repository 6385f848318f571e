package baize.hall.view;

import baize.hall.Hall;
import baize.hall.Light.Kind;
import baize.hall.Thing;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engine's light for each thing of a hall that gives one. An edit changes the same light object, unless its kind changes. */
final class HallLights {
    /** The share of a spot light's cone that is at full strength. */
    private static final float CORE = 0.6f;

    private final Map<String, Shown> lightsById = new LinkedHashMap<>();
    private @Nullable Spatial scene;

    private record Shown(Thing thing, Kind kind, Light light) {}

    /** Moves all the lights to another scene, or with null out of any. */
    void shineOn(@Nullable Spatial value) {
        lightsById.values().forEach(shown -> remove(shown.light));
        scene = value;
        lightsById.values().forEach(shown -> add(shown.light));
    }

    void show(Hall hall) {
        Map<String, Shown> gone = new HashMap<>(lightsById);
        lightsById.clear();
        for (Thing thing : hall.things()) {
            var stored = thing.light();
            if (stored == null) {
                continue;
            }
            Shown old = gone.get(thing.id());
            Light light;
            if (old != null && old.kind == stored.kind()) {
                light = old.light;
                gone.remove(thing.id());
            } else {
                light = create(stored.kind());
                add(light);
            }
            configure(light, thing, stored);
            lightsById.put(thing.id(), new Shown(thing, stored.kind(), light));
        }
        gone.values().forEach(shown -> remove(shown.light));
    }

    LampGlow glowOf(Light light) {
        return lightsById.values().stream()
                .filter(shown -> shown.light.equals(light) && shown.kind.hasPosition())
                .map(shown -> LampGlow.of(shown.thing))
                .findFirst()
                .orElse(LampGlow.POINT);
    }

    private void add(Light light) {
        if (scene != null) {
            scene.addLight(light);
        }
    }

    private void remove(Light light) {
        if (scene != null) {
            scene.removeLight(light);
        }
    }

    private static Light create(Kind kind) {
        return switch (kind) {
            case POINT -> new PointLight();
            case SPOT -> new SpotLight();
            case DIRECTIONAL -> new DirectionalLight();
            case AMBIENT -> new AmbientLight();
        };
    }

    private static void configure(Light light, Thing thing, baize.hall.Light stored) {
        // The window is not gamma corrected, so a stock material wants the colour as the screen shows it.
        Vector3f colour = Vectors.toEngine(Vectors.channels(stored.colour()).times(Math.sqrt(stored.intensity())));
        Vector3f position = Vectors.toEngine(thing.transform().position());
        Vector3f direction = Vectors.toEngine(thing.transform().direction());
        light.setName(thing.name());
        light.setEnabled(stored.on());
        light.setColor(new ColorRGBA(colour));
        if (light instanceof PointLight point) {
            point.setPosition(position);
            point.setRadius((float) stored.range());
        } else if (light instanceof SpotLight spot) {
            float cone = (float) Math.toRadians(stored.cone());
            spot.setPosition(position);
            spot.setDirection(direction);
            spot.setSpotRange((float) stored.range());
            // The engine refuses an inner angle that is past the outer, even between two calls.
            spot.setSpotInnerAngle(0);
            spot.setSpotOuterAngle(cone);
            spot.setSpotInnerAngle(CORE * cone);
        } else if (light instanceof DirectionalLight directional) {
            directional.setDirection(direction);
        }
    }
}

package baize.hall.view;

import baize.effects.TableShadowRenderer;
import baize.hall.Hall;
import baize.hall.Light;
import baize.hall.Room;
import baize.hall.Thing;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.scene.Spatial;
import com.jme3.shader.VarType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hall's lights, as the shaders take them (see lights.glsllib). The one that gives the table most light comes
 * first, and is the one that the floor's shade and the shadow map follow.
 */
public final class Lighting {
    /** The share of a spot light's cone that is at full strength. */
    private static final double CORE = 0.6;

    /** A light that is weaker than this everywhere on the table is left out of the table's shaders. */
    private static final float NEGLIGIBLE = 0.04f;

    /** A cone of about 45 degrees has this scale, and a narrower one more. */
    private static final float SHARP_CONE_SCALE = 5.5f;

    /** Metres from the table within which a light makes a bright spot. */
    private static final float NEAR = 0.7f;

    private static final Source DARKNESS = new Source(Vector4f.UNIT_Y, Vector4f.ZERO, Vector4f.ZERO, Vector4f.ZERO);

    private final MatParamOverride count = new MatParamOverride(VarType.Int, "LightCount", 1);
    private final MatParamOverride tableCount = new MatParamOverride(VarType.Int, "TableLightCount", 1);
    private final MatParamOverride lights = new MatParamOverride(VarType.Vector4Array, "Lights", null);
    private final MatParamOverride shadowMap = new MatParamOverride(VarType.Texture2D, "ShadowMap", null);
    private final MatParamOverride shadowMatrix = new MatParamOverride(VarType.Matrix4, "ShadowMatrix", null);
    private final Vector3f ambient = new Vector3f();
    private final Vector4f flame = new Vector4f();
    private final Vector4f shades = new Vector4f();
    private List<Source> sources = List.of(DARKNESS);

    /**
     * A light that is on and has a direction.
     *
     * @param place the L of the shadow matrix
     */
    public record Source(Vector4f place, Vector4f colour, Vector4f cone, Vector4f shades) {
        static Source of(Thing thing, Light light) {
            Vec3 axis = thing.transform().direction();
            boolean placed = light.kind().hasPosition();
            double edge = Math.cos(Math.toRadians(light.cone()));
            double scale = 1 / (Math.cos(Math.toRadians(CORE * light.cone())) - edge);
            Vec3 nextShade = thing.transform().toAffine().direction(new Vec3(0, 0, Room.LAMP_SHADE_SPACING));
            return new Source(
                    placed ? Vectors.extended(thing.transform().position(), 1) : Vectors.extended(axis.times(-1), 0),
                    Vectors.extended(linear(light), placed ? 1 / (light.range() * light.range()) : 0),
                    light.kind() == Light.Kind.SPOT
                            ? Vectors.extended(axis.times(scale), -edge * scale)
                            : Vector4f.UNIT_W,
                    thing.showsModel(Room.LAMP_MODEL) && placed
                            ? Vectors.extended(
                                    nextShade,
                                    Room.LAMP_SHADE_RADIUS
                                            * thing.transform().scale().x())
                            : Vector4f.ZERO);
        }

        /** The brightness that this light gives a level surface at {@code point}. */
        float brightnessAt(Vector3f point) {
            Vector3f offset = new Vector3f(place.x, place.y, place.z).subtractLocal(point.mult(place.w));
            float arriving = strengthAt(offset.length());
            Vector3f towards = offset.normalizeLocal();
            float beam = Math.max(0, Math.min(1, cone.w - towards.dot(new Vector3f(cone.x, cone.y, cone.z))));
            return arriving * beam * beam * (3 - 2 * beam) * Math.max(towards.y, 0);
        }

        boolean reaches(Bounds box) {
            float distance = Vectors.toEngine(box).distanceToEdge(new Vector3f(place.x, place.y, place.z));
            return strengthAt(distance) > (colour.w == 0 ? 0 : NEGLIGIBLE);
        }

        /** Whether its pool of light on the table can have an edge or a bright spot less than a hand wide. */
        boolean isSharpOn(Bounds table) {
            boolean narrow = new Vector3f(cone.x, cone.y, cone.z).length() > SHARP_CONE_SCALE;
            boolean low = Vectors.toEngine(table).distanceToEdge(new Vector3f(place.x, place.y, place.z)) < NEAR;
            return place.w != 0 && (narrow || low);
        }

        private float strengthAt(float distance) {
            float spent = distance * distance * colour.w;
            float left = Math.max(1 - spent, 0);
            return luminance(colour.x, colour.y, colour.z) * left * left / (1 + 8 * spent);
        }
    }

    /**
     * Makes everything under {@code scene} take these lights. The overrides are added once and then only change their
     * values, because the engine can miss part of a scene when one is added later.
     */
    Lighting(Spatial scene) {
        scene.addMatParamOverride(count);
        scene.addMatParamOverride(tableCount);
        scene.addMatParamOverride(lights);
        scene.addMatParamOverride(shadowMap);
        scene.addMatParamOverride(shadowMatrix);
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector3, "Ambient", ambient));
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Flame", flame));
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Shades", shades));
    }

    /** {@code table} is the box round the table's body. */
    void show(Hall hall, Bounds table) {
        ambient.zero();
        List<Source> found = new ArrayList<>();
        for (Thing thing : hall.things()) {
            Light light = thing.light();
            if (light != null && light.on() && light.kind() == Light.Kind.AMBIENT) {
                ambient.addLocal(Vectors.toEngine(linear(light)));
            } else if (light != null && light.on()) {
                found.add(Source.of(thing, light));
            }
        }
        found.sort(Comparator.comparing((Source source) -> !source.reaches(table))
                .thenComparingDouble(source -> -overTable(source, table)));
        List<Source> all = found.isEmpty() ? List.of(DARKNESS) : found;
        sources = all.subList(0, (int)
                Math.max(1, all.stream().filter(source -> source.reaches(table)).count()));
        count.setValue(all.size());
        tableCount.setValue(sources.size());
        lights.setValue(all.stream()
                .flatMap(source -> Stream.of(source.place, source.colour, source.cone))
                .toArray(Vector4f[]::new));
        shades.set(main().shades);
    }

    /** The lights that reach the table: never none, and the strongest first. */
    public List<Source> sources() {
        return sources;
    }

    Source main() {
        return sources.get(0);
    }

    /** Makes the main light's shadows come from this renderer's map, or from no map. */
    void useShadowMap(@Nullable TableShadowRenderer renderer) {
        shadowMap.setValue(renderer == null ? null : renderer.map());
        shadowMatrix.setValue(renderer == null ? null : renderer.matrix());
    }

    /** Whether the main light's shadows come from a map, so that nothing else need draw them. */
    public boolean hasShadowMap() {
        return shadowMap.getValue() != null;
    }

    public void setFlame(Vector3f position, float strength) {
        flame.set(position.x, position.y, position.z, strength);
    }

    /** The flame's position and, in w, its strength. */
    public Vector4f flame() {
        return flame;
    }

    /** The share of a level surface's brightness on screen that is lost at {@code point} without {@code source}. */
    public float darknessWithout(Source source, Vector3f point) {
        float total = luminance(ambient.x, ambient.y, ambient.z) + 1e-6f;
        for (Source each : sources) {
            total += each.brightnessAt(point);
        }
        return 1 - (float) Math.sqrt(Math.max(0, 1 - source.brightnessAt(point) / total));
    }

    private static double overTable(Source source, Bounds table) {
        return Stream.of(-0.35, 0.0, 0.35)
                .map(share -> new Vec3(0, table.max().y(), share * table.size().z()))
                .mapToDouble(point -> source.brightnessAt(Vectors.toEngine(point)))
                .sum();
    }

    /** The shaders take a gamma of 2 for sRGB, so that a square root undoes it. */
    private static Vec3 linear(Light light) {
        Vec3 shown = Vectors.channels(light.colour());
        return new Vec3(shown.x() * shown.x(), shown.y() * shown.y(), shown.z() * shown.z()).times(light.intensity());
    }

    private static float luminance(float r, float g, float b) {
        return 0.25f * r + 0.65f * g + 0.1f * b;
    }
}

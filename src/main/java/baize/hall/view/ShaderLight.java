package baize.hall.view;

import baize.mesh.Bounds;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.PointLight;
import com.jme3.light.SpotLight;
import com.jme3.math.FastMath;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import java.util.Optional;

/**
 * One of the engine's lights as lights.glsllib takes it, with that shader's sums repeated for the CPU.
 *
 * @param source its position and 1, or the direction towards it and 0
 * @param colour linear, and in w one over the square of the range
 * @param cone the axis times a scale, and an offset, which give 0 at the beam's edge and 1 in its core
 */
public record ShaderLight(Vector4f source, Vector4f colour, Vector4f cone, LampGlow glow) {
    /** Stands in when no light is on, since a shader's array cannot be empty. */
    static final ShaderLight DARKNESS = new ShaderLight(Vector4f.UNIT_Y, Vector4f.ZERO, Vector4f.ZERO, LampGlow.POINT);

    /** A light that is weaker than this everywhere on the table is left out of the table's shaders. */
    private static final float NEGLIGIBLE = 0.04f;

    /** A cone of about 45 degrees has this scale, and a narrower one more. */
    private static final float SHARP_CONE_SCALE = 5.5f;

    /** Metres from the table within which a light makes a bright spot. */
    private static final float NEAR = 0.7f;

    /** The metres that shadows are cast from above a panel, for each metre of half its length. */
    private static final float PANEL_LIFT = 1.6f;

    /** Empty for a light that comes from no direction, such as an ambient one. */
    static Optional<ShaderLight> of(Light light, LampGlow glow) {
        if (light instanceof DirectionalLight directional) {
            Vector4f towards = extended(directional.getDirection().negate(), 0);
            return Optional.of(new ShaderLight(towards, colourOf(light, 0), Vector4f.UNIT_W, glow));
        }
        if (light instanceof PointLight point) {
            return Optional.of(new ShaderLight(
                    extended(point.getPosition(), 1), colourOf(light, point.getInvRadius()), Vector4f.UNIT_W, glow));
        }
        if (light instanceof SpotLight spot) {
            return Optional.of(new ShaderLight(
                    extended(spot.getPosition(), 1), colourOf(light, spot.getInvSpotRange()), coneOf(spot), glow));
        }
        return Optional.empty();
    }

    /** The shaders take a gamma of 2 for sRGB, so that a square root undoes it. */
    static Vector3f linearColour(Light light) {
        Vector3f shown = light.getColor().toVector3f();
        return shown.multLocal(shown);
    }

    static float luminance(float r, float g, float b) {
        return 0.25f * r + 0.65f * g + 0.1f * b;
    }

    /** The L of the shadow matrix. A panel is overhead all along its length, so its shadows come from well above it. */
    public Vector4f place() {
        return source.add(0, PANEL_LIFT * glow.panel().y, 0, 0);
    }

    /** The brightness that this light gives a level surface at {@code point}. */
    float brightnessAt(Vector3f point) {
        Vector3f offset = xyz(source).subtractLocal(point.mult(source.w));
        Vector2f half = glow.panel();
        offset.subtractLocal(FastMath.clamp(offset.x, -half.x, half.x), 0, FastMath.clamp(offset.z, -half.y, half.y));
        float arriving = strengthAt(offset.length());
        Vector3f towards = offset.normalizeLocal();
        float beam = FastMath.saturate(cone.w - towards.dot(xyz(cone)));
        return arriving * beam * beam * (3 - 2 * beam) * Math.max(towards.y, 0);
    }

    /** Whether it counts on the table, where anything up to {@code outshone} does not. */
    boolean reaches(Bounds table, float outshone) {
        return strengthAt(distanceTo(table)) > Math.max(outshone, colour.w == 0 ? 0 : NEGLIGIBLE);
    }

    /** Whether its pool of light on the table can have an edge or a bright spot less than a hand wide. */
    boolean isSharpOn(Bounds table) {
        boolean narrow = xyz(cone).length() > SHARP_CONE_SCALE;
        return source.w != 0 && (narrow || distanceTo(table) < NEAR);
    }

    private float distanceTo(Bounds box) {
        return Vectors.toEngine(box).distanceToEdge(xyz(source));
    }

    private float strengthAt(float distance) {
        float spent = distance * distance * colour.w;
        float left = Math.max(1 - spent, 0);
        return luminance(colour.x, colour.y, colour.z) * left * left / (1 + 8 * spent);
    }

    private static Vector4f colourOf(Light light, float inverseRange) {
        return extended(linearColour(light), inverseRange * inverseRange);
    }

    private static Vector4f coneOf(SpotLight spot) {
        double edge = Math.cos(spot.getSpotOuterAngle());
        double scale = 1 / Math.max(Math.cos(spot.getSpotInnerAngle()) - edge, FastMath.FLT_EPSILON);
        return Vectors.extended(Vectors.fromEngine(spot.getDirection()).times(scale), -edge * scale);
    }

    private static Vector4f extended(Vector3f v, float w) {
        return new Vector4f(v.x, v.y, v.z, w);
    }

    private static Vector3f xyz(Vector4f v) {
        return new Vector3f(v.x, v.y, v.z);
    }
}

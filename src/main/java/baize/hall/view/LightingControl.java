package baize.hall.view;

import baize.effects.TableShadowRenderer;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.ui.Quality;
import com.jme3.light.AmbientLight;
import com.jme3.light.Light;
import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.shader.VarType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands the engine's lights that shine on its node to the shaders under it (see lights.glsllib), each frame. The one
 * that gives the table most light comes first, and is the one that the floor's shade and the shadow map follow.
 */
public final class LightingControl extends AbstractControl {
    /** The places at which a light's strength on the table is sampled, as shares of its length from the middle. */
    private static final double[] SAMPLES = {-0.35, 0, 0.35};

    /** At low, a light that nowhere on the table has this share of the main light's brightness is left off it. */
    private static final float FAINT_AT_LOW = 0.16f;

    private final MatParamOverride count = new MatParamOverride(VarType.Int, "LightCount", 1);
    private final MatParamOverride tableCount = new MatParamOverride(VarType.Int, "TableLightCount", 1);
    private final MatParamOverride lights = new MatParamOverride(VarType.Vector4Array, "Lights", null);
    private final MatParamOverride shadowMap = new MatParamOverride(VarType.Texture2D, "ShadowMap", null);
    private final MatParamOverride shadowMatrix = new MatParamOverride(VarType.Matrix4, "ShadowMatrix", null);
    private final Vector3f ambient = new Vector3f();
    private final Vector4f flame = new Vector4f();
    private final Vector4f shades = new Vector4f();
    private final Vector3f panel = new Vector3f();
    private final Supplier<Bounds> tableBody;
    private final Function<Light, LampGlow> glowOf;

    private float faintShare;
    private float ambientGain = 1;
    private List<Object> ranked = List.of();
    private List<ShaderLight> onTable = List.of(ShaderLight.DARKNESS);

    /**
     * Adds itself to {@code scene}. The overrides are added once and then only change their values, because the engine
     * can miss part of a scene when one is added later.
     */
    LightingControl(Spatial scene, Supplier<Bounds> tableBody, Function<Light, LampGlow> glowOf) {
        this.tableBody = tableBody;
        this.glowOf = glowOf;
        Stream.of(count, tableCount, lights, shadowMap, shadowMatrix).forEach(scene::addMatParamOverride);
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector3, "Ambient", ambient));
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Flame", flame));
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector4, "Shades", shades));
        scene.addMatParamOverride(new MatParamOverride(VarType.Vector3, "Panel", panel));
        scene.addControl(this);
    }

    /** The lights that reach the table: never none, and the strongest first. */
    public List<ShaderLight> onTable() {
        return onTable;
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

    /** The share of a level surface's brightness on screen that is lost at {@code point} without {@code light}. */
    public float darknessWithout(ShaderLight light, Vector3f point) {
        float total = ShaderLight.luminance(ambient.x, ambient.y, ambient.z) + 1e-6f;
        for (ShaderLight each : onTable) {
            total += each.brightnessAt(point);
        }
        return 1 - (float) Math.sqrt(Math.max(0, 1 - light.brightnessAt(point) / total));
    }

    /** Scales the ambient light, for an eye that is used to the dark. It is 1 in play. */
    public void setAmbientGain(float gain) {
        ambientGain = gain;
    }

    ShaderLight main() {
        return onTable.get(0);
    }

    void setQuality(Quality quality) {
        faintShare = quality == Quality.LOW ? FAINT_AT_LOW : 0;
    }

    /** Makes the main light's shadows come from this renderer's map, or from no map. */
    void useShadowMap(@Nullable TableShadowRenderer renderer) {
        shadowMap.setValue(renderer == null ? null : renderer.map());
        shadowMatrix.setValue(renderer == null ? null : renderer.matrix());
    }

    @Override
    protected void controlUpdate(float seconds) {
        ambient.zero();
        List<ShaderLight> found = new ArrayList<>();
        // The world light list would do, but the engine refreshes it only after the controls have run.
        for (Spatial holder = spatial; holder != null; holder = holder.getParent()) {
            for (Light light : holder.getLocalLightList()) {
                if (light.isEnabled() && light instanceof AmbientLight) {
                    ambient.addLocal(ShaderLight.linearColour(light));
                } else if (light.isEnabled()) {
                    ShaderLight.of(light, glowOf.apply(light)).ifPresent(found::add);
                }
            }
        }
        ambient.multLocal(ambientGain);
        Bounds table = tableBody.get();
        List<Object> inputs = List.of(found, table, faintShare);
        if (!inputs.equals(ranked)) {
            ranked = inputs;
            rank(found.isEmpty() ? List.of(ShaderLight.DARKNESS) : found, table);
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

    private void rank(List<ShaderLight> found, Bounds table) {
        float outshone = faintShare
                * (float) found.stream()
                        .mapToDouble(light -> brightnessOn(table, light))
                        .max()
                        .orElseThrow();
        List<ShaderLight> all = found.stream()
                .sorted(Comparator.comparing((ShaderLight light) -> !light.reaches(table, outshone))
                        .thenComparingDouble(light -> -brightnessOn(table, light)))
                .toList();
        int reaching = (int)
                all.stream().filter(light -> light.reaches(table, outshone)).count();
        onTable = all.subList(0, Math.max(1, reaching));
        count.setValue(all.size());
        tableCount.setValue(onTable.size());
        lights.setValue(all.stream()
                .flatMap(light -> Stream.of(light.source(), light.colour(), light.cone()))
                .toArray(Vector4f[]::new));
        shades.set(main().glow().shades());
        panel.zero();
        for (int i = 0; i < all.size(); i++) {
            Vector2f half = all.get(i).glow().panel();
            if (half.x > 0) {
                panel.set(half.x, half.y, i);
            }
        }
    }

    private static double brightnessOn(Bounds table, ShaderLight light) {
        return Arrays.stream(SAMPLES)
                .mapToObj(share ->
                        new Vec3(0, table.max().y(), share * table.size().z()))
                .mapToDouble(point -> light.brightnessAt(Vectors.toEngine(point)))
                .average()
                .orElseThrow();
    }
}

package baize.hall.view;

import baize.effects.ClothShade;
import baize.effects.FloorShade;
import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.HallAssets;
import baize.hall.Rgb;
import baize.hall.SurfaceMaps;
import baize.hall.TextureImage;
import baize.obj.ObjTexture;
import baize.ui.Quality;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState.BlendMode;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import java.awt.image.BufferedImage;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Dresses geometries in finishes, with the cheapest variant of the shader that shows each one properly. */
public final class Materials {
    /** A trilinear filter blends in the next smaller mipmap, which would be softer than the single one read at low. */
    private static final float TRILINEAR_MIP_BIAS = -0.75f;

    /** The least by which blue exceeds red and green in the average of a normal map. */
    private static final float BLUE_OF_NORMALS = 0.2f;

    /** The shininess past which a highlight would fall between the table's vertices. */
    private static final double TIGHT_HIGHLIGHT = 100;

    private final AssetManager engine;
    private final HallAssets assets;
    private final Textures textures;
    private final FloorShade floorShade;
    private Quality quality;
    private boolean sharpLight;
    private @Nullable ClothShade clothShade;
    private @Nullable WindowView windowView;

    /** What a surface needs beyond its finish. */
    public enum Trait {
        /** Lies on the floor, and takes its shade. */
        FLOOR,
        /** Large and behind everything else, so best drawn last. */
        BACKGROUND,
        /** Lit only by the lights that reach the table; for each pixel, if they or its highlights are sharp. */
        ON_TABLE,
        /** Has triangles too large to be lit at their corners. */
        COARSE,
        /** May be open, or wound either way. */
        TWO_SIDED,
        /** Glass that shows the land, once there is a {@link WindowView}. */
        SHOWS_LAND,
        CASTS_SHADOW
    }

    Materials(AssetManager engine, HallAssets assets, Textures textures, FloorShade floorShade, Quality quality) {
        this.engine = engine;
        this.assets = assets;
        this.textures = textures;
        this.floorShade = floorShade;
        this.quality = quality;
    }

    public Quality quality() {
        return quality;
    }

    /** Geometries keep their old materials until they are dressed again. */
    void setQuality(Quality value) {
        quality = value;
        textures.setQuality(value);
    }

    /** Notes whether the table has a light on it that its vertices cannot follow, and returns whether that is news. */
    boolean setSharpLight(boolean value) {
        boolean changed = value != sharpLight;
        sharpLight = value;
        return changed;
    }

    /** Notes the shade on the table's top, and returns whether the top must be dressed again. */
    boolean setClothShade(@Nullable ClothShade value) {
        boolean changed = value != null || clothShade != null;
        clothShade = value;
        return changed;
    }

    /** Lays that shade, if there is one, on a surface that was just dressed. */
    void addClothShade(Geometry geometry) {
        if (clothShade != null) {
            geometry.getMaterial().setTexture("FloorShade", clothShade.texture());
            geometry.getMaterial().setFloat("FloorSpan", clothShade.span());
        }
    }

    static boolean castsShadow(Finish finish, Set<Trait> traits) {
        return traits.contains(Trait.CASTS_SHADOW) && finish.opacity() >= 0.5;
    }

    /** Frees the one before, so all glass must be dressed again before it is drawn. */
    void setWindowView(@Nullable WindowView value) {
        if (windowView != null) {
            windowView.dispose();
        }
        windowView = value;
    }

    private Material surface(Finish finish, Set<Trait> traits) {
        Material material = create("hall/shaders/surface.j3md", finish);
        material.setVector3(
                "MeanTexel", finish.texture() == null ? Vector3f.UNIT_XYZ : textures.meanOf(finish.texture()));
        if (finish.texture() == null) {
            material.setTexture("Texture", textures.blank());
            material.setVector4("Tiling", Vector4f.ZERO);
        }
        if (quality != Quality.LOW) {
            material.setFloat("MipBias", TRILINEAR_MIP_BIAS);
        }
        material.setBoolean("CutOut", finish.texture() != null && hasAlpha(finish.texture()));
        material.setBoolean("OnTable", traits.contains(Trait.ON_TABLE));
        boolean close = traits.contains(Trait.ON_TABLE)
                && (sharpLight
                        || (finish.shininess() > TIGHT_HIGHLIGHT
                                && !finish.specular().equals(Rgb.BLACK)));
        material.setBoolean("PerPixel", quality != Quality.LOW || traits.contains(Trait.COARSE) || close);
        if (traits.contains(Trait.FLOOR)) {
            material.setTexture("FloorShade", floorShade.texture());
            material.setFloat("FloorSpan", floorShade.span());
        }
        material.setFloat("Nap", BundledTexture.CLOTH.key().equals(finish.texture()) ? 1 : 0);
        return material;
    }

    public void dress(Geometry geometry, Finish finish, Set<Trait> traits) {
        Material material = windowView != null && traits.contains(Trait.SHOWS_LAND)
                ? windowView.glass(engine, finish.opacity())
                : surface(finish, traits);
        if (traits.contains(Trait.TWO_SIDED)) {
            material.getAdditionalRenderState().setFaceCullMode(FaceCullMode.Off);
        }
        boolean opaque = finish.opacity() == 1;
        material.getAdditionalRenderState().setBlendMode(opaque ? BlendMode.Off : BlendMode.Alpha);
        geometry.setMaterial(material);
        geometry.setQueueBucket(opaque ? Bucket.Opaque : Bucket.Transparent);
        geometry.setShadowMode(castsShadow(finish, traits) ? ShadowMode.Cast : ShadowMode.Off);
        DrawOrder.put(geometry, opaque ? layerOf(traits) : seeThroughLayerOf(traits));
    }

    /** A material of any definition that takes a finish's parameters as surface.j3md does. */
    public Material create(String definition, Finish finish) {
        var material = new Material(engine, definition);
        material.setVector4("Diffuse", Vectors.extended(Vectors.channels(finish.diffuse()), finish.opacity()));
        material.setVector4("Specular", Vectors.extended(Vectors.channels(finish.specular()), finish.shininess()));
        material.setVector3("Emissive", Vectors.toEngine(Vectors.channels(finish.emissive())));
        String key = finish.texture();
        if (key != null) {
            material.setTexture("Texture", textures.get(key));
            material.setVector4("Tiling", tilingOf(key, finish));
        }
        return material;
    }

    /** Adds a part's maps to the surface that was just dressed in {@code finish}. They are drawn at every quality. */
    void addMaps(Geometry geometry, SurfaceMaps maps, Finish finish) {
        if (maps.equals(SurfaceMaps.NONE)) {
            return;
        }
        Material material = geometry.getMaterial();
        material.setBoolean("PerPixel", true);
        setMap(material, "Relief", maps.relief(), finish);
        setMap(material, "Specular", maps.specular(), finish);
        setMap(material, "Shininess", maps.shininess(), finish);
        setMap(material, "Glow", maps.glow(), finish);
        material.setVector2("ReliefStrength", maps.relief() == null ? Vector2f.ZERO : strengthOf(maps.relief()));
    }

    private void setMap(Material material, String name, @Nullable String key, Finish finish) {
        material.setTexture(name + "Map", key == null ? textures.blank() : textures.get(key));
        material.setVector4(name + "Tiling", key == null ? Vector4f.ZERO : tilingOf(key, finish));
    }

    /** As heights and as normals, of which one is 0. Exporters name either as a bump map, but only normals are blue. */
    private Vector2f strengthOf(String relief) {
        TextureImage image = assets.texture(relief);
        Vector3f mean = textures.meanOf(relief);
        boolean normals = image.pixels() == null || mean.z - (mean.x + mean.y) / 2 > BLUE_OF_NORMALS;
        float strength = image.file().bumpMultiplier();
        return normals ? new Vector2f(0, strength) : new Vector2f(strength, 0);
    }

    private Vector4f tilingOf(String key, Finish finish) {
        ObjTexture map = assets.texture(key).file();
        float tiling = (float) finish.tiling();
        return new Vector4f(tiling * map.scaleU(), tiling * map.scaleV(), map.offsetU(), map.offsetV());
    }

    /** Whether nothing shows through a finish, nor through holes in its texture. */
    boolean isOpaque(Finish finish) {
        return finish.opacity() == 1 && (finish.texture() == null || !hasAlpha(finish.texture()));
    }

    private static DrawOrder.Layer layerOf(Set<Trait> traits) {
        if (traits.contains(Trait.BACKGROUND)) {
            return DrawOrder.Layer.BACKGROUND;
        }
        return traits.contains(Trait.FLOOR) ? DrawOrder.Layer.RUGS : DrawOrder.Layer.THINGS;
    }

    private static DrawOrder.Layer seeThroughLayerOf(Set<Trait> traits) {
        return traits.contains(Trait.FLOOR) ? DrawOrder.Layer.GLASS_FLOOR : DrawOrder.Layer.GLASS;
    }

    private boolean hasAlpha(String texture) {
        BufferedImage pixels = assets.texture(texture).pixels();
        return pixels == null || pixels.getColorModel().hasAlpha();
    }
}

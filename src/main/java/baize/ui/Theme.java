package baize.ui;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapFont;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.HAlignment;
import com.simsilica.lemur.VAlignment;
import com.simsilica.lemur.style.Attributes;
import com.simsilica.lemur.style.Styles;

/**
 * Baize's one look: dark translucent panels and a brass accent. Sizes are in UI units, which are pixels in a
 * 1024 x 768 window. The colours are shared, so copy one before changing it.
 */
public final class Theme {
    public static final ColorRGBA PANEL = rgb(0x14110F, 0.88f);
    public static final ColorRGBA DIALOG = rgb(0x191513, 0.98f);
    public static final ColorRGBA EDGE = rgb(0xFFE9C4, 0.13f);
    public static final ColorRGBA RAISED = rgb(0xFFE9C4, 0.09f);
    public static final ColorRGBA HOVER = rgb(0xFFE9C4, 0.19f);
    public static final ColorRGBA SUNKEN = rgb(0x000000, 0.42f);
    public static final ColorRGBA TEXT = rgb(0xF4EDE1, 1);
    public static final ColorRGBA MUTED = rgb(0xB3A898, 1);
    public static final ColorRGBA FAINT = rgb(0x746B60, 1);
    public static final ColorRGBA ACCENT = rgb(0xE2B356, 1);
    public static final ColorRGBA ACCENT_HOVER = rgb(0xF3CC7E, 1);
    public static final ColorRGBA ON_ACCENT = rgb(0x20170A, 1);
    public static final ColorRGBA WARNING = rgb(0xFF9078, 1);
    public static final ColorRGBA CLEAR = rgb(0, 0);

    /** Space between neighbouring widgets. */
    public static final float GAP = 8;
    /** Space inside a panel's edge, and between a panel and the window's. */
    public static final float MARGIN = 12;

    static final float CONTROL_HEIGHT = 29;
    static final float CONTROL_RADIUS = 6;
    static final float PANEL_RADIUS = 10;

    private static final float BODY_SIZE = 14;
    private static final String MATERIAL = "ui/shaders/ui.j3md";

    private Theme() {}

    /** Makes this Lemur's default style. */
    static void install(Application app, Typefaces typefaces) {
        Styles styles = GuiGlobals.getInstance().getStyles();
        styles.setDefaultStyle("baize");
        Attributes all = styles.getSelector("baize");
        all.set("shapes", newMaterial(app.getAssetManager()));
        all.set("assets", app.getAssetManager());
        all.set("font", typefaces.regular().toFont(newMaterial(app.getAssetManager())));
        all.set("fontSize", BODY_SIZE);
        all.set("color", TEXT);
        all.set("textVAlignment", VAlignment.Center);
        BitmapFont bold = typefaces.bold().toFont(newMaterial(app.getAssetManager()));
        define("title", bold, 22, TEXT);
        define("strong", bold, 15, TEXT);
        define("heading", bold, 12, ACCENT);
        define("note", font(), 12.5f, MUTED);
        define("button", bold, 13.5f, TEXT);
        styles.getSelector("button", "baize").set("textHAlignment", HAlignment.Center);
    }

    /** The colour of text that can be read on a colour given as 0xRRGGBB. */
    public static ColorRGBA inkOn(int rgb) {
        return (rgb >> 8 & 0xFF) > 0x90 ? ON_ACCENT : TEXT;
    }

    public static BitmapFont font() {
        return attribute("label", "font", BitmapFont.class);
    }

    public static BitmapFont boldFont() {
        return attribute("strong", "font", BitmapFont.class);
    }

    /** A colour from 0xRRGGBB. */
    public static ColorRGBA rgb(int rgb, float alpha) {
        return new ColorRGBA().fromIntARGB(rgb).setAlpha(alpha);
    }

    static Material shapeMaterial() {
        return attribute("label", "shapes", Material.class);
    }

    static Material pictureMaterial(Texture picture) {
        Material material = newMaterial(attribute("label", "assets", AssetManager.class));
        material.setTexture("Picture", picture);
        return material;
    }

    private static void define(String element, BitmapFont font, float size, ColorRGBA colour) {
        Attributes attributes = GuiGlobals.getInstance().getStyles().getSelector(element, "baize");
        attributes.set("font", font);
        attributes.set("fontSize", size);
        attributes.set("color", colour);
    }

    private static <T> T attribute(String element, String name, Class<T> type) {
        return GuiGlobals.getInstance()
                .getStyles()
                .getAttributes(element, "baize")
                .get(name, type);
    }

    private static Material newMaterial(AssetManager assets) {
        Material material = new Material(assets, MATERIAL);
        RenderState state = material.getAdditionalRenderState();
        state.setBlendMode(RenderState.BlendMode.Alpha);
        state.setFaceCullMode(RenderState.FaceCullMode.Off);
        state.setDepthTest(false);
        state.setDepthWrite(false);
        return material;
    }
}

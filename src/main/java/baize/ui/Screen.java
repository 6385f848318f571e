package baize.ui;

import com.jme3.app.Application;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.BaseAppState;
import com.jme3.input.KeyInput;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * The layer of panels over the scene. It is measured in UI units from the lower left corner, and scales with the
 * window, so that it is about 1024 x 768 units or more.
 */
public final class Screen extends BaseAppState {
    private static final float DESIGN_WIDTH = 1024;
    private static final float DESIGN_HEIGHT = 768;
    /** Text gets no smaller than this until the window is narrower than the panels. */
    private static final float SMALLEST_COMFORTABLE_SCALE = 0.85f;

    private static final float LEAST_WIDTH = 760;
    private static final float LEAST_HEIGHT = 560;
    private static final float PANEL_DEPTH = 20;
    private static final float DIALOG_DEPTH = 5000;
    private static final float TOAST_DEPTH = 6000;
    private static final float TOAST_DROP = 40;
    private static final float TOAST_WIDTH = 560;
    /** The bar at the bottom is higher than the one at the top, by twice this. */
    private static final float SIDE_LIFT = 13;

    private record Dock(Panel panel, Anchor anchor, Vector2f shift, boolean solid) {}

    private final Node root = new Node("screen");
    private final Node canvas = new Node("canvas");
    private final Node panels = new Node("panels");
    private final List<Dock> docks = new ArrayList<>();
    private final Camera camera;
    private final DoubleSupplier userScale;
    private final DoubleSupplier pixelDensity;
    private final WidgetNavigationState navigation;
    private final Dialogs dialogs;
    private final Toasts toasts = new Toasts();
    private final Box toastPanel = Box.column().centred();
    private final Box refusal;
    private List<Toasts.Message> toastsOnPanel = List.of();

    /** Starts Lemur. {@code pixelDensity} is 2 where the system draws everything twice as large, as on a Retina screen. */
    public Screen(
            SimpleApplication app,
            Typefaces typefaces,
            DirectInputMapper mapper,
            DoubleSupplier userScale,
            DoubleSupplier pixelDensity) {
        LemurGlobals lemur = new LemurGlobals(app, mapper);
        GuiGlobals.setInstance(lemur);
        navigation = lemur.getFocusNavigationState();
        Theme.install(app, typefaces);
        this.camera = app.getGuiViewPort().getCamera();
        this.userScale = userScale;
        this.pixelDensity = pixelDensity;
        dialogs = new Dialogs(navigation);
        root.addControl(new FocusOrder(this::fields));
        refusal = Box.row(Text.note("").colour(Theme.WARNING).following(this::refusalText))
                .panel(Theme.DIALOG, 8, 5);
        dialogs.node().setLocalTranslation(0, 0, DIALOG_DEPTH);
        panels.attachChild(canvas);
        root.attachChild(panels);
        root.attachChild(dialogs.node());
        root.attachChild(toastPanel);
        app.getGuiNode().attachChild(root);
    }

    /** Pixels to one UI unit. */
    public float scale() {
        float fit = Math.min(camera.getWidth() / DESIGN_WIDTH, camera.getHeight() / DESIGN_HEIGHT);
        float wanted = Math.max(fit, SMALLEST_COMFORTABLE_SCALE * (float) pixelDensity.getAsDouble())
                * (float) userScale.getAsDouble();
        float most = Math.min(camera.getWidth() / LEAST_WIDTH, camera.getHeight() / LEAST_HEIGHT);
        return Math.max(0.01f, Math.min(wanted, most));
    }

    public float width() {
        return camera.getWidth() / scale();
    }

    public float height() {
        return camera.getHeight() / scale();
    }

    /** What the panels that are docked at the middle of an edge take from the window, for a camera to keep clear of. */
    public Margins freeArea() {
        return new Margins(
                depth(Anchor.LEFT, dock -> dock.panel.getSize().x + dock.shift.x),
                depth(Anchor.BOTTOM, dock -> dock.panel.getSize().y + dock.shift.y),
                depth(Anchor.RIGHT, dock -> dock.panel.getSize().x - dock.shift.x),
                depth(Anchor.TOP, dock -> dock.panel.getSize().y - dock.shift.y));
    }

    /** In UI units: the height that the panels at the top and the bottom leave for one at a side. */
    public float heightBetweenBars() {
        Margins bars = freeArea();
        return height() - (bars.top() + bars.bottom()) / scale() - 2 * SIDE_LIFT;
    }

    /** For things that a mode places itself, in UI units, under the panels. Emptied when the mode ends. */
    public Node canvas() {
        return canvas;
    }

    /** Keeps a panel at its anchor until it is undocked or the mode ends. Its backgrounds take the pointer. */
    public void dock(Panel panel, Anchor anchor) {
        dock(panel, anchor, 0, 0);
    }

    /** As {@link #dock(Panel, Anchor)}, moved right and up by some UI units. */
    public void dock(Panel panel, Anchor anchor, float right, float up) {
        add(new Dock(panel, anchor, new Vector2f(right, up), true));
    }

    /** Docks a panel at the left or the right, level with the middle of what the HUD leaves. */
    public void dockBetweenBars(Panel panel, Anchor side) {
        dock(panel, side, 0, SIDE_LIFT);
    }

    /** Docks a panel that is only read: the pointer reaches the scene through it. */
    public void overlay(Panel panel, Anchor anchor, float right, float up) {
        add(new Dock(panel, anchor, new Vector2f(right, up), false));
    }

    public void undock(Panel panel) {
        docks.removeIf(dock -> dock.panel.equals(panel));
        panel.removeFromParent();
    }

    /** Hides all that a mode has put here, and takes it from the pointer's reach, or brings it back. */
    public void setPanelsShown(boolean shown) {
        if (shown) {
            root.attachChild(panels);
        } else {
            panels.removeFromParent();
        }
    }

    /** Removes all that a mode put here. */
    public void clear() {
        dialogs.closeAll();
        List.copyOf(docks).forEach(dock -> undock(dock.panel));
        canvas.detachAllChildren();
    }

    /** Shows a message for a few seconds. */
    public void toast(String message) {
        toasts.add(message, false);
    }

    /** Shows for a few seconds what a key has switched to, in place of what it said before. */
    public void status(String message) {
        toasts.replaceStatus(message);
    }

    /** Shows for a few seconds that something went wrong, as soon as there is room. */
    public void warn(String message) {
        toasts.add(message, true);
    }

    /** Explains something that must be read, in a dialog. */
    public void alert(String title, String message) {
        new Dialog(this, title, 440).paragraph(message).primary("OK", () -> {}).show();
    }

    public void closeDialogs() {
        dialogs.closeAll();
    }

    public boolean hasToast() {
        return !toastsOnPanel.isEmpty();
    }

    public boolean hasDialog() {
        return dialogs.top().isPresent();
    }

    /** Whether the pointer at this pixel belongs to a panel rather than to the scene. */
    public boolean covers(Vector2f pixel) {
        return !panelsAt(pixel).stream()
                        .allMatch(panel -> panel.getBackground() == null && !(panel instanceof PaintedWidget))
                || hasDialog();
    }

    /** Tells the screen of a press: it ends typing, unless it falls on the field. */
    public void pressed(Vector2f pixel) {
        dialogs.pointerUsed();
        if (typing().filter(entry -> contains(entry, pixel)).isEmpty()) {
            GuiGlobals.getInstance().requestFocus(null);
        }
    }

    /** Turns the wheel over the innermost pane that can scroll. */
    public void scroll(Vector2f pixel, float notches) {
        for (Panel panel : panelsAt(pixel)) {
            if (panel instanceof ScrollPane pane && pane.scroll(notches)) {
                return;
            }
        }
    }

    /** Whether a field or a dialog has the keyboard. */
    public boolean wantsKeys() {
        return hasDialog() || typing().isPresent();
    }

    /** Enables Lemur's focus navigation if a field or a dialog has the keyboard, and otherwise frees its keys. */
    public void updateNavigation() {
        navigation.setEnabled(wantsKeys());
    }

    /** Works a field or a dialog. Returns false if Lemur's text editing should have the key. */
    public boolean key(KeyStroke key, Supplier<String> clipboard) {
        Optional<InputField> entry = typing();
        boolean leavesField = key.code() == KeyInput.KEY_TAB
                || (hasDialog() && (key.code() == KeyInput.KEY_UP || key.code() == KeyInput.KEY_DOWN));
        if (key.code() == KeyInput.KEY_ESCAPE && entry.filter(dialogs::asksFor).isPresent()) {
            entry.get().intercept(key, clipboard);
            dialogs.key(key.code(), key.shift(), key.repeat());
            return true;
        }
        if (entry.isPresent() && !leavesField) {
            return entry.get().intercept(key, clipboard);
        }
        if (entry.map(InputField::commit).orElse(true)) {
            if (hasDialog()) {
                dialogs.key(key.code(), key.shift(), key.repeat());
            } else {
                navigation.tap(key.code(), key.shift());
            }
        }
        return true;
    }

    @Override
    public void render(RenderManager renderManager) {
        showToasts();
        PollingWidget.pollAndMeasure(root);
        float scale = scale();
        root.setLocalScale(scale, scale, 1);
        for (int i = 0; i < docks.size(); i++) {
            Dock dock = docks.get(i);
            place(dock.panel, dock.anchor, dock.shift, PANEL_DEPTH * (i + 10));
        }
        dialogs.top().ifPresent(dialog -> place(dialog.panel(), Anchor.CENTRE, Vector2f.ZERO, 0));
        place(toastPanel, Anchor.TOP, new Vector2f(0, hasDialog() ? 0 : -TOAST_DROP), TOAST_DEPTH);
        PollingWidget.arrangeAll(root);
        dialogs.top().ifPresent(dialog -> dialogs.updateFocusRing());
        placeRefusal();
        root.getParent().updateGeometricState();
    }

    @Override
    public void update(float tpf) {
        toasts.update(tpf);
        if (typing().filter(entry -> !entry.hasAncestor(root)).isPresent()) {
            GuiGlobals.getInstance().requestFocus(null);
        }
        if (refusalText().isEmpty()) {
            refusal.removeFromParent();
        } else {
            root.attachChild(refusal);
        }
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {
        root.removeFromParent();
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    Dialogs dialogs() {
        return dialogs;
    }

    /** In pixels from one edge. {@code reach} gives how far a panel goes beyond the window's margin. */
    private float depth(Anchor edge, ToDoubleFunction<Dock> reach) {
        return (float) docks.stream()
                .filter(dock -> dock.anchor == edge && dock.panel.getSize().y > 0)
                .mapToDouble(dock -> scale() * (Theme.MARGIN + reach.applyAsDouble(dock)))
                .max()
                .orElse(0);
    }

    private void add(Dock dock) {
        undock(dock.panel);
        docks.add(dock);
        panels.attachChild(dock.panel);
    }

    private void place(Panel panel, Anchor anchor, Vector2f shift, float depth) {
        Vector2f corner = anchor.corner(panel.getSize(), width(), height()).addLocal(shift);
        float scale = scale();
        panel.setLocalTranslation(Math.round(corner.x * scale) / scale, Math.round(corner.y * scale) / scale, depth);
    }

    private void placeRefusal() {
        typing().ifPresent(entry -> {
            Vector3f corner = root.worldToLocal(entry.getWorldTranslation(), null);
            float left = Math.min(corner.x, width() - refusal.getSize().x - Theme.MARGIN);
            refusal.setLocalTranslation(left, corner.y + refusal.getSize().y + 3, TOAST_DEPTH);
        });
    }

    private String refusalText() {
        return typing().flatMap(InputField::refusal).orElse("");
    }

    private void showToasts() {
        if (!toasts.shown().equals(toastsOnPanel)) {
            toastsOnPanel = toasts.shown();
            toastPanel.clearChildren();
            for (Toasts.Message message : toastsOnPanel) {
                Text text = Text.body(message.text()).colour(message.warning() ? Theme.WARNING : Theme.TEXT);
                toastPanel.add(Box.row(text.wrap(TOAST_WIDTH)).panel(Theme.DIALOG, 16, 9));
            }
        }
    }

    /** Outside dialogs, Tab goes from field to field in reading order. */
    private List<InputField> fields() {
        return root.descendantMatches(InputField.class).stream()
                .sorted(Comparator.comparingDouble((InputField field) -> -field.getWorldTranslation().y)
                        .thenComparingDouble(field -> field.getWorldTranslation().x))
                .toList();
    }

    private static Optional<InputField> typing() {
        return GuiGlobals.getInstance().getCurrentFocus() instanceof InputField entry
                ? Optional.of(entry)
                : Optional.empty();
    }

    /** Innermost first. */
    private List<Panel> panelsAt(Vector2f pixel) {
        List<Panel> found = new ArrayList<>();
        dialogs.top()
                .ifPresentOrElse(
                        dialog -> collectAt(dialog.panel(), pixel, found),
                        () -> docks.stream()
                                .filter(dock -> dock.solid && dock.panel.hasAncestor(root))
                                .forEach(dock -> collectAt(dock.panel, pixel, found)));
        return found;
    }

    private static void collectAt(Spatial spatial, Vector2f pixel, List<Panel> found) {
        if (spatial instanceof Panel panel && !contains(panel, pixel)) {
            return;
        }
        if (spatial instanceof Node node) {
            node.getChildren().forEach(child -> collectAt(child, pixel, found));
        }
        if (spatial instanceof Panel panel) {
            found.add(panel);
        }
    }

    private static boolean contains(Panel panel, Vector2f pixel) {
        Vector3f local = panel.worldToLocal(new Vector3f(pixel.x, pixel.y, 0), null);
        return local.x >= 0 && local.x <= panel.getSize().x && local.y <= 0 && local.y >= -panel.getSize().y;
    }
}

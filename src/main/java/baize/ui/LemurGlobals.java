package baize.ui;

import com.jme3.app.Application;
import com.jme3.renderer.ViewPort;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.event.MouseAppState;
import com.simsilica.lemur.input.InputMapper;

/** Lemur's globals, with the game's input mapper and focus navigation in place of the stock ones. */
final class LemurGlobals extends GuiGlobals {
    private final DirectInputMapper mapper;
    private final WidgetNavigationState navigation;

    LemurGlobals(Application app, DirectInputMapper mapper) {
        super(app);
        this.mapper = mapper;
        super.getInputMapper().release();
        app.getStateManager().detach(super.getFocusNavigationState());
        navigation = new WidgetNavigationState(mapper, getFocusManagerState());
        getFocusManagerState().setFocusNavigationState(navigation);
        app.getStateManager().attach(navigation);

        // Left alone, Lemur would cast a ray through the whole 3D scene on every frame.
        MouseAppState picking = app.getStateManager().getState(MouseAppState.class);
        picking.setIncludeDefaultCollisionRoots(false);
        picking.addCollisionRoot(app.getGuiViewPort());
    }

    @Override
    public InputMapper getInputMapper() {
        return mapper;
    }

    @Override
    public WidgetNavigationState getFocusNavigationState() {
        return navigation;
    }

    @Override
    public void setupGuiComparators(ViewPort view) {
        // Panels are ordered by depth alone, and the 3D scene keeps jME's cheaper sorting.
    }
}

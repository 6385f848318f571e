package baize.hall.editor;

import baize.hall.Light;
import baize.hall.Primitive;
import baize.hall.Thing;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/** The right-hand panel: everything about the selection. */
final class Inspector {
    /** The name, the buttons and the tabs above the part that scrolls. */
    private static final float HEAD_HEIGHT = 132;

    private static final int MOST_MEMBERS = 8;

    private enum Tab {
        LIGHT,
        MATERIAL,
        PLACE,
        SHAPE
    }

    private final Workbench bench;
    private final EditorActions actions;
    private final DoubleSupplier height;
    private final Box panel = Box.column().width(FormControls.WIDTH).panel();
    private Tab tab = Tab.MATERIAL;
    private List<Object> builtFor = List.of();
    private String lastId = "";

    Inspector(Workbench bench, EditorActions actions, DoubleSupplier height) {
        this.bench = bench;
        this.actions = actions;
        this.height = height;
    }

    Box panel() {
        return panel;
    }

    /** Values follow the thing by themselves; the panel is rebuilt only when other controls are needed. */
    void update() {
        Optional<Thing> selected = bench.selected();
        selected.ifPresent(this::chooseTab);
        Selection selection = bench.selection();
        List<Object> wanted = List.of(
                selected.map(Inspector::layoutOf),
                tab,
                selection.ids(),
                selection.things().size(),
                selection.group().isPresent());
        if (!wanted.equals(builtFor)) {
            builtFor = wanted;
            panel.clearChildren();
            selected.ifPresentOrElse(this::build, selection.things().isEmpty() ? this::welcome : this::buildForSeveral);
        }
    }

    private static List<Object> layoutOf(Thing thing) {
        Optional<Object> shape = Optional.ofNullable(thing.shape()).map(s -> s instanceof Primitive p ? p.kind() : s);
        return List.of(thing.id(), shape, Optional.ofNullable(thing.light()).map(Light::kind), thing.locked());
    }

    private void chooseTab(Thing thing) {
        List<Tab> tabs = tabsOf(thing);
        boolean newLight = !thing.id().equals(lastId) && thing.light() != null && tab != Tab.PLACE;
        if (newLight || !tabs.contains(tab)) {
            tab = tabs.get(0);
        }
        lastId = thing.id();
    }

    private static List<Tab> tabsOf(Thing thing) {
        List<Tab> tabs = new ArrayList<>();
        Light light = thing.light();
        if (light != null) {
            tabs.add(Tab.LIGHT);
        }
        if (thing.shape() instanceof Primitive && !thing.locked()) {
            tabs.add(Tab.SHAPE);
        }
        if (thing.shape() != null) {
            tabs.add(Tab.MATERIAL);
        }
        boolean everywhere = thing.shape() == null && light != null && light.kind() == Light.Kind.AMBIENT;
        if (!thing.isTable() && !thing.locked() && !everywhere) {
            tabs.add(Tab.PLACE);
        }
        return tabs;
    }

    private void welcome() {
        panel.add(
                Text.strong("Make the hall your own"),
                tip("Click anything to change it: the cloth, the floor, the sofa."),
                tip("The small suns are lights. Drag one to move it."),
                tip("Nothing can go wrong: Undo takes back every step."));
    }

    private static Text tip(String text) {
        return Text.body(text).colour(Theme.MUTED).wrap(FormControls.WIDTH);
    }

    private void build(Thing thing) {
        FormControls form = new FormControls(bench, thing);
        InputField name = new InputField(
                100, () -> form.thing().name(), typed -> form.edit("name", old -> old.withName(name(typed))));
        panel.add(Box.field("Name", 42, name));
        if (thing.isTable()) {
            panel.add(Text.note("The table keeps its place and its size."));
        } else {
            panel.add(buttons());
        }
        List<Tab> tabs = tabsOf(thing);
        if (tabs.size() > 1) {
            panel.add(Choices.of(tabs, Text::caption, () -> tab, chosen -> tab = chosen));
        }
        Box body = switch (tab) {
            case LIGHT -> LightForm.build(form);
            case MATERIAL -> FinishForm.build(form, actions::chooseTexture);
            case PLACE -> PlaceForm.build(form);
            case SHAPE -> ShapeForm.build(form);
        };
        float head = tabs.size() > 1 ? HEAD_HEIGHT : HEAD_HEIGHT - 45;
        panel.add(new ScrollPane(body, () -> height.getAsDouble() - head));
    }

    private void buildForSeveral() {
        Selection selection = bench.selection();
        SelectionEdits edits = bench.edits();
        if (selection.group().isPresent()) {
            panel.add(Box.field(
                    "Group", 42, new InputField(100, selection::name, typed -> edits.renameGroup(name(typed)))));
        } else {
            panel.add(Text.strong(selection.name()));
        }
        panel.add(buttons());
        panel.add(Box.evenRow(
                        new PushButton("Group them", edits::group).enabledWhen(edits::canGroup),
                        new PushButton("Ungroup", edits::ungroup).enabledWhen(edits::canUngroup))
                .gap(3));
        Box members = Box.column().gap(0);
        List<Thing> things = selection.things();
        things.stream()
                .limit(MOST_MEMBERS)
                .forEach(thing -> members.add(
                        PushButton.listItem(thing.name(), FormControls.WIDTH, () -> bench.select(thing.id()))
                                .low()));
        panel.add(Text.heading("Choose one to change it"), members);
        if (things.size() > MOST_MEMBERS) {
            panel.add(Text.note("The other " + (things.size() - MOST_MEMBERS) + " are in the list."));
        }
    }

    private Box buttons() {
        return Box.row()
                .gap(3)
                .addGrowing(new PushButton("Find", actions::fit))
                .addGrowing(new PushButton("Duplicate", actions::duplicate))
                .addGrowing(new PushButton("Delete", actions::delete)
                        .enabledWhen(() -> !bench.selection().isLocked()));
    }

    private static String name(String typed) {
        if (typed.isBlank()) {
            throw new IllegalArgumentException("Type a name");
        }
        return typed.strip();
    }
}

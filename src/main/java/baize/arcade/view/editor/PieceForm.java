package baize.arcade.view.editor;

import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Material;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import baize.ui.Box;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The selected pieces: their angle, their part in the game, and what can be done with them. */
final class PieceForm {
    private PieceForm() {}

    /** {@code recut} takes one of the level's own pictures. */
    static Box of(Draft draft, Arranger arranger, Consumer<SpriteImage> recut) {
        Text name = Text.strong("")
                .following(() -> draft.selected()
                        .map(placed -> Shelf.nameOf(placed.picture()))
                        .orElseGet(() -> draft.selection().size() + " pieces"))
                .cut(LevelForm.WIDTH - 100);
        InputField angle = InputField.number(
                56,
                -360,
                360,
                () -> draft.selected().map(placed -> placed.spec().angle()).orElse(0.0),
                degrees -> {
                    arranger.previewTurned(degrees);
                    draft.history().commit();
                });
        Box turn = Box.row()
                .addWhen(() -> draft.selected().isPresent(), angle)
                .addGrowing(new PushButton("Quarter turn", () -> arranger.turnBy(90)))
                .gap(3);
        Box fixed = onOff(draft, "fixing", BodySpec::isStatic, BodySpec::withStatic);
        Box target = onOff(draft, "target", BodySpec::target, BodySpec::withTarget);
        return Box.column(Box.row().addGrowing(name).add(new PushButton("Done", () -> draft.select(List.of()))))
                .add(LevelForm.line("Angle", turn), LevelForm.line("Fixed", fixed), LevelForm.line("Target", target))
                .addWhen(() -> draft.selectedSpecs().stream().anyMatch(Shelf::isBlock), blockMaterials(draft))
                .addWhen(
                        () -> draft.selected()
                                .filter(placed -> !placed.picture().isBuiltIn())
                                .isPresent(),
                        ownPicture(draft, recut))
                .add(Box.grid(
                        2,
                        List.of(
                                new PushButton("Duplicate", arranger::duplicate),
                                new PushButton("Delete", draft::deleteSelected))))
                .add(Text.note("Shift and drag selects several.").wrap(LevelForm.WIDTH))
                .gap(LevelForm.LINE_GAP);
    }

    /** Neither button is lit while the selected pieces differ. */
    private static Box onOff(
            Draft draft, String label, Predicate<BodySpec> isOn, BiFunction<BodySpec, Boolean, BodySpec> set) {
        return Box.grid(
                2,
                Stream.of(false, true)
                        .map(on -> new PushButton(
                                        on ? "On" : "Off", () -> draft.editSelected(label, body -> set.apply(body, on)))
                                .selectedWhen(() -> all(draft, body -> isOn.test(body) == on)))
                        .toList());
    }

    private static boolean all(Draft draft, Predicate<BodySpec> holds) {
        return draft.selectedSpecs().stream().allMatch(holds);
    }

    private static Box blockMaterials(Draft draft) {
        List<PushButton> materials = Shelf.BLOCK_MATERIALS.stream()
                .map(material -> new PushButton(
                                Text.caption(material),
                                () -> draft.editSelected("material", body -> Shelf.remade(body, material)))
                        .selectedWhen(() -> all(draft, body -> !Shelf.isBlock(body) || body.material() == material)))
                .toList();
        Box section =
                Box.column(Text.heading("Made of"), Box.grid(3, materials)).gap(LevelForm.LINE_GAP);
        section.setName("Made of");
        return section;
    }

    private static Box ownPicture(Draft draft, Consumer<SpriteImage> recut) {
        List<PushButton> materials = Stream.of(Material.values())
                .map(material -> new PushButton(
                                Text.caption(material),
                                () -> draft.editSelected(
                                        "material",
                                        body -> body.withMaterial(body.material() == material ? null : material)))
                        .selectedWhen(() -> all(draft, body -> body.material() == material)))
                .toList();
        Text madeOf = Text.note("")
                .following(() -> all(draft, body -> body.material() == null && !body.target())
                        ? "Nothing: it cannot break"
                        : "");
        return Box.column(
                        Box.row().addGrowing(Text.heading("Made of")).add(madeOf),
                        Box.grid(2, materials),
                        new PushButton(
                                "Outline and size…",
                                () -> draft.selected()
                                        .map(Scene.Placed::picture)
                                        .ifPresent(recut)))
                .gap(LevelForm.LINE_GAP);
    }
}

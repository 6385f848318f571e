package baize.arcade.view.editor;

import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Material;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The selected piece: its angle, its part in the game, and what can be done with it. */
final class PieceForm {
    private PieceForm() {}

    /** {@code recut} takes one of the level's own pictures. */
    static Box of(Draft draft, Arranger arranger, Consumer<SpriteImage> recut) {
        Supplier<Optional<BodySpec>> piece = () -> draft.selected().map(Scene.Placed::spec);
        BooleanSupplier own = () ->
                draft.selected().filter(placed -> !placed.picture().isBuiltIn()).isPresent();
        Text name = Text.strong("")
                .following(() -> draft.selected()
                        .map(placed -> Shelf.nameOf(placed.picture()))
                        .orElse(""))
                .cut(LevelForm.WIDTH - 100);
        InputField angle = InputField.number(
                56, -360, 360, () -> piece.get().map(BodySpec::angle).orElse(0.0), degrees -> {
                    arranger.previewTurned(degrees);
                    draft.history().commit();
                });
        Box turn = Box.row(angle)
                .addGrowing(new PushButton("Quarter turn", () -> arranger.turnBy(90)))
                .gap(3);
        Box fixed = Choices.onOff(
                () -> piece.get().filter(BodySpec::isStatic).isPresent(),
                on -> draft.editSelected("fixing", body -> body.withStatic(on)));
        Box target = Choices.onOff(
                () -> piece.get().filter(BodySpec::target).isPresent(),
                on -> draft.editSelected("target", body -> body.withTarget(on)));
        List<PushButton> materials = Stream.of(Material.values())
                .map(material -> new PushButton(
                                Text.caption(material),
                                () -> draft.editSelected(
                                        "material",
                                        body -> body.withMaterial(body.material() == material ? null : material)))
                        .selectedWhen(() -> piece.get()
                                .filter(body -> body.material() == material)
                                .isPresent()))
                .toList();
        Text madeOf = Text.note("")
                .following(() -> piece.get()
                                .filter(body -> body.material() == null && !body.target())
                                .isPresent()
                        ? "Nothing: it cannot break"
                        : "");
        return Box.column(Box.row().addGrowing(name).add(new PushButton("Done", () -> draft.select(null))))
                .add(LevelForm.line("Angle", turn), LevelForm.line("Fixed", fixed), LevelForm.line("Target", target))
                .addWhen(
                        own,
                        Box.column(
                                        Box.row()
                                                .addGrowing(Text.heading("Made of"))
                                                .add(madeOf),
                                        Box.grid(2, materials),
                                        new PushButton(
                                                "Outline and size…",
                                                () -> draft.selected()
                                                        .map(Scene.Placed::picture)
                                                        .ifPresent(recut)))
                                .gap(LevelForm.LINE_GAP))
                .add(Box.grid(
                        2,
                        List.of(
                                new PushButton("Duplicate", arranger::duplicate),
                                new PushButton("Delete", draft::deleteSelected))))
                .gap(LevelForm.LINE_GAP);
    }
}

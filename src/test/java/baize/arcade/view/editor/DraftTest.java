package baize.arcade.view.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import baize.arcade.game.Advice;
import baize.arcade.game.Level;
import baize.arcade.game.OwnLevels;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Material;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftTest {
    private static final BodySpec PLANK =
            BodySpec.of("new", "builtin:wood-plank").withMaterial(Material.WOOD);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path home;

    private OwnLevels shelf() {
        return new OwnLevels(new UserFolder(home), warnings::add);
    }

    private static Vec selectedCentre(Draft draft) {
        return draft.selected().orElseThrow().spec().centre();
    }

    @Test
    void roughlyPlacedPiecesMakeATowerThatStands() {
        Draft draft = Draft.blank(shelf(), warnings::add);
        Arranger arranger = new Arranger(draft);
        arranger.add("new", List.of(PLANK), new Vec(11.21, 0.4));
        assertThat(selectedCentre(draft).y()).isCloseTo(0.15, within(0.011));
        arranger.turnBy(90);
        assertThat(selectedCentre(draft).y()).isCloseTo(1, within(0.011));
        arranger.duplicate();
        arranger.previewAt("move", draft.selectedSpecs(), new Vec(12.8, 0.8));
        draft.history().commit();
        arranger.add("new", List.of(PLANK), new Vec(12, 2.4));
        assertThat(selectedCentre(draft).y()).isCloseTo(2.15, within(0.021));
        arranger.add("new", List.of(BodySpec.of("new", "builtin:moth").withTarget(true)), new Vec(12, 2.5));
        assertThat(Advice.on(draft.level())).isEmpty();
        assertThat(shelf().all())
                .singleElement()
                .matches(kept -> kept.level().packed().equals(draft.level().packed()));

        IntStream.range(0, 6).forEach(step -> draft.history().undo());
        assertThat(draft.history().canUndo()).isFalse();
        assertThat(shelf().all().get(0).level().scene().file().bodies()).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void aWholeTowerIsDuplicatedMovedRemadeAndDeletedInOneStepEach() {
        Draft draft = Draft.copyOf(Level.builtIn(1), shelf(), warnings::add);
        Arranger arranger = new Arranger(draft);
        List<BodySpec> tower = draft.level().scene().file().bodies();
        draft.select(tower);
        arranger.duplicate();
        assertThat(Advice.on(draft.level())).isEmpty();

        arranger.previewAt("move", draft.selectedSpecs(), tower.get(0).centre().plus(new Vec(8, 0.3)));
        draft.history().commit();
        arranger.nudge(new Vec(1, 0));
        assertThat(draft.selectedSpecs())
                .zipSatisfy(
                        tower,
                        (copy, original) -> assertThat(copy.centre()
                                        .minus(original.centre())
                                        .minus(new Vec(8.05, 0))
                                        .length())
                                .isLessThan(0.03));

        draft.editSelected("material", piece -> Shelf.remade(piece, Material.STONE));
        assertThat(draft.selectedSpecs()).zipSatisfy(tower, (copy, original) -> {
            assertThat(copy.image()).isEqualTo(original.image().replace("wood", "stone"));
            assertThat(copy.material()).isEqualTo(original.target() ? null : Material.STONE);
        });
        draft.deleteSelected();
        assertThat(draft.level().scene().file().bodies()).isEqualTo(tower);
        IntStream.range(0, 5).forEach(step -> assertThat(draft.history().undo()).isPresent());
        assertThat(draft.history().canUndo()).isFalse();
    }

    @Test
    void severalPiecesTurnAsOne() {
        Draft draft = Draft.blank(shelf(), warnings::add);
        Arranger arranger = new Arranger(draft);
        arranger.add("new", List.of(PLANK, PLANK.movedTo(new Vec(4, 0))), new Vec(10, 8));
        arranger.turnBy(90);
        assertThat(draft.selectedSpecs())
                .extracting(BodySpec::centre, BodySpec::angle)
                .containsExactly(tuple(new Vec(12, 6), 90.0), tuple(new Vec(12, 10), 90.0));
    }

    @Test
    void onlyAFixedPieceStaysBuried() {
        Draft draft = Draft.blank(shelf(), warnings::add);
        Arranger arranger = new Arranger(draft);
        arranger.add("new", List.of(PLANK.turnedTo(90)), new Vec(10, 0));
        assertThat(selectedCentre(draft).y()).isCloseTo(1, within(0.011));
        arranger.add("new", List.of(PLANK.turnedTo(90).withStatic(true)), new Vec(14, 0));
        assertThat(selectedCentre(draft).y()).isZero();
    }

    @Test
    void aCopyThatWouldOverfillTheLevelIsRefusedWhole() {
        Draft draft = Draft.blank(shelf(), warnings::add);
        assertThat(draft.asNew(Collections.nCopies(Level.MAX_BODIES + 1, PLANK)))
                .isEmpty();
        assertThat(warnings).containsExactly("A level holds up to 500 pieces.");
    }

    @Test
    void aCopyGetsItsFileAtTheFirstChange() {
        Draft draft = Draft.copyOf(Level.builtIn(1), shelf(), warnings::add);
        assertThat(shelf().all()).isEmpty();
        draft.select(List.of(draft.built().bodies().get(0).spec()));
        draft.deleteSelected();
        Level copy = shelf().all().get(0).level();
        assertThat(copy.name()).isEqualTo(Level.builtIn(1).name() + " (copy)");
        assertThat(copy.scene().file().bodies())
                .hasSize(Level.builtIn(1).scene().file().bodies().size() - 1);
    }

    @Test
    void workThatTheDiskRefusesWaitsForIt() throws IOException {
        Path obstacle = Files.createFile(home.resolve("levels"));
        Draft draft = Draft.blank(shelf(), warnings::add);
        new Arranger(draft).add("new", List.of(PLANK), new Vec(10, 1));
        draft.saveAgain();
        assertThat(draft.isUnsaved()).isTrue();
        assertThat(warnings).singleElement().asString().contains("cannot be saved");
        Files.delete(obstacle);
        draft.saveAgain();
        assertThat(draft.isUnsaved()).isFalse();
        assertThat(shelf().all().get(0).level().scene().file().bodies()).hasSize(1);
    }
}

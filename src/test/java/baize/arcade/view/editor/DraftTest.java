package baize.arcade.view.editor;

import static org.assertj.core.api.Assertions.assertThat;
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
        arranger.add("new", PLANK, new Vec(11.21, 0.4));
        assertThat(selectedCentre(draft).y()).isCloseTo(0.15, within(0.011));
        arranger.turnBy(90);
        assertThat(selectedCentre(draft).y()).isCloseTo(1, within(0.011));
        arranger.duplicate();
        arranger.previewAt("move", draft.selected().orElseThrow().spec(), new Vec(12.8, 0.8));
        draft.history().commit();
        arranger.add("new", PLANK, new Vec(12, 2.4));
        assertThat(selectedCentre(draft).y()).isCloseTo(2.15, within(0.021));
        arranger.add("new", BodySpec.of("new", "builtin:moth").withTarget(true), new Vec(12, 2.5));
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
    void aCopyGetsItsFileAtTheFirstChange() {
        Draft draft = Draft.copyOf(Level.builtIn(1), shelf(), warnings::add);
        assertThat(shelf().all()).isEmpty();
        draft.select(draft.built().bodies().get(0).spec().id());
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
        new Arranger(draft).add("new", PLANK, new Vec(10, 1));
        draft.saveAgain();
        assertThat(draft.isUnsaved()).isTrue();
        assertThat(warnings).singleElement().asString().contains("cannot be saved");
        Files.delete(obstacle);
        draft.saveAgain();
        assertThat(draft.isUnsaved()).isFalse();
        assertThat(shelf().all().get(0).level().scene().file().bodies()).hasSize(1);
    }
}

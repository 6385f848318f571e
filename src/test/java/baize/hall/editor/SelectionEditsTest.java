package baize.hall.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Hall;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallSession;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.store.UserFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectionEditsTest {
    private static final List<String> BAR_TABLE = List.of("bar-table-top", "bar-table-stem", "bar-table-foot");

    private Workbench bench;

    @BeforeEach
    void start(@TempDir Path home) {
        bench = new Workbench(new HallSession(new UserFolder(home, true), warning -> {}));
    }

    private Thing thing(String id) {
        return bench.hall().find(id).orElseThrow();
    }

    private List<String> captions(String search, String... openGroups) {
        return ListRow.of(List.copyOf(Selection.pieces(bench.hall().things())), search, Set.of(openGroups)).stream()
                .map(ListRow::caption)
                .toList();
    }

    @Test
    void aClickMeansTheGroupAndTheNextAMember() {
        Selection selection = bench.selection();
        selection.set(selection.meantBy(thing("bar-table-stem")));
        assertThat(selection.group()).contains("Bar table");

        selection.set(selection.meantBy(thing("bar-table-stem")));
        assertThat(selection.name()).isEqualTo("Bar table stem");
        assertThat(selection.meantBy(thing("bar-table-top"))).containsExactly("bar-table-top");

        selection.toggle(List.of("sofa"));
        assertThat(selection.name()).isEqualTo("2 things");
        assertThat(selection.meantBy(thing("bar-table-top"))).isEqualTo(BAR_TABLE);
    }

    @Test
    void severalThingsTurnAndGrowAsOneBody() {
        bench.selection().set(List.of("sofa", "armchair-1", "poster-1"));
        Grasp grasp = bench.movable().orElseThrow();

        for (Vec3 turn : List.of(new Vec3(0, 75, 0), new Vec3(30, 0, 0), new Vec3(-15, 120, 45))) {
            Transform to = new Transform(new Vec3(1, 0.5, -2), turn, Vec3.ONE.times(1.5));
            Affine change = grasp.frame().toAffine().inverse().then(to.toAffine());
            for (Thing placed : grasp.placed(to)) {
                Vec3 expected =
                        change.point(thing(placed.id()).transform().toAffine().point(Vec3.ONE));
                assertThat(placed.transform()
                                .toAffine()
                                .point(Vec3.ONE)
                                .minus(expected)
                                .length())
                        .isLessThan(0.005);
            }
        }
    }

    @Test
    void aCopyOfAGroupIsAnotherGroupAndOneStep() {
        bench.selection().set(BAR_TABLE);

        bench.edits().duplicate();

        assertThat(bench.selection().group()).contains("Bar table 2");
        Bounds copy = bench.geometry().worldBounds(bench.selection().things());
        assertThat(copy.size().minus(new Vec3(0.72, 1.05, 0.72)).length()).isLessThan(1e-4);
        assertThat(copy.meets(bench.worldBounds(thing("bar-table-top")))).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> bench.edits().renameGroup("Bar table"));
        bench.history().undo();
        assertThat(bench.hall()).isEqualTo(Hall.standard());
    }

    @Test
    void groupingMergesGroupsAndLeavesOutTheTable() {
        bench.selection().set(BAR_TABLE);
        bench.selection().add(List.of("table", "stool-1"));

        bench.edits().group();
        bench.edits().renameGroup("Bar");
        assertThat(bench.selection().group()).contains("Bar");
        assertThat(bench.selection().things()).hasSize(4);

        bench.selection().set(BAR_TABLE);
        bench.edits().ungroup();
        assertThat(bench.hall().things()).as("one stool is no group").allMatch(thing -> thing.group() == null);
    }

    @Test
    void whatStoodOnADeletedThingFalls() {
        bench.selection().set(BAR_TABLE);

        bench.edits().delete();

        assertThat(bench.hall().things()).hasSize(Hall.standard().things().size() - 3);
        assertThat(bench.worldBounds(thing("ice-bucket")).min().y()).isCloseTo(0, within(1e-5));
        bench.history().undo();
        assertThat(bench.hall()).isEqualTo(Hall.standard());
    }

    @Test
    void aLockedMemberHoldsItsGroupInPlace() {
        bench.edits().toggleLocked("", List.of("bar-table-foot"));
        bench.edits().toggleHidden("", List.of("sofa", "table"));
        bench.selection().set(BAR_TABLE);

        assertThat(bench.movable()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(bench.edits()::delete).withMessageContaining("unlock");
        assertThat(bench.sweep(thing -> true))
                .contains("lamp", "stool-1")
                .doesNotContain("bar-table-top", "sofa", "table", "floor", "wall-far", "ceiling");
        assertThat(bench.hall().things()).filteredOn(Thing::hidden).containsExactly(thing("sofa"));
    }

    @Test
    void theListFoldsGroupsAndFindsByEveryWord() {
        assertThat(captions("")).startsWith("Table").contains("Bar table").doesNotContain("Bar table top");
        assertThat(captions("", "Bar table")).containsSequence("Bar table", "Bar table foot", "Bar table stem");
        assertThat(captions(" STEM bar")).containsExactly("Bar table", "Bar table stem");
        assertThat(captions("dayl")).containsExactly("Daylight (off)");
        assertThat(captions("piano")).isEmpty();
        bench.edit("sofa", "name", sofa -> sofa.withName("stool 10"));
        assertThat(captions("stool")).containsExactly("Stool 1", "Stool 2", "stool 10");
    }

    @Test
    void oneUnlockFreesAGroupThatOneMemberHolds() {
        bench.edits().toggleLocked("", List.of("bar-table-foot"));
        assertThat(ListRow.of(List.copyOf(Selection.pieces(bench.hall().things())), "", Set.of()))
                .filteredOn(ListRow::locked)
                .extracting(ListRow::name)
                .containsExactly("Bar table");

        bench.edits().toggleLocked("", BAR_TABLE);
        assertThat(bench.hall()).isEqualTo(Hall.standard());
    }
}

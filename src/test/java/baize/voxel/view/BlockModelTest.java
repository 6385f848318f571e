package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.ExportFolder;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjModel;
import baize.store.UserFolder;
import baize.voxel.world.BlockBox;
import baize.voxel.world.BlockVolume;
import baize.voxel.world.Cell;
import baize.voxel.world.Cottage;
import baize.voxel.world.Worlds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockModelTest {
    @TempDir
    Path home;

    private BlockVolume cottage;

    @BeforeEach
    void build() {
        Cottage.build(home, 1);
        cottage = new Worlds(new UserFolder(home), warning -> {})
                .saved(1)
                .builtIn(Cottage.BOX.including(new Cell(9, 5, 9)));
    }

    @Test
    void anExportReadsBackInMetresWithEveryFaceThatCanBeSeenAndItsTexture() throws IOException {
        ExportFolder.write(BlockModel.fullSize("Cottage", cottage), home.resolve("out"));
        var read = new ObjLoader(home.resolve("out/out.obj"), fraction -> true);

        assertThat(read.warnings()).isEmpty();
        assertThat(boundsOf(read.model())).isEqualTo(new Bounds(new Vec3(-2.5, 0, -2), new Vec3(2.5, 4, 2)));
        Map<String, Integer> faces = read.model().meshes().stream()
                .collect(Collectors.toMap(
                        mesh -> mesh.material().orElseThrow().name(), mesh -> mesh.triangleCount() / 2));
        // Six panes show two sides each. The roof has a top, a rim, and an underside over the room and the panes.
        assertThat(faces)
                .containsEntry("glass", 12)
                .containsEntry("planks", 20 + 18 + 6 + 3)
                .containsEntry("lantern", 4);
        assertThat(read.model().materials())
                .allMatch(material ->
                        material.map(ObjMaterial.Slot.DIFFUSE).orElseThrow().hasImage());
    }

    @Test
    void indoorsALargeBuildingFitsARoomAndOneBlockStaysSmall() {
        BlockBox one = BlockBox.of(new Cell(0, 0, 0));

        assertThat(BlockModel.indoorBlockSize(one)).isEqualTo(0.2);
        assertThat(64 * BlockModel.indoorBlockSize(one.including(new Cell(63, 0, 0))))
                .isEqualTo(1.2);
    }

    @Test
    void theWallThatThePlayerFacedBecomesTheFront() {
        Vec3 fromSouth = glassOf(BlockModel.forHall("Cottage", cottage, 0));
        Vec3 fromNorth = glassOf(BlockModel.forHall("Cottage", cottage, Math.PI));
        Vec3 fromWest = glassOf(BlockModel.forHall("Cottage", cottage, Math.PI / 2));

        assertThat(fromSouth.z()).isLessThan(-0.29);
        assertThat(fromNorth.z()).isGreaterThan(0.29);
        assertThat(fromWest.x()).as("looking east, north is to the left").isLessThan(-0.29);
    }

    @Test
    void aModelBroughtIndoorsIsKeptInTheHallsFile() throws IOException {
        var imports = new Imports(new HallAssets());
        var shape =
                new Shape.Model(imports.add("Cottage", BlockModel.forHall("Cottage", cottage, 0), fraction -> true));
        Thing thing = Thing.of("cottage", "Cottage", Transform.IDENTITY, shape);
        HallFile.write(home.resolve("a.hall"), Hall.standard().with(thing), imports);

        var later = new Imports(new HallAssets());
        HallFile.read(home.resolve("a.hall"), later, fraction -> true);

        assertThat(later.assets().bounds(shape).size().x()).isEqualTo(1);
        assertThat(later.assets().finishes(thing).values()).hasSize(4).allMatch(finish -> finish.texture() != null);
    }

    private static Vec3 glassOf(ObjModel model) {
        return boundsOf(new ObjModel(model.meshes().stream()
                        .filter(mesh -> mesh.material().orElseThrow().name().equals("glass"))
                        .toList()))
                .centre();
    }

    private static Bounds boundsOf(ObjModel model) {
        return Bounds.around(model.meshes().stream()
                .flatMap(mesh -> IntStream.range(0, mesh.vertexCount()).mapToObj(i -> Vec3.of(mesh.positions(), i)))
                .toList());
    }
}

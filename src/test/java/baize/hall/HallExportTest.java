package baize.hall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.hall.saved.SampleFiles;
import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import baize.testing.CommandRun;
import baize.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HallExportTest {
    @TempDir
    static Path folder;

    private static ObjLoader exported;

    @BeforeAll
    static void exportTheHall() throws IOException {
        CommandRun run = CommandRun.of("obj", "export-hall", folder.resolve("hall.obj"));
        assertThat(run).isEqualTo(new CommandRun(0, "", ""));
        exported = new ObjLoader(folder.resolve("hall.obj"));
    }

    @Test
    void holdsEveryShapeTheBallsAndTheirTextures() {
        assertThat(exported.warnings()).isEmpty();
        assertThat(exported.model().objectNames())
                .containsAll(Hall.standard().things().stream()
                        .filter(thing -> thing.shape() != null)
                        .map(Thing::name)
                        .toList())
                .contains("Cue ball", "Ball 1", "Ball 15", "Cue");
        assertThat(exported.model().materials())
                .filteredOn(material -> material.name().startsWith("ball-"))
                .hasSize(16)
                .allMatch(material ->
                        material.map(ObjMaterial.Slot.DIFFUSE).orElseThrow().hasImage());
    }

    @Test
    void assimpCountsTheSameTriangles() throws IOException, InterruptedException {
        Needs.program("assimp");
        Process assimp = new ProcessBuilder(
                        "assimp", "info", folder.resolve("hall.obj").toString(), "--raw")
                .redirectErrorStream(true)
                .start();
        String report = new String(assimp.getInputStream().readAllBytes(), UTF_8);
        assertThat(assimp.waitFor()).isZero();
        assertThat(report).containsPattern("Faces: +" + exported.model().triangleCount() + "\\s");
    }

    @Test
    void anImportsMapsSurviveAnEditSavingAndExport() throws IOException {
        var imports = new Imports(new HallAssets());
        Path file = SampleFiles.tile(
                folder, "ribs", "map_Ks ribs.png\nmap_Ns ribs.png\nbump -bm 3 -s 2 2", (x, y) -> 0x101010 * x);
        var shape = new Shape.Model(imports.addModel(file, fraction -> true).key());
        Thing tile = Thing.of("tile", "Tile", Transform.IDENTITY, shape).withFinish("tile", Finish.PLAIN.withTiling(2));
        HallFile.write(folder.resolve("ribs.hall"), Hall.standard().with(tile), imports);

        var elsewhere = new Imports(new HallAssets());
        Thing read = HallFile.read(folder.resolve("ribs.hall"), elsewhere, fraction -> true)
                .find("tile")
                .orElseThrow();
        ObjLoader.write(
                HallExport.things(List.of(read), elsewhere.assets(), PoolTable.of(TableSpec.classic())),
                folder.resolve("again.obj"));
        ObjMaterial material = new ObjLoader(folder.resolve("again.obj"))
                .model()
                .meshes()
                .get(0)
                .material()
                .orElseThrow();

        for (var slot : List.of(ObjMaterial.Slot.BUMP, ObjMaterial.Slot.SPECULAR, ObjMaterial.Slot.SHININESS)) {
            assertThat(material.map(slot).orElseThrow().readImage())
                    .isEqualTo(Files.readAllBytes(folder.resolve("ribs.png")));
        }
        assertThat(material.map(ObjMaterial.Slot.BUMP).orElseThrow().bumpMultiplier())
                .isEqualTo(3);
        assertThat(material.map(ObjMaterial.Slot.BUMP).orElseThrow().scaleU()).isEqualTo(4);
    }

    @Test
    void oneThingComesOutWhereItStandsInItsEditedFinish() {
        Thing cube = Thing.of("id", "Crate", Transform.at(2, 3, 4), Primitive.of(Primitive.Kind.CUBE))
                .withFinish(
                        Primitive.PART,
                        Finish.of(0xff0000, 0, 5).textured(BundledTexture.OAK).withTiling(3));
        ObjModel model = HallExport.things(List.of(cube), new HallAssets(), PoolTable.of(TableSpec.classic()));

        ObjMesh mesh = model.meshes().get(0);
        ObjMaterial material = mesh.material().orElseThrow();
        assertThat(model.objectNames()).containsExactly("Crate");
        assertThat(mesh.positions()).startsWith(1.75f, 2.75f, 4.25f);
        assertThat(material.diffuse().red()).isEqualTo(1);
        assertThat(material.map(ObjMaterial.Slot.DIFFUSE).orElseThrow().scaleU())
                .isEqualTo(3);
    }
}

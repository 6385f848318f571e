package baize.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.Part;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.image.ImageFile;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMaterial.Slot;
import baize.obj.ObjTexture;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import baize.testing.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfMaterialTest {
    private static final String BASE = "/materials/0/pbrMetallicRoughness";
    private static final byte[] RED = GltfFile.png(1, 0xffff0000);

    @TempDir
    Path folder;

    @Test
    void anImageMayBeInTheBufferInADataUriOrBesideTheFile() throws IOException {
        Files.write(Files.createDirectory(folder.resolve("textures")).resolve("Rot+ü 1%.png"), RED);
        assertThat(image(GltfFile.mapped().image(RED))).containsExactly(0xffff0000);
        for (String uri : List.of(
                GltfFile.dataUri(RED),
                "textures/Rot+%C3%BC%201%25.png",
                "textures/Rot+ü 1%.png",
                "TEXTURES/rot+u%CC%88%201%25.PNG",
                "C:\\\\Users\\\\Ann\\\\Rot+ü 1%.png",
                "file:///home/ann/textures/Rot+%C3%BC%201%25.png")) {
            assertThat(image(GltfFile.mapped().set("/images", "[{'uri': '" + uri + "'}]")))
                    .as(uri)
                    .containsExactly(0xffff0000);
        }
    }

    @Test
    void aMissingImageIsAWarningAndDoesNotLeaveTheWholeModelGlowing() throws IOException {
        ModelFile read = read(GltfFile.beacon().set("/images/0", "{'uri': 'gone.png'}"));
        assertThat(read.warnings()).singleElement().asString().contains("images[0]", "gone.png", "missing");
        assertThat(read.model().materials().get(0).emissive()).isEqualTo(new ObjColour(0, 0, 0));
    }

    @Test
    void theTopOfAnImageStaysOnTopAndATransformMovesIt() throws IOException {
        GltfFile file = GltfFile.mapped().image(RED);
        assertThat(read(file).model().meshes().get(0).texCoords()).containsExactly(0, 0, 1, 0, 0, 1);
        file.set(
                BASE + "/baseColorTexture/extensions/KHR_texture_transform",
                "{'scale': [2, 3], 'rotation': 1.57079633, 'offset': [0.25, 0.5]}");
        assertThat(read(file).model().meshes().get(0).texCoords())
                .containsExactly(new float[] {3.25f, 0.5f, 3.25f, 2.5f, 0.25f, 0.5f}, within(1e-6f));
    }

    @Test
    void aSecondMapKeepsItsOwnScaleAndOneOnOtherCoordinatesIsLeftOut() throws IOException {
        ModelFile read = read(GltfFile.mapped()
                .image(RED)
                .set("/materials/0/emissiveTexture", "{'index': 0, 'texCoord': 1}")
                .set("/materials/0/normalTexture", """
                        {'index': 0, 'scale': 0.5, 'extensions': {'KHR_texture_transform': {'scale': [4, 2], 'offset': [0.5, 0.25]}}}"""));
        ObjTexture normals = read.model().materials().get(0).map(Slot.NORMAL).orElseThrow();
        assertThat(List.of(
                        normals.scaleU(),
                        normals.scaleV(),
                        normals.offsetU(),
                        normals.offsetV(),
                        normals.bumpMultiplier()))
                .containsExactly(4f, 2f, 0.5f, -1.25f, 0.5f);
        assertThat(read.warnings()).singleElement().asString().contains("emissiveTexture", "left out");
    }

    @Test
    void aMirroredImageIsPairedWithItsReflection() throws IOException {
        GltfFile file = GltfFile.mapped()
                .image(GltfFile.png(2, 0xff000001, 0xff000002))
                .set("/textures/0/sampler", "0")
                .set("/samplers", "[{'wrapS': 33648}]");
        assertThat(image(file)).containsExactly(0xff000001, 0xff000002, 0xff000002, 0xff000001);
        assertThat(material(file).map(Slot.DIFFUSE).orElseThrow().scaleU()).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @CsvSource({
        "OPAQUE, 0.5, 255 255 255, 1",
        "MASK, 1, 0 255 255, 1",
        "MASK, 0.5, 0 0 255, 1",
        "BLEND, 0.5, 32 96 255, 0.5",
        "BLEND, 1, 32 96 255, 0.99"
    })
    void theAlphaModeDecidesWhatShowsThrough(String mode, double factor, String alphas, float opacity)
            throws IOException {
        GltfFile file = GltfFile.mapped()
                .image(GltfFile.png(3, 0x20123456, 0x60123456, 0xff123456))
                .set("/materials/0/alphaMode", "'" + mode + "'")
                .set("/materials/0/alphaCutoff", "0.25")
                .set(BASE + "/baseColorFactor", "[1, 1, 1, " + factor + "]");
        assertThat(image(file))
                .containsExactly(Stream.of(alphas.split(" "))
                        .mapToInt(alpha -> Integer.parseInt(alpha) << 24 | 0x123456)
                        .toArray());
        assertThat(material(file).opacity()).isEqualTo(opacity);
        assertThat(material(file).map(Slot.OPACITY).isEmpty()).isEqualTo(mode.equals("OPAQUE"));
    }

    @Test
    void factorsBecomeScreenColoursAndAHighlight() throws IOException {
        GltfFile file = GltfFile.mapped()
                .set(BASE, "{'baseColorFactor': [1, 0.2, 0, 1], 'roughnessFactor': 0.4}")
                .set("/materials/0/emissiveFactor", "[0, 0, 0.1]")
                .set("/materials/0/extensions/KHR_materials_emissive_strength/emissiveStrength", "2");
        ObjMaterial gold = material(file);
        assertThat(gold.diffuse().green())
                .isCloseTo(0.4845f, within(1e-4f))
                .isEqualTo(gold.emissive().blue());
        assertThat(gold.specular().blue()).isZero();
        assertThat(gold.shininess()).isEqualTo(76);

        ObjMaterial clay = material(file.set(BASE + "/metallicFactor", "0").set(BASE + "/roughnessFactor", "1"));
        assertThat(clay.specular().blue()).isEqualTo(clay.specular().red()).isLessThan(0.15f);
        file.set("/materials/0/extensions", "{'KHR_materials_transmission': {'transmissionFactor': 1}}");
        assertThat(material(file).opacity()).isEqualTo(0.3f);
        file.set("/materials/0/extensions", "{'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0, 1, 0, 1]}}");
        assertThat(material(file).diffuse()).isEqualTo(new ObjColour(0, 1, 0));
    }

    @Test
    void convertWritesAnObjThatReadsBackTheSame() throws IOException {
        Path in = GltfFile.beacon().write(folder.resolve("beacon.glb"));
        Path out = folder.resolve("out/beacon.obj");
        assertThat(CommandRun.of("obj", "convert", in, out)).isEqualTo(new CommandRun(0, "", ""));
        assertThat(CommandRun.of("obj", "info", out)).isEqualTo(CommandRun.of("obj", "info", in));
        assertThat(CommandRun.of("obj", "info", in).json().get("triangles").asInt())
                .isEqualTo(4);
        assertThat(out.getParent().toFile().list())
                .containsExactlyInAnyOrder("beacon.obj", "beacon.mtl", "image 0.png", "image 1.png");
        assertThat(CommandRun.of("obj", "convert", in, folder.resolve("b.gltf")).err())
                .contains("writes only OBJ");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyADoubleSidedMaterialHasABackAndASavedHallKnowsIt(boolean doubleSided) throws IOException {
        Path file = GltfFile.beacon()
                .set("/materials/0/doubleSided", String.valueOf(doubleSided))
                .set("/materials/0/name", "'Tür #1'")
                .write(folder.resolve("a.glb"));
        Imports imports = new Imports(new HallAssets());
        var shape = new Shape.Model(imports.addModel(file, fraction -> true).key());
        Hall hall = Hall.standard();
        Path saved = folder.resolve("a.hall");
        HallFile.write(saved, hall.with(Thing.of(hall.freshId(), "Beacon", Transform.IDENTITY, shape)), imports);
        Imports reopened = new Imports(new HallAssets());
        HallFile.read(saved, reopened);
        for (Imports each : List.of(imports, reopened)) {
            Part part = each.assets()
                    .parts(shape, PoolTable.of(TableSpec.classic()))
                    .get(0);
            assertThat(part.twoSided()).isEqualTo(doubleSided);
            assertThat(part.maps().glow()).isNotNull();
        }
    }

    private int[] image(GltfFile file) throws IOException {
        BufferedImage image = ImageFile.of(
                        "", material(file).map(Slot.DIFFUSE).orElseThrow().readImage())
                .decode();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private ObjMaterial material(GltfFile file) throws IOException {
        return read(file).model().materials().get(0);
    }

    private ModelFile read(GltfFile file) throws IOException {
        return ModelFile.read(file.write(folder.resolve("a.gltf")), fraction -> true);
    }
}

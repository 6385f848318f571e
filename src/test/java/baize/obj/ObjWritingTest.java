package baize.obj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.obj.ObjMaterial.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjWritingTest {
    @TempDir
    Path folder;

    private static ObjMesh textured(String name, ObjTexture texture) {
        return Models.triangle(name).withMaterial(ObjMaterial.named(name).withMap(Slot.DIFFUSE, texture));
    }

    private void assertRoundTrip(String file, ObjMesh... meshes) throws IOException {
        ObjModel model = new ObjModel(List.of(meshes));
        assertThat(ObjLoader.write(model, folder.resolve(file))).isEmpty();
        ObjLoader again = new ObjLoader(folder.resolve(file));
        assertThat(again.warnings()).isEmpty();
        Models.assertSame(again.model(), model);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void keepsEverythingUnderAnyLocale(String locale) throws IOException {
        ObjMaterial glass = ObjMaterial.named("GLASS")
                .withAmbient(new ObjColour(0.1f, 0.2f, 0.3f))
                .withSpecular(new ObjColour(1, 1, 0.5f))
                .withEmissive(new ObjColour(0, 2.5f, 0))
                .withShininess(1000.5f)
                .withOpacity(0.25f)
                .withMap(
                        Slot.BUMP,
                        ObjTexture.of("2 ripples.png", Models.png(2, 2, 1))
                                .withScale(-2, 0.5f)
                                .withOffset(0.1f, 3)
                                .withBumpMultiplier(0.2f)
                                .withClamped(true));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            assertRoundTrip(
                    "new folder/my #1 model.obj",
                    Models.triangle("pane").withMaterial(glass),
                    Models.triangle("bare").withTexCoords(new float[0]),
                    Models.triangle("painted").withColours(new float[] {1, 0, 0, 0, 0.5f, 0, 0, 0, 1}));
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"two\nv 9 9 9\r\nlines", " padded ", "ends in \\", "a # b", "50%0A\t", "(null)", "椅子 é\u2028"})
    void anyNameStaysThatName(String name) throws IOException {
        assertRoundTrip("out.obj", textured(name, ObjTexture.of("-s 1\nKd 0.png", Models.png(1, 1, 0))));
        assertThat(Files.readAllLines(folder.resolve("out.obj")))
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(3);
    }

    @Test
    void materialsAndImagesThatShareANameAreKeptApart() throws IOException {
        Path mine = Files.writeString(folder.resolve("oak.png"), "someone else's file");
        ObjModel model = new ObjModel(List.of(
                textured("wood", ObjTexture.of("a/oak.png", Models.png(1, 1, 1))),
                textured("wood", ObjTexture.of("../b/oak.png", Models.png(1, 1, 2)))));
        ObjLoader.write(model, folder.resolve("out.obj"));
        ObjLoader.write(model, folder.resolve("out.obj"));
        List<ObjMaterial> materials =
                new ObjLoader(folder.resolve("out.obj")).model().materials();
        assertThat(materials).extracting(ObjMaterial::name).containsExactly("wood", "wood.2");
        assertThat(materials.get(1).map(Slot.DIFFUSE).orElseThrow().readImage()).isEqualTo(Models.png(1, 1, 2));
        assertThat(mine).hasContent("someone else's file");
        assertThat(folder.toFile().list()).hasSize(5);
    }

    @Test
    void copiesOnlyImages() throws IOException {
        Path diary = Files.writeString(folder.resolve("diary.png"), "Dear diary, today I wrote an exporter.");
        Path out = folder.resolve("out/model.obj");
        assertThat(ObjLoader.write(new ObjModel(List.of(textured("a", ObjTexture.of(diary)))), out))
                .singleElement()
                .asString()
                .contains("diary.png", "not copied");
        assertThat(out.getParent().toFile().list()).containsExactlyInAnyOrder("model.obj", "model.mtl");
    }

    @Test
    void aFailedExportLeavesTheFolderAsItWas() throws IOException {
        Path out = Files.writeString(folder.resolve("out.obj"), "old model");
        Path materials = Files.writeString(folder.resolve("out.mtl"), "old materials");
        ObjMesh broken = textured("b", ObjTexture.of("new.png", Models.png(1, 1, 1)));
        broken.indices()[2] = 99;
        assertThatThrownBy(() -> ObjLoader.write(new ObjModel(List.of(broken)), out))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(out).hasContent("old model");
        assertThat(materials).hasContent("old materials");
        assertThat(folder.toFile().list()).hasSize(2);

        Files.delete(materials);
        Files.createDirectory(materials);
        ObjModel sound = new ObjModel(List.of(textured("a", ObjTexture.of("new.png", Models.png(1, 1, 1)))));
        assertThatThrownBy(() -> ObjLoader.write(sound, out)).hasMessageContaining("out.mtl");
        assertThat(out).hasContent("old model");
    }

    @Test
    void aMeshThatCouldNotBeWrittenCannotBeMade() {
        float[] one = {0, 0, 1};
        assertThatIllegalArgumentException().isThrownBy(() -> ObjMesh.of("a", one, one, new int[] {0, 0, 1}));
        assertThatIllegalArgumentException().isThrownBy(() -> ObjMesh.of("a", one, new float[0], new int[0]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ObjMesh.of("a", new float[] {0, 0, Float.NaN}, one, new int[0]));
    }
}

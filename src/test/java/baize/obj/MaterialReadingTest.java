package baize.obj;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import baize.obj.ObjMaterial.Slot;
import baize.testing.Needs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialReadingTest {
    @TempDir
    Path folder;

    private void save(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), bytes);
    }

    private ObjLoader load(String statements) throws IOException {
        save("model.obj", (Models.SQUARE + statements + "\nf 1 2 3\n").getBytes(UTF_8));
        return new ObjLoader(folder.resolve("model.obj"));
    }

    private ObjLoader withMaterial(String body) throws IOException {
        save("m.mtl", ("newmtl m\n" + body).getBytes(UTF_8));
        return load("mtllib m.mtl\nusemtl m");
    }

    private ObjMaterial material(String body) throws IOException {
        return withMaterial(body).model().materials().get(0);
    }

    @Test
    void readsColoursShininessAndMaps() throws IOException {
        ObjMaterial m =
                material("\tKa .1\r\n\tkd 1 .5 0 # orange\r\nKs 0 0 1\nKe 2 2 0\nNs 96\nmap_Ks s.png\nbump b.png");
        assertThat(m.ambient()).isEqualTo(new ObjColour(0.1f, 0.1f, 0.1f));
        assertThat(m.diffuse()).isEqualTo(new ObjColour(1, 0.5f, 0));
        assertThat(m.specular()).isEqualTo(new ObjColour(0, 0, 1));
        assertThat(m.emissive()).isEqualTo(new ObjColour(2, 2, 0));
        assertThat(m.shininess()).isEqualTo(96);
        assertThat(m.map(Slot.SPECULAR).orElseThrow().name()).isEqualTo("s.png");
        assertThat(m.map(Slot.BUMP).orElseThrow().name()).isEqualTo("b.png");
        assertThat(material("map_Kd a.png").diffuse()).isEqualTo(new ObjColour(1, 1, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "d 0.75, 0.75",
        "Tr 0.25, 0.75",
        "d 0.75;Tr 0.5, 0.75",
        "Tr 0.5;d 0.75, 0.75",
        "d -halo 0.5, 0.5",
        "d 7, 1",
        "Tr 1.0, 1"
    })
    void dissolveWinsOverTransparency(String statements, float opacity) throws IOException {
        assertThat(material(statements.replace(';', '\n')).opacity()).isEqualTo(opacity);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-s -2 4 1 -o 0.5 0.25 0 08 oak plank.png|08 oak plank.png|-2|4|0.5|1",
                "-o 0.1 oak.png|oak.png|1|1|0.1|1",
                "-s 2 3 4|4|2|3|0|1",
                "-imfchan r oak.png -bm 1.5|oak.png|1|1|0|1.5",
                "-mm 0 1 -clamp on \"old  oak #2.png\"|old  oak #2.png|1|1|0|1",
                "oak - copy.png # new|oak - copy.png|1|1|0|1"
            })
    void separatesMapOptionsFromTheName(String text, String name, float u, float v, float offset, float bump)
            throws IOException {
        assertThat(material("map_Kd " + text).map(Slot.DIFFUSE).orElseThrow())
                .extracting(
                        ObjTexture::name,
                        ObjTexture::scaleU,
                        ObjTexture::scaleV,
                        ObjTexture::offsetU,
                        ObjTexture::bumpMultiplier)
                .containsExactly(name, u, v, offset, bump);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maps/Old Oak.png",
                ".\\\\maps\\\\Old Oak.png",
                "MAPS\\old oak.PNG",
                "C:\\Users\\Ann\\chair\\maps\\Old Oak.png",
                "/Users/ann/Desktop/Old Oak.png"
            })
    void findsATextureFromAnotherMachinesPath(String reference) throws IOException {
        save("maps/Old Oak.png", Models.png(2, 2, 7));
        ObjLoader loaded = withMaterial("map_Kd " + reference);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.model()
                        .materials()
                        .get(0)
                        .map(Slot.DIFFUSE)
                        .orElseThrow()
                        .readImage())
                .isEqualTo(Models.png(2, 2, 7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"my shed.mtl", "\"my shed.mtl\"", "my_shed.mtl", "MY SHED.MTL", "D:\\x\\my shed.mtl", "my shed"})
    void findsAMaterialFileHoweverItIsNamed(String reference) throws IOException {
        save("my shed.mtl", "\uFEFFnewmtl Material #25\nKd 0 1 0".getBytes(UTF_8));
        ObjLoader loaded = load("usemtl Material #25\nmtllib " + reference);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.model().materials()).extracting(ObjMaterial::name).containsExactly("Material #25");
    }

    @Test
    void namesInAnOldCodePageStayApart() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        save("m.mtl", "newmtl Дерево\nKd 1 0 0\nnewmtl Металл\nKd 0 0 1".getBytes(cyrillic));
        save(
                "model.obj",
                (Models.SQUARE + "mtllib m.mtl\nusemtl Металл\nf 1 2 3\nusemtl Дерево\nf 1 3 4").getBytes(cyrillic));
        ObjModel model = new ObjLoader(folder.resolve("model.obj")).model();
        assertThat(model.materials()).extracting(m -> m.diffuse().red()).containsExactly(0f, 1f);
        assertThat(model.materials()).extracting(ObjMaterial::name).doesNotHaveDuplicates();
    }

    @Test
    void whatIsWrongWithMaterialsIsAWarning() throws IOException {
        assertThat(load("mtllib absent.mtl\nusemtl m").warnings())
                .singleElement()
                .asString()
                .contains("absent.mtl");
        assertThat(load("usemtl m").warnings()).singleElement().asString().contains("model.obj:5", "not defined");
        save("notes.png", "not a picture at all, only text".getBytes(UTF_8));
        save("wide.png", Models.png(Limits.TEXTURE_SIDE + 1, 1, 0));
        ObjLoader loaded = withMaterial("Ks 1 x 1\nKd 0 1 0\nmap_Kd absent.png\nmap_Ks notes.png\nbump wide.png");
        assertThat(loaded.warnings())
                .satisfiesExactly(
                        w -> assertThat(w).contains("m.mtl:2", "\"x\""),
                        w -> assertThat(w).contains("m.mtl:4", "missing"),
                        w -> assertThat(w).contains("m.mtl:5", "not a PNG"),
                        w -> assertThat(w).contains("m.mtl:6", "16384"));
        assertThat(loaded.model().materials().get(0).diffuse()).isEqualTo(new ObjColour(0, 1, 0));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void pipesAndFoldersAreNeverOpened() throws Exception {
        Needs.program("mkfifo");
        assertThat(new ProcessBuilder("mkfifo", folder.resolve("pipe").toString())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(load("mtllib pipe\nmtllib .").warnings()).hasSize(2);
        assertThat(withMaterial("map_Kd pipe").warnings())
                .singleElement()
                .asString()
                .contains("not a regular file");
    }
}

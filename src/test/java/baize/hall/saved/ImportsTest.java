package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.HallAssets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {
    /** The header of a grey TGA of 64 x 64 pixels. */
    private static final String GREY_TGA = "000003000000000000000000400040000820";

    private final Imports imports = new Imports(new HallAssets());

    @TempDir
    Path folder;

    @Test
    void anImageIsKnownByItsContentsOnceItHasLostItsName() throws IOException {
        String key = imports.addTexture(writeTga(64 * 64));
        assertThat(imports.assets().texture(key).pixels().getRGB(0, 0)).isEqualTo(0xFF4A4A4A);
    }

    @Test
    void aModelsDamagedTextureIsAWarningButKeepsItsKey() throws IOException {
        writeTga(100);
        Imports.Model model = imports.addModel(writeModel(), fraction -> true);
        assertThat(model.warnings()).singleElement().asString().contains("slate.tga", "damaged");
        assertThat(imports.assets().texture(model.key() + "#slate").pixels()).isNull();
    }

    private Path writeTga(int pixels) throws IOException {
        return Files.write(folder.resolve("slate.tga"), HexFormat.of().parseHex(GREY_TGA + "4a".repeat(pixels)));
    }

    private Path writeModel() throws IOException {
        Files.writeString(folder.resolve("tile.mtl"), "newmtl slate\nmap_Kd slate.tga\n");
        return Files.writeString(
                folder.resolve("tile.obj"),
                "mtllib tile.mtl\nusemtl slate\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    }
}

package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportFolderTest {
    @TempDir
    Path folder;

    @Test
    void eachExportHasAFolderOfItsOwnAndReplacesNothing() throws IOException {
        ObjModel model = new ObjLoader(SampleFiles.pyramid(folder.resolve("source"), 1)).model();
        Path exports = Files.createDirectory(folder.resolve("exports"));
        Files.writeString(exports.resolve("tomb 2"), "a letter");

        assertThat(ExportFolder.write(model, exports.resolve("tomb")).path()).hasFileName("tomb");
        Files.writeString(exports.resolve("tomb/tomb.obj"), "edited since");
        assertThat(ExportFolder.write(model, exports.resolve("tomb")).path()).hasFileName("tomb 3");

        assertThat(exports.toFile().list()).containsExactlyInAnyOrder("tomb", "tomb 2", "tomb 3");
        assertThat(exports.resolve("tomb/tomb.obj")).hasContent("edited since");
        assertThat(exports.resolve("tomb 2")).hasContent("a letter");
        assertThat(exports.resolve("tomb 3").toFile().list())
                .containsExactlyInAnyOrder("tomb 3.obj", "tomb 3.mtl", "stone.png");
        ObjLoader copy = new ObjLoader(exports.resolve("tomb 3/tomb 3.obj"));
        assertThat(copy.model().triangleCount()).isEqualTo(6);
        assertThat(copy.warnings()).isEmpty();
    }

    @Test
    void aFailedExportLeavesNoFolder() {
        // The folder's name is legal, but too long with ".obj" after it.
        assertThatThrownBy(() -> ExportFolder.write(new ObjModel(List.of()), folder.resolve("n".repeat(254))))
                .isInstanceOf(IOException.class);
        assertThat(folder).isEmptyDirectory();
    }
}

package baize.cli;

import baize.app.Launcher;
import baize.gltf.ModelFile;
import baize.hall.editor.EditorMode;
import baize.hall.saved.HallFile;
import baize.hall.saved.HallSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code baize edit}. */
@Command(name = "edit", description = "Relight and refurnish the hall.")
final class EditCommand implements Callable<Integer> {
    @Mixin
    private WindowOptions window;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A saved hall to open, or an OBJ, glTF or GLB model to import.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return window.open(services -> {
            if (file != null) {
                refuseIfUnusable(file, services.hall());
            }
            return new EditorMode(services.hall(), file);
        });
    }

    /** Bad input ends the command before a window opens. */
    private static void refuseIfUnusable(Path file, HallSession session) {
        if (EditorMode.isModel(file)) {
            if (ModelFile.isGltf(file)) {
                Launcher.chooseBufferAllocator();
            }
            ObjCommand.read(file);
        } else {
            HallFile.read(file, session.imports());
        }
    }
}

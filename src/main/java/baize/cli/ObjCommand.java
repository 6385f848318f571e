package baize.cli;

import baize.gltf.ModelFile;
import baize.obj.ObjFormatException;
import baize.store.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code baize obj}: the parent of the commands that read and write Wavefront OBJ. */
@Command(
        name = "obj",
        description = "Inspect OBJ and glTF models, and write Wavefront OBJ.",
        subcommands = {
            ObjInfoCommand.class,
            ObjConvertCommand.class,
            ObjExportHallCommand.class,
        })
final class ObjCommand {
    static ModelFile read(Path file) {
        try {
            return ModelFile.read(file, fraction -> true);
        } catch (ObjFormatException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (FileSystemException e) {
            throw BadInputException.unreadable(file, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void warn(CommandSpec command, List<String> warnings) {
        warnings.forEach(warning -> command.commandLine().getErr().println("baize: warning: " + warning));
    }
}

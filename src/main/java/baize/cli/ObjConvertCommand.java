package baize.cli;

import baize.gltf.ModelFile;
import baize.obj.ObjLoader;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize obj convert}. */
@Command(
        name = "convert",
        description = "Rewrite a model as clean triangles, with its MTL file and textures beside it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ObjConvertCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "IN", description = "The OBJ, glTF or GLB file to read.")
    private Path in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The OBJ file to write.")
    private Path out;

    @Override
    public Integer call() throws IOException {
        if (ModelFile.isGltf(in) && ModelFile.isGltf(out)) {
            throw new BadInputException(out + ": Baize writes only OBJ; give a name that ends in .obj");
        }
        ModelFile loaded = ObjCommand.read(in);
        ObjCommand.warn(spec, loaded.warnings());
        ObjCommand.warn(spec, ObjLoader.write(loaded.model(), out, loaded.files()));
        return 0;
    }
}

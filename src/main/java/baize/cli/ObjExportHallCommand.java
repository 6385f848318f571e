package baize.cli;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallExport;
import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.pool.physics.TableSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize obj export-hall}. */
@Command(name = "export-hall", description = "Write the hall, with its table and balls, as OBJ, MTL and textures.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ObjExportHallCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "OUT", description = "The OBJ file to write.")
    private Path out;

    @Override
    public Integer call() throws IOException {
        ObjModel model = HallExport.whole(Hall.standard(), new HallAssets(), TableSpec.classic());
        ObjCommand.warn(spec, ObjLoader.write(model, out));
        return ExitCode.OK;
    }
}

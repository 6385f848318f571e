package baize.cli;

import baize.hall.Hall;
import baize.hall.HallAssets;
import baize.hall.HallExport;
import baize.hall.saved.HallFile;
import baize.hall.saved.Imports;
import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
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

    @Option(names = "--hall", paramLabel = "FILE", description = "A saved hall, in place of the default one.")
    private @Nullable Path hallFile;

    @Override
    public Integer call() throws IOException {
        HallAssets assets = new HallAssets();
        Hall hall = hallFile == null ? Hall.standard() : HallFile.read(hallFile, new Imports(assets));
        ObjModel model = HallExport.whole(hall, assets, PoolTable.of(TableSpec.classic()));
        ObjCommand.warn(spec, ObjLoader.write(model, out, hallFile == null ? List.of() : List.of(hallFile)));
        return ExitCode.OK;
    }
}

package baize.cli;

import baize.gltf.ModelFile;
import baize.hall.ObjParts;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.store.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Triangle;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code baize obj info}. */
@Command(
        name = "info",
        description = "Print a model's triangles, area, bounds, objects, materials and warnings as JSON.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ObjInfoCommand implements Runnable {
    record Info(
            long triangles,
            double area,
            List<Float> min,
            List<Float> max,
            List<String> objects,
            List<MaterialInfo> materials,
            List<String> warnings) {}

    record MaterialInfo(
            String name, List<Float> diffuse, @Nullable String diffuseMap) {
        static MaterialInfo of(ObjMaterial material) {
            ObjColour diffuse = material.diffuse();
            return new MaterialInfo(
                    material.name(),
                    List.of(diffuse.red(), diffuse.green(), diffuse.blue()),
                    material.map(ObjMaterial.Slot.DIFFUSE).map(ObjTexture::name).orElse(null));
        }
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The OBJ, glTF or GLB file.")
    private Path file;

    @Override
    public void run() {
        ModelFile loaded = ObjCommand.read(file);
        ObjModel model = loaded.model();
        List<String> warnings = Stream.concat(loaded.warnings().stream(), TextureWarnings.of(model, file).stream())
                .toList();
        Bounds bounds = ObjParts.boundsOf(model);
        Info info = new Info(
                model.triangleCount(),
                model.meshes().stream().mapToDouble(ObjInfoCommand::area).sum(),
                floats(bounds.min()),
                floats(bounds.max()),
                model.objectNames(),
                model.materials().stream().map(MaterialInfo::of).toList(),
                warnings);
        ObjCommand.warn(spec, warnings);
        spec.commandLine().getOut().println(Json.line(info));
    }

    private static double area(ObjMesh mesh) {
        double area = 0;
        for (int i = 0; i < mesh.indices().length; i += 3) {
            area += Triangle.area3D(corner(mesh, i), corner(mesh, i + 1), corner(mesh, i + 2));
        }
        return area;
    }

    private static Coordinate corner(ObjMesh mesh, int corner) {
        int at = 3 * mesh.indices()[corner];
        return new Coordinate(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
    }

    private static List<Float> floats(Vec3 point) {
        return List.of((float) point.x(), (float) point.y(), (float) point.z());
    }
}

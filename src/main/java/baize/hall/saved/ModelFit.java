package baize.hall.saved;

import baize.hall.ObjParts;
import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjColour;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import java.util.stream.Stream;

/**
 * How a model's file is taken: in what units, and which way up. OBJ files state neither, and a glTF file's metres are
 * often not meant.
 *
 * @param longestSide in the file's units
 */
public record ModelFit(Unit unit, Up up, double longestSide) {
    /** What 1 in the file stands for. */
    public enum Unit {
        METRES(1),
        CENTIMETRES(0.01),
        MILLIMETRES(0.001),
        INCHES(0.0254),
        /** Whatever makes the model a metre long. */
        UNKNOWN(Double.NaN);

        private final double metres;

        Unit(double metres) {
            this.metres = metres;
        }
    }

    /** The file's axis that points up. */
    public enum Up {
        Y,
        Z;

        /** The turn about x, in degrees, that stands such a model up. */
        public double tilt() {
            return this == Z ? -90 : 0;
        }
    }

    /** Metres: what the longest side of something in a room is likely to be. */
    private static final double SMALLEST = 0.3;

    private static final double LARGEST = 2.4;

    /** Metres: the longest sides at which a file that states its units is believed. */
    private static final double SMALLEST_STATED = 0.05;

    private static final double LARGEST_STATED = 3;

    /** {@code model} must have a face. {@code stated} is for a format that prescribes metres, with y up. */
    static ModelFit guess(ObjModel model, boolean stated) {
        Bounds bounds = ObjParts.boundsOf(model);
        Vec3 size = bounds.size();
        double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
        boolean believed = longest == 0 || (stated && longest >= SMALLEST_STATED && longest <= LARGEST_STATED);
        Unit unit = Stream.of(Unit.METRES, Unit.CENTIMETRES, Unit.MILLIMETRES)
                .filter(likely ->
                        believed || (longest * likely.metres >= SMALLEST && longest * likely.metres <= LARGEST))
                .findFirst()
                .orElse(Unit.UNKNOWN);
        return new ModelFit(unit, !stated && standsOnZ(bounds, longest) ? Up.Z : Up.Y, longest);
    }

    /** Metres for 1 in the file, if that is {@code assumed}. */
    public double metresFor(Unit assumed) {
        return assumed != Unit.UNKNOWN ? assumed.metres : longestSide > 0 ? 1 / longestSide : 1;
    }

    /** The model in metres, upright, with its origin in the middle of its base. */
    ObjModel applyTo(ObjModel model) {
        Bounds bounds = ObjParts.boundsOf(model);
        Vec3 centre = bounds.centre();
        Vec3 base = up == Up.Z
                ? new Vec3(centre.x(), centre.y(), bounds.min().z())
                : new Vec3(centre.x(), bounds.min().y(), centre.z());
        return new ObjModel(
                model.meshes().stream().map(mesh -> moved(mesh, base)).toList());
    }

    /** Modellers build on the ground and round the origin. Something thin on z = 0 is more likely to hang on a wall. */
    private static boolean standsOnZ(Bounds bounds, double longest) {
        Vec3 size = bounds.size();
        return Math.abs(bounds.min().z()) < 0.01 * size.z()
                && Math.abs(bounds.centre().y()) < 0.25 * size.y()
                && size.z() > 0.2 * longest;
    }

    private ObjMesh moved(ObjMesh mesh, Vec3 base) {
        double scale = metresFor(unit);
        float[] positions = new float[mesh.positions().length];
        float[] normals = new float[positions.length];
        for (int i = 0; i < mesh.vertexCount(); i++) {
            upright(Vec3.of(mesh.positions(), i).minus(base).times(scale)).store(positions, i);
            upright(Vec3.of(mesh.normals(), i)).store(normals, i);
        }
        ObjMesh moved = ObjMesh.of(mesh.objectName(), positions, normals, mesh.indices())
                .withTexCoords(mesh.texCoords())
                .withColours(mesh.colours());
        return mesh.material().map(ModelFit::visible).map(moved::withMaterial).orElse(moved);
    }

    private Vec3 upright(Vec3 v) {
        return up == Up.Z ? new Vec3(v.x(), v.z(), -v.y()) : v;
    }

    /** Maya writes a black diffuse colour where a texture gives the colour, and the hall would multiply the two. */
    private static ObjMaterial visible(ObjMaterial material) {
        boolean textureOnly = material.diffuse().equals(new ObjColour(0, 0, 0))
                && material.map(ObjMaterial.Slot.DIFFUSE).isPresent();
        return textureOnly ? material.withDiffuse(new ObjColour(1, 1, 1)) : material;
    }
}

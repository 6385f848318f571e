package baize.hall;

import baize.mesh.MeshData;
import baize.mesh.RayIndex;
import baize.obj.ObjMaterial;
import org.jspecify.annotations.Nullable;

/**
 * The triangles of a shape that share one finish.
 *
 * @param finish the one it came with
 * @param twoSided whether the backs of its triangles may show, as those of an imported model with openings do
 * @param source the MTL material behind that finish, which may hold more maps than a finish does
 */
public record Part(
        String name,
        MeshData mesh,
        RayIndex rays,
        Finish finish,
        @Nullable ObjMaterial source,
        SurfaceMaps maps,
        boolean twoSided) {
    public static Part of(String name, MeshData mesh, Finish finish) {
        return new Part(name, mesh, new RayIndex(mesh), finish, null, SurfaceMaps.NONE, false);
    }

    /** The finish that this part has on {@code thing}. */
    public Finish finishOn(Thing thing) {
        return thing.finishes().getOrDefault(name, finish);
    }

    /** {@code sameSurface} differs from its mesh only in texture coordinates and in the order of things. */
    Part withCoordinatesOf(MeshData sameSurface) {
        return new Part(name, sameSurface, rays, finish, source, maps, twoSided);
    }
}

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

    /** The same part in another form. */
    Part withMesh(MeshData value) {
        return new Part(name, value, new RayIndex(value), finish, source, maps, twoSided);
    }

    /** Whether this is glass of a window or a door, and the player has given it no picture of their own. */
    public boolean showsLandOn(Thing thing) {
        String picture = finishOn(thing).texture();
        return isGlassOf(thing)
                && (BundledTexture.NIGHT.key().equals(picture)
                        || BundledTexture.DAY.key().equals(picture));
    }

    boolean isGlassOf(Thing thing) {
        return name.equals(Room.GLASS_PART) && thing.hasGlass();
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

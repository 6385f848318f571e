package baize.obj;

import java.util.List;

/** The meshes of one OBJ file. */
public final class ObjModel {
    private final List<ObjMesh> meshes;

    /** A model of {@code meshes}. Those that share an object name are parts of one object. */
    public ObjModel(List<ObjMesh> meshes) {
        this.meshes = List.copyOf(meshes);
    }

    /** In a model that was read: one mesh for each object and material, in the order of their first faces. */
    public List<ObjMesh> meshes() {
        return meshes;
    }

    /** The names of the objects, each once. */
    public List<String> objectNames() {
        return meshes.stream().map(ObjMesh::objectName).distinct().toList();
    }

    /** The materials that are both used and defined, each once. */
    public List<ObjMaterial> materials() {
        return meshes.stream()
                .flatMap(mesh -> mesh.material().stream())
                .filter(ObjMaterial::isDefined)
                .distinct()
                .toList();
    }

    /** The triangles of all meshes together. */
    public long triangleCount() {
        return meshes.stream().mapToLong(ObjMesh::triangleCount).sum();
    }
}

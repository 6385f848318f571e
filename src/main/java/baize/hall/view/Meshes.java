package baize.hall.view;

import baize.mesh.MeshData;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** The engine's copy of each mesh in use, shared between the things that show it. */
public final class Meshes {
    private final IdentityHashMap<MeshData, Mesh> meshes = new IdentityHashMap<>();

    Mesh shared(MeshData data) {
        return meshes.computeIfAbsent(data, Meshes::create);
    }

    /** Frees all the others. */
    void keepOnly(Collection<MeshData> inUse) {
        Set<MeshData> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(inUse);
        meshes.forEach((data, mesh) -> {
            if (!kept.contains(data)) {
                dispose(mesh);
            }
        });
        meshes.keySet().retainAll(kept);
    }

    public static Mesh create(MeshData data) {
        var mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, data.positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, data.normals());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, data.uvs());
        float[] colours = data.colours();
        if (colours == null) {
            colours = new float[data.positions().length];
            Arrays.fill(colours, 1);
        }
        mesh.setBuffer(VertexBuffer.Type.Color, 3, colours);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, data.indices());
        mesh.setStatic();
        mesh.setBound(Vectors.toEngine(data.bounds()));
        return mesh;
    }

    public static void dispose(Mesh mesh) {
        mesh.getBufferList().forEach(VertexBuffer::dispose);
    }
}

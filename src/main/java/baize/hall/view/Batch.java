package baize.hall.view;

import baize.hall.Finish;
import baize.hall.Part;
import baize.hall.SurfaceMaps;
import baize.hall.view.Materials.Trait;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The parts of many things that look alike, merged into one draw. A thing that is out of sight, cut away or being
 * edited is left out by rewriting only the indices.
 */
final class Batch {
    private final List<Member> members;
    private final int[] indices;
    private final Geometry geometry;

    /** The box round each triangle, if they lie on the floor. */
    private final List<Bounds> floorTriangles;

    private BitSet drawn = new BitSet();

    private record Member(ThingView view, Part part) {}

    private record Look(Finish finish, SurfaceMaps maps, Set<Trait> traits) {}

    private Batch(Look look, List<Member> members, Materials materials) {
        this.members = members;
        MeshData merged = MeshData.merge(members.stream()
                .map(member -> member.part
                        .mesh()
                        .transformed(member.view.thing().transform().toAffine()))
                .toList());
        indices = merged.indices();
        floorTriangles = look.traits.contains(Trait.FLOOR) ? boxesOf(merged) : List.of();
        geometry = new Geometry("Batch", Meshes.create(merged));
        geometry.setCullHint(CullHint.Always);
        materials.dress(geometry, look.finish, look.traits);
        materials.addMaps(geometry, look.maps, look.finish);
    }

    /** The batches for every part of these things that can be in one. */
    static List<Batch> of(Collection<ThingView> views, Materials materials) {
        Map<Look, List<Member>> alike = new LinkedHashMap<>();
        for (ThingView view : views) {
            view.joinBatches();
            for (Part part : view.parts()) {
                if (view.isBatchable(part)) {
                    alike.computeIfAbsent(
                                    new Look(view.finish(part), part.maps(), view.traits(part)),
                                    look -> new ArrayList<>())
                            .add(new Member(view, part));
                }
            }
        }
        return alike.entrySet().stream()
                .map(each -> new Batch(each.getKey(), each.getValue(), materials))
                .toList();
    }

    Geometry geometry() {
        return geometry;
    }

    /** Draws just those members whose things want it, and of a floor only the triangles that can be seen. */
    void refresh(HiddenFloor hidden) {
        var wanted = new BitSet();
        int start = 0;
        for (Member member : members) {
            int end = start + member.part.mesh().triangleCount();
            wanted.set(start, end, member.view.isDrawnByBatch());
            start = end;
        }
        for (int i = 0; i < floorTriangles.size(); i++) {
            if (wanted.get(i) && hidden.hides(floorTriangles.get(i))) {
                wanted.clear(i);
            }
        }
        if (wanted.equals(drawn)) {
            return;
        }
        drawn = wanted;
        VertexBuffer buffer = geometry.getMesh().getBuffer(VertexBuffer.Type.Index);
        IntBuffer kept = ((IntBuffer) buffer.getData()).clear();
        int from = wanted.nextSetBit(0);
        while (from >= 0) {
            int to = wanted.nextClearBit(from);
            kept.put(indices, 3 * from, 3 * (to - from));
            from = wanted.nextSetBit(to);
        }
        buffer.updateData(kept.flip());
        geometry.getMesh().updateCounts();
        geometry.setCullHint(wanted.isEmpty() ? CullHint.Always : CullHint.Never);
    }

    void dispose() {
        geometry.removeFromParent();
        Meshes.dispose(geometry.getMesh());
    }

    private static List<Bounds> boxesOf(MeshData mesh) {
        IntFunction<Bounds> corner = i -> Bounds.at(mesh.position(mesh.indices()[i]));
        return IntStream.range(0, mesh.triangleCount())
                .mapToObj(
                        i -> corner.apply(3 * i).union(corner.apply(3 * i + 1)).union(corner.apply(3 * i + 2)))
                .toList();
    }
}

package baize.hall.view;

import baize.hall.Finish;
import baize.hall.Part;
import baize.hall.SurfaceMaps;
import baize.hall.view.Materials.Trait;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import com.jme3.bounding.BoundingBox;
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
import java.util.function.Predicate;

/**
 * The parts of many things that look alike, merged into one draw. What is out of sight, cut away or being
 * edited is left out by rewriting only the indices.
 */
final class Batch {
    /** Triangles to a patch. A floor's are large, and go by the square. */
    private static final int PATCH = 32;

    private static final int FLOOR_PATCH = 2;

    private final List<Patch> patches;
    private final int[] indices;
    private final Geometry geometry;
    private final Look look;

    private BitSet drawn = new BitSet();

    /** A run of a thing's triangles, and what is round them in the hall. */
    record Patch(ThingView view, int from, int to, Bounds bounds, BoundingBox box) {}

    private record Member(ThingView view, Part part) {}

    private record Look(Finish finish, SurfaceMaps maps, Set<Trait> traits) {}

    private Batch(Look look, List<Member> members, Materials materials) {
        this.look = look;
        MeshData merged = MeshData.merge(members.stream()
                .map(member -> member.part
                        .mesh()
                        .transformed(member.view.thing().transform().toAffine()))
                .toList());
        indices = merged.indices();
        patches = patchesOf(merged, members, look.traits.contains(Trait.FLOOR) ? FLOOR_PATCH : PATCH);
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

    void dressIfGlass(Materials materials) {
        if (look.traits.contains(Trait.SHOWS_LAND)) {
            materials.dress(geometry, look.finish, look.traits);
        }
    }

    Geometry geometry() {
        return geometry;
    }

    /** Draws just those patches whose things want it, and that are {@code seen}. */
    void refresh(Predicate<Patch> seen) {
        var wanted = new BitSet();
        for (Patch patch : patches) {
            if (patch.view.isDrawnByBatch() && seen.test(patch)) {
                wanted.set(patch.from, patch.to);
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

    private static List<Patch> patchesOf(MeshData merged, List<Member> members, int size) {
        List<Patch> patches = new ArrayList<>();
        int start = 0;
        for (Member member : members) {
            int end = start + member.part.mesh().triangleCount();
            for (int from = start; from < end; from += size) {
                int to = Math.min(end, from + size);
                Bounds bounds = merged.boundsOfTriangles(from, to);
                patches.add(new Patch(member.view, from, to, bounds, Vectors.toEngine(bounds)));
            }
            start = end;
        }
        return patches;
    }
}

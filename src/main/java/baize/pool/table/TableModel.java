package baize.pool.table;

import baize.hall.Part;
import baize.hall.TablePart;
import baize.mesh.MeshData;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The table's mesh, built from the same {@link TableSpec} that the simulator reads. Any thread may ask for it. */
final class TableModel {
    private final TableSpec spec;
    private List<Part> parts = List.of();

    TableModel(TableSpec spec) {
        this.spec = spec;
    }

    /** One for each finish. They are built at the first call. */
    synchronized List<Part> parts() {
        if (parts.isEmpty()) {
            parts = build();
        }
        return parts;
    }

    private List<Part> build() {
        Map<TablePart, List<MeshData>> meshes = new EnumMap<>(TablePart.class);
        BiConsumer<TablePart, MeshData> add = (part, mesh) ->
                meshes.computeIfAbsent(part, unseen -> new ArrayList<>()).add(mesh);
        List<CushionModel> cushions =
                spec.rails().stream().map(rail -> new CushionModel(spec, rail)).toList();
        new TableTop(spec, cushions, add).build();
        new RailModel(spec, cushions, add).build();
        new BodyModel(spec, add).build();
        return meshes.entrySet().stream()
                .map(each -> Part.of(
                        each.getKey().key(),
                        MeshData.merge(each.getValue()),
                        each.getKey().original()))
                .toList();
    }
}

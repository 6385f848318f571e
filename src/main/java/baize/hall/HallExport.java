package baize.hall;

import baize.mesh.Affine;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a hall into an OBJ model in metres, with one object for each thing. OBJ has no place for lights. */
public final class HallExport {
    private final HallAssets assets;
    private final HallTable table;
    private final List<ObjMesh> meshes = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    private HallExport(HallAssets assets, HallTable table) {
        this.assets = assets;
        this.table = table;
    }

    public static ObjModel whole(Hall hall, HallAssets assets, HallTable table) {
        var export = new HallExport(assets, table);
        hall.visible().things().forEach(export::add);
        return new ObjModel(export.meshes);
    }

    /** Some things, where they stand. The table comes with what lies on it. */
    public static ObjModel things(List<Thing> things, HallAssets assets, HallTable table) {
        var export = new HallExport(assets, table);
        things.forEach(export::add);
        return new ObjModel(export.meshes);
    }

    private void add(Thing thing) {
        String name = unique(thing.name());
        Affine place = thing.transform().toAffine();
        for (Part part : FittedPictures.partsOf(thing, assets, table)) {
            Finish finish = part.finishOn(thing);
            boolean imported = thing.shape() instanceof Shape.Model && !thing.isBundledModel();
            ObjMaterial material = material(part.name(), finish);
            ObjMaterial source = part.source();
            if (imported && source != null) {
                material = finish.equals(part.finish()) ? source : ObjParts.withMapsOf(source, material, finish);
            }
            meshes.add(ObjParts.toObj(name, part.mesh().transformed(place), material));
        }
        if (thing.isTable()) {
            table.looseItems().forEach(item -> add(item, item.part().finishOn(thing)));
        }
    }

    private void add(HallTable.LooseItem item, Finish finish) {
        ObjMaterial material = item.skin() == null
                ? material(item.materialName(), finish)
                : ObjParts.toObj(item.materialName(), finish.withTiling(1), item.skin());
        meshes.add(ObjParts.toObj(unique(item.name()), item.mesh(), material));
    }

    private ObjMaterial material(String name, Finish finish) {
        String key = finish.texture();
        return ObjParts.toObj(
                name, finish, key == null ? null : assets.texture(key).file());
    }

    /** Things that share a name would otherwise become one object. */
    private String unique(String name) {
        String result = name;
        for (int copy = 2; !names.add(result); copy++) {
            result = name + " " + copy;
        }
        return result;
    }
}

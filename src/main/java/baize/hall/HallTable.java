package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.obj.ObjTexture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table that a game stands in the middle of a hall. The hall only stores its finishes, by {@link TablePart}; its
 * form comes from here. Any thread may call it.
 */
public interface HallTable {
    /** What stands still, named by {@link TablePart#key()}. The first call may be slow. */
    List<Part> parts();

    /** The box round the top and the apron. */
    Bounds body();

    /** The box round each leg. */
    List<Bounds> legs();

    /** The lamp that belongs over it. */
    LampKind lamp();

    /**
     * The hall's table as it is played on: with this table's own finishes wherever {@code stored} has the original
     * ones, and with the cloth that the player chose. The editor and exports show {@code stored} itself.
     */
    Thing finished(Thing stored);

    /** What lies on the table in an export. */
    List<LooseItem> looseItems();

    /**
     * Something that lies on the table, in the hall's frame.
     *
     * @param part gives it its finish
     * @param skin its own picture, which replaces that finish's texture
     */
    record LooseItem(
            String name,
            MeshData mesh,
            TablePart part,
            String materialName,
            @Nullable ObjTexture skin) {}
}

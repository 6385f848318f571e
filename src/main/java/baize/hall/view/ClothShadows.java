package baize.hall.view;

import baize.effects.ClothShade;
import baize.effects.ShadowProjection;
import baize.hall.HallTable;
import baize.hall.TablePart;
import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import com.jme3.math.FastMath;
import com.jme3.math.Vector4f;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the shadows of the hall's things on the table in step with them, at the quality that has no shadow map. */
final class ClothShadows {
    private record Caster(MeshData mesh, Affine place) {}

    /** Made when something first stands over the table. */
    private @Nullable ClothShade shade;

    private List<Object> painted = List.of();

    /** The shade, repainted if anything has moved; empty if none falls on the table. {@code light} is the matrix's L. */
    Optional<ClothShade> of(Collection<ThingView> things, HallTable table, Vector4f light) {
        ShadowProjection projection = ShadowProjection.ontoLevel(clothHeight(table), light);
        List<Caster> casters = things.stream()
                .filter(view -> !view.isTable() && reaches(view.bounds(), table.body(), projection))
                .flatMap(view -> view.parts().stream()
                        .filter(part -> Materials.castsShadow(view.finish(part), view.traits(part)))
                        .map(part ->
                                new Caster(part.mesh(), view.thing().transform().toAffine())))
                .toList();
        if (casters.isEmpty()) {
            return Optional.empty();
        }
        ClothShade picture = shade == null ? new ClothShade() : shade;
        shade = picture;
        List<Object> inputs = List.of(casters, table, light);
        if (!inputs.equals(painted)) {
            painted = inputs;
            picture.clear((float) table.body().size().z());
            casters.forEach(caster -> picture.add(caster.mesh, caster.place, projection));
            picture.publish();
        }
        return Optional.of(picture);
    }

    void dispose() {
        if (shade != null) {
            shade.texture().getImage().dispose();
        }
    }

    private static float clothHeight(HallTable table) {
        Vec3 above = new Vec3(0, table.body().max().y(), 0);
        return (float) table.parts().stream()
                .filter(part -> part.name().equals(TablePart.CLOTH.key()))
                .mapToDouble(part -> above.y() - part.rays().distance(above, Vec3.DOWN))
                .filter(Double::isFinite)
                .max()
                .orElse(above.y());
    }

    /** Whether the shadow of a box could touch the table. */
    private static boolean reaches(Bounds box, Bounds table, ShadowProjection projection) {
        float level = -projection.plane().w;
        if (!projection.casts() || box.max().y() <= level || box.min().y() >= projection.ceiling()) {
            return false;
        }
        List<Vec3> shadow = box.corners().stream()
                .map(Vectors::toEngine)
                .flatMap(corner ->
                        projection.project(corner.setY(FastMath.clamp(corner.y, level, projection.ceiling()))).stream())
                .map(Vectors::fromEngine)
                .toList();
        return !shadow.isEmpty() && Bounds.around(shadow).meets(table);
    }
}

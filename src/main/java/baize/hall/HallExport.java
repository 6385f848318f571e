package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.mesh.Affine;
import baize.mesh.MeshData;
import baize.mesh.Primitives;
import baize.mesh.Vec3;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;

/** Turns a hall into an OBJ model in metres, with one object for each thing. OBJ has no place for lights. */
public final class HallExport {
    /** From the apex, row by row. */
    private static final int[] RACK = {1, 9, 2, 10, 8, 3, 11, 4, 12, 5, 6, 13, 7, 14, 15};

    private static final int BALL_SEGMENTS = 32;
    private static final int CUE_SEGMENTS = 16;

    private final HallAssets assets;
    private final TableSpec table;
    private final List<ObjMesh> meshes = new ArrayList<>();
    private final Set<String> names = new HashSet<>();

    private HallExport(HallAssets assets, TableSpec table) {
        this.assets = assets;
        this.table = table;
    }

    public static ObjModel whole(Hall hall, HallAssets assets, TableSpec table) {
        var export = new HallExport(assets, table);
        hall.things().forEach(export::add);
        return new ObjModel(export.meshes);
    }

    /** One thing, where it stands. The table comes with its balls racked and its cue. */
    public static ObjModel thing(Thing thing, HallAssets assets, TableSpec table) {
        var export = new HallExport(assets, table);
        export.add(thing);
        return new ObjModel(export.meshes);
    }

    private void add(Thing thing) {
        String name = unique(thing.name());
        Affine place = thing.transform().toAffine();
        for (Part part : assets.parts(thing.shape(), table)) {
            Finish finish = part.finishOn(thing);
            boolean imported = thing.shape() instanceof Shape.Model model && !Art.MODELS.contains(model.key());
            ObjMaterial material = imported && part.source() != null && finish.equals(part.finish())
                    ? part.source()
                    : material(part.name(), finish);
            meshes.add(ObjParts.toObj(name, part.mesh().transformed(place), material));
        }
        if (thing.shape() instanceof Shape.Table) {
            addBalls(TablePart.BALLS.finishOn(thing));
            MeshData cue = CueModel.of(table, CUE_SEGMENTS)
                    .turned(-0.3, 0, 0)
                    .moved(
                            table.width() / 3,
                            TableFrame.clothHeight(table) + table.cueTipRadius(),
                            -table.length() / 8);
            meshes.add(ObjParts.toObj(unique("Cue"), cue, material("cue", TablePart.CUE.finishOn(thing))));
        }
    }

    private void addBalls(Finish finish) {
        BufferedImage numbers = requireNonNull(Art.image(Art.NUMBERS).pixels());
        double radius = table.ballRadius();
        Point apex = table.footSpot();
        addBall(0, table.headSpot(), finish, numbers);
        int next = 0;
        for (int row = 0; next < RACK.length; row++) {
            for (int i = 0; i <= row; i++) {
                var at = new Point(apex.x() + (2 * i - row) * radius, apex.y() + row * Math.sqrt(3) * radius);
                addBall(RACK[next++], at, finish, numbers);
            }
        }
    }

    private void addBall(int id, Point at, Finish finish, BufferedImage numbers) {
        var png = new ByteArrayOutputStream();
        try {
            ImageIO.write(BallSkin.paint(id, numbers), "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Vec3 centre = TableFrame.toWorld(table, at.x(), at.y(), table.ballRadius());
        MeshData ball = Primitives.sphere(table.ballRadius(), BALL_SEGMENTS)
                .turned(0, 90, 0)
                .moved(centre.x(), centre.y(), centre.z());
        ObjTexture skin = ObjTexture.of("ball-" + id + ".png", png.toByteArray());
        ObjMaterial material = ObjParts.toObj("ball-" + id, finish.withTiling(1), skin);
        meshes.add(ObjParts.toObj(unique(id == 0 ? "Cue ball" : "Ball " + id), ball, material));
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

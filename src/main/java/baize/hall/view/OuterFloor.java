package baize.hall.view;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.Room;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial.CullHint;
import java.util.Set;

/** What lies past the walls once they are cut away: more floor, fading into a warm darkness. */
final class OuterFloor {
    static final ColorRGBA BACKDROP = new ColorRGBA(0.055f, 0.043f, 0.037f, 1);
    static final Finish FINISH = Finish.of(0x9a9088, 0, 1).textured(BundledTexture.PARQUET);

    /** Metres from the walls at which the floor has gone. */
    private static final double REACH = 5;

    private static final double BOARDS_PER_METRE = 6 / Room.WIDTH;

    private final Geometry geometry = new Geometry("Outer floor", Meshes.create(ring()));

    void dress(Materials materials) {
        materials.dress(geometry, FINISH, Set.of());
        geometry.getMaterial().setVector3("Backdrop", BACKDROP.toVector3f());
        geometry.getMaterial().setBoolean("PerPixel", false);
        DrawOrder.put(geometry, DrawOrder.Layer.OUTER_FLOOR);
    }

    /** It is only drawn for an eye that is nearly out of the room. */
    void face(Vector3f eye) {
        boolean indoors = Math.abs(eye.x) < Room.WIDTH / 2 - 0.5
                && Math.abs(eye.z) < Room.LENGTH / 2 - 0.5
                && eye.y < Room.HEIGHT;
        geometry.setCullHint(indoors ? CullHint.Always : CullHint.Dynamic);
    }

    Geometry geometry() {
        return geometry;
    }

    private static MeshData ring() {
        Outline walls =
                Outline.rectangle(Room.WIDTH, Room.LENGTH).rounded(0.002, 4).divided(1.5);
        return Solids.sweep(walls, Outline.open(REACH, -0.002, -0.001, -0.002).divided(REACH / 5))
                .mapped((point, normal) -> new Vec3(point.x(), -point.z(), 0).times(BOARDS_PER_METRE))
                .tinted((point, normal) -> Vec3.ONE.times(Math.pow(1 - Math.min(1, beyondWalls(point) / REACH), 2)));
    }

    private static double beyondWalls(Vec3 point) {
        return Math.hypot(
                Math.max(0, Math.abs(point.x()) - Room.WIDTH / 2), Math.max(0, Math.abs(point.z()) - Room.LENGTH / 2));
    }
}

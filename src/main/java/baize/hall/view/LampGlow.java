package baize.hall.view;

import baize.hall.LampKind;
import baize.hall.Room;
import baize.hall.Thing;
import baize.hall.Transform;
import baize.mesh.Vec3;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector4f;

/**
 * The shape that a light comes from, of which the engine's lights know nothing.
 *
 * @param shades for a row of shades, the step from one to the next and, in w, a shade's radius
 * @param panel for a level rectangle, half its size along x and z
 */
public record LampGlow(Vector4f shades, Vector2f panel) {
    static final LampGlow POINT = new LampGlow(Vector4f.ZERO, Vector2f.ZERO);

    static LampGlow of(Thing thing) {
        return LampKind.of(thing).map(kind -> of(kind, thing.transform())).orElse(POINT);
    }

    private static LampGlow of(LampKind kind, Transform place) {
        if (kind == LampKind.SHADES) {
            Vec3 step = place.toAffine().direction(new Vec3(0, 0, Room.LAMP_SHADE_SPACING));
            return new LampGlow(
                    Vectors.extended(
                            step, Room.LAMP_SHADE_RADIUS * place.scale().x()),
                    Vector2f.ZERO);
        }
        return new LampGlow(Vector4f.ZERO, new Vector2f((float) kind.glowWidth() / 2, (float) kind.glowLength() / 2));
    }
}

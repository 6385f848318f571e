package baize.voxel.view;

import baize.mesh.Vec3;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.voxel.world.Walker;
import baize.voxel.world.WorldBounds;
import java.util.Optional;

/** Where in a world the player last was, away from the hall. Every visit starts at the door, and the menu leads back. */
final class LastPosition {
    /** Nearer than this, walking is as quick as the menu. */
    private static final double LEAST_DISTANCE = 30;

    private final Settings settings;
    private final Setting<Vec3> place;

    LastPosition(Settings settings, long seed) {
        this.settings = settings;
        place = new Setting<>(
                "walk.lastPlace." + seed,
                Vec3.ZERO,
                json -> Optional.of(json)
                        .map(xyz -> new Vec3(
                                xyz.path(0).asDouble(),
                                xyz.path(1).asDouble(),
                                xyz.path(2).asDouble()))
                        .filter(feet -> isFar(feet) && feet.y() > WorldBounds.BOTTOM && feet.y() <= Walker.CEILING));
    }

    Optional<Vec3> find() {
        return settings.find(place);
    }

    void leave(Vec3 feet) {
        if (isFar(feet)) {
            settings.set(place, feet);
            settings.save();
        }
    }

    /** Whether a place is too far from the hall to be seen from its door. */
    static boolean isFar(Vec3 feet) {
        return Math.hypot(feet.x(), feet.z()) > LEAST_DISTANCE;
    }
}

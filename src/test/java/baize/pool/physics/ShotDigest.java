package baize.pool.physics;

/** Folds every bit of many shots into one number: their events, their final places and a state along the way. */
final class ShotDigest {
    private long value;

    static long of(PhysicsModel model, int shots) {
        ShotDigest digest = new ShotDigest();
        for (int seed = 0; seed < shots; seed++) {
            digest.add(RandomShot.of(model, seed).play());
        }
        return digest.value();
    }

    long value() {
        return value;
    }

    void add(Shot shot) {
        add(shot.duration(), shot.firstContact().orElse(-1), shot.leftKitchenBeforeContact() ? 1 : 0);
        for (ShotEvent event : shot.events()) {
            add(event.time(), event.kind().ordinal(), event.ball(), event.otherBall(), event.speed());
            add(event.position().x(), event.position().y(), event.wasFrozenToCushion() ? 1 : 0);
        }
        shot.ballsAt(shot.duration() / 8).forEach(this::add);
        shot.balls().forEach(this::add);
    }

    private void add(Ball ball) {
        add(ball.x(), ball.y(), ball.vx(), ball.vy(), ball.wx(), ball.wy(), ball.wz());
        if (ball.height() > 0) {
            add(ball.height(), ball.vz());
        }
        add(ball.isPocketed() ? ball.pocket().ordinal() : -1);
    }

    private void add(double... numbers) {
        for (double number : numbers) {
            value = 31 * Long.rotateLeft(value, 7) + Double.doubleToLongBits(number);
        }
    }
}

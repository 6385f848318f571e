package baize.arcade;

import baize.arcade.physics.Body;
import baize.arcade.physics.Drawings;
import baize.arcade.physics.Sprite;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Baize's engine with its default settings. Every shape comes from a picture at 100 pixels to the metre. */
final class BaizeRig implements Engine.Rig {
    private static final Map<List<Integer>, Sprite> SPRITES = new HashMap<>();

    private final World world = new World(1 / Drawings.PIXEL).setSleepingAllowed(false);

    BaizeRig(double gravity) {
        world.setGravity(new Vec(0, gravity));
    }

    @Override
    public Engine.Handle box(double x, double y, double width, double height, double density, double friction) {
        Sprite sprite = SPRITES.computeIfAbsent(
                List.of(pixels(width), pixels(height)), size -> Drawings.box(size.get(0), size.get(1)));
        Body body = density == 0
                ? world.addStatic(sprite, new Vec(x, y))
                : world.addDynamic(sprite, new Vec(x, y), density * width * height);
        return handle(body.setFriction(friction));
    }

    @Override
    public Engine.Handle ball(double x, double y, double radius, double friction, double speed) {
        Sprite sprite = SPRITES.computeIfAbsent(List.of(pixels(2 * radius)), size -> Drawings.disc(size.get(0)));
        Body body = world.addDynamic(sprite, new Vec(x, y), Math.PI * radius * radius);
        return handle(body.setFriction(friction).setVelocity(new Vec(speed, 0)));
    }

    private static int pixels(double metres) {
        return (int) Math.round(metres / Drawings.PIXEL);
    }

    private static Engine.Handle handle(Body body) {
        return () -> new double[] {body.position().x(), body.position().y()};
    }

    @Override
    public void step() {
        world.step();
    }
}

package baize.arcade;

import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;

/** JBox2D with its recommended 8 velocity and 3 position iterations. */
final class JBox2dRig implements Engine.Rig {
    private final World world;

    JBox2dRig(double gravity) {
        world = new World(new Vec2(0, (float) gravity));
        world.setAllowSleep(false);
    }

    @Override
    public Engine.Handle box(double x, double y, double width, double height, double density, double friction) {
        PolygonShape shape = new PolygonShape();
        shape.setAsBox((float) width / 2, (float) height / 2);
        return add(shape, x, y, density, friction, 0);
    }

    @Override
    public Engine.Handle ball(double x, double y, double radius, double friction, double speed) {
        CircleShape shape = new CircleShape();
        shape.setRadius((float) radius);
        return add(shape, x, y, 1, friction, speed);
    }

    private Engine.Handle add(Shape shape, double x, double y, double density, double friction, double speed) {
        BodyDef definition = new BodyDef();
        definition.type = density == 0 ? BodyType.STATIC : BodyType.DYNAMIC;
        definition.position.set((float) x, (float) y);
        definition.linearVelocity.set((float) speed, 0);
        Body body = world.createBody(definition);
        body.createFixture(shape, (float) density).setFriction((float) friction);
        return () -> new double[] {body.getPosition().x, body.getPosition().y};
    }

    @Override
    public void step() {
        world.step(1f / 60, 8, 3);
    }
}

package baize.arcade;

import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** dyn4j with its default 6 velocity and 2 position iterations. */
final class Dyn4jRig implements Engine.Rig {
    private final World<Body> world = new World<>();

    Dyn4jRig(double gravity) {
        world.setGravity(0, gravity);
        world.getSettings().setAtRestDetectionEnabled(false);
    }

    @Override
    public Engine.Handle box(double x, double y, double width, double height, double density, double friction) {
        return add(Geometry.createRectangle(width, height), x, y, density, friction, 0);
    }

    @Override
    public Engine.Handle ball(double x, double y, double radius, double friction, double speed) {
        return add(Geometry.createCircle(radius), x, y, 1, friction, speed);
    }

    private Engine.Handle add(Convex shape, double x, double y, double density, double friction, double speed) {
        Body body = new Body();
        body.addFixture(shape, density == 0 ? 1 : density, friction, 0);
        body.setMass(density == 0 ? MassType.INFINITE : MassType.NORMAL);
        body.setAngularDamping(0);
        body.translate(x, y);
        body.setLinearVelocity(speed, 0);
        world.addBody(body);
        return () -> new double[] {body.getWorldCenter().x, body.getWorldCenter().y};
    }

    @Override
    public void step() {
        world.step(1);
    }
}

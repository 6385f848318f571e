package baize.pool.view.table;

import baize.hall.Rgb;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.hall.view.DrawOrder;
import baize.hall.view.Materials;
import baize.hall.view.Meshes;
import baize.hall.view.Textures;
import baize.hall.view.Vectors;
import baize.mesh.Primitives;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallLook;
import baize.pool.table.BallSetLook;
import baize.pool.table.BallSkin;
import baize.pool.table.NumberSheet;
import baize.pool.table.PoolTable;
import baize.pool.table.TableFrame;
import baize.ui.Quality;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.shape.CenterQuad;
import com.jme3.texture.Texture.MinFilter;
import com.jme3.texture.Texture2D;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The balls of one set, each a child that is hidden until it is posed. */
final class BallsNode extends Node {
    /** The shader traces the true sphere; only a shadow map sees the mesh. */
    private static final int SEGMENTS = 32;

    /** How the balls lie at first, in radians: a stripe has its band on top, and each number is turned a little. */
    private static final float FIRST_TILT = 0.3f;

    private static final float STRIPE_ROLL = 1.3f;
    private static final float SOLID_ROLL = 0.25f;

    private final Map<Float, Mesh> spheresByRadius = new HashMap<>();
    private final Texture2D numbers = new Texture2D(Textures.toImage(NumberSheet.read()));
    private List<ShownBall> balls = List.of();

    /** A ball in the scene. Its radius is in metres. */
    record ShownBall(BallLook look, Geometry geometry, float radius) {
        Vector3f centre() {
            return geometry.getWorldTranslation();
        }

        boolean isVisible() {
            return geometry.getLocalCullHint() != CullHint.Always;
        }
    }

    BallsNode() {
        super("Balls");
        numbers.setMinFilter(MinFilter.Trilinear);
    }

    /** A ball that the last table also had keeps its spatial, and so its pose. */
    void setTable(PoolTable table) {
        Map<BallLook, Geometry> old = balls.stream().collect(Collectors.toMap(ShownBall::look, ShownBall::geometry));
        balls = table.balls().balls().stream()
                .map(look -> new ShownBall(
                        look, old.computeIfAbsent(look, BallsNode::newBall), (float) look.radiusOn(table.spec())))
                .toList();
        detachAllChildren();
        balls.forEach(ball -> attachChild(ball.geometry));
    }

    /** {@code styled} is the table's set of balls, in any style. */
    void dress(TableSpec table, BallSetLook styled, boolean colourBlind, Thing finishes, Materials materials) {
        disposeMeshes();
        boolean low = materials.quality() == Quality.LOW;
        Vec3 cloth = Vectors.channels(TablePart.CLOTH.finishOn(finishes).diffuse());
        for (ShownBall ball : balls) {
            Material material = materials.create("pool/shaders/ball.j3md", TablePart.BALLS.finishOn(finishes));
            mark(material, styled.ball(ball.look.id()), styled.white(), colourBlind);
            material.setTexture("Numbers", numbers);
            material.setFloat("Radius", ball.radius);
            material.setBoolean("Square", low);
            material.setVector4("Cloth", Vectors.extended(cloth, TableFrame.clothHeight(table)));
            material.setVector4(
                    "TableHalfSize",
                    new Vector4f((float) table.width(), (float) table.length(), (float) table.outerWidth(), (float)
                                    table.outerLength())
                            .multLocal(0.5f));
            ball.geometry.setMaterial(material);
            ball.geometry.setMesh(spheresByRadius.computeIfAbsent(
                    ball.radius, radius -> low ? square(radius) : Meshes.create(Primitives.sphere(radius, SEGMENTS))));
        }
    }

    /** In the order of their ids. */
    List<ShownBall> all() {
        return balls;
    }

    /** The distance along a ray with a unit direction to the nearest visible ball. */
    Optional<Double> distance(Vec3 origin, Vec3 direction) {
        return balls.stream()
                .filter(ShownBall::isVisible)
                .map(ball -> {
                    Vec3 centre = Vectors.fromEngine(ball.centre()).minus(origin);
                    double miss = centre.cross(direction).length();
                    return centre.dot(direction) - Math.sqrt(ball.radius * ball.radius - miss * miss);
                })
                .filter(distance -> distance > 0)
                .min(Comparator.naturalOrder());
    }

    /** Frees what the GPU holds, until the next {@link #dress}. */
    void dispose() {
        disposeMeshes();
        numbers.getImage().dispose();
    }

    private void disposeMeshes() {
        spheresByRadius.values().forEach(Meshes::dispose);
        spheresByRadius.clear();
    }

    /** In software each triangle costs 16 pixels of the ball's shader, however small it is. */
    private static Mesh square(float radius) {
        Mesh square = new CenterQuad(2 * radius, 2 * radius);
        square.setBound(new BoundingBox(Vector3f.ZERO, radius, radius, radius));
        return square;
    }

    private static Geometry newBall(BallLook look) {
        var ball = new Geometry(look.name(), new Mesh());
        float roll = look.isStripe() ? STRIPE_ROLL : SOLID_ROLL;
        ball.rotate(-FIRST_TILT, 0, 0).rotate(0, 0, look.id() % 2 == 0 ? roll : -roll);
        ball.setCullHint(CullHint.Always);
        ball.setShadowMode(ShadowMode.Cast);
        // Its edge is blended.
        ball.setQueueBucket(Bucket.Transparent);
        DrawOrder.put(ball, DrawOrder.Layer.BALLS);
        return ball;
    }

    private static void mark(Material material, BallLook look, Rgb white, boolean colourBlind) {
        float cell = 1f / NumberSheet.COLUMNS;
        float left = cell * NumberSheet.column(look.number());
        float bottom = 1 - cell * (NumberSheet.row(look.number()) + 1);
        material.setVector3("NumberCell", new Vector3f(left, bottom, cell));
        material.setVector3("MarkingSizes", new Vector3f(BallSkin.DISC, BallSkin.STRIPE, BallSkin.DOT));
        material.setVector3(
                "MarkingsShown",
                new Vector3f(
                        look.hasNumber() ? 1 : 0,
                        look.isStripe() ? 1 : 0,
                        look.marking() == BallLook.Marking.DOTS ? 1 : 0));
        material.setVector3("SignShape", shapeOf(look.sign(colourBlind)));
        material.setVector3("SignColour", Vectors.toEngine(Vectors.channels(look.signColour())));
        material.setVector3("Colour", Vectors.toEngine(Vectors.channels(look.colour(colourBlind))));
        material.setVector3("Ivory", Vectors.toEngine(Vectors.channels(white)));
        material.setVector3("DotColour", Vectors.toEngine(Vectors.channels(BallLook.DOT_COLOUR)));
    }

    /** In radii: the spot's radius, and half the thickness of the level bar and of the upright one. Negative for none. */
    private static Vector3f shapeOf(BallLook.Sign sign) {
        return switch (sign) {
            case NONE -> new Vector3f(-1, -1, -1);
            case SPOT -> new Vector3f(0.42f, -1, -1);
            case BAR -> new Vector3f(-1, 0.2f, -1);
            case CROSS -> new Vector3f(-1, 0.15f, 0.15f);
        };
    }
}

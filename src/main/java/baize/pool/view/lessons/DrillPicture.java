package baize.pool.view.lessons;

import baize.hall.Rgb;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.PocketSpec;
import baize.pool.physics.Point;
import baize.pool.physics.Shot;
import baize.pool.physics.TableSpec;
import baize.pool.practice.Goal;
import baize.pool.practice.Zone;
import baize.pool.rules.Layout;
import baize.pool.table.BallSetLook;
import baize.pool.view.table.EquipmentSettings;
import baize.shell.Settings;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A table from above with its head at the left: the balls, what a goal marks, and the paths of some shots. */
final class DrillPicture extends PaintedWidget {
    // As shares of the picture's width.
    private static final float RAIL = 0.025f;
    private static final float LEAST_BALL = 0.021f;

    /** In UI units. Pictures wider than this show the balls nearer to their size. */
    private static final float SMALL = 200;

    private static final ColorRGBA WOOD = Theme.rgb(0x4A2A18, 1);
    private static final ColorRGBA POCKET = Theme.rgb(0x0A0807, 1);
    private static final ColorRGBA ZONE = Theme.rgb(0x7FE3FF, 0.9f);
    private static final ColorRGBA CUE_PATH = Theme.rgb(0xFFFFFF, 0.8f);
    private static final ColorRGBA OBJECT_PATH = Theme.rgb(0xFFDF8E, 0.7f);

    private record Scene(Setup setup, Layout balls, List<Goal> goals, List<Shot> shots) {}

    private final Settings settings;
    private final float rail;
    private final float span;
    private @Nullable Scene scene;

    DrillPicture(Settings settings, float width) {
        super(width, width * (0.5f + RAIL));
        this.settings = settings;
        rail = width * RAIL;
        span = width - 2 * rail;
    }

    DrillPicture showing(Setup setup, Layout balls, List<Goal> goals, List<Shot> shots) {
        scene = new Scene(setup, balls, goals, shots);
        return this;
    }

    @Override
    protected Object appearance() {
        return Optional.ofNullable(scene);
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        if (scene == null) {
            return;
        }
        TableSpec table = scene.setup.table().spec();
        float scale = (float) (span / table.length());
        float radius = width > SMALL ? 1.3f * scale * (float) table.ballRadius() : width * LEAST_BALL;
        ColorRGBA cloth =
                Theme.rgb(settings.get(EquipmentSettings.CLOTH).colourOn(table).packed(), 1);
        shapes.rectangle(0, 0, width, height, 1.5f * rail, WOOD)
                .rectangle(
                        rail, rail, span, height - 2 * rail, 1, cloth.mult(0.8f).setAlpha(1));
        for (PocketSpec pocket : table.pockets()) {
            Vector2f at = place(table, pocket.mouth().middle());
            boolean marked = scene.goals.stream().anyMatch(goal -> goal.pocket() == pocket.pocket());
            shapes.disc(at.x, at.y, (marked ? 1.3f : 1) * rail, marked ? Theme.ACCENT : POCKET);
        }
        for (Goal goal : scene.goals) {
            for (Zone zone : goal.zones()) {
                Vector2f at = place(table, zone.centre());
                shapes.ring(at.x, at.y, scale * (float) zone.radius(), 1, ZONE);
            }
        }
        scene.shots.forEach(shot -> paintPaths(shapes, table, shot));
        BallSetLook looks = EquipmentSettings.balls(settings, scene.setup.game());
        for (Ball ball : scene.balls.balls()) {
            Vector2f at = place(table, ball.position());

            Rgb colour = looks.ball(ball.id()).colour(settings.get(Settings.COLOUR_BLIND));
            shapes.disc(at.x, at.y, radius + 0.6f, POCKET).disc(at.x, at.y, radius, Theme.rgb(colour.packed(), 1));
        }
    }

    private void paintPaths(ShapeBatch shapes, TableSpec table, Shot shot) {
        for (Ball ball : shot.balls()) {
            if (ball.id() == Ball.CUE
                    || ball.isPocketed()
                    || ball.id() == shot.firstContact().orElse(Ball.CUE)) {
                List<Point> path = shot.path(ball.id(), 0, shot.duration());
                for (int i = 1; i < path.size(); i++) {
                    Vector2f from = place(table, path.get(i - 1));
                    Vector2f to = place(table, path.get(i));
                    shapes.line(from.x, from.y, to.x, to.y, 1.2f, ball.id() == Ball.CUE ? CUE_PATH : OBJECT_PATH);
                }
            }
        }
    }

    private Vector2f place(TableSpec table, Point point) {
        double scale = span / table.length();
        return new Vector2f(rail + (float) (scale * point.y()), rail + (float) (scale * (table.width() - point.x())));
    }
}

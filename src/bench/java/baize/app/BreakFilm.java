package baize.app;

import baize.pool.match.Level;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.rules.Table;
import baize.pool.view.PoolMode;
import baize.pool.view.camera.CameraState;
import baize.pool.view.session.PoolOptions;
import baize.pool.view.turn.TurnState;
import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import baize.ui.FramePixels;
import baize.ui.Quality;
import com.jme3.app.SimpleApplication;
import com.jme3.math.FastMath;
import com.jme3.system.NanoTimer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Films the README's break as numbered pictures in target/film, at its true speed however slowly they are drawn. */
public final class BreakFilm implements UnattendedJob {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int FRAMES_A_SECOND = 25;
    private static final int STRIKE_FRAME = 15;
    private static final int FRAMES = 135;
    private static final Path FOLDER = Path.of("target", "film");

    /** Below zero, the scene is still settling. */
    private int frame = -10;

    /** The one argument is the match's seed. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(FOLDER);
        PoolOptions match = new PoolOptions(null, Physics.REAL, Table.TOURNAMENT, Level.HUMAN, Long.valueOf(args[0]));
        Launcher.run(
                new LaunchOptions(null, new WindowSize(WIDTH, HEIGHT), Quality.HIGH, new BreakFilm()),
                System.err::println,
                services -> new PoolMode(services.profile(), match));
    }

    @Override
    public Optional<ScreenshotView> view() {
        return Optional.empty();
    }

    @Override
    public void beforeFrame(SimpleApplication app, ModeState mode, float tpf) {
        TurnState turn = app.getStateManager().getState(TurnState.class);
        if (turn.prompt().isPresent() && frame < 0) {
            turn.play(Move.Choose.of(
                    turn.match().referee().choices(turn.position()).get(0)));
        } else if (frame < 0) {
            app.setTimer(new NanoTimer() {
                @Override
                public float getTimePerFrame() {
                    return 1f / FRAMES_A_SECOND;
                }
            });
            app.getStateManager()
                    .getState(CameraState.class)
                    .showTableFrom(140 * FastMath.DEG_TO_RAD, 26 * FastMath.DEG_TO_RAD);
        } else if (frame == STRIKE_FRAME) {
            turn.strike();
        }
    }

    @Override
    public boolean afterFrame(SimpleApplication app, ModeState mode) {
        if (frame == -1 && !WindowViewState.isSettledIn(app)) {
            return false;
        }
        if (++frame > 0) {
            try {
                ImageIO.write(
                        FramePixels.read(app.getRenderer(), null, WIDTH, HEIGHT),
                        "png",
                        FOLDER.resolve("%03d.png".formatted(frame)).toFile());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return frame == FRAMES;
    }
}

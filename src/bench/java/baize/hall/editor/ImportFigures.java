package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.view.HallState;
import baize.obj.TerrainFile;
import baize.testing.GameWindow;
import com.jme3.app.state.AbstractAppState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * What imports cost the editor's window, under Xvfb: the frame rate with and without a 30,000-line model in view, and
 * the frames drawn while a million triangles load.
 */
public final class ImportFigures {
    /** With v, vt and vn this makes a file of just over 30,000 lines. */
    private static final int SMALL_TRIANGLES = 12_000;

    private static final int ROUNDS = 5;
    private static final long ROUND_MILLIS = 2500;

    private ImportFigures() {}

    /** Notes how long each frame took, and whether the editor was busy with a file during it. */
    static final class FrameLog extends AbstractAppState {
        final ArrayList<Float> idle = new ArrayList<>();
        final ArrayList<Float> busy = new ArrayList<>();
        private final EditorState editor;

        FrameLog(EditorState editor) {
            this.editor = editor;
        }

        @Override
        public void update(float tpf) {
            (editor.isSettled() ? idle : busy).add(1000 * tpf);
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path small = TerrainFile.of(SMALL_TRIANGLES).toAbsolutePath();
        Path large = TerrainFile.of(1_000_000).toAbsolutePath();
        Path home = Files.createTempDirectory("baize");
        try (GameWindow game = GameWindow.start(home, "edit", "--quality", "low")) {
            game.keepPainting();
            game.ask(app -> {
                app.getContext().getSettings().setFrameRate(-1);
                return app.getStateManager().attach(new FrameLog(GameWindow.state(app, EditorState.class)));
            });
            compareFrameRates(game, small);
            watchImport(game, large);
        } finally {
            PathUtils.deleteDirectory(home);
        }
    }

    /** Undo and redo alternate the two halls, so that a busy machine slows both alike. */
    private static void compareFrameRates(GameWindow game, Path model) throws IOException, InterruptedException {
        startImport(game, model);
        game.awaitText("Imported");
        game.click("Lamp");
        List<Float> with = new ArrayList<>();
        List<Float> without = new ArrayList<>();
        for (int round = 0; round < 2 * ROUNDS; round++) {
            game.key(round % 2 == 0 ? "ctrl+z" : "ctrl+y");
            takeIdleFrames(game);
            Thread.sleep(ROUND_MILLIS);
            int things = game.ask(app ->
                    GameWindow.state(app, HallState.class).hall().things().size());
            (things > Hall.standard().things().size() ? with : without).addAll(takeIdleFrames(game));
        }
        try (Stream<String> lines = Files.lines(model)) {
            System.out.printf(
                    Locale.ROOT,
                    "plain hall %.1f fps; with a model of %d lines %.1f fps, which is %.0f%% of it%n",
                    fps(without),
                    lines.count(),
                    fps(with),
                    100 * fps(with) / fps(without));
        }
    }

    private static void watchImport(GameWindow game, Path model) throws InterruptedException {
        game.ask(app -> {
            GameWindow.state(app, FrameLog.class).busy.clear();
            return true;
        });
        startImport(game, model);
        while (!game.<Boolean>ask(
                app -> GameWindow.state(app, EditorState.class).isSettled())) {
            takeIdleFrames(game);
            Thread.sleep(300);
        }
        game.frames(3);
        List<Float> after = takeIdleFrames(game);
        List<Float> during = game.ask(app -> GameWindow.state(app, FrameLog.class).busy);
        System.out.printf(
                Locale.ROOT,
                "a million triangles: %.1f s, at %.1f fps; longest frame %.0f ms while loading, %.0f ms on arrival%n",
                during.size() / fps(during),
                fps(during),
                Collections.max(during),
                Collections.max(after));
    }

    private static void startImport(GameWindow game, Path model) {
        game.key("ctrl+i");
        game.type(model.toString());
        game.key("Return");
    }

    private static List<Float> takeIdleFrames(GameWindow game) {
        return game.ask(app -> {
            FrameLog log = GameWindow.state(app, FrameLog.class);
            ArrayList<Float> frames = new ArrayList<>(log.idle);
            log.idle.clear();
            return frames;
        });
    }

    private static double fps(List<Float> millis) {
        return 1000 / millis.stream().mapToDouble(Float::doubleValue).average().orElseThrow();
    }
}

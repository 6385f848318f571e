package baize.app;

import baize.shell.ModeState;
import baize.shell.ScreenshotView;
import baize.store.AtomicFiles;
import baize.ui.FramePixels;
import com.jme3.app.SimpleApplication;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Saves one settled frame as a PNG. */
public final class Screenshot implements UnattendedJob {
    /** Panels need a frame or two to find their sizes. */
    private static final int SETTLED_FRAMES = 4;

    private final ScreenshotView view;
    private final Path file;
    private int settledFrames;

    public Screenshot(ScreenshotView view, Path file) {
        this.view = view;
        this.file = file;
    }

    @Override
    public Optional<ScreenshotView> view() {
        return Optional.of(view);
    }

    @Override
    public void beforeFrame(SimpleApplication app, ModeState mode, float tpf) {}

    @Override
    public boolean afterFrame(SimpleApplication app, ModeState mode) {
        settledFrames = mode.isSettled() && WindowViewState.isSettledIn(app) ? settledFrames + 1 : 0;
        if (settledFrames < SETTLED_FRAMES) {
            return false;
        }
        BufferedImage picture = FramePixels.read(
                app.getRenderer(),
                null,
                app.getCamera().getWidth(),
                app.getCamera().getHeight());
        try {
            AtomicFiles.write(file, out -> ImageIO.write(picture, "png", out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }
}

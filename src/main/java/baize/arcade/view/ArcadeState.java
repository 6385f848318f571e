package baize.arcade.view;

import baize.arcade.game.Aim;
import baize.arcade.game.Level;
import baize.arcade.game.Progress;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.view.ArcadeSounds.Sound;
import baize.shell.Controls;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.PointerListener;
import baize.shell.ScreenshotView;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.sound.SoundPlayer;
import baize.store.BadInputException;
import baize.ui.Dialog;
import baize.ui.FileChooser;
import com.jme3.app.Application;
import com.jme3.input.MouseInput;
import com.jme3.math.Vector2f;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A visit to the arcade: the list of levels or a level in play, and the input for both. */
final class ArcadeState extends ModeState implements ScreenActions {
    /** Seconds. The world drops the rest of a longer frame, so the animations do too. */
    private static final double LONGEST_FRAME = 0.25;

    // What a screenshot or a measurement plays.
    private static final int SHOW_LEVEL = 6;
    private static final Aim SHOW_AIM = new Aim(33, 0.74);
    private static final int SHOW_STEPS = 98;

    private final Shell shell;
    private final Progress progress;
    private final @Nullable Level firstLevel;
    private Textures textures;
    private ScreenPainter painter;
    private SoundPlayer player;
    private ArcadeSounds sounds;
    private LevelList list;
    RoundView roundView;
    private @Nullable ResultCard result;
    private boolean showingLevels;
    private boolean slow;
    private boolean frozen;

    ArcadeState(Shell shell, Progress progress, @Nullable Level firstLevel) {
        super(shell);
        this.shell = shell;
        this.progress = progress;
        this.firstLevel = firstLevel;
    }

    @Override
    protected void initialize(Application app) {
        textures = new Textures();
        painter = new ScreenPainter(
                app.getAssetManager(), textures, shell.screen().canvas());
        player = new SoundPlayer(app, () -> shell.profile().settings().get(Settings.VOLUME));
        sounds = new ArcadeSounds(player);
        list = new LevelList(painter, progress, this);
        showingLevels = firstLevel == null;
        roundView = new RoundView(
                firstLevel == null ? Level.builtIn(progress.nextLevel()) : firstLevel, painter, sounds, this);
        keys().listen(new Pointer());
        keys().onPress(ArcadeKeys.ACT, this::act);
        keys().onPress(ArcadeKeys.SLOW, this::toggleSlow);
        keys().onPress(ArcadeKeys.RETRY, this::retry);
        keys().onPress(ArcadeKeys.LEVELS, this::showLevels);
    }

    @Override
    protected void cleanup(Application app) {
        // A player who leaves while the last tower is still falling has won all the same.
        saveWin();
        player.close();
        textures.close();
    }

    @Override
    public void update(float tpf) {
        UiRectangle screen = screen();
        boolean paused = shell.screen().hasDialog();
        double seconds = Math.min(tpf, LONGEST_FRAME);
        Controls controls = shell.controls();
        if (!showingLevels) {
            roundView.sling.steer(
                    controls.axis(ArcadeKeys.LOWER, ArcadeKeys.HIGHER),
                    controls.axis(ArcadeKeys.SOFTER, ArcadeKeys.HARDER),
                    seconds);
        }
        roundView.advance(screen, paused || frozen ? 0 : seconds, slow);
        if (showingLevels) {
            roundView.drawScenery(screen);
            list.draw(roundView.buttons, screen, roundView.clock());
        } else {
            drawPlay(screen, seconds);
        }
        roundView.buttons.endFrame(paused || shell.profile().unattended() ? null : toUnits(controls.pointer()));
        painter.endFrame();
        sounds.endFrame();
    }

    private void drawPlay(UiRectangle screen, double seconds) {
        Round round = roundView.round;
        if (round.isOver() && result == null) {
            int formerBest = progress.best(round.level().number()).score();
            saveWin();
            result = new ResultCard(round, formerBest, star -> sounds.play(Sound.STAR, 1 + 0.25 * star));
            sounds.play(round.phase() == Round.Phase.WON ? Sound.WON : Sound.LOST, 1);
        }
        roundView.draw(
                screen,
                round.level().number() == 1
                        && progress.stars() == 0
                        && !shell.profile().unattended());
        roundView.hud.draw(screen, frozen ? 1 : seconds, slow, this::toggleSlow);
        if (result != null) {
            result.draw(painter, roundView.buttons, this, screen, seconds);
        }
    }

    /** Saves the round if its last target is down and that has not been done yet. */
    private void saveWin() {
        Round round = roundView.round;
        if (result != null
                || round.targetsLeft() > 0
                || !round.level().isBuiltIn()
                || shell.profile().unattended()) {
            return;
        }
        while (!round.isOver()) {
            round.world().step();
        }
        progress.recordWin(round.level().number(), round.score(), round.level().starsFor(round.score()));
    }

    private UiRectangle screen() {
        return new UiRectangle(
                0,
                0,
                Math.max(1, shell.screen().width()),
                Math.max(1, shell.screen().height()));
    }

    private Vec toUnits(Vector2f pixel) {
        return new Vec(pixel.x, pixel.y).times(1 / shell.screen().scale());
    }

    private void toggleSlow() {
        slow = !slow;
    }

    private void act() {
        if (showingLevels) {
            play(Level.builtIn(progress.nextLevel()));
        } else if (roundView.round.phase() == Round.Phase.WON) {
            next();
        } else if (roundView.round.phase() == Round.Phase.LOST) {
            retry();
        } else {
            roundView.sling.act();
        }
    }

    @Override
    public void play(Level level) {
        saveWin();
        textures.dropBodies();
        roundView = new RoundView(level, painter, sounds, this);
        roundView.camera.update(roundView.round, screen(), 0);
        result = null;
        showingLevels = false;
    }

    /** A player's level is read again, so that its author sees each change at once. */
    @Override
    public void retry() {
        Level level = roundView.round.level();
        if (showingLevels) {
            return;
        }
        if (level.isBuiltIn() || !openFile(Path.of(level.scene().source()))) {
            play(level);
        }
    }

    @Override
    public void next() {
        int number = roundView.round.level().number();
        if (number > 0 && number < Level.COUNT) {
            play(Level.builtIn(number + 1));
        } else {
            showLevels();
        }
    }

    @Override
    public void showLevels() {
        saveWin();
        play(Level.builtIn(progress.nextLevel()));
        showingLevels = true;
    }

    @Override
    public void openOwnLevel() {
        FileChooser.open(shell.screen(), "Open a level", Path.of("").toAbsolutePath(), List.of("json"), this::openFile);
    }

    private boolean openFile(Path file) {
        try {
            play(Level.read(file));
            return true;
        } catch (BadInputException e) {
            shell.screen().alert("The level cannot be opened", String.valueOf(e.getMessage()));
            return false;
        }
    }

    @Override
    public void openMenu() {
        shell.openMenu();
    }

    @Override
    public void leave() {
        shell.go(Place.POOL);
    }

    @Override
    public boolean cancel() {
        return roundView.sling.cancel();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        if (!showingLevels) {
            menu.add(menu.closing("Start the level again", this::retry), menu.closing("All levels", this::showLevels));
        }
        menu.add(menu.closing("Open a level…", this::openOwnLevel));
    }

    @Override
    public boolean fileDropped(Path file) {
        boolean level = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        if (level) {
            openFile(file);
        }
        return level;
    }

    /** Stops time a moment after a bird has struck. */
    @Override
    public void stage(ScreenshotView view) {
        play(Level.builtIn(SHOW_LEVEL));
        roundView.camera.stopFollowing();
        roundView.sling.launch(SHOW_AIM);
        for (int i = 0; i < SHOW_STEPS; i++) {
            roundView.advance(screen(), World.STEP, false);
        }
        frozen = true;
    }

    @Override
    public void demonstrate(float tpf) {
        frozen = false;
        if (showingLevels || roundView.round.isOver()) {
            play(showingLevels ? Level.builtIn(SHOW_LEVEL) : roundView.round.level());
        } else if (roundView.round.phase() == Round.Phase.AIMING) {
            roundView.sling.launch(SHOW_AIM);
        }
    }

    /** Hands the pointer to the world, and keeps for the camera and the bird what no body wants. */
    private final class Pointer implements PointerListener {
        private boolean panning;

        @Override
        public void pressed(int button, Vector2f pixel) {
            if (button != MouseInput.BUTTON_LEFT) {
                roundView.sling.cancel();
                panning = !showingLevels;
            } else if (!roundView.round.world().press(toWorld(pixel))) {
                panning = !showingLevels && !roundView.round.canUseAbility();
                roundView.round.useAbility();
            }
            if (showingLevels) {
                // The hidden sling lies under the list.
                roundView.sling.cancel();
            }
        }

        @Override
        public void moved(Vector2f pixel, Vector2f movement) {
            roundView.round.world().drag(toWorld(pixel));
            if (panning && roundView.round.phase() == Round.Phase.AIMING) {
                roundView.camera.dragBy(toUnits(movement).x());
            }
        }

        @Override
        public void released(int button, Vector2f pixel) {
            panning = false;
            if (button == MouseInput.BUTTON_LEFT) {
                roundView.round.world().release(toWorld(pixel));
            }
        }

        @Override
        public void wheeled(float notches) {
            roundView.camera.zoomBy(notches);
        }

        @Override
        public void interrupted() {
            panning = false;
            roundView.sling.cancel();
        }

        private Vec toWorld(Vector2f pixel) {
            return roundView.camera.toWorld(toUnits(pixel));
        }
    }
}

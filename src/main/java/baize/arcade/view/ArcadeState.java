package baize.arcade.view;

import baize.arcade.game.Advice;
import baize.arcade.game.Aim;
import baize.arcade.game.Level;
import baize.arcade.game.OwnLevels;
import baize.arcade.game.Progress;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.view.ArcadeSounds.Sound;
import baize.arcade.view.editor.Draft;
import baize.arcade.view.editor.EditorKeys;
import baize.arcade.view.editor.LevelDialogs;
import baize.arcade.view.editor.LevelEditor;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.Textures;
import baize.arcade.view.paint.UiRectangle;
import baize.shell.Controls;
import baize.shell.KeyBinding;
import baize.shell.ModeState;
import baize.shell.Place;
import baize.shell.PointerListener;
import baize.shell.ScreenshotView;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.sound.SoundPlayer;
import baize.store.BadInputException;
import baize.store.FileErrors;
import baize.ui.Dialog;
import com.jme3.app.Application;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A visit to the arcade: the list of levels, a level in play or the editor, and the input for each. */
final class ArcadeState extends ModeState implements ScreenActions {
    /** Seconds. The world drops the rest of a longer frame, so the animations do too. */
    private static final double LONGEST_FRAME = 0.25;

    // What a screenshot or a measurement plays.
    private static final int SHOW_LEVEL = 7;
    private static final Aim SHOW_AIM = new Aim(33, 0.74);
    private static final int SHOW_STEPS = 98;

    private static final int MOST_ADVICE = 2;

    private enum Page {
        LIST,
        PLAY,
        EDITOR
    }

    private final Shell shell;
    private final ArcadeSession session;
    private final Progress progress;
    private final @Nullable Level firstLevel;
    private Textures textures;
    private ScreenPainter painter;
    private SoundPlayer player;
    private ArcadeSounds sounds;
    private LevelList list;
    RoundView roundView;
    private @Nullable ResultCard result;
    /** There while a draft is edited or tested. */
    @Nullable
    LevelEditor editor;

    private Page page = Page.PLAY;
    private boolean slow;
    private boolean frozen;

    ArcadeState(Shell shell, ArcadeSession session, @Nullable Level firstLevel) {
        super(shell);
        this.shell = shell;
        this.session = session;
        progress = session.progress;
        this.firstLevel = firstLevel;
    }

    @Override
    protected void initialize(Application app) {
        textures = new Textures();
        painter = new ScreenPainter(
                app.getAssetManager(), textures, shell.screen().canvas());
        player = new SoundPlayer(app, () -> shell.profile().settings().get(Settings.VOLUME));
        sounds = new ArcadeSounds(player);
        list = new LevelList(shell.screen(), painter, session, this);
        roundView = new RoundView(
                firstLevel == null ? Level.builtIn(progress.nextLevel()) : firstLevel,
                shell.screen(),
                painter,
                sounds,
                this);
        keys().listen(new Pointer());
        keys().onPress(ArcadeKeys.ACT, this::act);
        keys().onPress(ArcadeKeys.SLOW, this::toggleSlow);
        keys().onPress(ArcadeKeys.RETRY, this::retry);
        keys().onPress(ArcadeKeys.LEVELS, this::showLevels);
        for (KeyBinding key : EditorKeys.ALL) {
            keys().onPress(key, () -> shownEditor().ifPresent(shown -> shown.press(key)));
        }
        nudgeOn(ArcadeKeys.HIGHER, new Vec(0, 1));
        nudgeOn(ArcadeKeys.LOWER, new Vec(0, -1));
        nudgeOn(ArcadeKeys.HARDER, new Vec(-1, 0));
        nudgeOn(ArcadeKeys.SOFTER, new Vec(1, 0));
        if (session.draft != null) {
            edit(session.draft);
        } else if (firstLevel == null) {
            turnTo(Page.LIST);
            list.show(false);
        } else if (!firstLevel.isBuiltIn() && !shell.profile().unattended()) {
            keep(firstLevel);
            advise(firstLevel);
        }
    }

    /** The editor borrows the keys that aim, since a mode has one binding to a key. */
    private void nudgeOn(KeyBinding key, Vec direction) {
        keys().onPress(key, () -> shownEditor().ifPresent(shown -> shown.nudge(direction)));
    }

    private Optional<LevelEditor> shownEditor() {
        return Optional.ofNullable(page == Page.EDITOR ? editor : null);
    }

    private void turnTo(Page next) {
        shownEditor().ifPresent(LevelEditor::hide);
        list.hide();
        page = next;
        shownEditor().ifPresent(LevelEditor::show);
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
        if (page == Page.EDITOR) {
            shownEditor().ifPresent(shown -> shown.draw(screen, seconds));
            painter.endFrame();
            return;
        }
        if (page == Page.PLAY) {
            roundView.sling.steer(
                    controls.axis(ArcadeKeys.LOWER, ArcadeKeys.HIGHER),
                    controls.axis(ArcadeKeys.SOFTER, ArcadeKeys.HARDER),
                    seconds);
        }
        roundView.advance(screen, paused || frozen ? 0 : seconds, slow);
        if (page == Page.LIST) {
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
            int formerBest = isTesting() ? 0 : progress.best(round.level().id()).score();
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
                || page != Page.PLAY
                || isTesting()
                || shell.profile().unattended()) {
            return;
        }
        while (!round.isOver()) {
            round.world().step();
        }
        progress.recordWin(round.level().id(), round.score(), round.level().starsFor(round.score()));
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
        if (page == Page.EDITOR) {
            return;
        }
        if (page == Page.LIST) {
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
        roundView = new RoundView(level, shell.screen(), painter, sounds, this);
        roundView.camera.update(roundView.round, screen(), 0);
        result = null;
        turnTo(Page.PLAY);
    }

    /** A level's file is read again, so that one who writes it by hand sees each change at once. */
    @Override
    public void retry() {
        if (page != Page.PLAY) {
            return;
        }
        Level level = roundView.round.level();
        Level again = level.isBuiltIn() || isTesting()
                ? level
                : read(Path.of(level.scene().source())).filter(this::isPlayable).orElse(level);
        play(again);
        if (!again.id().equals(level.id())) {
            advise(again);
        }
    }

    @Override
    public void next() {
        int number = roundView.round.level().number();
        if (isTesting()) {
            editThis();
        } else if (number > 0 && number < Level.COUNT) {
            play(Level.builtIn(number + 1));
        } else {
            showLevels();
        }
    }

    @Override
    public void showLevels() {
        boolean own = editor != null || !roundView.round.level().isBuiltIn();
        leaveDraft(() -> {
            play(Level.builtIn(progress.nextLevel()));
            turnTo(Page.LIST);
            list.show(own);
        });
    }

    private void leaveDraft(Runnable then) {
        session.dialogs.leave(shell.screen(), session.draft, () -> {
            if (editor != null) {
                // A round under test must not be taken for a real one.
                turnTo(Page.LIST);
            }
            editor = null;
            session.draft = null;
            then.run();
        });
    }

    @Override
    public void edit(Draft draft) {
        saveWin();
        session.draft = draft;
        editor = new LevelEditor(shell, painter, draft, session.dialogs, this::play, this::showLevels);
        turnTo(Page.EDITOR);
    }

    @Override
    public void editThis() {
        Level level = roundView.round.level();
        if (isTesting()) {
            turnTo(Page.EDITOR);
        } else {
            edit(draftOf(level));
        }
    }

    private Draft draftOf(Level level) {
        Consumer<String> warn = shell.screen()::warn;
        return (level.isBuiltIn() ? Optional.<OwnLevels.Kept>empty() : keep(level))
                .map(kept -> Draft.of(kept, session.ownLevels, warn))
                .orElseGet(() -> Draft.copyOf(level, session.ownLevels, warn));
    }

    @Override
    public boolean isTesting() {
        return editor != null;
    }

    @Override
    public void openOwnLevel() {
        session.dialogs.chooseLevel(shell.screen(), this::openFile);
    }

    private void openFile(Path file) {
        read(file)
                .ifPresent(level -> leaveDraft(() -> {
                    if (level.hasTarget()) {
                        play(level);
                        keep(level);
                        advise(level);
                    } else {
                        edit(draftOf(level));
                        shell.screen().toast(level.name() + " has no target yet, so it opens in the editor.");
                    }
                }));
    }

    private Optional<Level> read(Path file) {
        try {
            return Optional.of(Level.readUnfinished(file));
        } catch (BadInputException e) {
            shell.screen().alert("The level cannot be opened", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private boolean isPlayable(Level level) {
        if (!level.hasTarget()) {
            advise(level);
        }
        return level.hasTarget();
    }

    private Optional<OwnLevels.Kept> keep(Level level) {
        try {
            return Optional.of(session.ownLevels.keep(level));
        } catch (IOException e) {
            shell.screen().warn("The level cannot be kept among yours. " + FileErrors.describe(e) + ".");
            return Optional.empty();
        }
    }

    private void advise(Level level) {
        Advice.on(level).stream()
                .limit(MOST_ADVICE)
                .forEach(advice -> shell.screen().warn(advice.text()));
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
        if (page == Page.EDITOR) {
            return shownEditor().filter(LevelEditor::cancel).isPresent();
        }
        if (roundView.sling.cancel()) {
            return true;
        }
        if (isTesting()) {
            editThis();
        }
        return isTesting();
    }

    @Override
    public void addMenuEntries(Dialog menu) {
        if (page == Page.PLAY) {
            menu.add(menu.closing("Start the level again", this::retry));
        }
        if (page != Page.LIST) {
            menu.add(menu.closing("All levels", this::showLevels));
        }
        menu.add(menu.closing("Open a level…", this::openOwnLevel));
    }

    @Override
    public boolean fileDropped(Path file) {
        if (LevelDialogs.isLevel(file)) {
            shell.screen().closeDialogs();
            openFile(file);
        } else if (LevelDialogs.isPicture(file)) {
            shownEditor()
                    .ifPresentOrElse(
                            shown -> shown.addPicture(file),
                            () -> shell.screen().toast("Drop a picture on the level editor, and it becomes a piece."));
        }
        return LevelDialogs.isLevel(file) || LevelDialogs.isPicture(file);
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
        if (page != Page.PLAY || roundView.round.isOver()) {
            play(page != Page.PLAY ? Level.builtIn(SHOW_LEVEL) : roundView.round.level());
        } else if (roundView.round.phase() == Round.Phase.AIMING) {
            roundView.sling.launch(SHOW_AIM);
        }
    }

    /** Hands the pointer to the editor or to the round. */
    private final class Pointer implements PointerListener {
        private PointerListener receiver() {
            return shownEditor().map(LevelEditor::pointer).orElse(roundView.pointer);
        }

        @Override
        public void pressed(int button, Vector2f pixel) {
            receiver().pressed(button, pixel);
            if (page == Page.LIST) {
                // The hidden sling lies beside the list.
                roundView.pointer.interrupted();
            }
        }

        @Override
        public void moved(Vector2f pixel, Vector2f movement) {
            receiver().moved(pixel, movement);
        }

        @Override
        public void released(int button, Vector2f pixel) {
            receiver().released(button, pixel);
        }

        @Override
        public void wheeled(float notches) {
            receiver().wheeled(notches);
        }

        @Override
        public void interrupted() {
            receiver().interrupted();
        }
    }
}

package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.view.editor.Draft;

/** What the screens' buttons can ask for. */
interface ScreenActions {
    void play(Level level);

    void retry();

    /** Goes on from a won level: to the next, or after the last to the list. */
    void next();

    void showLevels();

    void openOwnLevel();

    void edit(Draft draft);

    /** Edits the level in play: the draft under test, one of the player's own, or else a copy. */
    void editThis();

    /** Whether the level in play came from the editor. */
    boolean isTesting();

    void openMenu();

    void leave();
}

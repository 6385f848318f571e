package baize.arcade.view;

import baize.arcade.game.Level;

/** What the screens' buttons can ask for. */
interface ScreenActions {
    void play(Level level);

    void retry();

    /** Goes on from a won level: to the next, or after the last to the list. */
    void next();

    void showLevels();

    void openOwnLevel();

    void openMenu();

    void leave();
}

package baize.arcade.view;

import baize.arcade.game.OwnLevels;
import baize.arcade.game.Progress;
import baize.arcade.view.editor.Draft;
import baize.arcade.view.editor.LevelDialogs;
import baize.shell.Profile;
import org.jspecify.annotations.Nullable;

/** What outlives a visit to the arcade. */
final class ArcadeSession {
    final Progress progress;
    final OwnLevels ownLevels;
    final LevelDialogs dialogs = new LevelDialogs();
    /** The level that is being edited or tested. The next visit opens on it. */
    @Nullable
    Draft draft;

    ArcadeSession(Profile profile) {
        progress = new Progress(profile.home(), profile.warn());
        ownLevels = new OwnLevels(profile.home(), profile.warn());
    }
}

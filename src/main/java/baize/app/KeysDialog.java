package baize.app;

import baize.shell.Chord;
import baize.shell.Controls;
import baize.shell.KeyBinding;
import baize.shell.Mode;
import baize.shell.Shell;
import baize.shell.ShellKeys;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.input.KeyInput;
import com.simsilica.lemur.Panel;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The help: what the mouse and each key do in a mode. Clicking a key rebinds it, and keys that clash are marked. */
final class KeysDialog {
    private static final float COLUMN_WIDTH = 335;
    private static final float KEY_WIDTH = 112;

    private final Controls controls;
    private final Screen screen;
    private final Mode mode;
    private final List<KeyBinding> keys;
    private @Nullable KeyBinding waiting;

    KeysDialog(Shell shell, Mode mode) {
        this.controls = shell.controls();
        this.screen = shell.screen();
        this.mode = mode;
        keys = Stream.concat(mode.keys().stream(), ShellKeys.ALL.stream()).toList();
    }

    void show() {
        new Dialog(screen, "Mouse and keys", 2 * COLUMN_WIDTH + Theme.GAP)
                .add(twoColumns(mode.gestures().stream().map(this::gestureLine).toList()))
                .add(Text.heading("Click a key to change it"))
                .add(twoColumns(keys.stream().map(this::keyLine).toList()))
                .button(new PushButton("Restore the standard keys", controls::restoreStandardKeys))
                .primary("Close", () -> {})
                .show();
    }

    private Box gestureLine(Mode.Gesture gesture) {
        return line(
                Text.body(gesture.how()).colour(Theme.ACCENT).wrap(KEY_WIDTH),
                Text.body(gesture.what().replace("Ctrl", controls.controlKeyName())));
    }

    private Box keyLine(KeyBinding key) {
        PushButton button = new PushButton("", () -> {
                    waiting = key;
                    controls.recordNextKey(chord -> rebind(key, chord));
                })
                .following(() -> isWaitingFor(key) ? "Press a key" : controls.keyName(key))
                .selectedWhen(() -> isWaitingFor(key))
                .compact();
        return line(
                button,
                Text.body("")
                        .following(() -> key.caption()
                                + controls.clash(key)
                                        .map(other -> " (clashes with “" + other.caption() + "”)")
                                        .orElse(""))
                        .colour(() -> controls.clash(key).isPresent() ? Theme.WARNING : Theme.TEXT));
    }

    private void rebind(KeyBinding key, Chord chord) {
        // Esc backs out of rebinding, as it does of everything, except for the key whose standard it is.
        if (chord.code() != KeyInput.KEY_ESCAPE || key.equals(ShellKeys.MENU)) {
            controls.rebind(key, chord);
        }
    }

    private boolean isWaitingFor(KeyBinding key) {
        return controls.isRecording() && key.equals(waiting);
    }

    private static Box line(Panel key, Text meaning) {
        return Box.row(Box.column(key).width(KEY_WIDTH), meaning.wrap(COLUMN_WIDTH - KEY_WIDTH - Theme.GAP))
                .centred();
    }

    private static Box twoColumns(List<Box> lines) {
        Box left = Box.column().gap(1).width(COLUMN_WIDTH);
        Box right = Box.column().gap(1).width(COLUMN_WIDTH);
        for (int i = 0; i < lines.size(); i++) {
            (2 * i < lines.size() ? left : right).add(lines.get(i));
        }
        return Box.row(left, right);
    }
}

package baize.shell;

import baize.store.FileErrors;
import baize.store.Json;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Fader;
import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** The settings file. Entries that this release does not know are kept. Render thread only, once the window is open. */
public final class Settings {
    /** Gain from 0 to 1. */
    public static final Setting<Double> VOLUME = Setting.number("volume", 0.8, 0, 1);
    /** A factor on every turn that the mouse makes. */
    public static final Setting<Double> SENSITIVITY = Setting.number("mouse.sensitivity", 1, 0.2, 3);

    public static final Setting<Boolean> INVERT_X = Setting.flag("mouse.invertX", false);
    public static final Setting<Boolean> INVERT_Y = Setting.flag("mouse.invertY", false);
    public static final Setting<Boolean> COLOUR_BLIND = Setting.flag("colourBlindBalls", false);

    private static final StoredFormat<Stored> FORMAT =
            new StoredFormat<>("settings", 2, Stored.class, 1 << 20, SettingsMigrations::keyDrillsById);

    private record Stored(Map<String, JsonNode> settings) {
        Stored {
            Objects.requireNonNull(settings, "settings");
        }
    }

    private final Path file;
    private final Consumer<String> warn;
    private final Map<String, JsonNode> values = new TreeMap<>();
    private boolean changed;
    private boolean warned;

    public Settings(UserFolder home, Consumer<String> warn) {
        this.file = home.resolve("settings.json");
        this.warn = warn;
        FORMAT.readOrSetAside(file, warn).ifPresent(stored -> values.putAll(stored.settings));
    }

    public <T> T get(Setting<T> setting) {
        return find(setting).orElse(setting.standard());
    }

    /** Empty until the player has chosen. */
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable(values.get(setting.key())).flatMap(setting.parse());
    }

    public <T> void set(Setting<T> setting, T value) {
        JsonNode json = Json.MAPPER.valueToTree(value);
        changed |= !json.equals(values.put(setting.key(), json));
    }

    /** A row of buttons that shows and changes a setting. */
    public <T> Box choice(Setting<T> setting, List<T> options, Function<T, String> caption) {
        return Choices.of(options, caption, () -> get(setting), option -> set(setting, option));
    }

    public Box onOff(Setting<Boolean> setting) {
        return Choices.onOff(() -> get(setting), on -> set(setting, on));
    }

    public Fader slider(Setting<Double> setting, double min, double max, double step) {
        return new Fader(min, max, step, () -> get(setting), value -> set(setting, value));
    }

    /** A mouse movement with the player's sensitivity and inversion applied. */
    public Vector2f turning(Vector2f movement) {
        return new Vector2f(get(INVERT_X) ? -movement.x : movement.x, get(INVERT_Y) ? -movement.y : movement.y)
                .multLocal(get(SENSITIVITY).floatValue());
    }

    /** Writes the file if anything changed. A failure is reported once, and the game goes on. */
    public void save() {
        if (!changed) {
            return;
        }
        changed = false;
        try {
            FORMAT.write(file, new Stored(values));
        } catch (IOException e) {
            if (!warned) {
                warn.accept("Settings cannot be saved. " + FileErrors.describe(e) + ".");
            }
            warned = true;
        }
    }
}

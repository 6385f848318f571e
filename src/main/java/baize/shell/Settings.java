package baize.shell;

import baize.store.FileErrors;
import baize.store.Json;
import baize.store.StoredFile;
import baize.store.StoredFormat;
import baize.store.UserFolder;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.InputField;
import baize.ui.ValueSlider;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.math.Vector2f;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The settings file. Saving writes only what this window has changed, so another window's changes are kept, as are
 * entries that this release does not know. Render thread only, once the window is open.
 */
public final class Settings {
    /** Gain from 0 to 1. */
    public static final Setting<Double> VOLUME = Setting.number("volume", 0.8, 0, 1);
    /** A factor on every turn that the mouse makes. */
    public static final Setting<Double> SENSITIVITY = Setting.number("mouse.sensitivity", 1, 0.2, 3);

    public static final Setting<Boolean> INVERT_X = Setting.flag("mouse.invertX", false);
    public static final Setting<Boolean> INVERT_Y = Setting.flag("mouse.invertY", false);
    public static final Setting<Boolean> COLOUR_BLIND = Setting.flag("colourBlindBalls", false);

    private static final StoredFormat<Stored> FORMAT = new StoredFormat<>(
            "settings", 3, Stored.class, 1 << 20, SettingsMigrations::keyDrillsById, SettingsMigrations::keepFlames);

    private record Stored(
            @JsonSetter(contentNulls = Nulls.SET) Map<String, JsonNode> settings) {
        Stored {
            Objects.requireNonNull(settings, "settings");
        }
    }

    private final StoredFile<Stored> file;
    private final Consumer<String> warn;
    private final Map<String, JsonNode> values = new TreeMap<>();
    private final Map<String, Setting<?>> unsaved = new HashMap<>();
    private boolean warned;

    public Settings(UserFolder home, Consumer<String> warn) {
        this.file = new StoredFile<>(home, "settings.json", FORMAT, warn);
        this.warn = warn;
        file.read().ifPresent(stored -> values.putAll(stored.settings));
        values.forEach((key, value) -> {
            if (value.isNull()) {
                warn.accept(
                        "settings.json: " + key + " is null, so its default applies. Give it a value, or remove it.");
            }
        });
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
        if (!json.equals(values.put(setting.key(), json))) {
            unsaved.put(setting.key(), setting);
        }
    }

    /** Takes the player's choice out of the file, so that the default applies, whatever a later release makes it. */
    public void reset(Setting<?> setting) {
        if (values.remove(setting.key()) != null) {
            unsaved.put(setting.key(), setting);
        }
    }

    /** A row of buttons that shows and changes a setting. */
    public <T> Box choice(Setting<T> setting, List<T> options, Function<T, String> caption) {
        return Choices.of(options, caption, () -> get(setting), option -> set(setting, option));
    }

    /** The same, with every constant of an enum. */
    public <E extends Enum<E>> Box choice(Setting<E> setting, Function<E, String> caption) {
        return choice(setting, List.of(setting.standard().getDeclaringClass().getEnumConstants()), caption);
    }

    /** A field for a whole number. */
    public InputField field(Setting<Long> setting, float width, int min, int max) {
        return InputField.number(
                width, min, max, () -> get(setting).doubleValue(), typed -> set(setting, Math.round(typed)));
    }

    /** A field for a text, which goes back to its default when it is left blank. */
    public InputField field(Setting<String> setting, float width) {
        return new InputField(
                width, () -> get(setting), typed -> set(setting, typed.isBlank() ? setting.standard() : typed));
    }

    public Box onOff(Setting<Boolean> setting) {
        return Choices.onOff(() -> get(setting), on -> set(setting, on));
    }

    public ValueSlider slider(Setting<Double> setting, double min, double max, double step) {
        return new ValueSlider(min, max, step, () -> get(setting), value -> set(setting, value));
    }

    /** A mouse movement with the player's sensitivity and inversion applied. */
    public Vector2f turning(Vector2f movement) {
        return new Vector2f(get(INVERT_X) ? -movement.x : movement.x, get(INVERT_Y) ? -movement.y : movement.y)
                .multLocal(get(SENSITIVITY).floatValue());
    }

    /** Writes the file if anything changed. A failure is reported once, and the next call tries again. */
    public void save() {
        if (unsaved.isEmpty()) {
            return;
        }
        try {
            file.update(stored -> {
                Map<String, JsonNode> merged =
                        new TreeMap<>(stored.map(Stored::settings).orElse(values));
                unsaved.values().forEach(setting -> mergeInto(merged, setting));
                return new Stored(merged);
            });
            unsaved.clear();
        } catch (IOException e) {
            if (!warned) {
                warn.accept("Settings cannot be saved. " + FileErrors.describe(e) + ".");
            }
            warned = true;
        }
    }

    private <T> void mergeInto(Map<String, JsonNode> stored, Setting<T> setting) {
        Optional<T> theirs = Optional.ofNullable(stored.get(setting.key())).flatMap(setting.parse());
        Optional<T> ours = find(setting);
        if (ours.isEmpty()) {
            stored.remove(setting.key());
        } else {
            T merged = theirs.map(value -> setting.merge().apply(value, ours.get()))
                    .orElse(ours.get());
            stored.put(setting.key(), Json.MAPPER.valueToTree(merged));
        }
    }
}

package baize.shell;

/**
 * Something that a key does. Listeners know bindings, never keys, so the player can rebind each.
 *
 * @param id its name in the settings file, such as "pool.strike", which never changes once released
 * @param caption its line in the help
 */
public record KeyBinding(String id, String caption, Chord standard) {
    public static KeyBinding of(String id, String caption, int keyCode) {
        return new KeyBinding(id, caption, new Chord(keyCode, false));
    }

    public static KeyBinding withControl(String id, String caption, int keyCode) {
        return new KeyBinding(id, caption, new Chord(keyCode, true));
    }

    Setting<String> setting() {
        return Setting.text("key." + id, standard.toString());
    }
}

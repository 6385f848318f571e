package baize.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Which keys work each of a mode's bindings, given the player's choices and keyboard. Immutable. */
final class Keymap {
    /**
     * A stored key is a place. One that reads like the standard key means the standard key, wherever its letter is,
     * because version 1 stored them all on restoring. This ending marks one that really is the place.
     */
    private static final String PLACE_SUFFIX = " (place)";

    private final Settings settings;
    private final Keyboard keyboard;
    private final List<KeyBinding> bindings;
    /** The first of a binding's keys is the one to name. */
    private final Map<KeyBinding, List<Chord>> keys = new HashMap<>();

    Keymap(Settings settings, Keyboard keyboard, List<KeyBinding> bindings) {
        this.settings = settings;
        this.keyboard = keyboard;
        this.bindings = bindings;
        List<KeyBinding> moved = new ArrayList<>();
        for (KeyBinding binding : bindings) {
            Optional<Chord> chosen = chosen(binding);
            if (chosen.isPresent() || standardKey(binding).equals(binding.standard())) {
                keys.put(binding, List.of(chosen.orElse(binding.standard())));
            } else {
                moved.add(binding);
            }
        }
        // A letter can land on a key that is taken: a French Z lies on the W of WASD. It then gives way.
        for (KeyBinding binding : moved) {
            if (isFree(standardKey(binding))) {
                keys.put(binding, List.of(standardKey(binding)));
            }
        }
        moved.forEach(binding -> keys.computeIfAbsent(binding, this::spareKey));
        bindings.forEach(this::addMacKey);
    }

    Keyboard keyboard() {
        return keyboard;
    }

    List<KeyBinding> bindings() {
        return bindings;
    }

    List<Chord> keys(KeyBinding binding) {
        return keys.getOrDefault(binding, List.of());
    }

    /** More than one binding can be on a key. */
    List<KeyBinding> on(Chord chord) {
        return bindings.stream()
                .filter(binding -> keys(binding).contains(chord))
                .toList();
    }

    /** A binding and all others that share its key. */
    List<KeyBinding> sharing(KeyBinding binding) {
        return on(namedKey(binding));
    }

    String label(KeyBinding binding) {
        return keyboard.label(namedKey(binding));
    }

    /** Stores a choice, or forgets it if it is the standard key, and returns the new map. */
    Keymap with(KeyBinding binding, Chord chord) {
        if (chord.equals(standardKey(binding)) && (chord.equals(binding.standard()) || isOnlyFor(binding, chord))) {
            settings.reset(binding.setting());
        } else {
            settings.set(binding.setting(), chord.stored() + (chord.equals(binding.standard()) ? PLACE_SUFFIX : ""));
        }
        return new Keymap(settings, keyboard, bindings);
    }

    /** Forgets every choice in this mode, and returns the new map. */
    Keymap withStandardKeys() {
        bindings.forEach(binding -> settings.reset(binding.setting()));
        return new Keymap(settings, keyboard, bindings);
    }

    private Chord namedKey(KeyBinding binding) {
        return keys(binding).stream().findFirst().or(() -> chosen(binding)).orElse(standardKey(binding));
    }

    private Optional<Chord> chosen(KeyBinding binding) {
        String text = settings.get(binding.setting()).strip().toLowerCase(Locale.ROOT);
        if (text.endsWith(PLACE_SUFFIX)) {
            return Chord.parse(text.substring(0, text.length() - PLACE_SUFFIX.length()));
        }
        return Chord.parse(text).filter(chord -> !chord.equals(binding.standard()));
    }

    private Chord standardKey(KeyBinding binding) {
        return binding.followsLetter() ? atItsLetter(binding.standard()) : binding.standard();
    }

    private Chord atItsLetter(Chord chord) {
        return chord.at(keyboard.placeOfLetter(chord.code()));
    }

    /** Its place on a US keyboard if that is free, and otherwise the first free letter. */
    private List<Chord> spareKey(KeyBinding binding) {
        Chord standard = binding.standard();
        Stream<Chord> letters = Keyboard.MAIN_BLOCK.stream()
                .filter(place -> Keyboard.isLetterInUs(keyboard.letterAt(place)))
                .map(standard::at);
        return List.of(Stream.concat(Stream.of(standard), letters)
                .filter(this::isFree)
                .findFirst()
                .orElse(standard));
    }

    private void addMacKey(KeyBinding binding) {
        Chord macKey = binding.macKey();
        if (macKey != null && chosen(binding).isEmpty() && isFree(atItsLetter(macKey))) {
            List<Chord> both = new ArrayList<>(keys(binding));
            both.add(keyboard.mac() ? 0 : both.size(), atItsLetter(macKey));
            keys.put(binding, both);
        }
    }

    private boolean isFree(Chord chord) {
        return on(chord).isEmpty();
    }

    private boolean isOnlyFor(KeyBinding binding, Chord chord) {
        return on(chord).stream().allMatch(binding::equals);
    }
}

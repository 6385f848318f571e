package baize.shell;

import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/**
 * One thing that the player can set, declared by the code that uses it.
 *
 * @param key its name in the settings file, which never changes once released
 * @param parse gives nothing for a stored value that is not valid, so that the default applies
 * @param merge what to store, given the value in the file, which another window may have put there, and this window's
 */
public record Setting<T>(String key, T standard, Function<JsonNode, Optional<T>> parse, BinaryOperator<T> merge) {
    /** A setting whose latest change counts. */
    public Setting(String key, T standard, Function<JsonNode, Optional<T>> parse) {
        this(key, standard, parse, (stored, changed) -> changed);
    }

    public static Setting<Boolean> flag(String key, boolean standard) {
        return new Setting<>(
                key,
                standard,
                json -> Optional.of(json).filter(JsonNode::isBoolean).map(JsonNode::booleanValue));
    }

    public static Setting<Double> number(String key, double standard, double min, double max) {
        return new Setting<>(
                key,
                standard,
                json -> Optional.of(json)
                        .filter(JsonNode::isNumber)
                        .map(number -> Math.max(min, Math.min(max, number.doubleValue()))));
    }

    public static Setting<Long> whole(String key, long standard, long min, long max) {
        return new Setting<>(
                key,
                standard,
                json -> Optional.of(json)
                        .filter(JsonNode::canConvertToLong)
                        .map(number -> Math.max(min, Math.min(max, number.longValue()))));
    }

    /** A best score, which no window's lower one replaces. */
    public static Setting<Long> best(String key, long max) {
        return new Setting<>(key, 0L, whole(key, 0, 0, max).parse(), Math::max);
    }

    public static Setting<String> text(String key, String standard) {
        return new Setting<>(key, standard, json -> Optional.ofNullable(json.textValue()));
    }

    public static <E extends Enum<E>> Setting<E> choice(String key, E standard) {
        return new Setting<>(
                key,
                standard,
                json -> Arrays.stream(standard.getDeclaringClass().getEnumConstants())
                        .filter(value -> Json.MAPPER.valueToTree(value).asText().equalsIgnoreCase(json.asText()))
                        .findFirst());
    }
}

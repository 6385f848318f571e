package baize.shell;

import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/**
 * One thing that the player can set, declared by the code that uses it.
 *
 * @param key its name in the settings file, which never changes once released
 * @param parse gives nothing for a stored value that is not valid, so that the default applies
 */
public record Setting<T>(String key, T standard, Function<JsonNode, Optional<T>> parse) {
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

package baize.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.UncheckedIOException;

/** The one JSON mapper, strict about unknown and repeated fields, and about null for a number, a flag or an element. */
public final class Json {
    /** Thread-safe. An enum, or the name of a subtype, is read in any letter case. */
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_VALUES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .addModule(new SimpleModule().setDeserializerModifier(new OmittedPrimitives()))
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES)
            .addModule(new SimpleModule().setDeserializerModifier(new UnknownFields()))
            .build();

    private Json() {}

    /** {@code value} on one line, as the commands print it. */
    public static String line(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Turns a parser's complaint into "file:line: field: cause". */
    public static BadInputException refusal(Object file, JsonProcessingException error) {
        return JsonErrors.refusal(file, error);
    }

    /** The same for a text of one line, whose {@code place} says all that there is to say. */
    public static BadInputException refusalOfLine(Object place, JsonProcessingException error) {
        return JsonErrors.refusal(place, 0, error);
    }
}

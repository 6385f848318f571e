package baize.store;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.PropertyBindingException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plain words for what the JSON mapper refuses. */
final class JsonErrors {
    private JsonErrors() {}

    /** Turns a parser's complaint into "file:line: field: cause". */
    static BadInputException refusal(Object file, JsonProcessingException error) {
        JsonLocation place = error.getLocation();
        return refusal(file, place == null ? 0 : place.getLineNr(), error);
    }

    /**
     * For a complaint about a whole document. A record complains at its closing bracket, and a converter or a migrated
     * tree at no place, so the field's line is looked up in {@code original}.
     */
    static BadInputException refusal(Object file, JsonMappingException error, byte[] original) throws IOException {
        JsonPointer path = JsonPointer.empty();
        for (JsonMappingException.Reference step : error.getPath()) {
            path = step.getFieldName() == null
                    ? path.appendIndex(step.getIndex())
                    : path.appendProperty(step.getFieldName());
        }
        JsonLocation place = error.getLocation();
        if (error.getCause() instanceof IllegalArgumentException own) {
            return refusal(file, lineOf(path + fieldNamedBy(own.getMessage()), original), error);
        }
        return refusal(
                file,
                place == null || place.getLineNr() < 1 ? lineOf(path.toString(), original) : place.getLineNr(),
                error);
    }

    /** "file:line: message", for a message that begins with the field at fault. */
    static String placed(Object file, @Nullable String message, byte[] original) throws IOException {
        return file + ":" + lineOf(fieldNamedBy(message), original) + ": " + message;
    }

    /** "shots[1]: tracks.0[2]: too early" gives "/shots/1/tracks/0/2/too", of which as much counts as the file has. */
    private static String fieldNamedBy(@Nullable String message) {
        return Stream.of(String.valueOf(message).split(": ", -1))
                .map(part ->
                        "/" + part.split(" ", 2)[0].replaceAll("[.\\[]", "/").replace("]", ""))
                .collect(Collectors.joining());
    }

    /** The line of the field at this pointer, or else of its nearest ancestor. */
    private static int lineOf(String pointer, byte[] original) throws IOException {
        String wanted = pointer + "/";
        int line = 0;
        int longestMatch = 0;
        try (JsonParser parser = Json.MAPPER.createParser(original)) {
            while (parser.nextToken() != null) {
                String here = parser.getParsingContext().pathAsPointer() + "/";
                if (!wanted.startsWith(here)) {
                    parser.skipChildren();
                } else if (here.length() > longestMatch) {
                    longestMatch = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        }
        return line;
    }

    /** Line 0 is left unsaid. */
    static BadInputException refusal(Object file, int lineNumber, JsonProcessingException error) {
        String line = lineNumber > 0 ? ":" + lineNumber : "";
        String field = error instanceof JsonMappingException mapping ? fieldPath(mapping) : "";
        return new BadInputException(file + line + ": " + (field.isEmpty() ? "" : field + ": ") + cause(error), error);
    }

    private static String fieldPath(JsonMappingException error) {
        // The path to an unknown field ends in its name, which the cause gives.
        int depth = error.getPath().size() - (error instanceof PropertyBindingException ? 1 : 0);
        return error.getPath().stream()
                .limit(depth)
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }

    private static String cause(JsonProcessingException error) {
        Throwable inner = error.getCause();
        if (inner instanceof JsonProcessingException syntax) {
            return cause(syntax);
        }
        if (inner instanceof IOException || inner instanceof Error) {
            return FileErrors.reason(inner);
        }
        String complaint = error.getOriginalMessage();
        if (!(error instanceof JsonMappingException) || complaint.startsWith("Trailing token")) {
            return SyntaxAdvice.of(complaint);
        }
        if (error instanceof PropertyBindingException unknown) {
            Collection<Object> known = Objects.requireNonNullElse(unknown.getKnownPropertyIds(), List.of());
            String expected = known.stream().map(String::valueOf).sorted().collect(Collectors.joining(", "));
            return "unknown field " + Json.line(unknown.getPropertyName())
                    + (known.isEmpty() ? "" : "; expected " + expected);
        }
        if (error instanceof InvalidTypeIdException kind) {
            return unknownType(kind);
        }
        if (error instanceof InvalidNullException) {
            return "a value is required, not null";
        }
        if (complaint.startsWith("Missing required")) {
            return "a value is required";
        }
        if (error instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            String found = error instanceof InvalidFormatException bad
                    ? ", not \"" + bad.getValue() + "\""
                    : complaint.startsWith("Cannot map `null`") ? ", not null" : "";
            return "expected " + expectation(mismatch.getTargetType()) + found;
        }
        if (inner instanceof RuntimeException) {
            return validationFailure(inner.getMessage(), inner instanceof NullPointerException);
        }
        if (error instanceof InvalidDefinitionException unfit && unfit.getType() != null) {
            return "expected " + expectation(unfit.getType().getRawClass());
        }
        return "this value cannot be used here";
    }

    private static String unknownType(InvalidTypeIdException error) {
        Class<?> base = error.getBaseType().getRawClass();
        JsonTypeInfo naming = base.getAnnotation(JsonTypeInfo.class);
        JsonSubTypes known = base.getAnnotation(JsonSubTypes.class);
        String field = naming == null ? "type" : naming.property();
        String fault = error.getTypeId() == null
                ? "its " + field + " is missing"
                : "unknown " + field + " " + Json.line(error.getTypeId());
        return known == null
                ? fault
                : Arrays.stream(known.value())
                        .map(JsonSubTypes.Type::name)
                        .collect(Collectors.joining(", ", fault + "; expected ", ""));
    }

    private static String validationFailure(@Nullable String message, boolean absent) {
        if (message == null || (absent && message.startsWith("Cannot "))) {
            return "a required value is missing";
        }
        return absent ? message + " is missing" : message;
    }

    private static String expectation(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(value -> Json.line(value).toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "int", "long", "Integer", "Long" -> "a whole number";
            case "float", "double", "Float", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            default -> "one JSON object";
        };
    }
}

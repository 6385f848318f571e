package baize.cli;

import baize.pool.physics.Simulator;
import baize.pool.rules.Call;
import baize.pool.rules.GameRequest;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the requests of {@code simulate} one by one. It refuses an unknown field or an overlong list on sight: left to
 * itself, Jackson would read the whole list first, and blame a misspelt field on the one that is then missing.
 */
final class SimulateParser extends JsonParserDelegate {
    /** A number in quotes is more likely a script's mistake than its intention. NaN is read, to be refused by name. */
    private static final ObjectMapper MAPPER = new JsonMapper.Builder((JsonMapper) Json.MAPPER.copy())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** The fields of each object, by the name of the field that holds it. */
    private static final Map<String, List<String>> FIELDS = Map.of(
            "", fieldsOf(SimulateRequest.class),
            "balls", fieldsOf(SimulateRequest.BallFields.class),
            "strike", fieldsOf(SimulateRequest.StrikeFields.class),
            "game", fieldsOf(GameRequest.class),
            "call", fieldsOf(Call.class));

    private int requestLine;

    SimulateParser(InputStream in) throws IOException {
        super(MAPPER.createParser(in));
        disable(JsonParser.Feature.AUTO_CLOSE_SOURCE);
    }

    /** The next request, or null at the end of the input. Nothing after the request is waited for. */
    @Nullable
    SimulateRequest nextRequest() throws IOException {
        JsonToken first = nextToken();
        if (first == null) {
            return null;
        }
        if (first != JsonToken.START_OBJECT) {
            throw new JsonParseException(
                    this, "a request is a JSON object, and several follow each other, not in a list");
        }
        requestLine = currentTokenLocation().getLineNr();
        return MAPPER.readValue(this, SimulateRequest.class);
    }

    /** The line on which the last request began. */
    int requestLine() {
        return requestLine;
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        JsonStreamContext context = getParsingContext();
        if (token == JsonToken.FIELD_NAME) {
            String owner = owner(context);
            List<String> known = FIELDS.get(owner);
            if (known != null && !known.contains(currentName())) {
                throw new JsonParseException(
                        this, "unknown field " + Json.line(currentName()) + "; expected " + String.join(", ", known));
            }
        } else if (context.inArray() && context.getEntryCount() > Simulator.MAX_BALLS) {
            throw new JsonParseException(this, "the list is over the limit of " + Simulator.MAX_BALLS + " entries");
        }
        return token;
    }

    private static String owner(JsonStreamContext context) {
        JsonStreamContext parent = context.getParent();
        if (parent.inArray()) {
            return owner(parent);
        }
        return parent.inRoot() ? "" : parent.getCurrentName();
    }

    private static List<String> fieldsOf(Class<?> type) {
        return MAPPER.getDeserializationConfig().introspect(MAPPER.constructType(type)).findProperties().stream()
                .filter(BeanPropertyDefinition::hasConstructorParameter)
                .map(BeanPropertyDefinition::getName)
                .toList();
    }
}

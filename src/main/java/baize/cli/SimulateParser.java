package baize.cli;

import baize.pool.physics.Simulator;
import baize.store.Json;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads the requests of {@code simulate} one by one, and refuses an overlong list before Jackson has read it all. */
final class SimulateParser extends JsonParserDelegate {
    /**
     * A number in quotes is more likely a script's mistake than its intention, while null is how many scripts leave a
     * field out. NaN is read, to be refused by name.
     */
    private static final ObjectMapper MAPPER = new JsonMapper.Builder((JsonMapper) Json.MAPPER.copy())
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .defaultSetterInfo(JsonSetter.Value.empty())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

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
        if (context.inArray()) {
            int limit =
                    "at".equals(context.getParent().getCurrentName()) ? SimulateRequest.MAX_TIMES : Simulator.MAX_BALLS;
            if (context.getEntryCount() > limit) {
                throw new JsonParseException(this, "the list is over the limit of " + limit + " entries");
            }
        }
        return token;
    }
}

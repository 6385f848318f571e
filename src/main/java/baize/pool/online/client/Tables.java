package baize.pool.online.client;

import baize.pool.online.Fault;
import baize.pool.online.Invitation;
import baize.pool.online.Listing;
import baize.pool.online.Protocol;
import baize.store.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** Asks a server for its open tables. */
public final class Tables {
    private static final long PATIENCE_SECONDS = 10;

    private Tables() {}

    /** Waits for the answer. What it throws has a message fit to show. */
    public static Listing of(URI server) throws IOException, InterruptedException {
        URI address = URI.create(server.toString().replaceFirst("^ws", "http") + Invitation.ROOMS);
        HttpRequest request = HttpRequest.newBuilder(address)
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofSeconds(PATIENCE_SECONDS))
                .build();
        JsonNode answer;
        try (InputStream body = Wire.HTTP
                .send(request, HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            // A server that dribbles its answer must not hold this thread.
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> IOUtils.closeQuietly(body));
            answer = Json.MAPPER.readTree(body.readNBytes(Protocol.MAX_BYTES_TO_CLIENT));
        } catch (JsonProcessingException | IllegalArgumentException e) {
            // The second is how the JDK reports a length that is no number.
            throw new IOException(Troubles.notBaize(server).text(), e);
        } catch (IOException e) {
            throw new IOException(Troubles.unreachable(server, e).text(), e);
        }
        if (!answer.path("protocol").isInt()) {
            throw new IOException(Troubles.notBaize(server).text());
        }
        if (answer.path("protocol").intValue() != Protocol.VERSION) {
            throw new IOException(Fault.WRONG_VERSION.refusal().text());
        }
        try {
            return Json.MAPPER.treeToValue(answer, Listing.class);
        } catch (JsonProcessingException e) {
            throw new IOException(Troubles.notBaize(server).text(), e);
        }
    }
}

package baize.pool.online.client;

import baize.pool.online.Fault;
import baize.pool.online.Protocol;
import baize.pool.online.ToClient;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Words for what goes wrong on the way to a server: what happened, and what to do. */
final class Troubles {
    static final ToClient.Refused LEFT = Fault.LEFT.refusal();
    static final ToClient.Refused CUT_OFF = trouble("cut-off", "The connection was lost. Trying again…");

    private Troubles() {}

    static ToClient.Refused gaveUp(URI server) {
        return trouble(
                "cut-off",
                "The connection to " + server.getAuthority()
                        + " was lost, and it has not come back. Join the room again to go on.");
    }

    static ToClient.Refused unsound(String why) {
        return trouble(
                "unsound-server",
                "The server sent something that no Baize server would: " + Protocol.tidied(why, Protocol.MAX_CHAT / 2)
                        + ". Check the invitation, or use another server.");
    }

    static ToClient.Refused unreachable(URI server, @Nullable Throwable error) {
        List<Throwable> causes = Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .limit(10)
                .toList();
        String where = server.getAuthority();
        if (causes.stream().anyMatch(cause -> cause instanceof UnresolvedAddressException)) {
            return trouble(
                    "no-server",
                    "No computer is called " + server.getHost() + ". Check the invitation, and your own network.");
        }
        if (causes.stream().anyMatch(cause -> cause instanceof SSLException)) {
            return trouble(
                    "no-server",
                    "A secure connection to " + where
                            + " failed. Check whether its address begins with ws: or wss:, and that its certificate is valid.");
        }
        if (causes.stream().anyMatch(cause -> cause instanceof WebSocketHandshakeException)) {
            return notBaize(server);
        }
        return trouble(
                "no-server",
                "No server answers at " + where
                        + ". Check the invitation, that the host is still hosting, and that no firewall is in the way.");
    }

    static ToClient.Refused notBaize(URI server) {
        return trouble(
                "no-server",
                "Something answers at " + server.getAuthority() + ", but not a Baize server. Check the invitation.");
    }

    private static ToClient.Refused trouble(String reason, String text) {
        return new ToClient.Refused(reason, text, true);
    }

    /** Whether the server has not been reached, as against having refused. */
    static boolean isOutOfTouch(ToClient.Refused trouble) {
        return trouble.reason().equals(CUT_OFF.reason())
                || trouble.reason().equals("no-server")
                || Fault.SERVER_FULL.is(trouble);
    }
}

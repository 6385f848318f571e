package baize.pool.online;

import baize.store.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A room's address, such as {@code ws://192.168.1.5:7878/rooms/friday}. {@code server} has no path. */
public record Invitation(URI server, String room) {
    public static final String ROOMS = "/rooms";
    public static final int USUAL_PORT = 7878;

    private static final Pattern ADDRESS = Pattern.compile("(?iU)wss?://[^\\s<>\"`|“”«»]+");
    private static final Pattern ROOM_NAME = Pattern.compile("(?!\\.+$)[^/\\\\%;]+");

    public Invitation {
        if (!isRoomName(room)) {
            throw new BadInputException("a room's name has from 1 to " + Protocol.MAX_NAME
                    + " characters on one line, none of / \\ % ; and is not just dots");
        }
    }

    /** Those that are left out mean something in a URL's path, to a proxy if not to us. */
    public static boolean isRoomName(String name) {
        return name.equals(Protocol.tidied(name, Protocol.MAX_NAME))
                && ROOM_NAME.matcher(name).matches();
    }

    /** Finds the address in what was pasted, which may be a whole sentence. */
    public static Invitation parse(String text) {
        return find(text)
                .orElseThrow(() -> new BadInputException(
                        "that names no room: an invitation looks like ws://host:" + USUAL_PORT + ROOMS + "/NAME"));
    }

    /** Empty if the text gives only a server. */
    public static Optional<Invitation> find(String text) {
        String path = address(text).getPath().replaceFirst("/$", "");
        return path.startsWith(ROOMS + "/")
                ? Optional.of(new Invitation(serverIn(text), path.substring(ROOMS.length() + 1)))
                : Optional.empty();
    }

    /** The server of an invitation, or of a bare host name with or without a port. */
    public static URI serverIn(String text) {
        URI address = address(text);
        return URI.create(address.getScheme().toLowerCase(Locale.ROOT) + "://" + address.getHost()
                + (address.getPort() < 0 ? "" : ":" + address.getPort()));
    }

    public URI uri() {
        return URI.create(server + ROOMS + "/"
                + URLEncoder.encode(room, StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace(".", "%2E")
                        .replace("*", "%2A"));
    }

    @Override
    public String toString() {
        return uri().toString();
    }

    private static URI address(String text) {
        Matcher found = ADDRESS.matcher(text);
        boolean whole = found.find();
        // A sentence's punctuation is not part of the address.
        String address = whole ? found.group().replaceFirst("[.,;:!?)'’*。]+$", "") : "ws://" + text.strip();
        try {
            URI uri = new URI(address);
            if (uri.getHost() == null || uri.getPort() > 0xFFFF || (!whole && text.contains("://"))) {
                throw new URISyntaxException(address, "no host");
            }
            return whole || uri.getPort() >= 0
                    ? uri
                    : URI.create("ws://" + uri.getHost() + ":" + USUAL_PORT + uri.getRawPath());
        } catch (URISyntaxException e) {
            throw new BadInputException(
                    "that is no address: one looks like ws://host:" + USUAL_PORT + ROOMS + "/NAME", e);
        }
    }
}

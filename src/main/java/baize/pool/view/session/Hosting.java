package baize.pool.view.session;

import baize.pool.online.Invitation;
import baize.pool.online.server.RoomServer;
import baize.shell.Profile;
import baize.shell.Setting;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The server inside the game. It is noted in the settings, so that a host whose game was killed can take its room up again. */
public final class Hosting implements AutoCloseable {
    /** Who may connect. */
    public enum Reach {
        THIS_COMPUTER,
        MY_NETWORK
    }

    public static final Setting<Reach> REACH = Setting.choice("online.reach", Reach.MY_NETWORK);
    public static final Setting<Long> PORT = Setting.whole("online.port", Invitation.USUAL_PORT, 0, 0xFFFF);
    private static final Setting<String> HOSTED = Setting.text("online.hosted", "");
    private static final String LOOPBACK = "127.0.0.1";

    private final RoomServer server;
    private final Reach reach;
    private final Invitation room;
    private final Invitation forGuests;

    private Hosting(Profile profile, int port, String name) throws IOException {
        reach = profile.settings().get(REACH);
        String host = reach == Reach.THIS_COMPUTER ? LOOPBACK : addressOnNetwork();
        InetSocketAddress address = new InetSocketAddress(reach == Reach.THIS_COMPUTER ? LOOPBACK : "0.0.0.0", port);
        server = RoomServer.start(address, folder(profile), profile.warn());
        room = new Invitation(URI.create("ws://" + LOOPBACK + ":" + server.port()), name);
        forGuests = new Invitation(URI.create("ws://" + host + ":" + server.port()), name);
        profile.settings().set(HOSTED, room.toString());
        profile.settings().save();
    }

    /** Listens, for a room of this name. */
    public static Hosting start(Profile profile, String name) throws IOException {
        return new Hosting(profile, profile.settings().get(PORT).intValue(), name);
    }

    /** Listens again, if {@code room} is the one that this player hosted last, and no other window on this folder hosts it. */
    public static Optional<Hosting> resume(Profile profile, Invitation room) throws IOException {
        return profile.settings().get(HOSTED).equals(room.toString()) && RoomServer.claim(folder(profile))
                ? Optional.of(new Hosting(profile, room.server().getPort(), room.room()))
                : Optional.empty();
    }

    /** As the host's own game reaches it. */
    public Invitation room() {
        return room;
    }

    Invitation forGuests() {
        return forGuests;
    }

    Reach reach() {
        return reach;
    }

    @Override
    public void close() {
        server.close();
    }

    private static Path folder(Profile profile) {
        return profile.home().resolve("hosted");
    }

    /** A home network's address is preferred to a virtual or a public one. */
    private static String addressOnNetwork() throws SocketException {
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
            if (card.isUp() && !card.isLoopback()) {
                card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(addresses::add);
            }
        }
        return addresses.stream()
                .max(Comparator.comparing((InetAddress address) ->
                                address.getHostAddress().startsWith("192.168."))
                        .thenComparing(InetAddress::isSiteLocalAddress))
                .map(InetAddress::getHostAddress)
                .orElse(LOOPBACK);
    }
}

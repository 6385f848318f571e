package baize.pool.online.client;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Answers every connection on loopback with the same bytes, and then waits for the client to go. */
final class MockServer implements AutoCloseable {
    static final int TEXT = 0x81;
    static final int BINARY = 0x82;
    static final int FIRST_FRAGMENT = 0x01;

    private static final Pattern KEY = Pattern.compile("(?i)Sec-WebSocket-Key: (.*)");

    private final ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
    private final AtomicInteger connections = new AtomicInteger();

    /** With {@code upgrades}, the bytes follow a WebSocket handshake and the client's hello, as a room's do. */
    MockServer(boolean upgrades, byte[] answer) throws IOException {
        Thread thread = new Thread(new FutureTask<>(() -> {
            while (!listener.isClosed()) {
                try (Socket socket = listener.accept()) {
                    connections.incrementAndGet();
                    answer(socket, upgrades, answer);
                } catch (SocketException gone) {
                    // The client may go at any time.
                }
            }
            return null;
        }));
        thread.setDaemon(true);
        thread.start();
    }

    static MockServer saying(List<String> messages) throws IOException {
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        messages.forEach(message -> frames.writeBytes(frame(TEXT, message)));
        return new MockServer(true, frames.toByteArray());
    }

    static byte[] frame(int kind, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        ByteBuffer frame = ByteBuffer.allocate(10 + bytes.length).put((byte) kind);
        if (bytes.length < 126) {
            frame.put((byte) bytes.length);
        } else if (bytes.length <= 0xFFFF) {
            frame.put((byte) 126).putShort((short) bytes.length);
        } else {
            frame.put((byte) 127).putLong(bytes.length);
        }
        return Arrays.copyOf(frame.put(bytes).array(), frame.position());
    }

    URI uri() {
        return URI.create("ws://127.0.0.1:" + listener.getLocalPort());
    }

    int connections() {
        return connections.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private static void answer(Socket socket, boolean upgrades, byte[] answer) throws Exception {
        BufferedReader in =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.ISO_8859_1));
        Matcher key = KEY.matcher(in.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n")));
        if (upgrades && key.find()) {
            byte[] digest = MessageDigest.getInstance("SHA-1")
                    .digest((key.group(1) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11").getBytes(StandardCharsets.UTF_8));
            socket.getOutputStream()
                    .write(
                            ("HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                                            + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n")
                                    .getBytes(StandardCharsets.UTF_8));
            if (in.read() < 0) {
                return;
            }
        }
        socket.getOutputStream().write(answer);
        socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    }
}

package baize.pool.online;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Just enough of a WebSocket client that one thread can be thousands of them, and leave the cores to the server. */
final class BareSocket {
    private static final int TEXT = 0x81;
    private static final int PING = 0x89;
    private static final int PONG = 0x8A;
    private static final int MASKED = 0x80;
    /** As a frame's length, says that the true one is in the next two bytes. */
    private static final int LONGER = 126;

    private final SocketChannel channel;
    private final ByteBuffer in = ByteBuffer.allocate(8 << 10);
    private final String hello;
    private final Consumer<String> receiver;
    private boolean upgraded;

    BareSocket(Selector selector, int port, String room, String hello, Consumer<String> receiver) throws IOException {
        this.hello = hello;
        this.receiver = receiver;
        channel = SocketChannel.open(new InetSocketAddress("127.0.0.1", port));
        channel.socket().setTcpNoDelay(true);
        channel.write(StandardCharsets.UTF_8.encode(
                "GET /rooms/" + room + " HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"));
        channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
    }

    void send(String text) {
        send(TEXT, text.getBytes(StandardCharsets.UTF_8));
    }

    void read() throws IOException {
        if (channel.read(in) < 0) {
            throw new IOException("the server has ended a connection");
        }
        if (!upgraded) {
            upgraded = text(0, in.position()).endsWith("\r\n\r\n");
            if (upgraded) {
                in.clear();
                send(hello);
            }
            return;
        }
        in.flip();
        while (in.remaining() >= 2) {
            int at = in.position();
            int header = in.get(at + 1) == LONGER ? 4 : 2;
            if (in.remaining() < header) {
                break;
            }
            int length = header == 2 ? in.get(at + 1) : in.getChar(at + 2);
            if (in.remaining() < header + length) {
                break;
            }
            in.position(at + header + length);
            if (in.get(at) == (byte) PING) {
                send(PONG, new byte[0]);
            } else {
                receiver.accept(text(at + header, length));
            }
        }
        in.compact();
    }

    private String text(int from, int length) {
        return new String(in.array(), from, length, StandardCharsets.ISO_8859_1);
    }

    /** A mask of zeros leaves the payload as it is. */
    private void send(int kind, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(8 + payload.length).put((byte) kind);
        if (payload.length < LONGER) {
            frame.put((byte) (MASKED | payload.length));
        } else {
            frame.put((byte) (MASKED | LONGER)).putChar((char) payload.length);
        }
        frame.putInt(0).put(payload).flip();
        try {
            while (frame.hasRemaining()) {
                channel.write(frame);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

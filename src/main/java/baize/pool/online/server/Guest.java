package baize.pool.online.server;

import baize.pool.online.ToClient;

/** A client that has said hello, as a room sees it. */
interface Guest {
    String name();

    /** Never waits. A client that has too much waiting is cut off. */
    void send(String message);

    /** The same for what can be missed: it is dropped for a client that has fallen behind. */
    void sendUnlessBehind(String message);

    /** Sends this and, if it is {@code closing}, ends the connection. */
    void refuse(ToClient.Refused refusal);
}

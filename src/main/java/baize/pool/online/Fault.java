package baize.pool.online;

import baize.pool.rules.Named;

/** Why a server refuses, other than by the rules of the game. */
public enum Fault implements Named {
    WRONG_VERSION("The server runs another version of Baize. Both ends need the same one.", true),
    BAD_MESSAGE("The server could not read a message.", true),
    NO_HELLO("The first message must be a hello, and come at once.", true),
    TOO_FAST("Messages came faster than " + Protocol.MESSAGES_A_SECOND + " a second.", true),
    SERVER_FULL("The server is full. Try again later, or use another.", true),
    NO_SUCH_ROOM("There is no such room. Check the invitation, or ask for a new one.", true),
    ROOM_FULL("Both seats are taken. You can watch instead.", true),
    GALLERY_FULL("This room has as many spectators as it can take. Try again later.", true),
    SEAT_LOST("You were away so long that your seat was freed. Join again for a new match.", true),
    REPLACED("Your seat was taken up from another window. Play on there, or join again here.", true),
    LEFT("You have left the room.", true),
    NOT_SEATED("A spectator can only watch and chat.", false),
    NO_MATCH("The match needs two players. Wait for the other.", false),
    OUT_OF_TURN("It is the other player's turn.", false),
    STALE("Play has moved on since that move was made.", false),
    NO_UNDO("Only your own last shot can be taken back, and only if you both allow hints and undo.", false),
    MATCH_TOO_LONG("This match has had as many moves as a server keeps. Start a new room.", false),
    CHAT_TOO_FAST("That line was not sent. Wait a moment between lines.", false),
    NOT_SAVED("The server cannot write to its disk, so nothing was changed. Tell its host, and try again.", false),
    FAILED("The server failed at that, so nothing was changed. Try another move, and tell its host.", false);

    private final String text;
    private final boolean closing;

    Fault(String text, boolean closing) {
        this.text = text;
        this.closing = closing;
    }

    public ToClient.Refused refusal() {
        return refusal("");
    }

    public ToClient.Refused refusal(String detail) {
        return new ToClient.Refused(id(), text + " " + detail, closing);
    }

    public boolean is(ToClient.Refused refused) {
        return refused.reason().equals(id());
    }
}

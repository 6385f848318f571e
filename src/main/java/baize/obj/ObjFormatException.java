package baize.obj;

import java.io.IOException;

/** A file that is not OBJ, is broken or is past a limit. The message reads "file:line: cause". */
public final class ObjFormatException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String reason;

    ObjFormatException(String file, int line, String reason) {
        super(file + (line > 0 ? ":" + line : "") + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    /** The line at fault, counted from 1, or 0 if the fault is the whole file's. */
    public int line() {
        return line;
    }

    String reason() {
        return reason;
    }
}

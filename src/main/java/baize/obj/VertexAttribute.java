package baize.obj;

/** A file's {@code v}, {@code vt} or {@code vn} values, and the checking of indices into them. */
final class VertexAttribute {
    static final int NONE = -1;

    final IntList values = new IntList();

    private final String noun;
    private int count;

    /** Index and line of each reference that reached further ahead than any before it. */
    private final IntList lookAheads = new IntList();

    private int furthest;

    VertexAttribute(String noun) {
        this.noun = noun;
    }

    int count() {
        return count;
    }

    void add(float u, float v) {
        values.addFloat(u);
        values.addFloat(v);
        count++;
    }

    void add(float x, float y, float z) {
        add(x, y);
        values.addFloat(z);
    }

    /** Turns an index as written, or 0 for none, into one from 0, or {@link #NONE}. It may name a later line. */
    int resolve(int written, Lexer lexer) throws ObjFormatException {
        if (written < 0) {
            if (count + written < 0) {
                throw lexer.error(outOfRange(written) + " so far");
            }
            return count + written;
        }
        if (written > count && written > furthest) {
            furthest = written;
            lookAheads.add(written);
            lookAheads.add(lexer.line());
        }
        return written - 1;
    }

    /** At the end of the file, refuses the first index that never came true. */
    void checkLookAheads(String file) throws ObjFormatException {
        for (int i = 0; i < lookAheads.size(); i += 2) {
            if (lookAheads.get(i) > count) {
                throw new ObjFormatException(file, lookAheads.get(i + 1), outOfRange(lookAheads.get(i)));
            }
        }
    }

    private String outOfRange(int written) {
        return noun + " index " + written + " is out of range: the file has " + count;
    }
}

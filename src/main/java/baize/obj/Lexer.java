package baize.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import baize.store.Warnings;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Splits an OBJ or MTL file into statements and words, straight from its bytes.
 *
 * <p>The buffer always ends with a whole line, so a scan within a line stops at its line break and never needs to
 * check for the end of the buffer.
 */
final class Lexer implements Closeable {
    private static final int BUFFER_BYTES = 1 << 18;
    private static final int QUOTED_CHARS = 40;

    /** Up to 15 digits, both they and their divisor are exact in a double. */
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(16).toArray();

    /** The bits of a double that a float has no room for, and their value halfway between two floats. */
    private static final long BELOW_FLOAT = (1L << 29) - 1;

    private static final long HALFWAY = 1L << 28;

    /** Not any "#": 3ds Max calls its materials "Material #25". */
    private static final Pattern TRAILING_COMMENT = Pattern.compile("(?:^|\\s)#(?:\\s|$)");

    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan.*|inf(inity)?|1\\.#\\w+)");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+([eE][-+]?\\d+)?");

    private final String file;
    private final long size;
    private final long maxBytes;
    private final DoubleConsumer progress;
    private final InputStream in;

    private byte[] buffer;
    private int position;
    private int linesEnd;
    private int filled;
    private long bytesRead;
    private boolean drained;
    private int line = 1;
    private int wordStart;
    private boolean namesEscaped;

    /** Opens {@code source}. {@code progress} is told the fraction that has been read. */
    Lexer(Resource source, long maxBytes, DoubleConsumer progress) throws IOException {
        this.file = source.name();
        this.size = source.size();
        this.maxBytes = maxBytes;
        this.progress = progress;
        checkSize(size);
        buffer = new byte[size < 0 ? BUFFER_BYTES : (int) Math.min(BUFFER_BYTES, size + 2)];
        in = asUtf8(source.open());
    }

    private static InputStream asUtf8(InputStream raw) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(raw)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16BE, ByteOrderMark.UTF_16LE)
                .get();
        if (!in.hasBOM() || in.hasBOM(ByteOrderMark.UTF_8)) {
            return in;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(in, in.getBOMCharsetName()))
                .setCharset(UTF_8)
                .get();
    }

    /** Moves to the first word of the next line that has one, which may be a comment. False at the end of the file. */
    boolean nextStatement() throws IOException {
        while (position < linesEnd || refill()) {
            byte next = buffer[position];
            if (isWord(next)) {
                return true;
            }
            if (isLineBreak(next)) {
                passLineBreak();
            } else {
                position++;
            }
        }
        return false;
    }

    /** Passes the next word if it is the single letter {@code a}. */
    boolean accept(char a) {
        boolean match = buffer[position] == a && !isWord(buffer[position + 1]);
        position += match ? 1 : 0;
        return match;
    }

    /** Passes the next word if it is the letters {@code a} and {@code b}. */
    boolean accept(char a, char b) {
        boolean match = buffer[position] == a && buffer[position + 1] == b && !isWord(buffer[position + 2]);
        position += match ? 2 : 0;
        return match;
    }

    /** Passes the next word if it is {@code word}, in any case. */
    boolean accept(String word) throws IOException {
        if (!hasWord()) {
            return false;
        }
        boolean match = word().equalsIgnoreCase(word);
        position = match ? position : wordStart;
        return match;
    }

    /** Passes blanks and line continuations. False if only a comment, or nothing, is left of the statement. */
    boolean hasWord() throws IOException {
        while (true) {
            byte next = buffer[position];
            if (isWord(next)) {
                if (next != '\\' || !continuesAt(position)) {
                    return next != '#';
                }
                continueOnNextLine();
            } else if (isLineBreak(next)) {
                return false;
            } else {
                position++;
            }
        }
    }

    /** The next word, raw. */
    String word() {
        passWord();
        return new String(buffer, wordStart, Math.min(position - wordStart, Limits.NAME_BYTES), ISO_8859_1);
    }

    /** The next word as a finite number. */
    float number() throws IOException {
        float value = numberOrNan();
        if (Float.isNaN(value)) {
            throw error(quoteWord() + " is not a finite number");
        }
        return value;
    }

    /** The next word as a number, or NaN where it spells "not a number" or infinity in any C library's way. */
    float numberOrNan() throws IOException {
        if (!hasWord()) {
            throw error("a number is missing");
        }
        float value = plainDecimal();
        if (Float.isNaN(value)) {
            passWord();
            value = parse(buffer, wordStart, position);
        }
        return Float.isFinite(value) ? value : oddNumber();
    }

    /**
     * Passes a number such as -12.345678, converting it in the same pass that finds its end. For anything else it
     * passes nothing and returns NaN. The result is the nearest float, exactly as the general parser's is.
     */
    private float plainDecimal() {
        byte[] text = buffer;
        boolean negative = text[position] == '-';
        int first = negative ? position + 1 : position;
        int at = first;
        long digits = 0;
        for (; text[at] >= '0' && text[at] <= '9'; at++) {
            digits = 10 * digits + (text[at] - '0');
        }
        int point = at;
        if (point > first && text[point] == '.') {
            for (at++; text[at] >= '0' && text[at] <= '9'; at++) {
                digits = 10 * digits + (text[at] - '0');
            }
        }
        if (at == first || at - first >= POWERS_OF_TEN.length || isWord(text[at])) {
            return Float.NaN;
        }
        double value = digits / POWERS_OF_TEN[Math.max(0, at - point - 1)];
        if ((Double.doubleToRawLongBits(value) & BELOW_FLOAT) == HALFWAY) {
            // Rounding to a double and then to a float could go the wrong way here.
            return Float.NaN;
        }
        position = at;
        return (float) (negative ? -value : value);
    }

    private float oddNumber() throws ObjFormatException {
        String word = new String(buffer, wordStart, Math.min(position - wordStart, Limits.NAME_BYTES), ISO_8859_1);
        if (NOT_FINITE.matcher(word).matches()) {
            return Float.NaN;
        }
        int comment = word.indexOf('#');
        if (comment > 0 && Float.isFinite(parse(word.substring(0, comment)))) {
            position = wordStart + comment;
            return parse(word.substring(0, comment));
        }
        if (DECIMAL_COMMA.matcher(word).matches()) {
            throw error(quoteWord() + " has a comma, but OBJ numbers have a decimal point");
        }
        throw error(quoteWord() + (Float.isInfinite(parse(word)) ? " is too large a number" : " is not a number"));
    }

    /** The value of a decimal number, or NaN. */
    static float parse(String word) {
        return word.isEmpty() ? Float.NaN : parse(word.getBytes(ISO_8859_1), 0, word.length());
    }

    private static float parse(byte[] text, int start, int end) {
        // Java's grammar also allows "1f", "2d" and "0x1p3".
        if (text[end - 1] > '9' || isHexadecimal(text, start, end)) {
            return Float.NaN;
        }
        try {
            return JavaFloatParser.parseFloat(text, start, end - start);
        } catch (NumberFormatException e) {
            return Float.NaN;
        }
    }

    private static boolean isHexadecimal(byte[] text, int start, int end) {
        int second = text[start] == '0' ? start + 1 : start + 2;
        return second < end && (text[second] == 'x' || text[second] == 'X');
    }

    /** Reads "v", "v/vt", "v//vn" or "v/vt/vn" into {@code indices}, as written, with 0 for those left out. */
    void corner(int[] indices) throws ObjFormatException {
        wordStart = position;
        indices[0] = index();
        indices[1] = optionalIndex();
        indices[2] = optionalIndex();
        if (!atWordEnd()) {
            throw badCorner("is not a face corner such as 3, 3/1, 3//2 or 3/1/2");
        }
    }

    private int optionalIndex() throws ObjFormatException {
        if (buffer[position] != '/') {
            return 0;
        }
        position++;
        return buffer[position] == '/' || atWordEnd() ? 0 : index();
    }

    private int index() throws ObjFormatException {
        byte[] text = buffer;
        boolean negative = text[position] == '-';
        int first = negative || text[position] == '+' ? position + 1 : position;
        int at = first;
        long value = 0;
        for (int digit = text[at] - '0'; digit >= 0 && digit <= 9; digit = text[++at] - '0') {
            value = value * 10 + digit;
            if (value > Integer.MAX_VALUE) {
                throw badCorner("has an index that is too large");
            }
        }
        if (value == 0) {
            throw badCorner(at == first ? "has an index that is not a number" : "has index 0, but indices start at 1");
        }
        position = at;
        return (int) (negative ? -value : value);
    }

    private ObjFormatException badCorner(String fault) {
        position = wordStart;
        passWord();
        return error(quoteWord() + " " + fault);
    }

    /** The rest of the statement as a raw name. */
    String name() throws IOException {
        String text = text();
        return namesEscaped ? Names.unescape(text) : text;
    }

    /** The rest of the statement, raw and trimmed, without its comment. */
    String text() throws IOException {
        StringBuilder text = new StringBuilder();
        while (true) {
            String part = restOfLine();
            Matcher comment = TRAILING_COMMENT.matcher(part);
            boolean commented = comment.find();
            // A backslash that touches a name is part of it, as in a Windows folder.
            boolean continued = !commented && (part.equals("\\") || part.endsWith(" \\") || part.endsWith("\t\\"));
            int end = commented ? comment.start() : part.length() - (continued ? 1 : 0);
            text.append(part, 0, end);
            if (text.length() > Limits.LINE_BYTES) {
                throw lineTooLong();
            }
            if (!continued) {
                return text.toString().trim();
            }
            continueOnNextLine();
        }
    }

    boolean atComment() {
        return buffer[position] == '#';
    }

    /** Passes a comment, which never continues on the next line, and returns it. */
    String comment() {
        String comment = restOfLine();
        namesEscaped |= comment.equals(Names.ESCAPE_NOTICE);
        return comment;
    }

    /** Passes whatever is left of the statement. */
    void endStatement() throws IOException {
        while (hasWord()) {
            passWord();
        }
        passLine();
    }

    int line() {
        return line;
    }

    /** "file:line" */
    String place() {
        return file + ":" + line;
    }

    ObjFormatException error(String cause) {
        return new ObjFormatException(file, line, cause);
    }

    /** The last word read, fit for a message. */
    String quoteWord() {
        int length = Math.min(position - wordStart, QUOTED_CHARS);
        String more = length < position - wordStart ? "..." : "";
        return '"' + Warnings.printable(new String(buffer, wordStart, length, UTF_8)) + more + '"';
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private String restOfLine() {
        int start = position;
        passLine();
        return new String(buffer, start, position - start, ISO_8859_1).trim();
    }

    private void passLine() {
        while (!isLineBreak(buffer[position])) {
            position++;
        }
    }

    private void passWord() {
        byte[] text = buffer;
        int at = position;
        wordStart = at;
        while (isWord(text[at])) {
            at++;
        }
        position = at - 1 > wordStart && text[at - 1] == '\\' && continuesAt(at - 1) ? at - 1 : at;
    }

    private boolean atWordEnd() {
        byte next = buffer[position];
        return !isWord(next) || next == '#' || (next == '\\' && continuesAt(position));
    }

    private boolean continuesAt(int backslash) {
        int at = backslash + 1;
        while (buffer[at] == ' ' || buffer[at] == '\t') {
            at++;
        }
        return isLineBreak(buffer[at]);
    }

    private void continueOnNextLine() throws IOException {
        passLine();
        passLineBreak();
        if (position == linesEnd && !refill()) {
            buffer[0] = '\n';
            position = 0;
            linesEnd = 1;
            filled = 1;
        }
    }

    private void passLineBreak() {
        if (buffer[position++] == '\r' && position < linesEnd && buffer[position] == '\n') {
            position++;
        }
        line++;
    }

    /** Keeps the unfinished last line and reads on until there is a whole one. False if nothing is left. */
    private boolean refill() throws IOException {
        filled -= linesEnd;
        System.arraycopy(buffer, linesEnd, buffer, 0, filled);
        position = 0;
        linesEnd = 0;
        while (linesEnd == 0 && !drained) {
            if (filled >= buffer.length - 1) {
                if (filled > Limits.LINE_BYTES) {
                    throw lineTooLong();
                }
                buffer = Arrays.copyOf(buffer, Math.min(2 * buffer.length, Limits.LINE_BYTES + 2));
            }
            int wanted = buffer.length - 1 - filled;
            int count = in.readNBytes(buffer, filled, wanted);
            filled += count;
            bytesRead += count;
            checkSize(bytesRead);
            drained = count < wanted;
            if (drained) {
                buffer[filled++] = '\n';
            }
            linesEnd = endOfLastLine();
        }
        progress.accept(size > 0 ? Math.min(1, (double) bytesRead / size) : 0);
        return linesEnd > 0;
    }

    private int endOfLastLine() {
        // A last CR may be half of a CRLF.
        int end = buffer[filled - 1] == '\r' ? filled - 1 : filled;
        while (end > 0 && !isLineBreak(buffer[end - 1])) {
            end--;
        }
        return end;
    }

    private void checkSize(long bytes) throws ObjFormatException {
        if (bytes > maxBytes) {
            throw new ObjFormatException(file, 0, "the file is over the limit of " + Limits.inMebibytes(maxBytes));
        }
    }

    private ObjFormatException lineTooLong() {
        return error("the line is over the limit of " + Limits.inMebibytes(Limits.LINE_BYTES));
    }

    /** Control characters count as blanks: some exporters end a file with NUL or Ctrl+Z. */
    private static boolean isWord(byte b) {
        return (b & 0xFF) > ' ';
    }

    private static boolean isLineBreak(byte b) {
        return b == '\n' || b == '\r';
    }
}

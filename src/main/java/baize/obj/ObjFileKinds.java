package baize.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import baize.store.FileKind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** Tells OBJ and MTL files from others by how they begin, so that an export knows what it may replace. */
final class ObjFileKinds {
    static final FileKind OBJ = new FileKind("an OBJ model", ObjFileKinds::isObj);
    static final FileKind MTL = new FileKind("an MTL file", ObjFileKinds::isMtl);
    static final FileKind EXPORTED_MTL =
            new FileKind("an MTL file from an earlier export", file -> isMtl(file) && isExported(file));

    /** One is too few: a line of prose may well begin with "v" or "o". */
    private static final int OBJ_STATEMENTS_READ = 10;

    private static final Set<String> OBJ_KEYWORDS =
            Set.of("v", "vt", "vn", "vp", "f", "l", "p", "o", "g", "s", "mtllib", "usemtl");

    private ObjFileKinds() {}

    private static boolean isObj(Path file) throws IOException {
        return beginsWith(file, OBJ_KEYWORDS, OBJ_STATEMENTS_READ);
    }

    private static boolean isMtl(Path file) throws IOException {
        return beginsWith(file, Set.of("newmtl"), 1);
    }

    private static boolean isExported(Path file) throws IOException {
        byte[] header = ObjWriter.HEADER.strip().getBytes(UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(header.length), header);
        }
    }

    /** Whether the file has a statement, and its first {@code count} all have one of the keywords. */
    private static boolean beginsWith(Path file, Set<String> keywords, int count) throws IOException {
        int seen = 0;
        try (Lexer lexer = new Lexer(new FileResource(file), Long.MAX_VALUE, fraction -> {})) {
            while (seen < count && lexer.nextStatement()) {
                if (lexer.atComment()) {
                    lexer.comment();
                } else if (lexer.hasWord()) {
                    if (!keywords.contains(lexer.word().toLowerCase(Locale.ROOT))) {
                        return false;
                    }
                    seen++;
                }
                lexer.endStatement();
            }
        } catch (ObjFormatException notText) {
            return false;
        }
        return seen > 0;
    }
}

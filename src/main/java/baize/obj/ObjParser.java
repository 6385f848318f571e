package baize.obj;

import baize.store.FileReferences;
import baize.store.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the statements of one OBJ file, then has them made into meshes. */
final class ObjParser {
    /** What Blender writes for faces without a material. */
    static final String NO_MATERIAL = "(null)";

    private static final String DEFAULT_NAME = "default";
    private static final String RAW_BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";
    private static final Pattern KEYWORD = Pattern.compile("[a-z_]+");
    private static final double READING_SHARE = 0.85;

    /** Unknown statements before the first vertex, after which the file is taken not to be OBJ. */
    private static final int MOST_UNKNOWN_STATEMENTS = 100;

    private static final Set<String> NOT_FACES = Set.of("p", "l", "curv", "curv2", "surf");
    private static final Set<String> IGNORED = Set.of(("vp cstype deg bmat step parm trim hole scrv sp end con mg bevel"
                    + " c_interp d_interp lod maplib usemap shadow_obj trace_obj ctech stech")
            .split(" "));

    private final Resource source;
    private final Lexer lexer;
    private final Warnings warnings;
    private final MaterialLibrary library;

    private final VertexAttribute positions = new VertexAttribute("vertex");
    private final VertexAttribute texCoords = new VertexAttribute("texture coordinate");
    private final VertexAttribute normals = new VertexAttribute("normal");
    private final VertexColours colours = new VertexColours();
    private final Map<FaceGroup.Key, FaceGroup> faceGroups = new LinkedHashMap<>();
    private final Map<String, Integer> smoothingGroups = new HashMap<>();
    private final Map<String, String> firstUses = new HashMap<>();

    private final int[] written = new int[3];
    private final float[] afterPosition = new float[4];
    private int[] face = new int[3 * 16];

    private @Nullable String object;
    private String group = DEFAULT_NAME;
    private @Nullable String material;
    private @Nullable FaceGroup faceGroup;
    private int smoothing = FaceGroup.FLAT;
    private long triangles;
    private int unknownStatements;
    private boolean structured;
    private boolean normalsMissing;

    private ObjParser(Resource source, Lexer lexer, MaterialLibrary library, Warnings warnings) {
        this.source = source;
        this.lexer = lexer;
        this.warnings = warnings;
        this.library = library;
    }

    static ObjModel read(Resource source, MaterialLibrary library, ObjLoader.Progress progress, Warnings warnings)
            throws IOException {
        try (Lexer lexer = new Lexer(source, Limits.OBJ_BYTES, read -> report(progress, READING_SHARE * read))) {
            ObjParser parser = new ObjParser(source, lexer, library, warnings);
            parser.readStatements();
            parser.checkWhole();
            return parser.assemble(progress);
        }
    }

    private static void report(ObjLoader.Progress progress, double fraction) {
        if (!progress.proceed(fraction)) {
            throw new CancellationException("the load was cancelled");
        }
    }

    private void readStatements() throws IOException {
        while (lexer.nextStatement()) {
            if (lexer.accept('f')) {
                readFace();
            } else if (lexer.accept('v')) {
                readPosition();
            } else if (lexer.accept('v', 't')) {
                readTexCoord();
            } else if (lexer.accept('v', 'n')) {
                readNormal();
            } else if (lexer.atComment()) {
                readComment();
            } else if (lexer.hasWord()) {
                readRareStatement();
            }
            lexer.endStatement();
        }
    }

    private void readRareStatement() throws IOException {
        // Files joined end to end have byte-order marks in the middle.
        String keyword = lexer.word().replace(RAW_BYTE_ORDER_MARK, "").toLowerCase(Locale.ROOT);
        switch (keyword) {
            case "f", "fo" -> readFace();
            case "v" -> readPosition();
            case "vt" -> readTexCoord();
            case "vn" -> readNormal();
            case "o" -> {
                String name = readName();
                object = name.isEmpty() ? null : name;
                group = DEFAULT_NAME;
            }
            case "g" -> {
                String name = readName();
                group = name.isEmpty() ? DEFAULT_NAME : name;
            }
            case "usemtl" -> useMaterial();
            case "mtllib" -> {
                structured = true;
                library.read(lexer.place(), lexer.text());
            }
            case "s" -> readSmoothingGroup();
            default -> skip(keyword);
        }
    }

    private void skip(String keyword) throws IOException {
        if (keyword.isEmpty() || keyword.startsWith("#")) {
            lexer.comment();
        } else if (NOT_FACES.contains(keyword)) {
            warnings.add(lexer.place(), "points, lines, curves and free-form surfaces are skipped");
        } else if (!IGNORED.contains(keyword)) {
            boolean plausible = KEYWORD.matcher(keyword).matches();
            if (positions.count() == 0 && (!plausible || ++unknownStatements > MOST_UNKNOWN_STATEMENTS)) {
                throw lexer.error("not an OBJ file: " + lexer.quoteWord() + " is no OBJ statement");
            }
            if (!plausible) {
                throw lexer.error(lexer.quoteWord() + " is no OBJ statement");
            }
            warnings.add(lexer.place(), "the unknown statement " + lexer.quoteWord() + " is skipped");
        }
    }

    private void readComment() {
        String comment = lexer.comment();
        if (comment.startsWith(VertexColours.POLYPAINT)) {
            colours.paint(comment);
        }
    }

    private String readName() throws IOException {
        String name = lexer.name();
        if (name.length() > Limits.NAME_BYTES) {
            throw lexer.error("the name is over the limit of " + Limits.NAME_BYTES + " bytes");
        }
        if (FileReferences.isGarbled(Names.decode(name))) {
            warnings.add(lexer.place(), "names are not in UTF-8, so some of their letters are lost");
        }
        structured = true;
        faceGroup = null;
        return name;
    }

    private void useMaterial() throws IOException {
        material = readName();
        firstUses.putIfAbsent(material, lexer.place());
    }

    private void readSmoothingGroup() throws IOException {
        String name = lexer.hasWord() ? lexer.word() : "off";
        smoothing = name.equalsIgnoreCase("off") || name.equals("0")
                ? FaceGroup.FLAT
                : smoothingGroups.computeIfAbsent(name, unseen -> smoothingGroups.size() + 1);
    }

    /** A fourth number alone is a weight, which matters only to curves; after a colour it is an alpha. */
    private void readPosition() throws IOException {
        positions.add(lexer.number(), lexer.number(), lexer.number());
        int extras = 0;
        for (; lexer.hasWord(); extras++) {
            afterPosition[Math.min(extras, 3)] = lexer.numberOrNan();
        }
        if (extras < 3) {
            return;
        }
        if (Float.isNaN(afterPosition[0] + afterPosition[1] + afterPosition[2])) {
            warnings.add(lexer.place(), "vertex colours that are not finite are read as white");
        } else {
            colours.set(positions.count() - 1, afterPosition[0], afterPosition[1], afterPosition[2]);
        }
    }

    private void readTexCoord() throws IOException {
        float u = lexer.numberOrNan();
        float v = lexer.hasWord() ? lexer.numberOrNan() : 0;
        passNumbers();
        if (Float.isNaN(u) || Float.isNaN(v)) {
            warnings.add(lexer.place(), "texture coordinates that are not finite are read as 0");
            texCoords.add(0, 0);
        } else {
            texCoords.add(u, v);
        }
    }

    private void readNormal() throws IOException {
        float x = lexer.numberOrNan();
        float y = lexer.numberOrNan();
        float z = lexer.numberOrNan();
        passNumbers();
        if (!NormalGenerator.addUnit(normals, x, y, z)) {
            normalsMissing = true;
            warnings.add(lexer.place(), "normals that are zero or not finite are worked out from the faces");
        }
    }

    /** Numbers of no use are still checked, so that a lost line break does not lose a statement silently. */
    private void passNumbers() throws IOException {
        while (lexer.hasWord()) {
            lexer.numberOrNan();
        }
    }

    private void readFace() throws IOException {
        int length = 0;
        while (lexer.hasWord()) {
            if (length == 3 * Limits.FACE_CORNERS) {
                throw lexer.error("the face is over the limit of " + Limits.FACE_CORNERS + " corners");
            }
            if (length == face.length) {
                face = Arrays.copyOf(face, 2 * length);
            }
            lexer.corner(written);
            face[length++] = positions.resolve(written[0], lexer);
            face[length++] = texCoords.resolve(written[1], lexer);
            face[length++] = normals.resolve(written[2], lexer);
            normalsMissing |= written[2] == 0;
        }
        if (length < 9) {
            // Old Blenders write loose edges this way.
            warnings.add(lexer.place(), "faces with fewer than three corners are skipped");
        } else {
            addFace(length / 3);
        }
    }

    private void addFace(int corners) throws ObjFormatException {
        triangles += corners - 2;
        if (triangles > Limits.TRIANGLES) {
            throw lexer.error("the model is over the limit of " + Limits.TRIANGLES + " triangles");
        }
        if (faceGroup == null) {
            faceGroup = faceGroups.computeIfAbsent(
                    new FaceGroup.Key(object == null ? group : object, material), key -> new FaceGroup());
        }
        faceGroup.corners.addAll(face, 3 * corners);
        faceGroup.faces.add(corners);
        faceGroup.faces.add(smoothing);
        faceGroup.triangles += corners - 2;
    }

    private void checkWhole() throws ObjFormatException {
        positions.checkLookAheads(source.name());
        texCoords.checkLookAheads(source.name());
        normals.checkLookAheads(source.name());
        if (positions.count() == 0 && (!structured || unknownStatements > 0)) {
            throw new ObjFormatException(source.name(), 0, "not an OBJ file: it has no vertices");
        }
        if (faceGroups.isEmpty()) {
            warnings.add(source.name(), "the file has no faces");
        }
    }

    private ObjModel assemble(ObjLoader.Progress progress) {
        if (normalsMissing) {
            new NormalGenerator(positions, normals).fill(faceGroups.values(), () -> report(progress, READING_SHARE));
        }
        ObjMeshBuilder builder = new ObjMeshBuilder(
                positions,
                texCoords,
                normals,
                colours,
                built -> report(progress, READING_SHARE + (1 - READING_SHARE) * built / triangles));
        Names objectNames = new Names();
        List<ObjMesh> meshes = new ArrayList<>();
        for (Iterator<Map.Entry<FaceGroup.Key, FaceGroup>> left =
                        faceGroups.entrySet().iterator();
                left.hasNext();
                left.remove()) {
            Map.Entry<FaceGroup.Key, FaceGroup> next = left.next();
            String used = next.getKey().material();
            ObjMaterial found = used == null ? null : library.use(used, firstUses.getOrDefault(used, source.name()));
            meshes.add(builder.build(
                    next.getValue(), objectNames.textOf(next.getKey().object()), found));
        }
        report(progress, 1);
        return new ObjModel(meshes);
    }
}

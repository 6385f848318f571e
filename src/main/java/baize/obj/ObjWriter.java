package baize.obj;

import baize.store.UniqueNames;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The text of a model's OBJ and MTL files. Numbers read back bit for bit, whatever the locale. */
final class ObjWriter {
    static final String HEADER = "# Written by Baize\n";

    private final ObjModel model;

    /** Each material's name in the file: two that differ cannot share one. */
    private final Map<ObjMaterial, String> materialNames = new LinkedHashMap<>();

    private final boolean escaping;
    private final StringBuilder line = new StringBuilder();
    private int positionCount;
    private int texCoordCount;
    private int normalCount;

    ObjWriter(ObjModel model) {
        this.model = model;
        UniqueNames names = new UniqueNames();
        for (ObjMesh mesh : model.meshes()) {
            mesh.material().ifPresent(used -> materialNames.computeIfAbsent(used, m -> names.claim(m.name())));
        }
        escaping = Stream.concat(model.objectNames().stream(), materialNames.values().stream())
                .anyMatch(Names::needsEscape);
    }

    /** The shortest text that reads back as {@code value}. */
    static String format(float value) {
        String text = NumberOutput.toString(value, true);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    void writeObj(Writer out, Optional<String> materialFile) throws IOException {
        writeHeader(out);
        if (materialFile.isPresent()) {
            out.write("mtllib " + materialFile.get() + "\n");
        }
        if (model.meshes().isEmpty()) {
            out.write("o empty\n");
        }
        String object = null;
        boolean materialInForce = false;
        for (ObjMesh mesh : model.meshes()) {
            if (!mesh.objectName().equals(object)) {
                object = mesh.objectName();
                out.write("o " + name(object) + "\n");
            }
            int[] positions = writePositions(out, mesh);
            int[] texCoords = writeDistinct(out, "vt", mesh.texCoords(), 2, texCoordCount);
            int[] normals = writeDistinct(out, "vn", mesh.normals(), 3, normalCount);
            positionCount = highest(positions, positionCount);
            texCoordCount = highest(texCoords, texCoordCount);
            normalCount = highest(normals, normalCount);
            Optional<String> material = mesh.material().map(this::nameOf);
            if (material.isPresent() || materialInForce) {
                out.write("usemtl " + material.orElse(ObjParser.NO_MATERIAL) + "\n");
            }
            materialInForce = material.isPresent();
            writeFaces(out, mesh.indices(), positions, texCoords, normals);
        }
    }

    /** {@code imageName} gives the name under which each texture is to be found. */
    void writeMtl(Writer out, Function<ObjTexture, String> imageName) throws IOException {
        writeHeader(out);
        for (ObjMaterial material : model.materials()) {
            out.write("\nnewmtl " + nameOf(material) + "\n");
            writeColour(out, "Ka", material.ambient());
            writeColour(out, "Kd", material.diffuse());
            writeColour(out, "Ks", material.specular());
            writeColour(out, "Ke", material.emissive());
            out.write("Ns " + format(material.shininess()) + "\nd " + format(material.opacity()) + "\n");
            for (Map.Entry<String, String> extra : material.extras().entrySet()) {
                out.write(extra.getKey() + " " + extra.getValue() + "\n");
            }
            for (ObjMaterial.Slot slot : ObjMaterial.Slot.values()) {
                ObjTexture map = material.map(slot).orElse(null);
                if (map != null) {
                    out.write(mapStatement(slot, map, imageName.apply(map)));
                }
            }
        }
    }

    private static String mapStatement(ObjMaterial.Slot slot, ObjTexture map, String image) {
        StringBuilder text =
                new StringBuilder(MtlParser.keyword(slot)).append(map.options().others());
        if (map.scaleU() != 1 || map.scaleV() != 1) {
            text.append(" -s " + format(map.scaleU()) + " " + format(map.scaleV()) + " 1");
        }
        if (map.offsetU() != 0 || map.offsetV() != 0) {
            text.append(" -o " + format(map.offsetU()) + " " + format(map.offsetV()) + " 0");
        }
        if (map.bumpMultiplier() != 1) {
            text.append(" -bm " + format(map.bumpMultiplier()));
        }
        return text + (map.isClamped() ? " -clamp on " : " ") + image + "\n";
    }

    private void writeHeader(Writer out) throws IOException {
        out.write(escaping ? HEADER + Names.ESCAPE_NOTICE + "\n" : HEADER);
    }

    private String nameOf(ObjMaterial material) {
        return name(Objects.requireNonNull(materialNames.get(material)));
    }

    private String name(String name) {
        return escaping ? Names.escape(name) : name;
    }

    private static void writeColour(Writer out, String keyword, ObjColour colour) throws IOException {
        out.write(keyword + " " + format(colour.red()) + " " + format(colour.green()) + " " + format(colour.blue()));
        out.write('\n');
    }

    private int[] writePositions(Writer out, ObjMesh mesh) throws IOException {
        if (mesh.colours().length == 0) {
            return writeDistinct(out, "v", mesh.positions(), 3, positionCount);
        }
        TripleTable places = new TripleTable();
        TripleTable colours = new TripleTable();
        TripleTable pairs = new TripleTable();
        int[] numbers = new int[mesh.vertexCount()];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            int known = pairs.size();
            int place = numberOf(places, mesh.positions(), vertex, 3);
            numbers[vertex] =
                    positionCount + 1 + pairs.numberOf(place, numberOf(colours, mesh.colours(), vertex, 3), 0);
            if (pairs.size() > known) {
                line.append('v');
                append(mesh.positions(), vertex, 3);
                append(mesh.colours(), vertex, 3);
                endLine(out);
            }
        }
        return numbers;
    }

    /**
     * Writes each distinct value once, so that faces which meet are joined again in a modeller, and returns each
     * vertex's index in the file.
     */
    private int[] writeDistinct(Writer out, String keyword, float[] values, int width, int before) throws IOException {
        TripleTable distinct = new TripleTable();
        int[] numbers = new int[values.length / width];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            int known = distinct.size();
            numbers[vertex] = before + 1 + numberOf(distinct, values, vertex, width);
            if (distinct.size() > known) {
                line.append(keyword);
                append(values, vertex, width);
                endLine(out);
            }
        }
        return numbers;
    }

    private static int numberOf(TripleTable table, float[] values, int vertex, int width) {
        int at = vertex * width;
        return table.numberOf(
                Float.floatToIntBits(values[at]),
                Float.floatToIntBits(values[at + 1]),
                width == 3 ? Float.floatToIntBits(values[at + 2]) : 0);
    }

    private static int highest(int[] numbers, int otherwise) {
        return Arrays.stream(numbers).max().orElse(otherwise);
    }

    private void writeFaces(Writer out, int[] indices, int[] positions, int[] texCoords, int[] normals)
            throws IOException {
        for (int i = 0; i < indices.length; i += 3) {
            line.append('f');
            for (int corner = i; corner < i + 3; corner++) {
                int vertex = indices[corner];
                line.append(' ').append(positions[vertex]).append('/');
                if (texCoords.length > 0) {
                    line.append(texCoords[vertex]);
                }
                line.append('/').append(normals[vertex]);
            }
            endLine(out);
        }
    }

    private void append(float[] values, int vertex, int width) {
        for (int i = 0; i < width; i++) {
            line.append(' ').append(format(values[vertex * width + i]));
        }
    }

    private void endLine(Writer out) throws IOException {
        out.append(line.append('\n'));
        line.setLength(0);
    }
}

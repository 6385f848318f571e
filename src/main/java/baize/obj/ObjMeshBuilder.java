package baize.obj;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Turns faces, whose corners index three lists, into triangles that index one list of vertices. */
final class ObjMeshBuilder {
    private static final int TRIANGLES_PER_REPORT = 1 << 15;

    private final VertexAttribute positions;
    private final VertexAttribute texCoords;
    private final VertexAttribute normals;
    private final VertexColours colours;
    private final LongConsumer progress;
    private final FacePolygon polygon;
    private final int[] firstUse;
    private long trianglesBuilt;

    /** {@code progress} is told how many triangles have been built, over all parts. */
    ObjMeshBuilder(
            VertexAttribute positions,
            VertexAttribute texCoords,
            VertexAttribute normals,
            VertexColours colours,
            LongConsumer progress) {
        this.positions = positions;
        this.texCoords = texCoords;
        this.normals = normals;
        this.colours = colours;
        this.progress = progress;
        this.polygon = new FacePolygon(positions);
        this.firstUse = new int[positions.count()];
    }

    ObjMesh build(FaceGroup part, String name, @Nullable ObjMaterial material) {
        Indexer indexer = new Indexer(part);
        for (int face = 0; face < part.faceCount(); face++) {
            indexer.addFace(part.cornerCount(face));
        }
        TripleTable vertices = indexer.vertices;
        return new ObjMesh(
                name,
                gather(vertices, 0, positions, 3),
                gather(vertices, 2, normals, 3),
                indexer.indices,
                indexer.textured ? gather(vertices, 1, texCoords, 2) : new float[0],
                gatherColours(vertices),
                material);
    }

    private static float[] gather(TripleTable vertices, int component, VertexAttribute from, int width) {
        float[] values = new float[width * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            int index = vertices.get(vertex, component);
            for (int i = 0; i < width && index != VertexAttribute.NONE; i++) {
                values[width * vertex + i] = from.values.getFloat(width * index + i);
            }
        }
        return values;
    }

    private float[] gatherColours(TripleTable vertices) {
        boolean coloured = false;
        for (int vertex = 0; vertex < vertices.size() && !coloured; vertex++) {
            coloured = colours.has(vertices.get(vertex, 0));
        }
        float[] values = new float[coloured ? 3 * vertices.size() : 0];
        for (int i = 0; i < values.length; i++) {
            values[i] = colours.channel(vertices.get(i / 3, 0), i % 3);
        }
        return values;
    }

    /** Numbers one part's distinct corners as its triangles arrive. */
    private final class Indexer implements Triangulator.Sink {
        final TripleTable vertices = new TripleTable();
        final int[] indices;
        boolean textured;

        private final FaceGroup part;
        private int firstCorner;
        private int used;

        Indexer(FaceGroup part) {
            this.part = part;
            this.indices = new int[3 * part.triangles];
        }

        void addFace(int corners) {
            if (corners == 3) {
                triangle(0, 1, 2);
            } else {
                polygon.set(part, firstCorner, corners);
                Triangulator.cut(polygon, this);
            }
            firstCorner += corners;
        }

        @Override
        public void triangle(int a, int b, int c) {
            add(firstCorner + a);
            add(firstCorner + b);
            add(firstCorner + c);
            if (++trianglesBuilt % TRIANGLES_PER_REPORT == 0) {
                progress.accept(trianglesBuilt);
            }
        }

        private void add(int corner) {
            int texCoord = part.texCoord(corner);
            textured |= texCoord != VertexAttribute.NONE;
            indices[used++] = vertices.numberOf(part.position(corner), texCoord, part.normal(corner), firstUse);
        }
    }
}

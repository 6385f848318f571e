package baize.obj;

/** The largest input that is read. */
final class Limits {
    static final long OBJ_BYTES = 2L << 30;
    static final long MTL_BYTES = 64L << 20;
    static final int LINE_BYTES = 16 << 20;
    static final int NAME_BYTES = 4096;
    static final int FACE_CORNERS = 100_000;
    static final int TRIANGLES = 50_000_000;
    static final int MTL_FILES = 10_000;
    static final int TEXTURE_SIDE = 16_384;

    private Limits() {}

    static String inMebibytes(long bytes) {
        return (bytes >> 20) + " MiB";
    }
}

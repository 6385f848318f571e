package baize.obj;

import baize.store.OutputGuard;
import baize.store.Warnings;
import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetLoader;
import com.jme3.asset.AssetManager;
import com.jme3.scene.Node;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Reads and writes Wavefront OBJ files with their materials and textures.
 *
 * <pre>{@code
 * ObjLoader chair = new ObjLoader(Path.of("chair.obj"));
 * chair.warnings().forEach(System.err::println);
 * rootNode.attachChild(chair.toNode(assetManager));
 * ObjLoader.write(chair.model(), Path.of("out/chair.obj"));
 *
 * assetManager.registerLoader(ObjLoader.class, "obj"); // in place of the engine's loader
 * }</pre>
 *
 * <p>Faces become indexed triangles, one mesh for each object and material; points, lines and curves are skipped. A
 * missing or unusable MTL file or texture is a warning. An instance is immutable, and any thread may use it.
 */
public final class ObjLoader implements AssetLoader {
    private static final Logger LOG = Logger.getLogger(ObjLoader.class.getName());

    /** Watches a load, on the thread that is loading, several times a megabyte. */
    @FunctionalInterface
    public interface Progress {
        /**
         * Reports how far the load has come.
         *
         * @param fraction from 0 to 1, never falling
         * @return false to cancel the load
         */
        boolean proceed(double fraction);
    }

    private static final Progress UNWATCHED = fraction -> true;

    private final ObjModel model;
    private final List<String> warnings;
    private final List<Path> files;

    /** A loader that holds an empty model, for the engine to call {@link #load} on. */
    public ObjLoader() {
        model = new ObjModel(List.of());
        warnings = List.of();
        files = List.of();
    }

    /**
     * Reads {@code file} and the MTL files that it names.
     *
     * @throws ObjFormatException if the file is not OBJ, is broken or is past a limit
     * @throws IOException if it cannot be read
     */
    public ObjLoader(Path file) throws IOException {
        this(file, UNWATCHED);
    }

    /**
     * Reads {@code file} as {@link #ObjLoader(Path)} does, and reports progress.
     *
     * @throws CancellationException if {@code progress} returns false
     */
    public ObjLoader(Path file, Progress progress) throws IOException {
        this(new FileResource(Objects.requireNonNull(file, "file")), Objects.requireNonNull(progress, "progress"));
    }

    private ObjLoader(Resource source, Progress progress) throws IOException {
        Warnings found = new Warnings();
        MaterialLibrary library = new MaterialLibrary(source, found);
        try {
            model = ObjParser.read(source, library, progress, found);
        } catch (OutOfMemoryError e) {
            // Everything that the parser held is garbage by now, so the caller can carry on.
            throw new IOException(source.name() + ": not enough memory for this model; give Java more with -Xmx", e);
        }
        warnings = found.toList();
        files = Stream.concat(Stream.of(source), library.filesRead())
                .filter(FileResource.class::isInstance)
                .map(resource -> ((FileResource) resource).file())
                .distinct()
                .toList();
    }

    /**
     * Reads a model from the class path, which may be a jar.
     *
     * @param name such as {@code "Models/sofa.obj"}
     */
    public static ObjLoader fromClasspath(String name) throws IOException {
        Resource source = AssetResource.onClasspath(Objects.requireNonNull(name, "name"));
        if (source == null) {
            throw new NoSuchFileException(name);
        }
        return new ObjLoader(source, UNWATCHED);
    }

    /**
     * Reads a model through an asset manager on which this loader is registered, without building a scene graph.
     *
     * @throws IllegalStateException if another loader is registered for the name's extension
     */
    public static ObjLoader fromAssets(AssetManager assets, String name) {
        if (assets.loadModel(new UnbuiltModel.Key(name)) instanceof UnbuiltModel model) {
            return model.loaded();
        }
        throw new IllegalStateException(name + ": ObjLoader is not the loader that is registered for this file");
    }

    /**
     * Writes {@code model} to {@code file}, its materials to an MTL file of the same name, and its textures beside
     * them. An image that is already there is never overwritten. If writing fails, the old files stay as they were.
     *
     * @return warnings about textures that could not be copied
     */
    public static List<String> write(ObjModel model, Path file) throws IOException {
        return ObjExport.write(Objects.requireNonNull(model, "model"), Objects.requireNonNull(file, "file"));
    }

    /**
     * Writes as {@link #write(ObjModel, Path)} does, to a name that a user gave. Nothing is written if that would
     * replace one of {@code inputs}, a file of another kind, or the MTL file of another model.
     *
     * @throws java.nio.file.FileSystemException with the file and the cause, in those cases
     */
    public static List<String> write(ObjModel model, Path file, Collection<Path> inputs) throws IOException {
        ObjExport.check(
                Objects.requireNonNull(model, "model"),
                Objects.requireNonNull(file, "file"),
                new OutputGuard(Objects.requireNonNull(inputs, "inputs")));
        return ObjExport.write(model, file);
    }

    /** The OBJ file, its MTL files and the textures in use. Empty for a model from the class path. */
    public List<Path> files() {
        return files;
    }

    /** What was read. */
    public ObjModel model() {
        return model;
    }

    /** What was skipped or repaired, each with its file and, where it has one, its line. */
    public List<String> warnings() {
        return warnings;
    }

    /**
     * Builds a new scene graph of the model, lit by the engine's {@code Lighting.j3md}. The node has a child for each
     * object: a geometry, or a node of geometries if the object has several materials.
     */
    public Node toNode(AssetManager assets) {
        return new SceneBuilder(Objects.requireNonNull(assets, "assets"), LOG::warning).build(model);
    }

    /** Loads an asset as {@link #toNode} builds it, finds its other files through the asset manager, and logs warnings. */
    @Override
    public Node load(AssetInfo asset) throws IOException {
        ObjLoader loaded = new ObjLoader(AssetResource.of(asset), UNWATCHED);
        if (asset.getKey() instanceof UnbuiltModel.Key) {
            return new UnbuiltModel(loaded);
        }
        loaded.warnings.forEach(LOG::warning);
        Node node = loaded.toNode(asset.getManager());
        node.setName(asset.getKey().getName());
        return node;
    }
}

package baize.hall.saved;

import baize.gltf.ModelFile;
import baize.hall.HallAssets;
import baize.obj.ObjLoader;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.store.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The player's own models and images, each as the bytes that a hall file carries. A key ends in a digest of those
 * bytes, so two halls never disagree about one. Nothing is forgotten, since undo may bring it back. Thread-safe.
 */
public final class Imports {
    /** A model from a file, and the guess by which it was brought to metres and stood up. */
    public record Model(String key, List<String> warnings, ModelFit fit) {}

    static final long MAX_BYTES = 1L << 30;

    private static final int DIGEST_DIGITS = 16;
    private static final int NAME_LENGTH = 40;
    private static final double PARSED = 0.3;
    private static final double WRITTEN = 0.6;
    private static final double PACKED = 0.85;

    private final HallAssets assets;
    private final Map<String, byte[]> carried = new ConcurrentHashMap<>();

    public Imports(HallAssets assets) {
        this.assets = assets;
    }

    public HallAssets assets() {
        return assets;
    }

    /** Reads an OBJ, glTF or GLB file. This takes seconds for a large one, so call it on a worker. */
    public Model addModel(Path file, ObjLoader.Progress progress) throws IOException {
        ModelFile loaded = ModelFile.read(file, fraction -> progress.proceed(PARSED * fraction));
        if (loaded.model().triangleCount() == 0) {
            throw new BadInputException(file + ": the model has no faces, so there is nothing to show");
        }
        ModelFit fit = ModelFit.guess(loaded.model(), ModelFile.isGltf(file));
        List<String> warnings = new ArrayList<>(loaded.warnings());
        String key = add(HallFile.stem(file), fit.applyTo(loaded.model()), loaded.oneSided(), progress, warnings);
        return new Model(key, warnings, fit);
    }

    /** Adds a model that is already in metres, with its origin in the middle of its base, and returns its key. Slow. */
    public String add(String name, ObjModel fitted, ObjLoader.Progress progress) throws IOException {
        return add(name, fitted, Set.of(), progress, new ArrayList<>());
    }

    private String add(
            String name, ObjModel fitted, Set<String> oneSided, ObjLoader.Progress progress, List<String> warnings)
            throws IOException {
        ObjModel model = ModelPack.withImagesInMemory(fitted);
        byte[] pack = ModelPack.pack(model, oneSided, () -> report(progress, WRITTEN));
        if (pack.length > MAX_BYTES) {
            throw new BadInputException(name + ": over the limit of 1 GiB, packed, for a model in a hall");
        }
        report(progress, PACKED);
        String key = keyFor(name, pack);
        if (!carried.containsKey(key)) {
            warnings.addAll(assets.addModel(key, model, oneSided));
            carried.put(key, pack);
        }

        return key;
    }

    /** Reads an image, and returns its key. Call it on a worker. */
    public String addTexture(Path file) throws IOException {
        byte[] image = ObjTexture.of(file).readImage();
        String key = keyFor(HallFile.stem(file), image);
        try {
            adoptTexture(key, image);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
        return key;
    }

    /** What the file behind a key was called, roughly. */
    public static String nameOf(String key) {
        return key.replaceFirst("-\\p{XDigit}{" + DIGEST_DIGITS + "}(#.*)?$", "");
    }

    void adoptModel(String key, Path pack, ObjLoader.Progress progress) throws IOException {
        if (!carried.containsKey(key)) {
            ModelPack.unpack(pack, progress, (model, oneSided) -> assets.addModel(key, model, oneSided));
            carried.put(key, Files.readAllBytes(pack));
        }
    }

    void adoptTexture(String key, byte[] image) {
        if (!carried.containsKey(key)) {
            assets.addTexture(key, image);
            carried.put(key, image);
        }
    }

    /** Empty for what is bundled with the game. */
    Optional<byte[]> bytesOf(String key) {
        return Optional.ofNullable(carried.get(key));
    }

    static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    private static void report(ObjLoader.Progress progress, double fraction) {
        if (!progress.proceed(fraction)) {
            throw new CancellationException();
        }
    }

    private static String keyFor(String wanted, byte[] bytes) {
        String name = wanted.replaceAll("[^\\p{IsLatin}0-9_]+", "-");
        return name.substring(0, Math.min(name.length(), NAME_LENGTH)) + "-"
                + digest(bytes).substring(0, DIGEST_DIGITS);
    }
}

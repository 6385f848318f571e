package baize.hall;

import baize.mesh.Bounds;
import baize.mesh.Vec3;
import baize.obj.ObjMaterial.Slot;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.store.FileErrors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * The models and textures that halls refer to by key: the bundled ones, loaded on first use, and whatever has been
 * added. A key must always stand for the same content. Any thread may call this; adding is slow, so do it on a worker.
 */
public final class HallAssets {
    /** Joins a model's key to a part's name, to make the key of a texture that came with the model. */
    private static final String OWN_TEXTURE = "#";

    private final Map<String, List<Part>> models = new ConcurrentHashMap<>();
    private final Map<String, TextureImage> textures = new ConcurrentHashMap<>();
    private volatile Function<String, ObjModel> bundledModelReader = BundledArt::model;

    /** Until this is called, as in a command that has no engine, bundled models come straight from the class path. */
    public void setBundledModelReader(Function<String, ObjModel> reader) {
        bundledModelReader = reader;
    }

    /** Those that a player can add. The lamps of other tables come and go with their tables. */
    public List<String> bundledModels() {
        List<String> visiting = Stream.of(LampKind.values())
                .filter(kind -> kind != LampKind.SHADES)
                .map(LampKind::model)
                .toList();
        return BundledArt.MODELS.stream().filter(key -> !visiting.contains(key)).toList();
    }

    /**
     * Adds a model. The diffuse texture of each part gets the key {@code key#part}.
     *
     * @param oneSided the names of the materials that are never seen from behind
     * @return a warning for each texture that cannot be decoded, and so is left off its part
     */
    public List<String> addModel(String key, ObjModel model, Set<String> oneSided) {
        Map<String, Optional<TextureImage>> decoded = new HashMap<>();
        List<String> warnings = new ArrayList<>();
        models.put(
                key,
                ObjParts.partsOf(
                        model,
                        part -> !oneSided.contains(part),
                        (part, slot, map) -> addOwnTexture(ownTextureKey(key, part, slot), map, decoded, warnings)));
        return warnings;
    }

    /** Adds a model that the game builds itself, unless it has been built already. */
    void addParts(String key, Supplier<List<Part>> parts) {
        models.computeIfAbsent(key, absent -> parts.get());
    }

    /**
     * Adds the bytes of an image file.
     *
     * @throws IllegalArgumentException if they are not an image, or it is damaged or too large
     */
    public void addTexture(String key, byte[] image) {
        try {
            textures.put(key, TextureImage.decode(ObjTexture.of(FilenameUtils.getName(key), image)));
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Throws an {@link IllegalArgumentException} that names the first model or texture of the hall that is absent. */
    public void check(Hall hall) {
        for (String key : hall.modelKeys()) {
            if (!BundledArt.MODELS.contains(key) && !models.containsKey(key)) {
                throw missing("model", key);
            }
        }
        for (String key : hall.textureKeys()) {
            if (BundledTexture.withKey(key).isEmpty() && !textures.containsKey(key)) {
                throw missing("texture", key);
            }
        }
    }

    /** Loads what a hall needs, on all cores. */
    public void preload(Hall hall, HallTable table) {
        Stream<Runnable> shapes = hall.things().stream()
                .filter(thing -> !(thing.shape() instanceof Primitive))
                .map(thing -> () -> parts(thing.shape(), table).stream()
                        .map(part -> part.finishOn(thing).texture())
                        .forEach(this::loadTexture));
        Stream<Runnable> images = hall.textureKeys().stream().map(key -> () -> loadTexture(key));
        Stream.concat(shapes, images).toList().parallelStream().forEach(Runnable::run);
    }

    /** The parts of a shape, in its own frame. The table's are those of {@code table}. */
    public List<Part> parts(@Nullable Shape shape, HallTable table) {
        return shape instanceof Shape.Table ? table.parts() : parts(shape);
    }

    /** The finish that each part of a thing now has, in the parts' order. */
    public Map<String, Finish> finishes(Thing thing) {
        Map<String, Finish> finishes = new LinkedHashMap<>();
        if (thing.isTable()) {
            Stream.of(TablePart.values()).forEach(part -> finishes.put(part.key(), part.finishOn(thing)));
        } else {
            parts(thing.shape()).forEach(part -> finishes.put(part.name(), part.finishOn(thing)));
        }
        return finishes;
    }

    /** The box round a shape, in its own frame. For the table it is {@link Room#TABLE}. */
    public Bounds bounds(Shape shape) {
        return shape instanceof Shape.Table ? Room.TABLE : boundsOf(parts(shape));
    }

    /** The box round some parts; a point if there are none. */
    public static Bounds boundsOf(List<Part> parts) {
        return parts.stream()
                .map(part -> part.mesh().bounds())
                .reduce(Bounds::union)
                .orElse(Bounds.at(Vec3.ZERO));
    }

    public TextureImage texture(String key) {
        return textures.computeIfAbsent(
                key,
                absent -> BundledArt.image(BundledTexture.withKey(absent)
                        .orElseThrow(() -> missing("texture", absent))
                        .resource()));
    }

    /** The parts of any shape but the table. */
    public List<Part> parts(@Nullable Shape shape) {
        if (shape instanceof Primitive primitive) {
            return List.of(Part.of(Primitive.PART, primitive.toMesh(), Finish.PLAIN));
        }
        return shape instanceof Shape.Model model ? models.computeIfAbsent(model.key(), this::loadBundled) : List.of();
    }

    private void loadTexture(@Nullable String key) {
        if (key != null) {
            texture(key);
        }
    }

    private static String ownTextureKey(String model, String part, Slot slot) {
        return (slot == Slot.DIFFUSE ? model : model + "/" + slot) + OWN_TEXTURE + part;
    }

    private @Nullable String addOwnTexture(
            String key, ObjTexture map, Map<String, Optional<TextureImage>> decoded, List<String> warnings) {
        Optional<TextureImage> image = decoded.computeIfAbsent(map.name(), name -> {
            try {
                return Optional.of(TextureImage.decode(map));
            } catch (IOException e) {
                warnings.add(FileErrors.describe(e));
                return Optional.empty();
            }
        });
        // A saved finish may name even a damaged texture, and its hall must still open.
        textures.put(key, new TextureImage(map, image.map(TextureImage::pixels).orElse(null)));
        return image.isPresent() ? key : null;
    }

    private List<Part> loadBundled(String key) {
        if (!BundledArt.MODELS.contains(key)) {
            throw missing("model", key);
        }
        return ObjParts.partsOf(
                bundledModelReader.apply(key),
                part -> false,
                (part, slot, map) -> FilenameUtils.getBaseName(map.name()));
    }

    private static IllegalArgumentException missing(String kind, String key) {
        return new IllegalArgumentException("the " + kind + " \"" + key + "\" is missing");
    }
}

package baize.arcade.scene;

import baize.store.FileNames;
import baize.store.Json;
import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.io.FilenameUtils;

/**
 * A level with its pictures inside, as the editor saves it and players share it.
 *
 * @param ground whether it gets a ground, with its top at y = 0
 * @param pictures by the names that its bodies give as their {@code image}
 */
public record LevelFile(
        @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL)
        SceneFile scene,

        @JsonProperty(required = true) boolean ground,

        @JsonProperty(required = true) @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL)
        Map<String, PackedPicture> pictures) {
    public static final String EXTENSION = "level";
    public static final StoredFormat<LevelFile> FORMAT = new StoredFormat<>("level", 1, LevelFile.class, 16 << 20);
    private static final int MAX_PICTURES = 500;

    public LevelFile {
        if (pictures.size() > MAX_PICTURES) {
            throw new IllegalArgumentException("a level holds up to " + MAX_PICTURES + " pictures");
        }
        if (pictures.keySet().stream().anyMatch(name -> name.isBlank() || name.startsWith(SpriteImage.BUILT_IN))) {
            throw new IllegalArgumentException("a picture's name cannot be blank, or begin " + SpriteImage.BUILT_IN);
        }
        pictures = Collections.unmodifiableMap(new TreeMap<>(pictures));
    }

    /** Whether the file's name says that it is one of these, rather than a scene with its pictures beside it. */
    public static boolean isNamedSo(Path file) {
        return FileNames.hasExtension(file, EXTENSION);
    }

    /** A name for one more picture, which is the file's own unless that is taken. */
    public static String freeName(String path, Set<String> taken) {
        String wanted = FilenameUtils.getName(path.replace(':', '-'));
        String name = wanted;
        for (int n = 2; name.isBlank() || taken.contains(name); n++) {
            name = n + " " + wanted;
        }
        return name;
    }

    public LevelFile with(SceneFile other) {
        return new LevelFile(other, ground, pictures);
    }

    public LevelFile withGround(boolean wanted) {
        return new LevelFile(scene, wanted, pictures);
    }

    public LevelFile withPicture(String name, PackedPicture picture) {
        Map<String, PackedPicture> more = new TreeMap<>(pictures);
        more.put(name, picture);
        return new LevelFile(scene, ground, more);
    }

    public LevelFile withoutUnusedPictures() {
        Map<String, PackedPicture> used = new TreeMap<>(pictures);
        used.keySet().retainAll(scene.bodies().stream().map(BodySpec::image).toList());
        return new LevelFile(scene, ground, used);
    }

    /** The same for two levels that play alike, whatever their names, hints and skies. */
    public String fingerprint() {
        LevelFile plain = withoutUnusedPictures().with(scene.withWords("", "").withBackdrop(Backdrop.DAY));
        return UUID.nameUUIDFromBytes(Json.line(plain).getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}

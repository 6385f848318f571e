package baize.obj;

import baize.store.FileErrors;
import baize.store.FileReferences;
import baize.store.Warnings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The materials of the MTL files that one OBJ file names. Nothing that is wrong with them stops the load. */
final class MaterialLibrary {
    /** Names may have spaces and are also separated by them, so one ends where its extension does. */
    private static final Pattern BETWEEN_FILES = Pattern.compile("(?i)(?<=\\.mtl|\")\\s+");

    private static final Pattern BLANKS = Pattern.compile("\\s+");

    private final Resource model;
    private final Warnings warnings;
    private final Set<String> statements = new HashSet<>();
    private final Set<Resource> files = new LinkedHashSet<>();
    private final Map<String, MtlParser.Definition> definitions = new HashMap<>();
    private final Map<String, String> byLowerCase = new HashMap<>();
    private final Map<String, ObjMaterial> used = new HashMap<>();
    private final Map<List<Object>, Optional<Resource>> images = new LinkedHashMap<>();
    private final Names names = new Names();
    private int filesNamed;
    private boolean fileMissing;

    MaterialLibrary(Resource model, Warnings warnings) {
        this.model = model;
        this.warnings = warnings;
    }

    /** Reads the files of one {@code mtllib} statement. */
    void read(String place, String raw) {
        if (raw.isEmpty() || !statements.add(raw)) {
            return;
        }
        for (String piece : BETWEEN_FILES.split(Names.decode(raw), -1)) {
            String name = MapStatement.unquote(piece);
            if (++filesNamed > Limits.MTL_FILES || name.length() > Limits.NAME_BYTES) {
                warnings.add(
                        place, "material files are past the limit of their number or name length; some are skipped");
                return;
            }
            List<Resource> found = locate(name);
            if (found.isEmpty()) {
                fileMissing = true;
                warnings.add(place, "the material file \"" + name + "\" is missing or is not a regular file");
            }
            found.forEach(this::parse);
        }
    }

    /** The MTL files, and the images of the materials that have been used. */
    Stream<Resource> filesRead() {
        return Stream.concat(files.stream(), images.values().stream().flatMap(Optional::stream));
    }

    private List<Resource> locate(String name) {
        Resource whole = model.find(name);
        // 3ds Max and Blender put underscores for the spaces of a name; others leave out the extension.
        whole = whole != null ? whole : model.find(name.replace('_', ' '));
        whole = whole != null ? whole : model.find(name + ".mtl");
        if (whole != null) {
            return List.of(whole);
        }
        List<Resource> found = new ArrayList<>();
        String[] words = BLANKS.split(name, -1);
        for (int i = 0; words.length > 1 && i < words.length; i++) {
            Optional.ofNullable(model.sibling(words[i])).ifPresent(found::add);
        }
        return found;
    }

    private void parse(Resource file) {
        if (!files.add(file)) {
            return;
        }
        try {
            MtlParser.read(file, warnings, (raw, definition) -> {
                definitions.putIfAbsent(raw, definition);
                byLowerCase.putIfAbsent(Names.decode(raw).toLowerCase(Locale.ROOT), raw);
            });
        } catch (ObjFormatException e) {
            fileMissing = true;
            warnings.add(model.name(), "a material file is skipped: " + e.getMessage());
        } catch (IOException e) {
            fileMissing = true;
            warnings.add(file.name(), "the material file cannot be read: " + FileErrors.reason(e));
        }
    }

    /** The material that {@code usemtl raw} means, or null where that says "none". */
    @Nullable
    ObjMaterial use(String raw, String place) {
        String name = definedName(raw);
        MtlParser.Definition definition = definitions.get(name);
        if (definition != null) {
            return used.computeIfAbsent(name, unseen -> complete(definition).withName(names.textOf(name)));
        }
        if (raw.isEmpty() || raw.equals(ObjParser.NO_MATERIAL)) {
            return null;
        }
        if (!fileMissing) {
            warnings.add(place, "the material \"" + Names.decode(raw) + "\" is not defined");
        }
        return used.computeIfAbsent(raw, unseen -> ObjMaterial.undefined(names.textOf(raw)));
    }

    /** An exact match if there is one; otherwise one without a "#comment", or in other letter case. */
    private String definedName(String raw) {
        if (definitions.containsKey(raw)) {
            return raw;
        }
        String bare = raw.replaceFirst("\\s#.*", "").trim();
        if (definitions.containsKey(bare)) {
            return bare;
        }
        String text = Names.decode(raw);
        return FileReferences.isGarbled(text) ? raw : byLowerCase.getOrDefault(text.toLowerCase(Locale.ROOT), raw);
    }

    /** Images are looked for only now, so that unused materials cost nothing and warn of nothing. */
    private ObjMaterial complete(MtlParser.Definition definition) {
        ObjMaterial material = definition.material;
        for (Map.Entry<ObjMaterial.Slot, MapStatement> entry : definition.maps.entrySet()) {
            MapStatement map = entry.getValue();
            Optional<Resource> image = images.computeIfAbsent(
                    List.of(definition.file, map.name()), unseen -> findImage(definition.file, map));
            material = material.withMap(entry.getKey(), new ObjTexture(map.name(), image.orElse(null), map.options()));
        }
        return material;
    }

    private Optional<Resource> findImage(Resource library, MapStatement map) {
        Resource image = library.find(map.name());
        image = image != null ? image : model.find(map.name());
        String subject = "the texture \"" + map.name() + "\" ";
        if (image == null) {
            warnings.add(map.place(), subject + "is missing or is not a regular file");
            return Optional.empty();
        }
        try {
            TextureFiles.open(image);
            return Optional.of(image);
        } catch (IOException e) {
            warnings.add(map.place(), subject + "is refused: " + FileErrors.reason(e));
            return Optional.empty();
        }
    }
}

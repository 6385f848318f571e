package baize.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import baize.store.AtomicFiles;
import baize.store.FileErrors;
import baize.store.OutputGuard;
import baize.store.Warnings;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * Writes a model's files so that a failure leaves the old ones as they were: images go only to unused names, the MTL
 * file is replaced once the OBJ file's draft is complete, and the OBJ file last.
 */
final class ObjExport {
    /** What Windows forbids in a file name, or an OBJ reader would take for an option, a comment or a second name. */
    private static final Pattern AWKWARD =
            Pattern.compile("[\\p{Cc}<>:\"/\\\\|?*#\\uFFFD]|^[-. ]|(?<= )-(?=\\p{Alpha})|(?i:(?<=\\.mtl) )");

    private final ObjModel model;
    private final Path file;
    private final Path materialFile;
    private final Map<Resource, String> imageNames = new HashMap<>();
    private final List<Path> newFiles = new ArrayList<>();
    private final Warnings warnings = new Warnings();

    private ObjExport(ObjModel model, Path file) {
        this.model = model;
        this.file = file;
        String name = safeFileName(stem(String.valueOf(file.getFileName())) + ".mtl");
        boolean clash = name.equalsIgnoreCase(String.valueOf(file.getFileName()));
        this.materialFile = file.resolveSibling(clash ? name + ".mtl" : name);
    }

    /** Textures need no check, since they go only to unused names. */
    static void check(ObjModel model, Path file, OutputGuard guard) throws IOException {
        guard.check(file, ObjFileKinds.OBJ);
        if (!model.materials().isEmpty()) {
            // The user did not name this file, so one that was made elsewhere goes only together with its model.
            boolean replacesModel = Files.exists(file) && Files.size(file) > 0;
            guard.check(
                    new ObjExport(model, file).materialFile,
                    replacesModel ? ObjFileKinds.MTL : ObjFileKinds.EXPORTED_MTL);
        }
    }

    static List<String> write(ObjModel model, Path file) throws IOException {
        ObjExport export = new ObjExport(model, file);
        boolean done = false;
        try {
            export.writeAll();
            done = true;
        } finally {
            for (Path litter : done ? List.<Path>of() : export.newFiles) {
                Files.deleteIfExists(litter);
            }
        }
        return export.warnings.toList();
    }

    private void writeAll() throws IOException {
        ObjWriter writer = new ObjWriter(model);
        requireReplaceable(file);
        if (model.materials().isEmpty()) {
            AtomicFiles.write(file, out -> writeText(out, text -> writer.writeObj(text, Optional.empty())));
            return;
        }
        requireReplaceable(materialFile);
        for (ObjMaterial material : model.materials()) {
            for (ObjMaterial.Slot slot : ObjMaterial.Slot.values()) {
                Optional<ObjTexture> map = material.map(slot);
                if (map.isPresent()) {
                    copyImage(map.get());
                }
            }
        }
        Optional<String> materialName = Optional.of(String.valueOf(materialFile.getFileName()));
        if (!Files.exists(materialFile)) {
            newFiles.add(materialFile);
        }
        AtomicFiles.write(file, out -> {
            writeText(out, text -> writer.writeObj(text, materialName));
            AtomicFiles.write(materialFile, mtl -> writeText(mtl, text -> writer.writeMtl(text, this::imageName)));
        });
    }

    private static void requireReplaceable(Path target) throws IOException {
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(target.toString(), null, "not a regular file");
        }
    }

    private static void writeText(OutputStream out, IOConsumer<Writer> content) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        content.accept(text);
        text.flush();
    }

    private void copyImage(ObjTexture texture) throws IOException {
        Resource image = texture.image();
        if (image != null && imageNames.containsKey(image)) {
            return;
        }
        String subject = "the texture \"" + texture.name() + "\" was not copied: ";
        if (image == null) {
            warnings.add(materialFile.toString(), subject + "it has no usable image");
            return;
        }
        byte[] bytes;
        String name;
        try {
            bytes = texture.readImage();
            name = TextureFiles.open(image).format().withExtension(safeFileName(fileNameOf(texture.name())));
        } catch (IOException e) {
            warnings.add(materialFile.toString(), subject + FileErrors.reason(e));
            return;
        }
        imageNames.put(image, storeImage(name, bytes));
    }

    /** Puts the image under {@code wanted}, or a numbered name if another file has that, and returns the name. */
    private String storeImage(String wanted, byte[] bytes) throws IOException {
        String name = wanted;
        for (int n = 2; ; n++) {
            Path target = file.resolveSibling(name);
            if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !target.equals(file)) {
                AtomicFiles.write(target, out -> out.write(bytes));
                newFiles.add(target);
                return name;
            }
            if (Files.isRegularFile(target)
                    && Files.size(target) == bytes.length
                    && Arrays.equals(Files.readAllBytes(target), bytes)) {
                return name;
            }
            name = stem(wanted) + "-" + n + wanted.substring(stem(wanted).length());
        }
    }

    /** A texture that was not copied keeps its name, so that the image can be supplied later. */
    private String imageName(ObjTexture texture) {
        return imageNames.getOrDefault(
                texture.image(), Warnings.printable(texture.name()).replaceFirst("\\\\$", "/"));
    }

    private String safeFileName(String name) {
        String safe = AWKWARD.matcher(name).replaceAll("_");
        try {
            return String.valueOf(file.resolveSibling(safe).getFileName());
        } catch (InvalidPathException unspellableHere) {
            return safe.replaceAll("\\P{ASCII}", "_");
        }
    }

    private static String fileNameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static String stem(String name) {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}

package baize.hall.saved;

import baize.obj.ObjLoader;
import baize.obj.ObjMaterial;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** A model with its MTL file and textures as one zip. It is packed once, so that saving a hall only copies bytes. */
final class ModelPack {
    private static final String MODEL = "model.obj";

    /** The names of the materials that have no back, one a line, since MTL cannot say so. Absent if there are none. */
    private static final String ONE_SIDED = "one-sided.txt";

    private ModelPack() {}

    /** {@code halfway} runs between writing the files and compressing them. */
    static byte[] pack(ObjModel model, Set<String> oneSided, Runnable halfway) throws IOException {
        Path scratch = Files.createTempDirectory("baize-model");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ObjLoader.write(model, scratch.resolve(MODEL));
            if (!oneSided.isEmpty()) {
                Files.writeString(scratch.resolve(ONE_SIDED), String.join("\n", new TreeSet<>(oneSided)));
            }
            halfway.run();
            try (ZipOutputStream zip = new ZipOutputStream(bytes);
                    Stream<Path> files = Files.list(scratch)) {
                zip.setLevel(Deflater.BEST_SPEED);
                for (Path file : files.sorted().toList()) {
                    zip.putNextEntry(HallFile.undatedEntry(String.valueOf(file.getFileName())));
                    Files.copy(file, zip);
                }
            }
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
        return bytes.toByteArray();
    }

    /** Hands over the model and its one-sided materials. {@code pack} may itself lie in a zip. */
    static void unpack(Path pack, ObjLoader.Progress progress, BiConsumer<ObjModel, Set<String>> use)
            throws IOException {
        try (FileSystem inside = FileSystems.newFileSystem(pack)) {
            Path sides = inside.getPath(ONE_SIDED);
            use.accept(
                    withImagesInMemory(new ObjLoader(inside.getPath(MODEL), progress).model()),
                    Files.exists(sides) ? Set.copyOf(Files.readAllLines(sides)) : Set.of());
        }
    }

    /** The model, no longer depending on any file. */
    static ObjModel withImagesInMemory(ObjModel model) throws IOException {
        Map<String, byte[]> images = new HashMap<>();
        Map<ObjMaterial, ObjMaterial> copies = new HashMap<>();
        for (ObjMaterial material : model.materials()) {
            ObjMaterial copy = material;
            for (ObjMaterial.Slot slot : ObjMaterial.Slot.values()) {
                ObjTexture map = material.map(slot).filter(ObjTexture::hasImage).orElse(null);
                if (map != null) {
                    copy = copy.withMap(slot, inMemory(map, images));
                }
            }
            copies.put(material, copy);
        }
        List<ObjMesh> meshes = new ArrayList<>();
        for (ObjMesh mesh : model.meshes()) {
            meshes.add(mesh.material().map(copies::get).map(mesh::withMaterial).orElse(mesh));
        }
        return new ObjModel(meshes);
    }

    /** {@code images} lets the materials that use one image share its bytes. */
    private static ObjTexture inMemory(ObjTexture map, Map<String, byte[]> images) throws IOException {
        byte[] image = map.readImage();
        return ObjTexture.of(map.name(), images.computeIfAbsent(Imports.digest(image), unseen -> image))
                .withScale(map.scaleU(), map.scaleV())
                .withOffset(map.offsetU(), map.offsetV())
                .withBumpMultiplier(map.bumpMultiplier())
                .withClamped(map.isClamped());
    }
}

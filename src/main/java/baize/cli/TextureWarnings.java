package baize.cli;

import baize.image.ImageFile;
import baize.image.ImageFormat;
import baize.obj.ObjMaterial;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import baize.store.FileErrors;
import com.jme3.texture.plugins.DDSLoader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decodes a model's textures to find those that cannot be. Loading a model reads only their headers. */
final class TextureWarnings {
    private TextureWarnings() {}

    static List<String> of(ObjModel model, Path file) {
        List<ObjTexture> textures = model.materials().stream()
                .flatMap(material -> Stream.of(ObjMaterial.Slot.values()).flatMap(slot -> material.map(slot).stream()))
                .filter(ObjTexture::hasImage)
                .distinct()
                .toList();
        List<String> warnings = new ArrayList<>();
        for (ObjTexture texture : textures) {
            try {
                decode(texture);
            } catch (IOException e) {
                warnings.add(
                        file + ": the texture \"" + texture.name() + "\" cannot be shown: " + FileErrors.reason(e));
            }
        }
        return warnings.stream().distinct().toList();
    }

    private static void decode(ObjTexture texture) throws IOException {
        byte[] bytes = texture.readImage();
        ImageFile image = ImageFile.of(texture.name(), bytes);
        if (image.format() != ImageFormat.DDS) {
            image.check();
            return;
        }
        try {
            new DDSLoader().load(new ByteArrayInputStream(bytes));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw new IOException("the image is damaged, or is a kind of DDS that the engine does not know", e);
        }
    }
}

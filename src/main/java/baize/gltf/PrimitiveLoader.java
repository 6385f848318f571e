package baize.gltf;

import baize.store.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.ClasspathLocator;
import com.jme3.material.plugins.J3MLoader;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.plugins.gltf.GltfLoader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The engine's glTF loader, given one checked primitive at a time as a file of its own. It opens nothing itself. */
final class PrimitiveLoader extends GltfLoader {
    static final String INDICES = "indices";

    private final AssetManager assets = new DesktopAssetManager(false);
    private List<Accessor> accessors = List.of();

    PrimitiveLoader() {
        // The loader always makes a default material.
        assets.registerLocator("/", ClasspathLocator.class);
        assets.registerLoader(J3MLoader.class, "j3md");
    }

    /** {@code lists} has each attribute under its glTF name, and any indices under {@link #INDICES}. */
    Mesh load(int mode, Map<String, Accessor> lists) throws IOException {
        accessors = List.copyOf(lists.values());
        ObjectNode file = Json.MAPPER.createObjectNode();
        file.putObject("asset").put("version", "2.0");
        file.putArray("scenes").addObject().putArray("nodes").add(0);
        file.putArray("nodes").addObject().put("mesh", 0);
        ObjectNode primitive = file.putArray("meshes")
                .addObject()
                .putArray("primitives")
                .addObject()
                .put("mode", mode);
        ObjectNode attributes = primitive.putObject("attributes");
        lists.forEach((name, list) -> {
            int number = file.path("accessors").size();
            (name.equals(INDICES) ? primitive : attributes).put(name, number);
            int length = list.bytes().limit();
            file.withArrayProperty("buffers").addObject().put("byteLength", length);
            file.withArrayProperty("bufferViews")
                    .addObject()
                    .put("buffer", number)
                    .put("byteLength", length)
                    .put("byteStride", list.stride());
            file.withArrayProperty("accessors")
                    .addObject()
                    .put("bufferView", number)
                    .put("count", list.count())
                    .put("type", list.type())
                    .put("componentType", list.componentType())
                    .put("normalized", list.normalized());
        });
        byte[] text = Json.MAPPER.writeValueAsBytes(file);
        Node scene = (Node) load(new AssetInfo(assets, new ModelKey("primitive.gltf")) {
            @Override
            public InputStream openStream() {
                return new ByteArrayInputStream(text);
            }
        });
        return scene.descendantMatches(Geometry.class).get(0).getMesh();
    }

    @Override
    protected ByteBuffer getBytes(int buffer, @Nullable String uri, Integer length) {
        return accessors.get(buffer).bytes();
    }
}

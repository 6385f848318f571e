package baize.obj;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.ZipLocator;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer.Type;
import com.jme3.texture.Image;
import com.jme3.texture.image.ImageRaster;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineLoadingTest {
    @TempDir
    Path folder;

    @Test
    void loadsAsAnAssetFromInsideAJar() throws IOException {
        Path jar = folder.resolve("game.jar");
        try (FileSystem inside = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.createDirectories(inside.getPath("Props/maps"));
            Files.writeString(
                    inside.getPath("Props/door.obj"),
                    Models.SQUARE + Models.SQUARE_UVS
                            + "mtllib door.mtl\no Door\nusemtl oak\nf 1/1 2/2 3/3\no Frame\nusemtl glass\nf 1 3 4\n");
            Files.writeString(
                    inside.getPath("Props/door.mtl"),
                    "newmtl oak\nKd 0 0 0\nmap_Kd -s 4 2 .\\maps\\oak.png\nbump maps/height.png\nmap_Ks absent.png\n"
                            + "newmtl glass\nKd 0 0 1\nd 0.5");
            Files.write(inside.getPath("Props/maps/oak.png"), Models.png(8, 4, 0xFF0000));
            Files.write(inside.getPath("Props/maps/height.png"), Models.png(4, 1, 0xFFFFFF));
        }
        AssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(jar.toString(), ZipLocator.class);
        assets.registerLoader(ObjLoader.class, "obj");

        Node model = (Node) assets.loadModel("Props/door.obj");

        assertThat(model.getChildren()).extracting(Spatial::getName).containsExactly("Door", "Frame");
        Geometry door = (Geometry) model.getChild(0);
        assertThat(image(door, "DiffuseMap").getWidth()).isEqualTo(8);
        assertThat(door.getMesh().getFloatBuffer(Type.TexCoord).get(2)).isEqualTo(4);
        assertThat(door.getMaterial().<ColorRGBA>getParamValue("Diffuse")).isEqualTo(ColorRGBA.White);
        assertThat(door.getMesh().getBuffer(Type.Tangent)).isNotNull();
        assertThat(ImageRaster.create(image(door, "NormalMap")).getPixel(0, 0).r)
                .as("the surface leans away from the white peak")
                .isGreaterThan(0.9f);
        Geometry frame = (Geometry) model.getChild(1);
        assertThat(frame.getMaterial().<ColorRGBA>getParamValue("Diffuse")).isEqualTo(new ColorRGBA(0, 0, 1, 0.5f));
        assertThat(frame.getQueueBucket()).isEqualTo(Bucket.Transparent);
    }

    private static Image image(Geometry geometry, String parameter) {
        return geometry.getMaterial()
                .getTextureParam(parameter)
                .getTextureValue()
                .getImage();
    }
}

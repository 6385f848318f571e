package baize.obj;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Spatial;
import com.jme3.scene.plugins.OBJLoader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjReader;
import de.javagl.obj.ObjUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** From a file on disk to direct buffers that OpenGL can draw, by our loader and its two peers. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
@Fork(value = 1, jvmArgs = "-Xmx3g")
public class ObjBenchmark {
    @Param("1000000")
    public int triangles;

    private Path file;
    private AssetManager assets;

    @Setup
    public void writeFile() throws IOException {
        file = TerrainFile.of(triangles);
        assets = new DesktopAssetManager(true);
        assets.registerLocator(file.getParent().toString(), FileLocator.class);
        System.out.println("[" + Files.size(file) / 1_000_000 + " MB]");
    }

    @Benchmark
    public Spatial baize() throws IOException {
        return new ObjLoader(file).toNode(assets);
    }

    @Benchmark
    public List<Buffer> javagl() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Obj obj = ObjUtils.convertToRenderable(ObjReader.read(in));
            return List.of(
                    ObjData.getFaceVertexIndices(obj),
                    ObjData.getVertices(obj),
                    ObjData.getTexCoords(obj, 2),
                    ObjData.getNormals(obj));
        }
    }

    @Benchmark
    public Object jme() throws IOException {
        return new OBJLoader()
                .load(assets.locateAsset(new ModelKey(file.getFileName().toString())));
    }
}

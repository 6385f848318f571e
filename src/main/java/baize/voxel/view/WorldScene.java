package baize.voxel.view;

import baize.hall.view.Vectors;
import baize.mesh.Vec3;
import baize.ui.Quality;
import baize.voxel.world.Cell;
import baize.voxel.world.ChunkKey;
import baize.voxel.world.ChunkStreamer;
import baize.voxel.world.ChunkSurface;
import baize.voxel.world.LightMap;
import baize.voxel.world.Sun;
import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.Spatial.CullHint;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Texture;
import com.jme3.util.BufferUtils;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The scene graph of one world: chunks, the hall, the sky and the outline on the target. The scene's origin follows
 * the player from chunk to chunk, so floats only ever hold small numbers and nothing jitters far from home.
 */
final class WorldScene implements ChunkStreamer.Display<ChunkPatches> {
    private static final double OUTLINE_HALF_WIDTH = 0.007;

    private record Shown(Node node, Material material, Texture light) {}

    private final Node node = new Node("landscape");
    private final Map<ChunkKey, Shown> chunks = new HashMap<>();
    private final long seed;
    private final WalkCamera camera;
    private final Texture tiles = Textures.tiles();
    private final Texture sunshine = Textures.sunshine();
    private final Texture clouds = Textures.clouds();
    private final Material land;
    private final Geometry house;
    private final Geometry outline;
    private final Geometry sky;
    private ChunkKey origin = new ChunkKey(0, 0);

    WorldScene(Application app, Node parent, long seed, Quality quality) {
        this.seed = seed;
        camera = new WalkCamera(app, quality);
        tiles.setMinFilter(
                quality == Quality.LOW ? Texture.MinFilter.NearestNearestMipMap : Texture.MinFilter.Trilinear);
        AssetManager assets = app.getAssetManager();
        land = new Material(assets, "voxel/shaders/land.j3md");
        land.setTexture("Tiles", tiles);
        land.setTexture("Light", sunshine);
        land.setVector3("LightLayout", new Vector3f(1, 0, 1));
        land.setVector3("Sun", Vectors.toEngine(Sun.DIRECTION));
        house = attach(node, "club house", HallExterior.build().toMesh(), land);
        outline = attach(node, "outline", outlinePatches().toMesh(), land);

        var air = new Material(assets, "voxel/shaders/sky.j3md");
        air.setTexture("Clouds", clouds);
        air.setVector3("Sun", Vectors.toEngine(Sun.DIRECTION));
        sky = attach(node, "sky", SkyArt.dome(), air);
        sky.setQueueBucket(RenderQueue.Bucket.Sky);
        sky.setCullHint(CullHint.Never);
        parent.attachChild(node);
    }

    /** Places the camera, and everything else around it. */
    void view(Vec3 eye, Vec3 gaze, int radius) {
        origin = ChunkKey.containing(eye.x(), eye.z());
        camera.aim(eye.plus(-origin.west(), 0, -origin.north()), gaze, radius);
        land.setFloat("Radius", radius);
        place(house, 0, 0, 0, Math.hypot(eye.x(), eye.z()) < radius + ChunkKey.SIZE);
        chunks.forEach((key, chunk) -> {
            chunk.material().setFloat("Radius", radius);
            place(chunk.node(), key.west(), 0, key.north(), key.distanceFrom(eye.x(), eye.z()) < radius);
        });
    }

    /** Call after {@link #view}. */
    void outline(Optional<Cell> target) {
        Cell cell = target.orElse(new Cell(0, 0, 0));
        place(outline, cell.x(), cell.y(), cell.z(), target.isPresent());
    }

    @Override
    public ChunkPatches prepare(ChunkSurface surface) {
        return ChunkPatches.of(surface, seed);
    }

    @Override
    public void show(ChunkKey key, ChunkPatches prepared) {
        hide(key);
        LightMap light = prepared.light();
        Material material = land.clone();
        Texture texture = Textures.light(light);
        material.setTexture("Light", texture);
        material.setVector3("LightLayout", new Vector3f(LightMap.SIDE, light.lowestY(), light.layers()));
        var chunk = new Node("chunk");
        prepared.quarters().forEach(quarter -> attach(chunk, "quarter", quarter.toMesh(), material));
        node.attachChild(chunk);
        chunks.put(key, new Shown(chunk, material, texture));
    }

    @Override
    public void hide(ChunkKey key) {
        Shown chunk = chunks.remove(key);
        if (chunk != null) {
            Textures.release(chunk.light());
            chunk.node().descendantMatches(Geometry.class).forEach(WorldScene::release);
            chunk.node().removeFromParent();
        }
    }

    /** Frees every buffer now: the collector runs too seldom here to be left with them. */
    void release() {
        List.copyOf(chunks.keySet()).forEach(this::hide);
        List.of(house, outline, sky).forEach(WorldScene::release);
        List.of(tiles, sunshine, clouds).forEach(Textures::release);
        node.removeFromParent();
        camera.release();
    }

    private static void release(Geometry geometry) {
        geometry.removeFromParent();
        for (VertexBuffer buffer : geometry.getMesh().getBufferList()) {
            BufferUtils.destroyDirectBuffer(buffer.getData().rewind());
            buffer.dispose();
        }
    }

    private static Geometry attach(Node parent, String name, Mesh mesh, Material material) {
        var geometry = new Geometry(name, mesh);
        geometry.setMaterial(material);
        parent.attachChild(geometry);
        return geometry;
    }

    private void place(Spatial spatial, int x, int y, int z, boolean visible) {
        spatial.setCullHint(visible ? CullHint.Dynamic : CullHint.Always);
        spatial.setLocalTranslation((float) (x - origin.west()), (float) y, (float) (z - origin.north()));
    }

    private static PatchMeshBuilder outlinePatches() {
        var edges = new PatchMeshBuilder(12 * 6);
        var rim = new Vec3(OUTLINE_HALF_WIDTH, OUTLINE_HALF_WIDTH, OUTLINE_HALF_WIDTH);
        SurfaceLook chalk = SurfaceLook.glow(0xfff8e8);
        for (int a = 0; a <= 1; a++) {
            for (int b = 0; b <= 1; b++) {
                edges.box(chalk, new Vec3(0, a, b).minus(rim), new Vec3(1, a, b).plus(rim));
                edges.box(chalk, new Vec3(a, 0, b).minus(rim), new Vec3(a, 1, b).plus(rim));
                edges.box(chalk, new Vec3(a, b, 0).minus(rim), new Vec3(a, b, 1).plus(rim));
            }
        }
        return edges;
    }
}

package baize.voxel.view;

import baize.hall.Mood;
import baize.hall.Opening;
import baize.hall.Room;
import baize.hall.view.HallState;
import baize.mesh.Vec3;
import baize.shell.Shell;
import baize.ui.Quality;
import baize.voxel.world.Cell;
import baize.voxel.world.ChunkKey;
import baize.voxel.world.ChunkStreamer;
import baize.voxel.world.ChunkSurface;
import baize.voxel.world.ClubHouse;
import baize.voxel.world.HallPlot;
import baize.voxel.world.LightMap;
import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Quaternion;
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
 * The scene graph of one world: chunks, the house, the sky and the outline on the target. The hall stays at the scene's
 * origin, and the land is turned and lowered to fit round it. Out of the hall's sight the origin follows the player from
 * chunk to chunk, so floats only ever hold small numbers and nothing jitters far from home.
 */
final class WorldScene implements ChunkStreamer.Display<ChunkPatches> {
    /** From the land's axes to the scene's. */
    static final Quaternion TURNED = new Quaternion(0, 1, 0, 0);

    private static final double OUTLINE_HALF_WIDTH = 0.007;

    /** The land's y at the scene's origin. The room's floor lies a little above the ground, so as to hide it. */
    private static final float LEVEL = HallPlot.FLOOR + 1 / 128f;

    /** The room takes no fog, so it is drawn only this near to its walls: in blocks, and as a share of the view's radius. */
    private static final double ROOM_IN_SIGHT = 32;

    private static final double CLEAR_AIR = 0.65;

    /** To eyes used to the night, a lit room is brighter by this many times its ambient light. */
    private static final double GLOW_AT_NIGHT = 4;

    private static final ChunkKey HOME = new ChunkKey(0, 0);

    private record Shown(Node node, Material material, Texture light) {}

    private final Node node = new Node("landscape");
    private final Map<ChunkKey, Shown> chunks = new HashMap<>();
    private final long seed;
    private final HallState hall;
    private final TimeOfDay time;
    private final WalkCamera camera;
    private final Texture tiles = Textures.tiles();
    private final Texture clouds = Textures.clouds();
    private final Texture houseLight;
    private final Material land;
    private final Geometry house;
    private final Geometry panes;
    private final Geometry outline;
    private final Geometry sky;
    private ChunkKey origin = HOME;

    WorldScene(Application app, Shell shell, long seed, HallState hall, List<Opening> openings) {
        this.seed = seed;
        this.hall = hall;
        camera = new WalkCamera(app.getViewPort(), node);
        tiles.setMinFilter(
                shell.quality() == Quality.LOW ? Texture.MinFilter.NearestNearestMipMap : Texture.MinFilter.Trilinear);
        time = TimeOfDay.of(Mood.of(hall.hall()));
        AssetManager assets = app.getAssetManager();
        land = new Material(assets, "voxel/shaders/land.j3md");
        land.setTexture("Tiles", tiles);
        time.applyTo(land);
        houseLight = light(land, HallExterior.light(openings));
        house = attach(node, "club house", HallExterior.house(openings).toMesh(), land);
        panes = attach(
                node, "distant panes", HallExterior.distantPanes(openings).toMesh(), land);
        outline = attach(node, "outline", outlinePatches().toMesh(), land);

        var air = new Material(assets, "voxel/shaders/sky.j3md");
        air.setTexture("Clouds", clouds);
        time.applyTo(air);
        sky = attach(node, "sky", SkyArt.dome(), air);
        sky.setQueueBucket(RenderQueue.Bucket.Sky);
        sky.setCullHint(CullHint.Never);
        node.setLocalRotation(TURNED);
        node.setLocalTranslation(0, -LEVEL, 0);
        shell.scene().attachChild(node);
    }

    /** Places the camera, and everything else around it. */
    void view(Vec3 eye, Vec3 gaze, int radius) {
        double fromHome = Math.hypot(eye.x(), eye.z());
        boolean roomInSight = fromHome - HallPlot.HALF_WIDTH < Math.min(ROOM_IN_SIGHT, CLEAR_AIR * radius);
        hall.setInSight(roomInSight);
        double outside = Math.max(Math.abs(eye.x()), Math.abs(eye.z())) - Room.OUTER_WALL;
        hall.lighting().setAmbientGain((float) (1 + GLOW_AT_NIGHT * time.night() * SkyArt.ramp(-1.5, 1.5, outside)));
        origin = roomInSight ? HOME : ChunkKey.containing(eye.x(), eye.z());
        camera.aim(
                ClubHouse.turned(eye.plus(-origin.west(), -LEVEL, -origin.north())),
                ClubHouse.turned(gaze),
                radius,
                ClubHouse.isIndoors(eye));
        land.setFloat("Radius", radius);
        boolean houseInSight = fromHome < radius + ChunkKey.SIZE;
        place(house, HallExterior.CORNER.x(), 0, HallExterior.CORNER.z(), houseInSight);
        place(panes, HallExterior.CORNER.x(), 0, HallExterior.CORNER.z(), houseInSight && !roomInSight);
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
        Material material = land.clone();
        Texture texture = light(material, prepared.light());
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
        List.of(house, panes, outline, sky).forEach(WorldScene::release);
        List.of(tiles, houseLight, clouds).forEach(Textures::release);
        node.removeFromParent();
        camera.release();
    }

    /** Gives a material a light map, and returns its texture. */
    private static Texture light(Material material, LightMap light) {
        Texture texture = Textures.light(light);
        material.setTexture("Light", texture);
        material.setVector3("LightLayout", new Vector3f(LightMap.SIDE, light.lowestY(), light.layers()));
        return texture;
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

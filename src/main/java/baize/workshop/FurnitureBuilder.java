package baize.workshop;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.ObjParts;
import baize.mesh.MeshBuilder;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.RayIndex;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.obj.ObjMesh;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Builds a piece of furniture, in metres, facing +z. One that stands has its origin on the floor under its
 * middle; one that hangs has its origin on the wall behind its middle.
 */
final class FurnitureBuilder {
    private static final double EASED_EDGE = 0.008;
    private static final double CELL = 0.5;

    /** Baking looks this many ways from each vertex, and this many metres. */
    private static final int RAYS = 96;

    private static final double REACH = 0.45;
    private static final double DARKEST = 0.36;
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final Map<FurnitureMaterial, List<MeshData>> parts = new EnumMap<>(FurnitureMaterial.class);

    FurnitureBuilder add(FurnitureMaterial material, MeshData mesh) {
        MeshData mapped = switch (material) {
            case WOOD -> mesh.tiled(0.8, 2.2);
            case LEATHER, VELVET -> mesh.tiled(2.5, 2.5);
            default -> mesh;
        };
        parts.computeIfAbsent(material, unseen -> new ArrayList<>()).add(mapped);
        return this;
    }

    /** Adds a mesh and its mirror image across x = 0. */
    FurnitureBuilder pair(FurnitureMaterial material, MeshData mesh) {
        return add(material, mesh).add(material, mesh.scaled(-1, 1, 1));
    }

    /** Adds a mesh and its mirror images across x = 0 and z = 0. */
    FurnitureBuilder four(FurnitureMaterial material, MeshData mesh) {
        return pair(material, mesh).pair(material, mesh.scaled(1, 1, -1));
    }

    FurnitureBuilder paint(int colour, MeshData mesh) {
        return add(FurnitureMaterial.PAINT, coloured(colour, mesh));
    }

    /** Darkens each vertex by how much of the piece stands over it, so that joints and folds have their shade. */
    FurnitureBuilder baked() {
        var rays = new RayIndex(
                MeshData.merge(parts.values().stream().flatMap(List::stream).toList()));
        parts.forEach((material, meshes) -> {
            if (material == FurnitureMaterial.BRASS) {
                meshes.replaceAll(mesh -> mesh.tinted((point, normal) -> Vec3.ONE.times(sheen(normal))));
            } else if (material.finish().emissive().packed() == 0) {
                meshes.replaceAll(
                        mesh -> mesh.tinted((point, normal) -> Vec3.ONE.times(openness(rays, point, normal))));
            }
        });
        return this;
    }

    /** {@code assets} is the folder that goes on the class path. */
    ObjModel toModel(String name, Path assets) {
        List<ObjMesh> meshes = new ArrayList<>();
        parts.forEach((material, meshesOfMaterial) -> {
            Finish finish = material.finish();
            ObjTexture image = Optional.ofNullable(finish.texture())
                    .flatMap(BundledTexture::withKey)
                    .map(texture -> ObjTexture.of(assets.resolve(texture.resource())))
                    .orElse(null);
            ObjMesh mesh = ObjParts.toObj(
                    name,
                    rounded(MeshData.merge(meshesOfMaterial)),
                    ObjParts.toObj(material.partName(), finish, image));
            meshes.add(mesh);
        });
        return new ObjModel(meshes);
    }

    /** A box round the origin, with its sharp edges taken off. */
    static MeshData box(double width, double height, double depth) {
        return Solids.roundedBox(new Vec3(width, height, depth), EASED_EDGE, 1, CELL);
    }

    /** A well-stuffed box round the origin. */
    static MeshData cushion(double width, double height, double depth, double radius) {
        return Solids.roundedBox(new Vec3(width, height, depth), radius, 2, 0.3);
    }

    /** A turning, from (radius, height) pairs that go from the bottom up. */
    static MeshData turning(int segments, double... profile) {
        return Solids.lathe(segments, Outline.open(profile));
    }

    /** A mitred frame in the x-y plane, from (outward, forward) pairs that go from the outside in. */
    static MeshData frame(double width, double height, double... profile) {
        return Solids.sweep(Outline.rectangle(width, height).divided(0.9), Outline.open(profile))
                .turned(90, 0, 0);
    }

    /** A flat rectangle facing +z, with texture coordinates in metres. */
    static MeshData sheet(double width, double height, double cell) {
        return new MeshBuilder()
                .rectangle(Vec3.ZERO, new Vec3(width, 0, 0), new Vec3(0, height, 0), cell)
                .build()
                .tiled(width, height);
    }

    /** A raised panel in its frame, whose face is at z = 0 and whose groove is 18 mm deep. */
    static MeshData raisedPanel(double width, double height, double stile) {
        double field = stile + 0.06;
        MeshData border = frame(width, height, 0, 0, -stile, 0, -stile - 0.012, -0.018, -field, -0.006)
                .tinted((point, normal) -> Vec3.ONE.times(point.z() < -0.01 ? 0.62 : 1));
        MeshData middle = sheet(height - 2 * field, width - 2 * field, 0.9)
                .turned(0, 0, 90)
                .moved(0, 0, -0.006);
        return MeshData.merge(List.of(border, middle));
    }

    static MeshData coloured(int colour, MeshData mesh) {
        return mesh.tinted((point, normal) -> TilingTextures.colour(colour));
    }

    /** Polished metal mirrors light and dark bands of the room, however it is lit. */
    private static double sheen(Vec3 normal) {
        return 0.76 + 0.24 * Math.sin(4 * normal.y() + 2.5 * normal.x() + 0.6);
    }

    private static double openness(RayIndex rays, Vec3 point, Vec3 normal) {
        Vec3 across = normal.perpendicular();
        Vec3 along = normal.cross(across);
        double blocked = 0;
        for (int i = 0; i < RAYS; i++) {
            double radius = Math.sqrt((i + 0.5) / RAYS);
            Vec3 direction = across.times(radius * Math.cos(GOLDEN_ANGLE * i))
                    .plus(along.times(radius * Math.sin(GOLDEN_ANGLE * i)))
                    .plus(normal.times(Math.sqrt(1 - radius * radius)));
            blocked += Math.max(0, 1 - rays.distance(point.plus(normal.times(0.003)), direction) / REACH);
        }
        return 1 - (1 - DARKEST) * blocked / RAYS;
    }

    /** Fewer digits make a file half the size. */
    private static MeshData rounded(MeshData mesh) {
        float[] colours = mesh.colours();
        return new MeshData(
                rounded(mesh.positions(), 1e4),
                rounded(mesh.normals(), 1e3),
                rounded(mesh.uvs(), 1e3),
                colours == null ? null : rounded(colours, 1e2),
                mesh.indices());
    }

    private static float[] rounded(float[] values, double steps) {
        float[] result = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            result[i] = (float) (Math.round(values[i] * steps) / steps);
        }
        return result;
    }
}

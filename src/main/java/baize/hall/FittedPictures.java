package baize.hall;

import baize.mesh.Affine;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a part new texture coordinates where its own would spoil a picture: they repeat it by the metre, or pick one
 * corner of a sheet of prints. A flat part shows the picture once, and any other once on each side.
 */
public final class FittedPictures {
    /** A part is flat if it is no thicker than this share of its width. */
    private static final double FLAT = 0.25;
    /** A share of the picture. Filtering at its very edge would blend in the opposite one. */
    private static final double EDGE = 0.002;
    /** The faces of one print have normals that round to the same multiples of this. */
    private static final double NORMAL_STEP = 0.2;

    private static final Vec3 FAR = new Vec3(0, 0, -1);
    private static final List<Vec3> AXES = List.of(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1));

    private final Finish finish;
    private final Affine scale;
    private final double aspect;

    private FittedPictures(Thing thing, Finish finish, @Nullable BufferedImage picture) {
        this.finish = finish;
        Vec3 factors = thing.transform().scale();
        scale = Affine.scaling(factors.x(), factors.y(), factors.z());
        aspect = picture == null ? 1 : (double) picture.getWidth() / picture.getHeight();
    }

    /** The parts of {@code thing}, as it is drawn and exported. */
    public static List<Part> partsOf(Thing thing, HallAssets assets, HallTable table) {
        return assets.parts(thing.shape(), table).stream()
                .map(part -> {
                    Finish finish = part.finishOn(thing);
                    String texture = finish.texture();
                    return texture == null || !isRefitted(part, finish)
                            ? part
                            : part.withCoordinatesOf(new FittedPictures(
                                            thing,
                                            finish,
                                            assets.texture(texture).pixels())
                                    .meshOf(part));
                })
                .toList();
    }

    /** Whether {@link #partsOf} gives the same for a thing before and after an edit that kept its shape. */
    public static boolean staysAlike(List<Part> parts, Thing before, Thing after) {
        return parts.stream().allMatch(part -> {
            Finish old = part.finishOn(before);
            Finish now = part.finishOn(after);
            return (!isRefitted(part, old) && !isRefitted(part, now))
                    || (Objects.equals(old.texture(), now.texture())
                            && old.fit() == now.fit()
                            && old.tiling() == now.tiling()
                            && before.transform()
                                    .scale()
                                    .equals(after.transform().scale()));
        });
    }

    /** Whether a picture is best fitted to this part. A round primitive and an unwrapped import know better. */
    public static boolean suits(Thing thing, Part part) {
        if (thing.shape() instanceof Primitive primitive) {
            return primitive.kind() == Primitive.Kind.CUBE
                    || thinAxisOf(part.mesh().bounds().size()).isPresent();
        }
        float[] uvs = part.mesh().uvs();
        boolean imported = thing.shape() instanceof Shape.Model && !thing.isBundledModel();
        return !imported || IntStream.range(0, uvs.length).allMatch(i -> uvs[i] == 0);
    }

    private static boolean isRefitted(Part part, Finish finish) {
        return finish.texture() != null && (finish.fit() != null || (isPrint(part.finish()) && !isPrint(finish)));
    }

    private static boolean isPrint(Finish finish) {
        return Stream.of(BundledTexture.PICTURES, BundledTexture.NIGHT, BundledTexture.DAY)
                .anyMatch(print -> print.key().equals(finish.texture()));
    }

    private MeshData meshOf(Part part) {
        MeshData mesh = part.mesh();
        Optional<Vec3> thin = thinAxisOf(mesh.bounds().transformed(scale).size());
        Map<Vec3, List<Integer>> sides = IntStream.range(0, mesh.triangleCount())
                .boxed()
                .collect(Collectors.groupingBy(
                        triangle -> {
                            Vec3 normal = mesh.areaOf(triangle).unit();
                            return isPrint(part.finish()) ? rounded(normal) : sideOf(normal, thin);
                        },
                        LinkedHashMap::new,
                        Collectors.toList()));
        return MeshData.merge(sides.entrySet().stream()
                .map(side -> covered(mesh.only(side.getValue()), side.getKey().unit()))
                .toList());
    }

    /** {@code side} with the picture upright on it, as seen from where it is {@code facing}. */
    private MeshData covered(MeshData side, Vec3 facing) {
        Vec3 upright = Vec3.UP;
        if (Math.abs(facing.y()) > 0.9) {
            // A level surface has no top, so the picture lies along it.
            Vec3 size = side.bounds().transformed(scale).size();
            upright = (size.z() - size.x()) * (aspect - 1) > 0 ? new Vec3(-1, 0, 0) : FAR;
        }
        Vec3 right = upright.cross(facing).unit();
        Vec3 up = facing.cross(right);
        UnaryOperator<Vec3> flattened = point ->
                new Vec3(scale.point(point).dot(right), scale.point(point).dot(up), 0);
        Bounds extent = Bounds.around(IntStream.range(0, side.vertexCount())
                .mapToObj(vertex -> flattened.apply(side.position(vertex)))
                .toList());
        Vec3 size = extent.grown(1e-6).size();
        boolean stretched = finish.fit() == Finish.Fit.STRETCH;
        double width = (stretched ? size.x() : Math.max(size.x(), size.y() * aspect)) * (1 + 2 * EDGE);
        double height = stretched ? size.y() * (1 + 2 * EDGE) : width / aspect;
        // Whoever draws a finish multiplies the coordinates by its tiling.
        double undoTiling = finish.fit() == null ? 1 : 1 / finish.tiling();
        return side.mapped((point, normal) -> {
            Vec3 offset = flattened.apply(point).minus(extent.centre());
            return new Vec3(0.5 + offset.x() / width, 0.5 + offset.y() / height, 0).times(undoTiling);
        });
    }

    private static Optional<Vec3> thinAxisOf(Vec3 size) {
        List<Vec3> axes =
                AXES.stream().sorted(Comparator.comparingDouble(size::dot)).toList();
        return Optional.of(axes.get(0)).filter(axis -> size.dot(axis) <= FLAT * size.dot(axes.get(1)));
    }

    /** The edges of a flat part carry on the picture of its front. */
    private static Vec3 sideOf(Vec3 normal, Optional<Vec3> thin) {
        Vec3 axis = thin.orElseGet(
                () -> Collections.max(AXES, Comparator.comparingDouble(each -> Math.abs(each.dot(normal)))));
        return normal.dot(axis) < (thin.isPresent() ? -0.99 : 0) ? Vec3.ZERO.minus(axis) : axis;
    }

    private static Vec3 rounded(Vec3 normal) {
        Vec3 steps = normal.times(1 / NORMAL_STEP);
        // Adding zero makes -0 and 0 the same.
        return new Vec3(Math.rint(steps.x()) + 0, Math.rint(steps.y()) + 0, Math.rint(steps.z()) + 0);
    }
}

package baize.pool.table;

import baize.hall.TablePart;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Outline;
import baize.mesh.Solids;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds what carries the slate: the apron or cabinet, and the legs. Lengths are in metres. */
final class BodyModel {
    /** How many times the wood's texture repeats in a metre across the grain. */
    static final double GRAIN = 3;

    /** The radius of the table's corners in plan. */
    private static final double CORNER_RADIUS = 0.075;

    private static final double LEG_HALF_WIDTH = 0.095;
    private static final double LEG_INSET = 0.23;
    private static final double LEG_INSET_BY_NETS = 0.28;

    /** The height of a leg as it is drawn below, and that of the square block at its top. A table stretches both. */
    private static final double LEG_HEIGHT = 0.59;

    private static final double BLOCK_HEIGHT = 0.11;

    /** The length of table that one pair of turned legs carries. */
    private static final double LENGTH_PER_LEG_PAIR = 1.05;

    private static final double CELL = 0.5;

    private final TableSpec spec;
    private final TableKind kind;
    private final BiConsumer<TablePart, MeshData> parts;
    private final double top;
    private final double bottom;

    BodyModel(TableSpec spec, BiConsumer<TablePart, MeshData> parts) {
        this.spec = spec;
        this.parts = parts;
        kind = TableKind.of(spec);
        top = spec.height() - RailModel.DEPTH;
        bottom = bottomOf(spec);
    }

    static Bounds boxOf(TableSpec spec) {
        double x = spec.outerWidth() / 2;
        double z = spec.outerLength() / 2;
        return new Bounds(new Vec3(-x, bottomOf(spec), -z), new Vec3(x, spec.height(), z));
    }

    static List<Bounds> legsOf(TableSpec spec) {
        return feet(spec).stream()
                .map(foot -> new Bounds(
                        foot.plus(-LEG_HALF_WIDTH, 0, -LEG_HALF_WIDTH),
                        foot.plus(LEG_HALF_WIDTH, bottomOf(spec), LEG_HALF_WIDTH)))
                .toList();
    }

    /** The outside of the rails, in plan. */
    static Outline outlineOf(TableSpec spec) {
        return Outline.rectangle(spec.outerWidth(), spec.outerLength()).rounded(CORNER_RADIUS, 6);
    }

    void build() {
        addApron();
        addLegs();
        if (kind == TableKind.BLACKBALL) {
            addCoinSide();
        }
    }

    /** Metres outward and up, from the underside to the top of the apron's lower edge. */
    private Outline skirt() {
        return switch (kind) {
            case AMERICAN, SNOOKER -> Outline.open(-0.06, 0, -0.018, 0, -0.009, 0.008, -0.009, 0.022, -0.02, 0.034);
            case CAROM -> Outline.open(-0.06, 0, -0.05, 0.004, -0.05, 0.07);
            case BLACKBALL -> Outline.open(-0.06, 0, -0.014, 0);
        };
    }

    /** With a line of metal let into it. Where there are nets it stands back under the noses, and they hang outside. */
    private void addApron() {
        Outline outside = kind.hasNets()
                ? Outline.rectangle(spec.width(), spec.length()).grown(0.015).rounded(0.13, 3)
                : outlineOf(spec);
        Outline plan = outside.divided(CELL);
        List<Vec3> rising = new ArrayList<>();
        skirt().points().forEach(point -> rising.add(point.plus(0, bottom, 0)));
        double face = rising.get(rising.size() - 1).x();
        rising.addAll(
                Outline.open(Math.max(face, -0.02), top - 0.03, -0.014, top).points());
        var profile = new Outline(rising, false);
        parts.accept(
                TablePart.FRAME,
                Solids.sweep(plan, profile)
                        .tiled(1, GRAIN)
                        .tinted((point, normal) -> Vec3.ONE.times(point.y() > top - 0.01 ? 0.55 : 1)));
        double inlay = bottom + 0.05;
        parts.accept(
                TablePart.TRIM,
                Solids.sweep(plan, Outline.open(face, inlay, face + 0.003, inlay + 0.004, face, inlay + 0.008)));
        parts.accept(TablePart.FRAME, Plan.underside(List.of(plan.grown(-0.06).toPolygon()), bottom));
    }

    /** On the right of a pub table: the window of the ball return, and the coin slide. */
    private void addCoinSide() {
        double side = spec.outerWidth() / 2 - 0.014;
        double height = (top + bottom) / 2;
        parts.accept(
                TablePart.TRIM,
                Solids.roundedBox(new Vec3(0.012, 0.09, 0.84), 0.004, 1, CELL).moved(side, height, -0.15));
        parts.accept(
                TablePart.POCKETS,
                Solids.roundedBox(new Vec3(0.014, 0.066, 0.816), 0.001, 1, CELL).moved(side, height, -0.15));
        parts.accept(
                TablePart.TRIM,
                Solids.roundedBox(new Vec3(0.026, 0.1, 0.13), 0.005, 1, CELL).moved(side, height, 0.5));
        parts.accept(
                TablePart.POCKETS,
                Solids.roundedBox(new Vec3(0.028, 0.012, 0.08), 0.001, 1, CELL).moved(side, height, 0.5));
    }

    private void addLegs() {
        MeshData shaft = switch (kind) {
            case AMERICAN ->
                Solids.lathe(
                        12,
                        Outline.open(
                                0.058, 0.035, 0.074, 0.055, 0.072, 0.075, 0.052, 0.1, 0.056, 0.15, 0.085, 0.26, 0.106,
                                0.33, 0.108, 0.37, 0.092, 0.41, 0.066, 0.435, 0.088, 0.452, 0.088, 0.468, 0.07, 0.485));
            case SNOOKER -> reededShaft();
            case CAROM -> squareShaft(0.12);
            case BLACKBALL -> squareShaft(0.06);
        };
        MeshData block = Solids.roundedBox(new Vec3(2 * LEG_HALF_WIDTH, BLOCK_HEIGHT, 2 * LEG_HALF_WIDTH), 0.008, 1, 1);
        MeshData leg = MeshData.merge(List.of(shaft, block.moved(0, LEG_HEIGHT - BLOCK_HEIGHT / 2, 0)))
                .tiled(1, GRAIN)
                .tinted((point, normal) -> Vec3.ONE.times(1 - 0.6 * point.y()));
        MeshData shoe = Solids.lathe(12, Outline.open(0.07, 0, 0.07, 0.014, 0.058, 0.036));
        for (Vec3 foot : feet(spec)) {
            parts.accept(TablePart.FRAME, leg.scaled(1, bottom / LEG_HEIGHT, 1).moved(foot.x(), 0, foot.z()));
            parts.accept(TablePart.TRIM, shoe.scaled(1, bottom / LEG_HEIGHT, 1).moved(foot.x(), 0, foot.z()));
        }
    }

    /** A heavy tulip on a bun foot, with reeds down its taper. */
    private static MeshData reededShaft() {
        int reeds = 12;
        Outline turning = Outline.open(
                0.058, 0.035, 0.088, 0.05, 0.088, 0.075, 0.06, 0.095, 0.074, 0.11, 0.07, 0.125, 0.112, 0.3, 0.124, 0.35,
                0.112, 0.39, 0.072, 0.42, 0.1, 0.44, 0.1, 0.465, 0.075, 0.485);
        return Solids.lathe(2 * reeds, turning).tinted((point, normal) -> {
            boolean groove =
                    point.y() > 0.12 && point.y() < 0.36 && Math.cos(reeds * Math.atan2(point.x(), point.z())) < 0;
            return Vec3.ONE.times(groove ? 0.4 : 1);
        });
    }

    private static MeshData squareShaft(double halfWidthAtFoot) {
        double flare = halfWidthAtFoot - LEG_HALF_WIDTH;
        return Solids.sweep(
                Outline.rectangle(2 * LEG_HALF_WIDTH, 2 * LEG_HALF_WIDTH),
                Outline.open(-0.06, 0.03, flare, 0.03, -0.004, LEG_HEIGHT - BLOCK_HEIGHT + 0.01));
    }

    private static double bottomOf(TableSpec spec) {
        return spec.height() - TableKind.of(spec).bodyDepth();
    }

    private static List<Vec3> feet(TableSpec spec) {
        TableKind kind = TableKind.of(spec);
        double inset = kind.hasNets() ? LEG_INSET_BY_NETS : LEG_INSET;
        double x = spec.outerWidth() / 2 - inset;
        double z = spec.outerLength() / 2 - (kind == TableKind.CAROM ? spec.outerLength() / 6 : inset);
        int pairs =
                kind == TableKind.CAROM ? 2 : (int) Math.max(2, Math.round(spec.outerLength() / LENGTH_PER_LEG_PAIR));
        return IntStream.range(0, pairs)
                .mapToObj(pair -> z * (2.0 * pair / (pairs - 1) - 1))
                .flatMap(along -> Stream.of(new Vec3(-x, 0, along), new Vec3(x, 0, along)))
                .toList();
    }
}

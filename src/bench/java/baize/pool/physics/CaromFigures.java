package baize.pool.physics;

import java.util.List;

/** The carom table's figures as one vector: each is its starting value times the exponential of its entry and spread. */
public final class CaromFigures {
    /** {@code spread} is the share by which the figure might well be wrong. */
    private record Figure(double start, double spread) {}

    /** In the order of the three records' components. */
    private static final List<Figure> FIGURES = List.of(
            new Figure(0.94, 0.02),
            new Figure(0.17, 0.4),
            new Figure(0.04, 0.4),
            new Figure(0.4, 0.8),
            new Figure(0.185, 0.1),
            new Figure(0.0042, 0.08),
            new Figure(0.007, 0.6),
            new Figure(3.2, 0.5),
            new Figure(0.03, 1),
            new Figure(0.96, 0.02),
            new Figure(0.88, 0.03),
            new Figure(0.86, 0.03),
            new Figure(0.84, 0.03),
            new Figure(0.82, 0.05),
            new Figure(0.28, 0.1),
            new Figure(0.7, 0.4),
            new Figure(0.27, 0.5),
            new Figure(0.01, 1));

    public static final int COUNT = FIGURES.size();

    private static final double MOST_RESTITUTION = 0.99;

    private CaromFigures() {}

    public static Simulator simulator(double[] entries) {
        double[] f = new double[COUNT];
        for (int i = 0; i < COUNT; i++) {
            f[i] = FIGURES.get(i).start() * StrictMath.exp(FIGURES.get(i).spread() * entries[i]);
        }
        List<Double> restitutions = List.of(Math.min(MOST_RESTITUTION, f[9]), f[10], f[11], f[12], f[13]);
        TableSpec table = TableSpec.carom().toBuilder()
                .ballSurface(new BallSurface(f[0], f[1], f[2], f[3]))
                .cloth(new ClothSpec(f[4], f[5], f[6], f[7], f[8]))
                .cushion(new CushionSpec(restitutions, f[14], f[15], f[16], f[17]))
                .build();
        return new Simulator(table, PhysicsModel.real());
    }

    public static String describe(TableSpec table) {
        return table.ballSurface() + "\n" + table.cloth() + "\n" + table.cushion();
    }
}

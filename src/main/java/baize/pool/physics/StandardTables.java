package baize.pool.physics;

/** The measurements of the tables that {@link TableSpec} offers by name. Lengths are in metres. */
final class StandardTables {
    private static final double SIDE_SHELF = 0.005;

    /** How much wider the side mouths of an American table are than its corner mouths. */
    private static final double SIDE_MOUTH_EXTRA = 0.0127;

    private static final BallSpec AMERICAN_BALL = new BallSpec(0.028575, 0.170097);

    static final TableSpec CLASSIC = nineFoot("classic")
            .balls(new BallSpec(0.02625, 0.17))
            .pockets(Jaws.straight(0.085, 0.025, 0), Jaws.straight(0.085, SIDE_SHELF, 0))
            .build();
    static final TableSpec TOURNAMENT = tournament(TableSpec.STANDARD_POCKET_SIZE);
    static final TableSpec EIGHT_FOOT = eightFoot(TableSpec.STANDARD_POCKET_SIZE);
    static final TableSpec SEVEN_FOOT = sevenFoot(TableSpec.STANDARD_POCKET_SIZE);

    /** The German federation's standard for the match table. */
    static final TableSpec CAROM = TableSpec.builder("carom")
            .size(1.42, 2.84)
            .outerSize(1.67, 3.09)
            .height(0.78)
            .rails(0.037, 0.041, 0.05)
            .balls(new BallSpec(0.03075, 0.21))
            .ballSurface(MeasuredFigures.CAROM_BALLS)
            .cloth(MeasuredFigures.CAROM_CLOTH)
            .cushion(MeasuredFigures.CAROM_CUSHION)
            .build();

    /** The WPBSA's sizes. Its pocket templates are not public, so the jaws follow pooltool's. */
    static final TableSpec SNOOKER = TableSpec.builder("snooker")
            .size(1.778, 3.569)
            .height(0.864)
            .rails(0.036, 0.04, 0.04763)
            .balls(new BallSpec(0.02625, 0.1406))
            .cloth(MeasuredFigures.SNOOKER_CLOTH)
            .pockets(Jaws.curved(0.08014, 0.0185, 0.0889), Jaws.curved(0.08457, SIDE_SHELF, 0.0669))
            .build();

    /** The English table, with the WEPF's balls. No template of its jaws was found, so their radius is an estimate. */
    static final TableSpec BLACKBALL = TableSpec.builder("blackball")
            .size(0.914, 1.829)
            .height(0.82)
            .rails(0.033, 0.037, 0.045)
            .balls(new BallSpec(0.0254, 0.116))
            .cueBall(new BallSpec(0.0238, 0.094))
            .cloth(MeasuredFigures.SNOOKER_CLOTH)
            .pockets(Jaws.curved(0.0813, 0.0185, 0.06), Jaws.curved(0.0813, SIDE_SHELF, 0.06))
            .build();

    private StandardTables() {}

    static TableSpec tournament(double pocketSize) {
        return american(nineFoot("tournament"), pocketSize);
    }

    static TableSpec eightFoot(double pocketSize) {
        return american(TableSpec.builder("eight-foot").size(1.168, 2.337), pocketSize);
    }

    static TableSpec sevenFoot(double pocketSize) {
        return american(TableSpec.builder("seven-foot").size(0.991, 1.981), pocketSize);
    }

    private static TableSpec.Builder nineFoot(String name) {
        return TableSpec.builder(name).size(1.27, 2.54).outerSize(1.53, 2.81);
    }

    /** Balls and pockets to the WPA's equipment specification. */
    private static TableSpec american(TableSpec.Builder table, double pocketSize) {
        Arguments.within("pocket size", pocketSize, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE);
        return table.balls(AMERICAN_BALL)
                .pockets(
                        Jaws.straight(pocketSize, 0.04, Math.toRadians(7)),
                        Jaws.straight(pocketSize + SIDE_MOUTH_EXTRA, SIDE_SHELF, Math.toRadians(14)))
                .build();
    }
}

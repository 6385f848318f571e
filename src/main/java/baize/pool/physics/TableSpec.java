package baize.pool.physics;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table with its balls and cue: the one description behind both the cushions that the simulator hits and the mesh
 * that the player sees. Lengths are in metres, and heights are above the cloth unless stated.
 */
public final class TableSpec {
    /** The corner mouth of {@link #tournament()}, tip to tip. */
    public static final double STANDARD_POCKET_SIZE = 0.1143;

    /** The tightest corner mouth that {@link #tournament(double)} takes. */
    public static final double MIN_POCKET_SIZE = 0.1;

    /** The widest corner mouth that {@link #tournament(double)} takes. */
    public static final double MAX_POCKET_SIZE = 0.14;

    /** How far a ball may reach into a cushion or another ball and still count as touching it. */
    static final double OVERLAP_TOLERANCE = 1e-9;

    /** The height of a cushion's nose, in ball radii, unless the table says otherwise. */
    private static final double NOSE_HEIGHT_RADII = 1.28;

    private static final double RAIL_HEIGHT_RADII = 1.4;
    private static final double CUE_LENGTH = 1.45;
    private static final double CUE_TIP_RADIUS = 0.0065;
    private static final double CUE_BUTT_RADIUS = 0.0145;

    private final String name;
    private final double width;
    private final double length;
    private final double outerWidth;
    private final double outerLength;
    private final double height;
    private final double noseHeight;
    private final double railHeight;
    private final double cushionWidth;
    private final BallSpec ball;
    private final BallSpec cueBall;
    private final BallSurface ballSurface;
    private final ClothSpec cloth;
    private final CushionSpec cushion;
    private final @Nullable Jaws cornerJaws;
    private final @Nullable Jaws sideJaws;
    private final CushionLayout layout;

    private TableSpec(Builder builder) {
        name = builder.name;
        if (builder.ball == null || builder.width == 0) {
            throw new IllegalArgumentException("a table needs a size and balls");
        }
        ball = builder.ball;
        cueBall = builder.cueBall == null ? ball : builder.cueBall;
        ballSurface = builder.ballSurface;
        cloth = builder.cloth;
        cushion = builder.cushion;
        width = builder.width;
        length = builder.length;
        outerWidth = builder.outerWidth == 0 ? width + 2 * Builder.SIDE_RAIL_WIDTH : builder.outerWidth;
        outerLength = builder.outerLength == 0 ? length + 2 * Builder.END_RAIL_WIDTH : builder.outerLength;
        height = builder.height;
        noseHeight = builder.noseHeight == 0 ? NOSE_HEIGHT_RADII * ball.radius() : builder.noseHeight;
        railHeight = builder.railHeight == 0 ? RAIL_HEIGHT_RADII * ball.radius() : builder.railHeight;
        cushionWidth = builder.cushionWidth;
        cornerJaws = builder.cornerJaws;
        sideJaws = builder.sideJaws;
        checkProportions();
        layout = cornerJaws == null || sideJaws == null
                ? CushionLayout.unbroken(width, length)
                : CushionLayout.withPockets(width, length, cushionWidth, cornerJaws, sideJaws);
    }

    /**
     * Starts the description of a table, which needs at least a size and balls. Under the real model it has a pool
     * table's cloth, rubber and ball surface; for another kind's, start from that table's {@link #toBuilder()}.
     */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Nine feet, with 52.5 mm balls and 85 mm pockets whose facings are parallel. */
    public static TableSpec classic() {
        return StandardTables.CLASSIC;
    }

    /** Nine feet, to the WPA's equipment specification: 57.15 mm balls, and jaws that narrow and can rattle. */
    public static TableSpec tournament() {
        return StandardTables.TOURNAMENT;
    }

    /** The tournament table with corner mouths of {@code pocketSize}. The side mouths are 12.7 mm wider. */
    public static TableSpec tournament(double pocketSize) {
        return StandardTables.tournament(pocketSize);
    }

    /** The tournament table's balls and pockets, on 2337 by 1168 mm. */
    public static TableSpec eightFoot() {
        return StandardTables.EIGHT_FOOT;
    }

    /** The eight-foot table with corner mouths of {@code pocketSize}, as in {@link #tournament(double)}. */
    public static TableSpec eightFoot(double pocketSize) {
        return StandardTables.eightFoot(pocketSize);
    }

    /** The tournament table's balls and pockets, on 1981 by 991 mm. */
    public static TableSpec sevenFoot() {
        return StandardTables.SEVEN_FOOT;
    }

    /** The seven-foot table with corner mouths of {@code pocketSize}, as in {@link #tournament(double)}. */
    public static TableSpec sevenFoot(double pocketSize) {
        return StandardTables.sevenFoot(pocketSize);
    }

    /** The match table of the carom games: 2840 by 1420 mm, with 61.5 mm balls and no pockets. */
    public static TableSpec carom() {
        return StandardTables.CAROM;
    }

    /** Twelve feet: 3569 by 1778 mm, with 52.5 mm balls and curved jaws. */
    public static TableSpec snooker() {
        return StandardTables.SNOOKER;
    }

    /** English seven feet: 1829 by 914 mm, with curved jaws, 50.8 mm balls and a cue ball of 47.6 mm. */
    public static TableSpec blackball() {
        return StandardTables.BLACKBALL;
    }

    /** A builder that starts as this table. */
    public Builder toBuilder() {
        Builder builder = new Builder(name)
                .size(width, length)
                .outerSize(outerWidth, outerLength)
                .height(height)
                .rails(noseHeight, railHeight, cushionWidth)
                .balls(ball)
                .ballSurface(ballSurface)
                .cloth(cloth)
                .cushion(cushion);
        builder.cueBall = hasOddCueBall() ? cueBall : null;
        return cornerJaws == null || sideJaws == null ? builder : builder.pockets(cornerJaws, sideJaws);
    }

    /** This table with four unbroken cushions. */
    public TableSpec withoutPockets() {
        return toBuilder().noPockets().build();
    }

    /** The table's name in commands and files, such as {@code tournament}. */
    public String name() {
        return name;
    }

    /** The cloth between the cushion noses, along x. */
    public double width() {
        return width;
    }

    /** The cloth between the cushion noses, along y. */
    public double length() {
        return length;
    }

    /** The outside of the rails, along x. */
    public double outerWidth() {
        return outerWidth;
    }

    /** The outside of the rails, along y. */
    public double outerLength() {
        return outerLength;
    }

    /** From the floor to the top of the rails. The cloth lies {@link #railHeight()} lower. */
    public double height() {
        return height;
    }

    /** The top of the cushions and rails, which the cue has to clear. */
    public double railHeight() {
        return railHeight;
    }

    /** Where a cushion touches a ball. */
    public double noseHeight() {
        return noseHeight;
    }

    /** The usual 1.28 exactly, where a division would round it. */
    double noseHeightInRadii() {
        return noseHeight == NOSE_HEIGHT_RADII * ball.radius() ? NOSE_HEIGHT_RADII : noseHeight / ball.radius();
    }

    /** From a cushion's nose back to the wood. */
    public double cushionWidth() {
        return cushionWidth;
    }

    /** The radius of every ball, unless the cue ball has {@linkplain #ball(int) its own}. */
    public double ballRadius() {
        return ball.radius();
    }

    /** The mass of every ball in kilograms, unless the cue ball has {@linkplain #ball(int) its own}. */
    public double ballMass() {
        return ball.mass();
    }

    /** The size and weight of the ball with this id. Only ball 0 can differ from the rest. */
    public BallSpec ball(int id) {
        return id == Ball.CUE ? cueBall : ball;
    }

    boolean hasOddCueBall() {
        return !cueBall.equals(ball);
    }

    /** How the balls bounce and rub under the real model. */
    BallSurface ballSurface() {
        return ballSurface;
    }

    /** The cloth's figures under the real model. */
    ClothSpec cloth() {
        return cloth;
    }

    /** The cushions' figures under the real model. */
    CushionSpec cushion() {
        return cushion;
    }

    /** The cue, from tip to butt. */
    public double cueLength() {
        return CUE_LENGTH;
    }

    /** The cue's radius at the tip. It tapers evenly to {@link #cueButtRadius()}. */
    public double cueTipRadius() {
        return CUE_TIP_RADIUS;
    }

    /** The cue's radius at the butt. */
    public double cueButtRadius() {
        return CUE_BUTT_RADIUS;
    }

    /** The y of the head string. The kitchen is every smaller y. */
    public double headString() {
        return length / 4;
    }

    /** The middle of the head string. */
    public Point headSpot() {
        return new Point(width / 2, headString());
    }

    /** The middle of the table. */
    public Point centreSpot() {
        return new Point(width / 2, length / 2);
    }

    /** Where the apex of a rack stands. */
    public Point footSpot() {
        return new Point(width / 2, length * 3 / 4);
    }

    /** The straight cushion noses, anticlockwise from the head rail: six, or four without pockets. */
    public List<Segment> rails() {
        return layout.rails();
    }

    /** Everything that a ball bounces from: the {@link #rails()}, then the facings of each pocket. */
    public List<Segment> cushions() {
        return layout.cushions();
    }

    /** The pockets in the order of {@link Pocket}; empty on a table without them. */
    public List<PocketSpec> pockets() {
        return layout.pockets();
    }

    /** The shape of one pocket, which this table must have. */
    public PocketSpec pocket(Pocket pocket) {
        for (PocketSpec spec : pockets()) {
            if (spec.pocket() == pocket) {
                return spec;
            }
        }
        throw new IllegalArgumentException("this table has no pocket " + pocket.label());
    }

    /** Whether a lone ball can rest with its centre at (x, y): clear of the cushions and short of every gate. */
    public boolean canRest(double x, double y) {
        return canRest(x, y, ball.radius());
    }

    /** The same for the ball with this id, which may have {@linkplain #ball(int) a size of its own}. */
    public boolean canRest(int id, Point place) {
        return canRest(place.x(), place.y(), ball(id).radius());
    }

    boolean canRest(double x, double y, double ballRadius) {
        if (isClearOfRails(x, y, ballRadius)) {
            return true;
        }
        boolean supported = x >= 0 && x <= width && y >= 0 && y <= length;
        for (PocketSpec pocket : pockets()) {
            if (pocket.isBehindMouth(x, y)) {
                supported = pocket.pastGate(x, y) <= OVERLAP_TOLERANCE;
            }
        }
        double least = ballRadius - OVERLAP_TOLERANCE;
        return supported
                && cushions().stream().allMatch(face -> face.distanceTo(x, y) >= least)
                && knuckles().stream().allMatch(knuckle -> knuckle.distanceTo(x, y) >= least);
    }

    /** The two ends of each of the {@link #rails()} in turn; none on a table without pockets. */
    List<Knuckle> knuckles() {
        return layout.knuckles();
    }

    /** Whether (x, y) is on the cloth and at least {@code margin} from the lines of all four rails. */
    boolean isClearOfRails(double x, double y, double margin) {
        return x >= margin && x <= width - margin && y >= margin && y <= length - margin;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof TableSpec table && description().equals(table.description()));
    }

    @Override
    public int hashCode() {
        return description().hashCode();
    }

    @Override
    public String toString() {
        return name + (pockets().isEmpty() ? " table without pockets" : " table");
    }

    /** Everything that the builder was told. */
    private List<?> description() {
        List<Double> sizes =
                List.of(width, length, outerWidth, outerLength, height, noseHeight, railHeight, cushionWidth);
        return Arrays.asList(name, sizes, ball, cueBall, ballSurface, cloth, cushion, cornerJaws, sideJaws);
    }

    private void checkProportions() {
        Arguments.within("the width of a side rail", (outerWidth - width) / 2, cushionWidth, Builder.WIDEST_RAIL);
        Arguments.within("the width of an end rail", (outerLength - length) / 2, cushionWidth, Builder.WIDEST_RAIL);
        Arguments.within("the rail's height", railHeight, noseHeight, 2 * ball.radius());
        for (BallSpec each : List.of(ball, cueBall)) {
            Arguments.within("the nose's height in ball radii", noseHeight / each.radius(), 1, 1.6);
            if (cornerJaws != null && sideJaws != null) {
                cornerJaws.checkFits(each, true);
                sideJaws.checkFits(each, false);
            }
        }
    }

    /** Collects a table's measurements, in metres. Unlike the rest of the package, it is for one thread. */
    public static final class Builder {
        private static final double SIDE_RAIL_WIDTH = 0.13;
        private static final double END_RAIL_WIDTH = 0.135;
        private static final double WIDEST_RAIL = 0.3;

        private final String name;
        private double height = 0.84;
        private double cushionWidth = 0.0508;
        private BallSurface ballSurface = MeasuredFigures.POOL_BALLS;
        private ClothSpec cloth = MeasuredFigures.POOL_CLOTH;
        private CushionSpec cushion = MeasuredFigures.POOL_CUSHION;
        private @Nullable BallSpec ball;
        private @Nullable BallSpec cueBall;
        private @Nullable Jaws cornerJaws;
        private @Nullable Jaws sideJaws;

        // Each of these is zero until it is given.
        private double width;
        private double length;
        private double outerWidth;
        private double outerLength;
        private double noseHeight;
        private double railHeight;

        private Builder(String name) {
            this.name = Objects.requireNonNull(name, "name");
        }

        /** The cloth between the cushion noses: from 0.5 to 5 m each way. */
        public Builder size(double width, double length) {
            this.width = Arguments.within("width", width, 0.5, 5);
            this.length = Arguments.within("length", length, 0.5, 5);
            return this;
        }

        /** The outside of the rails. By default the side rails are 130 mm wide and the end rails 135 mm. */
        public Builder outerSize(double outerWidth, double outerLength) {
            this.outerWidth = Arguments.within("outer width", outerWidth, 0.5, 5.6);
            this.outerLength = Arguments.within("outer length", outerLength, 0.5, 5.6);
            return this;
        }

        /** From the floor to the top of the rails; 0.84 by default. */
        public Builder height(double height) {
            this.height = Arguments.within("height", height, 0.3, 1.5);
            return this;
        }

        /** The rails' profile. By default the nose is 1.28 ball radii up, the top 1.4, and the rubber 50.8 mm wide. */
        public Builder rails(double noseHeight, double railHeight, double cushionWidth) {
            this.noseHeight = Arguments.within("nose height", noseHeight, 0.01, 0.1);
            this.railHeight = Arguments.within("rail height", railHeight, 0.01, 0.1);
            this.cushionWidth = Arguments.within("cushion width", cushionWidth, 0.02, 0.1);
            return this;
        }

        /** The balls that the table is played with. */
        public Builder balls(BallSpec ball) {
            this.ball = Objects.requireNonNull(ball, "ball");
            return this;
        }

        /** A ball 0 of another size or weight than the rest. Only the real model plays on such a table. */
        public Builder cueBall(BallSpec cueBall) {
            this.cueBall = Objects.requireNonNull(cueBall, "cueBall");
            return this;
        }

        /** How the balls bounce and rub; as pool balls do by default. */
        Builder ballSurface(BallSurface ballSurface) {
            this.ballSurface = Objects.requireNonNull(ballSurface, "ballSurface");
            return this;
        }

        /** The cloth; a pool table's by default. */
        Builder cloth(ClothSpec cloth) {
            this.cloth = Objects.requireNonNull(cloth, "cloth");
            return this;
        }

        /** The cushions' rubber; a pool table's by default. */
        Builder cushion(CushionSpec cushion) {
            this.cushion = Objects.requireNonNull(cushion, "cushion");
            return this;
        }

        /** Six pockets. A table has none by default. */
        public Builder pockets(Jaws corner, Jaws side) {
            cornerJaws = Objects.requireNonNull(corner, "corner");
            sideJaws = Objects.requireNonNull(side, "side");
            return this;
        }

        /** Four unbroken cushions. */
        public Builder noPockets() {
            cornerJaws = null;
            sideJaws = null;
            return this;
        }

        /** The table, provided that its measurements fit together. */
        public TableSpec build() {
            return new TableSpec(this);
        }
    }
}

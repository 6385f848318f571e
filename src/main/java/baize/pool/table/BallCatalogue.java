package baize.pool.table;

import baize.hall.Rgb;
import baize.pool.physics.TableSpec;
import baize.pool.table.BallLook.Marking;
import baize.pool.table.BallLook.Sign;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Every set of balls that a game can ask for, in every style. */
public final class BallCatalogue {
    static final String SNOOKER_ID = "snooker";
    static final String CAROM_ID = "carom";
    static final String BLACKBALL_ID = "blackball";

    private static final List<Integer> POOL_TRIANGLE = List.of(1, 9, 2, 10, 8, 3, 11, 4, 12, 5, 6, 13, 7, 14, 15);
    private static final List<Integer> BLACKBALL_TRIANGLE = List.of(1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 14, 7, 15);

    private static final Paint WHITE = new Paint(BallLook.IVORY.packed(), 0xfdfcf7, 0xefe0b8, BallLook.IVORY.packed());
    private static final Paint BLACK = new Paint(0x131315, 0x131315, 0x1a1613, 0x0c0c0e);
    /** The colour-blind's is dark: a bright red is the very colour of the cloth to them. */
    private static final Paint RED = new Paint(0xc8141a, 0xe81e1e, 0xa3141c, 0x880c1c);

    private static final Paint YELLOW = new Paint(0xfcd41c, 0xffe00a, 0xe8b418, 0xffe428);

    /** Of the 1 to the 8. The 6 is a grass green, which no cloth is. The colour-blind's are after the palette of Okabe and Ito, spread in lightness too. */
    private static final List<Paint> POOL_PAINTS = List.of(
            new Paint(0xfcc419, 0xffd60a, 0xe8a812, 0xf7ec4a),
            new Paint(0x1747b8, 0x1560e0, 0x1c3680, 0x0b3fb0),
            new Paint(0xdc2420, 0xe81e1e, 0xc22a1e, 0xb8400a),
            new Paint(0x6630a4, 0xf268a8, 0x522a70, 0xb86aa0),
            new Paint(0xf8701a, 0xff7a14, 0xe0681c, 0xeea01c),
            new Paint(0x2c9e1c, 0x4cd038, 0x3c8418, 0x6cc4f5),
            new Paint(0x821c22, 0xa86a32, 0x6a2018, 0x563318),
            BLACK);

    private static final Map<BallStyle, List<BallSetLook>> SETS = new EnumMap<>(BallStyle.class);

    static {
        for (BallStyle style : BallStyle.values()) {
            SETS.put(style, List.of(pool(style), carom(style), snooker(style), blackball(style)));
        }
    }

    /** A dotted cue ball, solids from 1 to 8, and stripes in the same colours from 9 to 15. */
    public static final BallSetLook POOL = set("pool");

    /** One colour as each style has it, and as the colour-blind get it in all of them. */
    private record Paint(int match, int television, int vintage, int colourBlind) {
        BallLook on(BallStyle style, int id, String name, int number, Marking marking, Sign sign) {
            int colour = switch (style) {
                case MATCH -> match;
                case TELEVISION -> television;
                case VINTAGE -> vintage;
            };
            return new BallLook(id, name, number, marking, new Rgb(colour), new Rgb(colourBlind), sign);
        }

        BallLook plain(BallStyle style, int id, String name, Sign sign) {
            return on(style, id, name, BallLook.NO_NUMBER, Marking.SOLID, sign);
        }
    }

    private BallCatalogue() {}

    /** The match set with an id such as {@code pool}. */
    public static BallSetLook set(String id) {
        return find(id, BallStyle.MATCH)
                .orElseThrow(() -> new IllegalArgumentException("there is no set of balls \"" + id + "\""));
    }

    /** The set that is played with on this kind of table. */
    public static BallSetLook usualOn(TableSpec table) {
        return switch (TableKind.of(table)) {
            case AMERICAN -> POOL;
            case SNOOKER -> set(SNOOKER_ID);
            case CAROM -> set(CAROM_ID);
            case BLACKBALL -> set(BLACKBALL_ID);
        };
    }

    static Optional<BallSetLook> find(String id, BallStyle style) {
        return sets(style).stream().filter(set -> set.id().equals(id)).findFirst();
    }

    static List<BallSetLook> sets(BallStyle style) {
        return SETS.getOrDefault(style, List.of());
    }

    private static BallSetLook pool(BallStyle style) {
        List<BallLook> balls = new ArrayList<>(List.of(white(style, "Cue ball", style != BallStyle.VINTAGE)));
        for (int number = 1; number <= POOL_TRIANGLE.size(); number++) {
            Marking marking = number > POOL_PAINTS.size() ? Marking.STRIPE : Marking.SOLID;
            Paint paint = POOL_PAINTS.get((number - 1) % POOL_PAINTS.size());
            balls.add(paint.on(style, number, "Ball " + number, number, marking, Sign.NONE));
        }
        return new BallSetLook("pool", balls, POOL_TRIANGLE);
    }

    /** Two cue balls, white and yellow, and a red. */
    private static BallSetLook carom(BallStyle style) {
        BallLook white = white(style, "White", style != BallStyle.VINTAGE);
        BallLook yellow = YELLOW.on(style, 1, "Yellow", BallLook.NO_NUMBER, white.marking(), Sign.BAR);
        return new BallSetLook(CAROM_ID, List.of(white, yellow, RED.plain(style, 2, "Red", Sign.NONE)), List.of(2));
    }

    /** The colours stay what the referee calls them, so the colour-blind get signs where two would be confused. */
    private static BallSetLook snooker(BallStyle style) {
        List<Integer> reds = IntStream.rangeClosed(1, 15).boxed().toList();
        List<BallLook> balls = new ArrayList<>(List.of(white(style, "Cue ball", style == BallStyle.TELEVISION)));
        reds.forEach(id -> balls.add(RED.plain(style, id, "Red", Sign.NONE)));
        balls.add(YELLOW.plain(style, 16, "Yellow", Sign.NONE));
        balls.add(new Paint(0x066238, 0x0a7a48, 0x12502e, 0x066238).plain(style, 17, "Green", Sign.BAR));
        balls.add(new Paint(0x8a5420, 0x9c6426, 0x744a22, 0x7a4a1c).plain(style, 18, "Brown", Sign.SPOT));
        balls.add(new Paint(0x1a50d0, 0x1568f0, 0x1e3f96, 0x1c64f0).plain(style, 19, "Blue", Sign.NONE));
        balls.add(new Paint(0xf888a6, 0xff80b0, 0xe88c8c, 0xfa8cb4).plain(style, 20, "Pink", Sign.CROSS));
        balls.add(BLACK.plain(style, 21, "Black", Sign.CROSS));
        return new BallSetLook(SNOOKER_ID, balls, reds);
    }

    private static BallSetLook blackball(BallStyle style) {
        List<BallLook> balls = new ArrayList<>(List.of(white(style, "Cue ball", style == BallStyle.TELEVISION)));
        IntStream.rangeClosed(1, 7).forEach(id -> balls.add(RED.plain(style, id, "Red", Sign.NONE)));
        int number = style == BallStyle.VINTAGE ? BallLook.NO_NUMBER : 8;
        balls.add(BLACK.on(style, 8, "Black", number, Marking.SOLID, Sign.CROSS));
        IntStream.rangeClosed(9, 15).forEach(id -> balls.add(YELLOW.plain(style, id, "Yellow", Sign.NONE)));
        return new BallSetLook(BLACKBALL_ID, balls, BLACKBALL_TRIANGLE);
    }

    private static BallLook white(BallStyle style, String name, boolean dotted) {
        return WHITE.on(style, 0, name, BallLook.NO_NUMBER, dotted ? Marking.DOTS : Marking.SOLID, Sign.NONE);
    }
}

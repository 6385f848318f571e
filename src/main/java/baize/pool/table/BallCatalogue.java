package baize.pool.table;

import baize.hall.Rgb;
import baize.pool.table.BallLook.Marking;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Every set of balls that a game can ask for. */
public final class BallCatalogue {
    /** A dotted cue ball, solids from 1 to 8, and stripes in the same colours from 9 to 15. */
    public static final BallSetLook POOL = poolSet();

    private static final List<BallSetLook> SETS = List.of(POOL, caromSet(), snookerSet(), blackballSet());

    private BallCatalogue() {}

    /** The set with an id such as {@code pool}. */
    public static BallSetLook set(String id) {
        return SETS.stream()
                .filter(set -> set.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no set of balls \"" + id + "\""));
    }

    private static BallSetLook poolSet() {
        // Yellow, blue, red, purple, orange, green, maroon, black.
        int[] regulation = {0xfcc419, 0x1747b8, 0xdc2420, 0x5d2a94, 0xf8701a, 0x075a34, 0x821c22, 0x131315};
        // After the palette of Okabe and Ito, spread in lightness too.
        int[] colourBlind = {0xf7ec4a, 0x0b3fb0, 0xb8400a, 0xb86aa0, 0xeea01c, 0x6cc4f5, 0x563318, 0x0c0c0e};
        List<Integer> triangle = List.of(1, 9, 2, 10, 8, 3, 11, 4, 12, 5, 6, 13, 7, 14, 15);

        List<BallLook> balls = new ArrayList<>();
        balls.add(new BallLook(0, "Cue ball", BallLook.NO_NUMBER, Marking.DOTS, BallLook.IVORY, BallLook.IVORY, 1));
        for (int number = 1; number <= triangle.size(); number++) {
            int hue = (number - 1) % regulation.length;
            Marking marking = number > regulation.length ? Marking.STRIPE : Marking.SOLID;
            balls.add(new BallLook(
                    number, "Ball " + number, number, marking, new Rgb(regulation[hue]), new Rgb(colourBlind[hue]), 1));
        }
        return new BallSetLook("pool", balls, triangle);
    }

    /** Two dotted cue balls, white and yellow, and a red. */
    private static BallSetLook caromSet() {
        return new BallSetLook(
                "carom",
                List.of(
                        new BallLook(0, "White", BallLook.NO_NUMBER, Marking.DOTS, BallLook.IVORY, BallLook.IVORY, 1),
                        new BallLook(
                                1, "Yellow", BallLook.NO_NUMBER, Marking.DOTS, new Rgb(0xfcc419), new Rgb(0xeea01c), 1),
                        new BallLook(
                                2, "Red", BallLook.NO_NUMBER, Marking.SOLID, new Rgb(0xdc2420), new Rgb(0x0b3fb0), 1)),
                List.of(2));
    }

    private static BallSetLook snookerSet() {
        int[] colours = {0xfcc419, 0x0b7a45, 0x7a4420, 0x1747b8, 0xf58fa8, 0x131315};
        List<String> names = List.of("Yellow", "Green", "Brown", "Blue", "Pink", "Black");
        List<BallLook> balls = new ArrayList<>(List.of(plain(0, "Cue ball", BallLook.IVORY, 1)));
        IntStream.rangeClosed(1, 15).forEach(id -> balls.add(plain(id, "Red", new Rgb(0xc81414), 1)));
        IntStream.range(0, colours.length).forEach(i -> balls.add(plain(16 + i, names.get(i), new Rgb(colours[i]), 1)));
        return new BallSetLook(
                "snooker", balls, IntStream.rangeClosed(1, 15).boxed().toList());
    }

    private static BallSetLook blackballSet() {
        List<BallLook> balls = new ArrayList<>(List.of(plain(0, "Cue ball", BallLook.IVORY, 47.6 / 50.8)));
        IntStream.rangeClosed(1, 7).forEach(id -> balls.add(plain(id, "Red", new Rgb(0xc81414), 1)));
        balls.add(plain(8, "Black", new Rgb(0x131315), 1));
        IntStream.rangeClosed(9, 15).forEach(id -> balls.add(plain(id, "Yellow", new Rgb(0xfcc419), 1)));
        return new BallSetLook("blackball", balls, List.of(1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 14, 7, 15));
    }

    private static BallLook plain(int id, String name, Rgb colour, double size) {
        return new BallLook(id, name, BallLook.NO_NUMBER, Marking.SOLID, colour, colour, size);
    }
}

package baize.workshop;

import baize.mesh.MeshBuilder;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import baize.pool.table.BallCatalogue;
import baize.pool.table.NumberSheet;
import java.awt.geom.Arc2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Everything in the hall that is printed or painted. It shares one sheet, so that it can share one draw. */
enum PrintedPicture {
    PAINTING(0, 0, 512, 320),
    POSTER(520, 0, 256, 384),
    SCOREBOARD(0, 328, 512, 256),
    DARTBOARD(520, 392, 384, 384),
    CLOCK(784, 0, 240, 240),
    SCREEN(0, 592, 320, 256),
    MARQUEE(0, 856, 384, 112);

    private static final int SHEET = 1024;
    private static final int CREAM = 0xf0e6cc;
    private static final int GOLD = 0xd8b060;
    private static final int INK = 0x181614;
    private static final int[] DART_NUMBERS = {20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5};

    private final int left;
    private final int top;
    private final int width;
    private final int height;

    PrintedPicture(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** A rectangle round the origin, facing +z, that shows this picture. */
    MeshData panel(double across, double up) {
        return printedOn(new MeshBuilder()
                .rectangle(Vec3.ZERO, new Vec3(across, 0, 0), new Vec3(0, up, 0), 0.3)
                .build());
    }

    /** {@code mesh} with this picture stretched over its extent in x and y. */
    MeshData printedOn(MeshData mesh) {
        Vec3 min = mesh.bounds().min();
        Vec3 size = mesh.bounds().size();
        return mesh.mapped((point, normal) -> new Vec3(
                (left + 1 + (width - 2) * (point.x() - min.x()) / size.x()) / SHEET,
                1 - (top + 1 + (height - 2) * (1 - (point.y() - min.y()) / size.y())) / SHEET,
                0));
    }

    static BufferedImage sheet() {
        var sheet = new BufferedImage(SHEET, SHEET, BufferedImage.TYPE_INT_RGB);
        for (PrintedPicture picture : values()) {
            Consumer<Canvas> painter = switch (picture) {
                case PAINTING -> Landscapes::paintSunset;
                case POSTER -> PrintedPicture::paintPoster;
                case SCOREBOARD -> PrintedPicture::paintScoreboard;
                case DARTBOARD -> PrintedPicture::paintDartboard;
                case CLOCK -> PrintedPicture::paintClock;
                case SCREEN -> PrintedPicture::paintScreen;
                case MARQUEE -> PrintedPicture::paintMarquee;
            };
            painter.accept(new Canvas(sheet.getSubimage(picture.left, picture.top, picture.width, picture.height)));
        }
        return sheet;
    }

    /** See {@link NumberSheet}. A 6 and a 9 are underlined. */
    static BufferedImage numbers() {
        int cell = 128;
        int side = NumberSheet.COLUMNS * cell;
        var image = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
        var canvas = new Canvas(image);
        for (int number = 1; number <= NumberSheet.HIGHEST; number++) {
            double x = cell * (NumberSheet.column(number) + 0.5);
            double y = cell * (NumberSheet.row(number) + 0.5);
            boolean underlined = number == 6 || number == 9;
            canvas.text(
                    String.valueOf(number),
                    x,
                    underlined ? y - 6 : y,
                    number > 9 ? 82 : underlined ? 92 : 102,
                    0xffffff);
            if (underlined) {
                canvas.box(x - 22, y + 36, 44, 8, 0xffffff);
            }
        }
        return image;
    }

    private static void paintPoster(Canvas canvas) {
        canvas.box(0, 0, 256, 384, CREAM).box(12, 12, 232, 360, 0x173c34).glow(128, 170, 116, GOLD, 150);
        for (int ring = 0; ring < 3; ring++) {
            canvas.stroke(Canvas.circle(128, 170, 82 + 11 * ring), 3 - ring, GOLD);
        }
        canvas.disc(128, 170, 70, INK)
                .glow(104, 136, 34, 0xffffff, 120)
                .disc(134, 166, 32, CREAM)
                .text("8", 134, 166, 50, INK)
                .text("B A I Z E", 128, 42, 30, CREAM)
                .text("OPEN", 128, 310, 46, GOLD)
                .text("EVERY FRIDAY NIGHT", 128, 348, 15, CREAM);
    }

    private static void paintScoreboard(Canvas canvas) {
        canvas.sky(0, 256, 0x1c3028, 0x12201b)
                .text("BAIZE  BILLIARD  CLUB", 256, 42, 34, GOLD)
                .box(40, 72, 432, 2, GOLD);
        for (int row = 0; row < 2; row++) {
            double y = 124 + 76 * row;
            canvas.box(28, y + 12, 456, 3, GOLD);
            for (int score = 0; score <= 14; score++) {
                canvas.text(String.valueOf(score), 46 + 30 * score, y - 12, 18, CREAM);
            }
            double marker = 46 + 30 * (7 - 2 * row);
            canvas.fill(
                    Canvas.line(marker, y + 1, marker + 10, y + 26, marker - 10, y + 26),
                    BallCatalogue.POOL.ball(1 + 2 * row).colour().packed());
        }
    }

    private static void paintDartboard(Canvas canvas) {
        canvas.box(0, 0, 384, 384, INK);
        double[] radii = {146, 136, 92, 82};
        for (int ring = 0; ring < radii.length; ring++) {
            for (int bed = 0; bed < DART_NUMBERS.length; bed++) {
                double r = radii[ring];
                int colour =
                        ring % 2 == 0 ? (bed % 2 == 0 ? 0xc02a24 : 0x1c8044) : (bed % 2 == 0 ? 0x24211e : 0xe4d4a8);
                canvas.fill(new Arc2D.Double(192 - r, 192 - r, 2 * r, 2 * r, 81 - 18 * bed, 18, Arc2D.PIE), colour);
            }
        }
        for (int bed = 0; bed < DART_NUMBERS.length; bed++) {
            double angle = Math.toRadians(18 * bed);
            canvas.text(
                    String.valueOf(DART_NUMBERS[bed]),
                    192 + 167 * Math.sin(angle),
                    192 - 167 * Math.cos(angle),
                    22,
                    CREAM);
        }
        canvas.disc(192, 192, 15, 0x1c8044).disc(192, 192, 7, 0xc02a24);
    }

    private static void paintClock(Canvas canvas) {
        canvas.box(0, 0, 240, 240, CREAM).stroke(Canvas.circle(120, 120, 110), 2, INK);
        for (int hour = 1; hour <= 12; hour++) {
            double angle = Math.toRadians(30 * hour);
            canvas.text(String.valueOf(hour), 120 + 88 * Math.sin(angle), 120 - 88 * Math.cos(angle), 26, INK);
        }
        canvas.stroke(Canvas.line(120, 120, 76, 89), 8, INK)
                .stroke(Canvas.line(120, 120, 186, 80), 5, INK)
                .disc(120, 120, 8, INK);
    }

    private static void paintScreen(Canvas canvas) {
        canvas.sky(0, 210, 0x2c7ce0, 0xbce8f8)
                .disc(250, 330, 170, 0x7cc860)
                .disc(60, 340, 170, 0x68b850)
                .box(0, 212, 320, 44, 0x3c8838);
        canvas.stroke(Canvas.line(52, 214, 52, 184, 40, 156), 7, 0x6c4020)
                .stroke(Canvas.line(52, 184, 64, 156), 7, 0x6c4020);
        for (int dot = 0; dot < 8; dot++) {
            canvas.disc(66 + 15 * dot, 146 - 19 * dot + 1.6 * dot * dot, 2.5, 0xffffff);
        }
        for (int crate = 0; crate < 6; crate++) {
            int row = crate < 3 ? 0 : crate < 5 ? 1 : 2;
            double x = 208 + 14 * row + 28 * (crate - (row == 0 ? 0 : 2 * row + 1));
            canvas.box(x, 186 - 26 * row, 26, 26, 0x7c4c20).box(x + 3, 189 - 26 * row, 20, 20, 0xe0a850);
        }
        canvas.disc(190, 98, 12, 0xf4f0e4).text("PRESS START", 160, 30, 24, 0xffffff);
    }

    private static void paintMarquee(Canvas canvas) {
        canvas.sky(0, 112, 0x5c1878, 0xf06830)
                .glow(192, 70, 190, 0xffd860, 150)
                .text("MOTHBALLED", 195, 60, 52, 0x401040)
                .text("MOTHBALLED", 192, 56, 52, 0xfff4c0);
    }
}

package baize.arcade.scene;

import baize.image.ImageFile;
import baize.image.Resizing;
import baize.store.BadInputException;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a player's picture becomes a piece.
 *
 * @param pixels the length of the piece's longer side
 * @param solidFrom the least alpha of a solid pixel
 * @param clearsBackground whether the colour round the edge of an opaque picture is taken away
 */
public record Cutout(String name, BufferedImage source, int pixels, int solidFrom, boolean clearsBackground) {
    /** A larger file is thinned as it is read. */
    private static final int LARGEST_SOURCE = 2048;
    /** Pixels. A picture no longer than this keeps its square pixels when it is enlarged. */
    private static final int LARGEST_PIXEL_ART = 64;
    /** Metres. A picture that would be longer or shorter is offered at this size. */
    private static final double LONGEST_AT_FIRST = 4;

    private static final double SHORTEST_AT_FIRST = 0.5;
    /** Of 255, in each channel. It allows for a JPEG's noise. */
    private static final int SAME_COLOUR = 28;

    /** A first guess at what the file's maker meant. Throws {@link BadInputException}. */
    public static Cutout read(Path file, double pixelsPerMetre) {
        try {
            BufferedImage canvas = ImageFile.open(file.toString(), () -> SpriteImage.open(file))
                    .decode(LARGEST_SOURCE);
            Silhouette silhouette = new Silhouette(canvas, 1);
            Rectangle drawn = silhouette.drawnPart();
            BufferedImage image = canvas.getSubimage(drawn.x, drawn.y, drawn.width, drawn.height);
            double metres = Math.max(
                    SHORTEST_AT_FIRST, Math.min(LONGEST_AT_FIRST, Resizing.longerSide(image) / pixelsPerMetre));
            return new Cutout(
                    String.valueOf(file.getFileName()),
                    image,
                    (int) Math.round(metres * pixelsPerMetre),
                    silhouette.likelySolidFrom(),
                    silhouette.isOpaque() && hasPlainBackground(image));
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** The picture as it is now, to be cut again. */
    public static Cutout of(SpriteImage picture) {
        return new Cutout(
                picture.name(), picture.image(), Resizing.longerSide(picture.image()), picture.solidFrom(), false);
    }

    public Cutout withPixels(int other) {
        return new Cutout(name, source, other, solidFrom, clearsBackground);
    }

    public Cutout withSolidFrom(int other) {
        return new Cutout(name, source, pixels, other, clearsBackground);
    }

    public Cutout withClearsBackground(boolean other) {
        return new Cutout(name, source, pixels, solidFrom, other);
    }

    public boolean isOpaque() {
        return new Silhouette(source, 1).isOpaque();
    }

    /** Throws {@link IllegalArgumentException} if nothing is solid, or if the shape is as intricate as noise. */
    public SpriteImage cut() {
        int side = Resizing.longerSide(source);
        BufferedImage sized = pixels > side && side <= LARGEST_PIXEL_ART
                ? Resizing.magnified(source, (double) pixels / side)
                : Resizing.resized(source, (double) pixels / side);
        return SpriteImage.of(name, clearsBackground ? withoutBackground(sized) : sized, solidFrom);
    }

    /** What there is to know about the shape that {@link #cut} gave, in sentences. */
    public List<String> remarks(SpriteImage piece) {
        Silhouette silhouette = piece.silhouette();
        List<String> remarks = new ArrayList<>();
        if (clearsBackground) {
            remarks.add("The picture has no transparency, so the colour round its edge was taken away.");
        } else if (silhouette.isOpaque()) {
            remarks.add("The picture has no transparency, so it is a solid rectangle.");
        }
        if (silhouette.hasSolidHalo()) {
            remarks.add("Its faint parts are solid, and things will rest on them.");
        } else if (silhouette.hasHarmlessHalo()) {
            remarks.add("Its shadow or glow is drawn, but is not solid.");
        }
        int islands = silhouette.islands();
        if (islands > 1) {
            remarks.add("It has " + islands + " separate parts, which move as one.");
        }
        return remarks;
    }

    /** Whether one colour runs all round the picture, and something else lies in its middle. */
    private static boolean hasPlainBackground(BufferedImage image) {
        int width = image.getWidth();
        int[] colours = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        BitSet background = background(colours, width);
        return border(width, image.getHeight()).allMatch(background::get) && background.cardinality() < colours.length;
    }

    private static BufferedImage withoutBackground(BufferedImage image) {
        int width = image.getWidth();
        int[] colours = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        background(colours, width).stream().forEach(pixel -> image.setRGB(pixel % width, pixel / width, 0));
        return image;
    }

    /** The pixels of the top left corner's colour that can be reached from the border. */
    private static BitSet background(int[] colours, int width) {
        int height = colours.length / width;
        BitSet found = new BitSet();
        border(width, height)
                .forEach(start ->
                        Silhouette.flood(start, width, height, pixel -> isAlike(colours[pixel], colours[0]), found));
        return found;
    }

    private static IntStream border(int width, int height) {
        return IntStream.concat(
                IntStream.range(0, width).flatMap(x -> IntStream.of(x, (height - 1) * width + x)),
                IntStream.range(0, height).flatMap(y -> IntStream.of(y * width, y * width + width - 1)));
    }

    private static boolean isAlike(int one, int other) {
        for (int shift = 0; shift <= 16; shift += 8) {
            if (Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > SAME_COLOUR) {
                return false;
            }
        }
        return true;
    }
}

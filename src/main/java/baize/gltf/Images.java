package baize.gltf;

import baize.image.ImageFile;
import baize.image.ImageFormat;
import baize.mesh.Vec3;
import baize.obj.ObjTexture;
import baize.store.FileErrors;
import baize.store.UniqueNames;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** A file's images, each read once, and redrawn where an OBJ material could not otherwise show them. */
final class Images {
    /** What becomes of an image's alpha: below {@code cutoff} (0 to 1) it is clear, and above it opaque unless {@code blends}. */
    record Alpha(double cutoff, boolean blends) {
        static final Alpha IGNORED = new Alpha(0, false);
        static final Alpha BLENDED = new Alpha(0, true);

        int applyTo(int argb) {
            return blends ? argb : (argb >>> 24) < 255 * cutoff ? argb & 0xffffff : argb | 0xff000000;
        }
    }

    /**
     * An image that is ready for a material.
     *
     * @param seeThrough whether any of it is less than opaque
     * @param faint whether much of it is neither clear nor opaque
     */
    record Drawn(ObjTexture texture, boolean seeThrough, boolean faint) {}

    private static final byte[] KTX2 = {(byte) 0xAB, 'K', 'T', 'X', ' ', '2'};
    private static final int LARGEST_REDRAWN_SIDE = 4096;
    private static final int AVERAGED_SIDE = 64;

    /** Leaves and decals are soft only at their edges, and look best cut out. */
    private static final double FAINT_SHARE = 0.1;

    private final Document document;
    private final UniqueNames names = new UniqueNames();
    private final Allowance pixelsDecoded = new Allowance(2_000_000_000, "pixels in its images");
    private final Map<Integer, Optional<ObjTexture>> originals = new HashMap<>();
    private final Map<List<Object>, Drawn> drawn = new HashMap<>();
    private final Map<ObjTexture, Vec3> means = new HashMap<>();

    Images(Document document) {
        this.document = document;
    }

    /** The image of a material's reference to a texture; empty if there is none, or with a warning if it is unusable. */
    Optional<ObjTexture> of(Element map) {
        if (!map.exists()) {
            return Optional.empty();
        }
        Element texture = map.get("index").in("textures");
        Element source = (texture.has("source") ? texture : texture.extension(Extensions.WEBP)).get("source");
        if (source.exists()) {
            Element image = source.in("images");
            return originals.computeIfAbsent(image.index(), unseen -> read(image));
        }
        if (texture.extension(Extensions.KTX2).exists()) {
            throw Extensions.refusal(texture, List.of(Extensions.KTX2));
        }
        document.warn(texture, "a texture without an image is left out");
        return Optional.empty();
    }

    /** {@code original}, which {@code map} names, with its alpha settled and the reflections that its placement needs. */
    Drawn draw(Element map, ObjTexture original, Alpha alpha, MapPlacement placement) {
        int across = placement.wrapU().copies();
        int down = placement.wrapV().copies();
        return drawn.computeIfAbsent(List.of(original, alpha, across, down), unseen -> {
            try {
                return redraw(map, original, alpha, across, down);
            } catch (IOException damaged) {
                // Whoever shows the image decodes it too, and reports this.
                return new Drawn(original, false, false);
            }
        });
    }

    /** The average of each channel as it is stored, from 0 to 1; white without an image. */
    Vec3 meanOf(Element map) {
        return of(map).map(image -> means.computeIfAbsent(image, unseen -> average(map, image)))
                .orElse(Vec3.ONE);
    }

    private Optional<ObjTexture> read(Element image) {
        String path = Element.printable(Document.pathOf(image.get("uri")));
        String name = path.isEmpty() ? image.name("image " + image.index()).replaceAll("[/\\\\]", "_") : path;
        try {
            byte[] bytes = document.image(image);
            if (Arrays.equals(Arrays.copyOf(bytes, KTX2.length), KTX2)) {
                throw Extensions.refusal(image, List.of(Extensions.KTX2));
            }
            ImageFormat format = ImageFile.of(name, bytes).format();
            ObjTexture texture = ObjTexture.of(names.claim(path.isEmpty() ? format.withExtension(name) : name), bytes);
            // This holds it to the limits of any texture.
            texture.readImage();
            return Optional.of(texture);
        } catch (IOException e) {
            document.warn(image, "the texture \"" + name + "\" is left out: " + FileErrors.reason(e));
            return Optional.empty();
        }
    }

    private Drawn redraw(Element map, ObjTexture original, Alpha alpha, int across, int down) throws IOException {
        ImageFile file = ImageFile.of(original.name(), original.readImage());
        boolean mirrored = across * down > 1;
        if (file.format() == ImageFormat.JPEG && !mirrored) {
            return new Drawn(original, false, false);
        }
        BufferedImage image = decode(map, file, LARGEST_REDRAWN_SIDE / Math.max(across, down));
        if (!image.getColorModel().hasAlpha() && !mirrored) {
            return new Drawn(original, false, false);
        }
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = image.getRGB(0, 0, width, height, null, 0, width);
        boolean changed = Arrays.stream(pixels).anyMatch(pixel -> alpha.applyTo(pixel) != pixel);
        Arrays.setAll(pixels, i -> alpha.applyTo(pixels[i]));
        boolean seeThrough = Arrays.stream(pixels).anyMatch(pixel -> pixel >>> 24 < 255);
        long visible = Arrays.stream(pixels).filter(pixel -> pixel >>> 24 > 8).count();
        long solid = Arrays.stream(pixels).filter(pixel -> pixel >>> 24 > 247).count();
        boolean faint = visible - solid > FAINT_SHARE * visible;
        if (!changed && !mirrored) {
            return new Drawn(original, seeThrough, faint);
        }
        var sheet = new BufferedImage(
                across * width, down * height, seeThrough ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        int[] row = new int[sheet.getWidth()];
        for (int y = 0; y < sheet.getHeight(); y++) {
            int start = width * Math.min(y, 2 * height - 1 - y);
            Arrays.setAll(row, x -> pixels[start + Math.min(x, 2 * width - 1 - x)]);
            sheet.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        String name = names.claim(FilenameUtils.getBaseName(original.name())
                + (mirrored ? "-mirrored.png" : seeThrough ? "-masked.png" : "-opaque.png"));
        return new Drawn(ObjTexture.of(name, ImageFile.png(sheet)), seeThrough, faint);
    }

    private Vec3 average(Element map, ObjTexture texture) {
        try {
            BufferedImage image = decode(map, ImageFile.of(texture.name(), texture.readImage()), AVERAGED_SIDE);
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            return Arrays.stream(pixels)
                    .mapToObj(pixel -> new Vec3(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255))
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .times(1.0 / 255 / pixels.length);
        } catch (IOException e) {
            document.warn(map, "the texture \"" + texture.name() + "\" is left out: " + FileErrors.reason(e));
            return Vec3.ONE;
        }
    }

    private BufferedImage decode(Element map, ImageFile file, int largestSide) throws IOException {
        pixelsDecoded.spend(map, (long) file.width() * file.height());
        document.advance(0);
        return file.decode(largestSide);
    }
}

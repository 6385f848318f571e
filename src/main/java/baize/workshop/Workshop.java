package baize.workshop;

import baize.hall.Art;
import baize.hall.BundledTexture;
import baize.hall.Room;
import baize.obj.ObjLoader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;

/** Remakes every file in {@code assets/hall/art}. Run it from the project's root. */
public final class Workshop {
    private static final float JPEG_QUALITY = 0.9f;

    private Workshop() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path folder = Files.createDirectories(Path.of("assets").resolve(Art.FOLDER));
        ImageIO.write(Pictures.numbers(), "png", folder.resolve(Art.NUMBERS).toFile());
        for (BundledTexture texture : BundledTexture.values()) {
            writeJpeg(paint(texture), folder.resolve(texture.fileName()));
        }
        for (String key : Art.MODELS) {
            Path file = folder.resolve(key + ".obj");
            ObjLoader.write(build(key).toModel(key, folder), file);
            if (Art.ENGINE_MODELS.contains(key)) {
                // jME's loader warns about an object statement, and takes a group.
                Files.writeString(file, Files.readString(file).replace("\no ", "\ng "));
            }
        }
    }

    private static Piece build(String key) {
        return switch (key) {
            case Room.ARCADE_MODEL -> Cabinets.arcade();
            case "armchair" -> Seating.chesterfield(1);
            case "cabinet" -> Cabinets.dresser();
            case "ceiling" -> Joinery.ceiling();
            case "clock" -> Ornaments.round(Pictures.CLOCK, 0.19, Stuff.BRASS);
            case "cue-rack" -> Cabinets.cueRack();
            case "dartboard" -> Ornaments.round(Pictures.DARTBOARD, 0.23, Stuff.WOOD);
            case Room.DOOR_MODEL -> Joinery.door();
            case "floor-lamp" -> Lamps.floorLamp();
            case Room.LAMP_MODEL -> Lamps.overTable();
            case "painting" -> Ornaments.framed(Pictures.PAINTING, 1.04, 0.65, Stuff.BRASS);
            case "plant" -> Ornaments.plant();
            case "poster" -> Ornaments.framed(Pictures.POSTER, 0.64, 0.96, Stuff.WOOD);
            case "sconce" -> Lamps.sconce();
            case "scoreboard" -> Ornaments.framed(Pictures.SCOREBOARD, 1.5, 0.75, Stuff.WOOD);
            case "side-table" -> Cabinets.sideTable();
            case "sofa" -> Seating.chesterfield(3);
            case "stands" -> Seating.stands();
            case "stool" -> Seating.stool();
            case "wall" -> Joinery.wall();
            case Room.WINDOW_MODEL -> Joinery.window();
            default -> throw new IllegalArgumentException("there is no design for " + key);
        };
    }

    private static BufferedImage paint(BundledTexture texture) {
        return switch (texture) {
            case CLOTH -> Swatches.paint(512, 512, Swatches::cloth);
            case WALNUT -> Swatches.paint(512, 512, Swatches::walnut);
            case OAK -> Swatches.paint(512, 512, Swatches::oak);
            case PARQUET -> Swatches.paint(1024, 1024, Swatches::parquet);
            case LEATHER -> Swatches.paint(256, 256, Swatches::leather);
            case FABRIC -> Swatches.paint(256, 256, Swatches::fabric);
            case WALLPAPER -> Swatches.paint(256, 256, Swatches::wallpaper);
            case PLASTER -> Swatches.paint(256, 256, Swatches::plaster);
            case MARBLE -> Swatches.paint(512, 512, Swatches::marble);
            case BRICK -> Swatches.paint(512, 256, Swatches::brick);
            case TILES -> Swatches.paint(512, 512, Swatches::tiles);
            case RUG -> Swatches.paint(1024, 1024, Rug::colourAt);
            case PICTURES -> Pictures.sheet();
            case NIGHT -> Views.night();
            case DAY -> Views.day();
        };
    }

    private static void writeJpeg(BufferedImage image, Path file) throws IOException {
        Files.deleteIfExists(file);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(JPEG_QUALITY);
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } finally {
            writer.dispose();
        }
    }
}

package baize.workshop;

import baize.hall.BundledArt;
import baize.hall.BundledTexture;
import baize.hall.Room;
import baize.obj.ObjLoader;
import baize.pool.table.NumberSheet;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;

/** Remakes every file in {@code assets/hall/art} and {@code assets/pool/art}. Run it from the project's root. */
public final class Workshop {
    private static final float JPEG_QUALITY = 0.9f;

    private Workshop() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Path assets = Path.of("assets");
        Path folder = Files.createDirectories(assets.resolve(BundledArt.FOLDER));
        Path numbers = assets.resolve(NumberSheet.RESOURCE);
        Files.createDirectories(numbers.getParent());
        ImageIO.write(PrintedPicture.numbers(), "png", numbers.toFile());
        for (BundledTexture texture : BundledTexture.values()) {
            writeJpeg(paint(texture), assets.resolve(texture.resource()));
        }
        for (String key : BundledArt.MODELS) {
            Path file = folder.resolve(key + ".obj");
            ObjLoader.write(build(key).toModel(key, assets), file);
            if (BundledArt.ENGINE_MODELS.contains(key)) {
                // jME's loader warns about an object statement, and takes a group.
                Files.writeString(file, Files.readString(file).replace("\no ", "\ng "));
            }
        }
    }

    private static FurnitureBuilder build(String key) {
        return switch (key) {
            case Room.ARCADE_MODEL -> Cabinets.arcade();
            case "armchair" -> Seating.chesterfield(1);
            case "cabinet" -> Cabinets.dresser();
            case "carom-panel" -> TableLamps.panel();
            case "ceiling" -> RoomParts.ceiling();
            case "clock" -> Ornaments.round(PrintedPicture.CLOCK, 0.19, FurnitureMaterial.BRASS);
            case "cue-rack" -> Cabinets.cueRack();
            case "dartboard" -> Ornaments.round(PrintedPicture.DARTBOARD, 0.23, FurnitureMaterial.WOOD);
            case Room.DOOR_MODEL -> RoomParts.door();
            case "floor-lamp" -> Lamps.floorLamp();
            case Room.LAMP_MODEL -> Lamps.overTable();
            case "painting" -> Ornaments.framed(PrintedPicture.PAINTING, 1.04, 0.65, FurnitureMaterial.BRASS);
            case "plant" -> Ornaments.plant();
            case "poster" -> Ornaments.framed(PrintedPicture.POSTER, 0.64, 0.96, FurnitureMaterial.WOOD);
            case "pub-lamp" -> TableLamps.pubLamp();
            case "sconce" -> Lamps.sconce();
            case "scoreboard" -> Ornaments.framed(PrintedPicture.SCOREBOARD, 1.5, 0.75, FurnitureMaterial.WOOD);
            case "side-table" -> Cabinets.sideTable();
            case "snooker-canopy" -> TableLamps.canopy();
            case "sofa" -> Seating.chesterfield(3);
            case "stands" -> Seating.stands();
            case "stool" -> Seating.stool();
            case "wall" -> RoomParts.wall();
            case Room.WINDOW_MODEL -> RoomParts.window();
            default -> throw new IllegalArgumentException("there is no design for " + key);
        };
    }

    private static BufferedImage paint(BundledTexture texture) {
        return switch (texture) {
            case CLOTH -> TilingTextures.paint(512, 512, TilingTextures::cloth);
            case WALNUT -> TilingTextures.paint(512, 512, TilingTextures::walnut);
            case OAK -> TilingTextures.paint(512, 512, TilingTextures::oak);
            case PARQUET -> TilingTextures.paint(1024, 1024, TilingTextures::parquet);
            case LEATHER -> TilingTextures.paint(256, 256, TilingTextures::leather);
            case FABRIC -> TilingTextures.paint(256, 256, TilingTextures::fabric);
            case WALLPAPER -> TilingTextures.paint(256, 256, TilingTextures::wallpaper);
            case PLASTER -> TilingTextures.paint(256, 256, TilingTextures::plaster);
            case MARBLE -> TilingTextures.paint(512, 512, TilingTextures::marble);
            case BRICK -> TilingTextures.paint(512, 256, TilingTextures::brick);
            case TILES -> TilingTextures.paint(512, 512, TilingTextures::tiles);
            case RUG -> TilingTextures.paint(1024, 1024, Rug::colourAt);
            case PICTURES -> PrintedPicture.sheet();
            case NIGHT -> Landscapes.night();
            case DAY -> Landscapes.day();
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

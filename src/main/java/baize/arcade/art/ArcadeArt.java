package baize.arcade.art;

import baize.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Remakes every picture of the arcade. Run it from the project's root; the same code paints the same pixels. */
public final class ArcadeArt {
    private ArcadeArt() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Map<String, Canvas> pictures = new TreeMap<>();
        BlockArt.paint(pictures);
        LandArt.paint(pictures);
        BirdArt.paint(pictures);
        MothArt.paint(pictures);
        BackdropArt.paint(pictures);
        PropArt.paint(pictures);
        IconArt.paint(pictures);
        for (Map.Entry<String, Canvas> picture : pictures.entrySet()) {
            save(picture.getValue(), Path.of("assets", "arcade", picture.getKey() + ".png"));
        }
        save(PropArt.teacup(), Path.of("docs", "examples", "teacup.png"));
    }

    private static void save(Canvas picture, Path file) throws IOException {
        AtomicFiles.write(file, out -> ImageIO.write(picture.image(), "png", out));
    }
}

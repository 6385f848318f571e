package baize.hall.editor;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.FittedPictures;
import baize.hall.HallAssets;
import baize.hall.HallTable;
import baize.hall.Rgb;
import baize.hall.Thing;
import baize.hall.saved.Imports;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.Picture;
import baize.ui.PictureCard;
import baize.ui.Screen;
import com.simsilica.lemur.Panel;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The choice of a texture: a bundled one, none, or the player's own image. */
final class TextureDialog {
    private static final int COLUMNS = 4;
    private static final float SWATCH_WIDTH = 104;
    private static final float SWATCH_HEIGHT = 72;

    private static final int LONGEST_NAME = 18;

    private static final Set<BundledTexture> COLOURED =
            Set.of(BundledTexture.WALNUT, BundledTexture.OAK, BundledTexture.PARQUET, BundledTexture.BRICK);

    private TextureDialog() {}

    static String nameOf(@Nullable String key) {
        return key == null ? "None" : Captions.shortened(Captions.of(Imports.nameOf(key)), LONGEST_NAME);
    }

    /**
     * {@code thing} with a texture on one part. A picture with colours of its own is no longer tinted by the old
     * paint, and the player's own is fitted to the part where that suits it.
     */
    static Thing applied(Thing thing, String part, @Nullable String key, HallAssets assets, HallTable table) {
        Finish finish = assets.finishes(thing).getOrDefault(part, Finish.PLAIN);
        boolean own = key != null && BundledTexture.withKey(key).isEmpty();
        boolean coloured =
                own || COLOURED.stream().anyMatch(texture -> texture.key().equals(key));
        // A screen or a window shows its picture by its glow alone.
        boolean glows = finish.diffuse().equals(Rgb.BLACK) && !finish.emissive().equals(Rgb.BLACK);
        boolean fitted = own
                && assets.parts(thing.shape(), table).stream()
                        .anyMatch(each -> each.name().equals(part) && FittedPictures.suits(thing, each));
        return thing.withFinish(
                part,
                finish.withTexture(key)
                        .withDiffuse(coloured && !glows ? Rgb.WHITE : finish.diffuse())
                        .withFit(fitted ? Finish.Fit.FILL : null));
    }

    static void show(Screen screen, HallAssets assets, Consumer<@Nullable String> choose, Runnable chooseFile) {
        Dialog dialog = new Dialog(screen, "Choose a texture", PictureCard.gridWidth(COLUMNS, SWATCH_WIDTH));
        List<Panel> swatches = BundledTexture.tiling().stream()
                .map(texture -> swatch(dialog, assets, texture, choose))
                .toList();
        dialog.add(PictureCard.grid(COLUMNS, swatches))
                .button("Cancel", () -> {})
                .button("No texture", () -> choose.accept(null))
                .button("Your own image…", chooseFile)
                .show();
    }

    private static Panel swatch(
            Dialog dialog, HallAssets assets, BundledTexture texture, Consumer<@Nullable String> choose) {
        var button = dialog.closing(nameOf(texture.key()), () -> choose.accept(texture.key()));
        Picture picture = new Picture(thumbnail(assets, texture), SWATCH_WIDTH, SWATCH_HEIGHT);
        return Box.column(picture.onClick(button::click), button).gap(3).width(SWATCH_WIDTH);
    }

    private static BufferedImage thumbnail(HallAssets assets, BundledTexture texture) {
        BufferedImage whole =
                Objects.requireNonNull(assets.texture(texture.key()).pixels());
        int width = whole.getWidth();
        BufferedImage strip =
                new BufferedImage(width, (int) (width * SWATCH_HEIGHT / SWATCH_WIDTH), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = strip.createGraphics();
        canvas.setPaint(new TexturePaint(whole, new Rectangle(width, whole.getHeight())));
        canvas.fillRect(0, 0, width, strip.getHeight());
        canvas.dispose();
        return strip;
    }
}

package baize.arcade.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.store.BadInputException;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CutoutTest {
    @TempDir
    Path folder;

    private static String remarks(Cutout cutout) {
        return String.join(" ", cutout.remarks(cutout.cut()));
    }

    @Test
    void aSoftShadowIsDrawnButNotSolidUnlessAskedFor() throws IOException {
        Cutout cutout = Cutout.read(Pictures.shadowedBox(folder), 100);
        SpriteImage piece = cutout.cut();
        assertThat(piece.sprite().pixelCount()).isEqualTo(100 * 60);
        assertThat(piece.image().getRGB(20, 60) >>> 24).isBetween(1, 127);
        assertThat(remarks(cutout)).isEqualTo("Its shadow or glow is drawn, but is not solid.");
        assertThat(cutout.withSolidFrom(1).cut().sprite().pixelCount()).isGreaterThan(15_000);
        assertThat(remarks(cutout.withSolidFrom(1))).contains("faint parts are solid");
        assertThat(cutout.withPixels(40).cut().sprite().pixelCount()).isBetween(24 * 14, 27 * 17);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 153, 191, 204})
    void aDarkShadowIsNotSolidEither(int darkest) throws IOException {
        assertThat(Cutout.read(Pictures.shadowedBox(folder, darkest), 100)
                        .cut()
                        .sprite()
                        .pixelCount())
                .isEqualTo(100 * 60);
    }

    @Test
    void aCloudIsSolidFromHalfItsOpacity() throws IOException {
        assertThat(Cutout.read(Pictures.shadowedBox(folder, 255), 100).solidFrom())
                .isEqualTo(128);
    }

    @Test
    void pixelArtLosesItsEmptyCanvasAndStaysSharp() throws IOException {
        BufferedImage piece = Cutout.read(Pictures.twoPixels(folder), 100).cut().image();
        assertThat(new Dimension(piece.getWidth(), piece.getHeight())).isEqualTo(new Dimension(50, 25));
        assertThat(piece.getRGB(0, 0, 50, 25, null, 0, 50)).containsOnly(Color.RED.getRGB(), Color.BLUE.getRGB());
    }

    @Test
    void aPictureWithoutAlphaLosesAPlainBackgroundOrIsARectangle() throws IOException {
        Cutout cutout = Cutout.read(Pictures.twoSquares(folder, Color.RED, Color.WHITE), 100);
        assertThat(cutout.cut().sprite().pixelCount()).isEqualTo(2 * 40 * 40);
        assertThat(remarks(cutout)).contains("taken away", "2 separate parts");
        assertThat(cutout.withClearsBackground(false).cut().sprite().pixelCount())
                .isEqualTo(140 * 60);

        Cutout plain = Cutout.read(Pictures.twoSquares(folder, Color.RED, Color.RED), 100);
        assertThat(plain.cut().sprite().pixelCount()).isEqualTo(140 * 60);
        assertThat(remarks(plain)).contains("solid rectangle");
    }

    @Test
    void aTranslucentFigureIsSolidAndAnEmptyPictureIsRefused() throws IOException {
        Cutout glass = Cutout.read(Pictures.twoSquares(folder, new Color(0, 0, 255, 60), null), 100);
        assertThat(glass.cut().sprite().pixelCount()).isEqualTo(2 * 40 * 40);
        assertThat(remarks(glass)).isEqualTo("It has 2 separate parts, which move as one.");
        assertThatThrownBy(glass.withSolidFrom(200)::cut).hasMessageContaining("opaque enough");

        Cutout empty = Cutout.read(Pictures.twoSquares(folder, new Color(0, 0, 0, 0), null), 100);
        assertThatThrownBy(empty::cut).hasMessageContaining("wholly transparent");
        Path words = Files.writeString(folder.resolve("words.png"), "no picture");
        assertThatThrownBy(() -> Cutout.read(words, 100))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("words.png: not a PNG");
    }
}

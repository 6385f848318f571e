package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import baize.mesh.Primitives;
import baize.obj.ObjModel;
import baize.obj.ObjTexture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class HallAssetsTest {
    private final HallAssets assets = new HallAssets();

    @Test
    void everyBundledModelAndTextureLoads() {
        for (String key : assets.bundledModels()) {
            Thing thing = Thing.of("id", key, Transform.IDENTITY, new Shape.Model(key));
            assertThat(assets.bounds(thing.shape()).size().length()).as(key).isBetween(0.2, 13.0);
            assertThat(assets.finishes(thing).values())
                    .allMatch(finish -> finish.texture() == null
                            || BundledTexture.withKey(finish.texture()).isPresent());
        }
        for (BundledTexture texture : BundledTexture.values()) {
            assertThat(assets.texture(texture.key()).pixels()).isNotNull();
        }
    }

    @Test
    void aHallOfTheFirstVersionStillOpensWithAllItsPartsAndAssets() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/fixtures/hall-things-1.json")) {
            Hall hall = Hall.FORMAT.read(in, "fixture");
            assets.check(hall);
            assertThat(hall.modelKeys()).hasSize(21);
            assertThat(hall.things())
                    .allMatch(thing -> assets.finishes(thing)
                            .keySet()
                            .containsAll(thing.finishes().keySet()));
        }
    }

    @Test
    void anImportKeepsItsOwnTextureAndIsMissingElsewhere() throws IOException {
        Finish painted = Finish.of(0x336699, 0x111111, 12);
        var material = ObjParts.toObj("paint", painted, ObjTexture.of("skin.png", png(8, 8)));
        assets.addModel(
                "mine", new ObjModel(List.of(ObjParts.toObj("box", Primitives.cube(1, 2, 3), material))), Set.of());
        Thing thing = Thing.of("id", "Mine", Transform.IDENTITY, new Shape.Model("mine"));

        assertThat(assets.finishes(thing)).containsEntry("paint", painted.withTexture("mine#paint"));
        assertThat(assets.texture("mine#paint").pixels().getWidth()).isEqualTo(8);

        var others = new HallAssets();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> others.check(Hall.standard().with(thing)))
                .withMessage("the model \"mine\" is missing");
        assertThatIllegalArgumentException().isThrownBy(() -> others.texture("mine#paint"));
    }

    @Test
    void aLargeImageIsThinnedAndABadOneRefused() throws IOException {
        assets.addTexture("wide.png", png(5000, 30));
        assertThat(assets.texture("wide.png").pixels().getWidth()).isEqualTo(1667);
        assertThatIllegalArgumentException().isThrownBy(() -> assets.addTexture("text.png", new byte[] {'h', 'i'}));
        byte[] cut = Arrays.copyOf(png(300, 300), 70);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assets.addTexture("cut.png", cut))
                .withMessageContaining("cut.png");
    }

    private static byte[] png(int width, int height) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), "png", bytes);
        return bytes.toByteArray();
    }
}

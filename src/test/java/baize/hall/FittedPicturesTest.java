package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import baize.image.ImageFile;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Vec3;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittedPicturesTest {
    private static final HallAssets ASSETS = new HallAssets();
    private static final HallTable TABLE = PoolTable.of(TableSpec.classic());
    private static final String PHOTO = "photo";
    private static final Finish OWN = Finish.PLAIN.withTexture(PHOTO);

    @BeforeAll
    static void addAPhotoOfThreeByTwo() throws IOException {
        ASSETS.addTexture(PHOTO, ImageFile.png(new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB)));
    }

    private static Thing standard(String id) {
        return Hall.standard().find(id).orElseThrow();
    }

    private static MeshData mesh(Thing thing, String part) {
        return FittedPictures.partsOf(thing, ASSETS, TABLE).stream()
                .filter(each -> each.name().equals(part))
                .findFirst()
                .orElseThrow()
                .mesh();
    }

    /** Where a vertex is in the photo, in its own proportions. */
    private static Vec3 inPhoto(MeshData mesh, int vertex, double tiling) {
        return new Vec3(3 * mesh.uvs()[2 * vertex], 2 * mesh.uvs()[2 * vertex + 1], 0).times(tiling);
    }

    private static Bounds shown(MeshData mesh, double tiling) {
        return Bounds.around(IntStream.range(0, mesh.vertexCount())
                .mapToObj(i -> inPhoto(mesh, i, tiling))
                .toList());
    }

    @Test
    void everyPartOfTheHallShowsAPictureOnceAndFromEdgeToEdge() {
        for (Thing thing : Hall.standard().things()) {
            for (Part part : ASSETS.parts(thing.shape(), TABLE)) {
                Finish finish = part.finishOn(thing).withTexture(PHOTO).withFit(Finish.Fit.FILL);
                MeshData mesh = mesh(thing.withFinish(part.name(), finish), part.name());
                Bounds shown = shown(mesh, finish.tiling());
                String what = thing.id() + " " + part.name();
                assertThat(mesh.triangleCount()).as(what).isEqualTo(part.mesh().triangleCount());
                assertThat(shown.centre().minus(new Vec3(1.5, 1, 0)).length())
                        .as(what)
                        .isLessThan(1e-3);
                assertThat(Math.max(shown.size().x() / 3, shown.size().y() / 2))
                        .as(what)
                        .isBetween(0.99, 1.0);
            }
        }
    }

    /** Without a fit, as a released hall has it. */
    @ParameterizedTest
    @CsvSource({
        "painting,print",
        "poster-1,print",
        "scoreboard,print",
        "clock,print",
        "dartboard,print",
        "arcade-cabinet,screen",
        "window-1,view",
        "door,view"
    })
    void aPrintShowsAPictureUprightAndInItsProportionsHoweverItIsScaled(String id, String part) {
        Thing plain = standard(id).withFinish(part, OWN);
        Vec3 scale = new Vec3(0.6, 1.3, 1.3);
        MeshData mesh = mesh(plain.withTransform(plain.transform().withScale(scale)), part)
                .scaled(scale.x(), scale.y(), scale.z());
        assertThat(shown(mesh, 1).size().y()).isGreaterThan(1.98);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            List<Vec3> corners = Arrays.stream(mesh.indices(), 3 * triangle, 3 * triangle + 3)
                    .mapToObj(i -> inPhoto(mesh, i, 1))
                    .toList();
            Vec3 inPicture = Bounds.around(corners).size();
            Vec3 inHall = mesh.boundsOfTriangles(triangle, triangle + 1).size();
            assertThat(inPicture.x() / inPicture.y())
                    .isCloseTo(inHall.x() / Math.hypot(inHall.y(), inHall.z()), withinPercentage(2));
            assertThat(corners.get(1)
                            .minus(corners.get(0))
                            .cross(corners.get(2).minus(corners.get(0)))
                            .z())
                    .as("not mirrored")
                    .isPositive();
            assertThat((corners.get(1).y() - corners.get(0).y())
                            * (mesh.corner(triangle, 1).y()
                                    - mesh.corner(triangle, 0).y()))
                    .as("upright")
                    .isGreaterThan(-1e-9);
        }
    }

    @Test
    void stretchingShowsAllOfItAlsoInAnExport() {
        Thing poster = standard("poster-1").withFinish("print", OWN.withFit(Finish.Fit.STRETCH));
        MeshData mesh = mesh(poster, "print");
        assertThat(shown(mesh, 1).size().minus(new Vec3(3, 2, 0)).length()).isCloseTo(0, within(0.03));
        assertThat(HallExport.whole(Hall.standard().with(poster), ASSETS, TABLE).meshes())
                .anyMatch(exported -> Arrays.equals(exported.texCoords(), mesh.uvs()));
    }

    @Test
    void aTextureThatAReleasedHallRepeatsStillRepeats() {
        assertThat(mesh(standard("sofa").withFinish("leather", OWN), "leather"))
                .isSameAs(mesh(standard("sofa"), "leather"));
    }

    @Test
    void theFitIsStoredAndEndsWithARestore() throws IOException {
        Thing floor = standard("floor");
        Hall hall = Hall.standard().with(floor.withFinish(Primitive.PART, OWN.withFit(Finish.Fit.FILL)));
        assertThat(Hall.FORMAT.read(new ByteArrayInputStream(Hall.FORMAT.toBytes(hall)), "hall"))
                .isEqualTo(hall);
        assertThat(OriginalFinish.restore(hall, hall.find("floor").orElseThrow(), Primitive.PART))
                .isEqualTo(floor);
    }
}

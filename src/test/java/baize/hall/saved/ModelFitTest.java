package baize.hall.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import baize.hall.ObjParts;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Primitives;
import baize.mesh.Vec3;
import baize.obj.ObjMaterial;
import baize.obj.ObjModel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFitTest {
    @ParameterizedTest
    @CsvSource({
        "0.08, true, METRES",
        "0.08, false, UNKNOWN",
        "0.02, true, UNKNOWN",
        "2.9, true, METRES",
        "90, true, CENTIMETRES",
        "900, false, MILLIMETRES"
    })
    void statedUnitsAreBelievedOfWhatCouldBeInARoom(double size, boolean stated, ModelFit.Unit unit) {
        assertThat(ModelFit.guess(box(size, size, size, 0, 0), stated).unit()).isEqualTo(unit);
    }

    @Test
    void whatStandsOnZAndStraddlesYIsStoodUp() {
        ObjModel chair = box(40, 50, 90, -25, 0);
        Bounds fitted = Bounds.around(
                ModelFit.guess(chair, false).applyTo(chair).meshes().get(0).positions());
        assertThat(fitted.min().minus(new Vec3(-0.2, 0, -0.25)).length()).isCloseTo(0, within(1e-6));
        assertThat(fitted.max().minus(new Vec3(0.2, 0.9, 0.25)).length()).isCloseTo(0, within(1e-6));

        assertThat(ModelFit.guess(chair, true).up()).as("glTF").isEqualTo(ModelFit.Up.Y);
        assertThat(ModelFit.guess(box(40, 50, 90, 0, 0), false).up())
                .as("from a corner")
                .isEqualTo(ModelFit.Up.Y);
        assertThat(ModelFit.guess(box(40, 50, 90, -25, -45), false).up())
                .as("centred")
                .isEqualTo(ModelFit.Up.Y);
        assertThat(ModelFit.guess(box(40, 50, 3, -25, 0), false).up())
                .as("a picture")
                .isEqualTo(ModelFit.Up.Y);
    }

    private static ObjModel box(double x, double y, double z, double leastY, double leastZ) {
        MeshData box = Primitives.cube(x, y, z);
        Vec3 least = box.bounds().min();
        return new ObjModel(List.of(ObjParts.toObj(
                "box", box.moved(0, leastY - least.y(), leastZ - least.z()), ObjMaterial.named("wood"))));
    }
}

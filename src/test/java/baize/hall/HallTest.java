package baize.hall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import baize.mesh.Vec3;
import baize.store.BadInputException;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HallTest {
    private final Hall standard = Hall.standard();

    @Test
    void everyKindOfThingSurvivesJson() throws IOException {
        Hall hall = standard;
        for (Primitive.Kind kind : Primitive.Kind.values()) {
            hall = hall.with(Thing.of(hall.freshId(), "A \"" + kind + "\"\n", Transform.at(1, 2, 3), Primitive.of(kind))
                    .withFinish(Primitive.PART, Finish.PLAIN.textured(BundledTexture.BRICK)));
        }
        for (Light.Kind kind : Light.Kind.values()) {
            hall = hall.with(Thing.of(hall.freshId(), "Light", Transform.IDENTITY, Light.of(kind)));
        }
        assertThat(read(Hall.FORMAT.toBytes(hall))).isEqualTo(hall);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    "cone" : 74.0   | "cone" : 120     | cone must be from 1 to 89, not 120
                    "#fff0d8"       | "warm"           | a colour is written like
                    [ 0.0, 2.15, 0.0 ] | [ 0, 2 ]      | expected three numbers
                    "id" : "lamp"   | "id" : "table"   | two things have the id "table"
                    "width" : 9.0   | "radius" : 9     | a cube takes the parameters [width, height, depth]
                    "on" : true,    | ''               | a value is required
                    """)
    void aBadValueIsRefusedWithItsLine(String good, String bad, String message) throws IOException {
        byte[] text = new String(Hall.FORMAT.toBytes(standard), UTF_8)
                .replace(good, bad)
                .getBytes(UTF_8);
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching("(?s)hall.json:\\d+: .*")
                .hasMessageContaining(message);
    }

    @Test
    void aMutatedFileGivesAHallOrAClearError() throws IOException {
        byte[] valid = Hall.FORMAT.toBytes(standard);
        var random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 200; i++) {
            byte[] mutated = valid.clone();
            mutated[random.nextInt(mutated.length)] = (byte) "0-9e\"{}[],:x".charAt(random.nextInt(12));
            try {
                assertThat(read(mutated).table()).isNotNull();
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("hall.json").doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void theTableStaysAsItIs() {
        Thing table = standard.table();
        assertThatIllegalArgumentException().isThrownBy(() -> table.withTransform(Transform.at(1, 0, 0)));
        assertThatIllegalArgumentException().isThrownBy(() -> standard.without(table.id()));
        assertThatIllegalArgumentException().isThrownBy(() -> standard.with(table.withId("second")));
    }

    @ParameterizedTest
    @EnumSource(names = {"DAYLIGHT", "TOURNAMENT"})
    void aMoodRelightsTheHallAndClubUndoesIt(Mood mood) {
        Hall hall = standard.with(Thing.of("mine", "Mine", Transform.IDENTITY, Light.of(Light.Kind.POINT)));
        Hall relit = mood.applyTo(hall);
        assertThat(relit.find(Hall.LAMP)).isNotEqualTo(hall.find(Hall.LAMP));
        assertThat(relit.find("mine")).isEqualTo(hall.find("mine"));
        assertThat(Mood.CLUB.applyTo(relit)).isEqualTo(hall);
        assertThat(mood.resetIn(hall.without(Hall.LAMP)).find(Hall.LAMP)).isEqualTo(relit.find(Hall.LAMP));
    }

    @Test
    void turnsAsTheEngineDoesAndCanBeAimed() {
        var random = new Random(5);
        for (int i = 0; i < 100; i++) {
            var angles = new Vec3(random.nextInt(360), random.nextInt(360), random.nextInt(360));
            Transform turned = Transform.IDENTITY.withRotation(angles);
            Vec3 radians = angles.times(FastMath.DEG_TO_RAD);
            Vector3f expected = new Quaternion()
                    .fromAngles((float) radians.x(), (float) radians.y(), (float) radians.z())
                    .mult(new Vector3f(1, 2, 3));
            Vec3 actual = turned.toAffine().point(new Vec3(1, 2, 3));
            assertThat(actual.plus(-expected.x, -expected.y, -expected.z).length())
                    .isLessThan(1e-4);
            assertThat(turned.withDirection(actual)
                            .direction()
                            .minus(actual.unit())
                            .length())
                    .isLessThan(1e-9);
        }
    }

    private static Hall read(byte[] bytes) {
        return Hall.FORMAT.read(new ByteArrayInputStream(bytes), "hall.json");
    }
}

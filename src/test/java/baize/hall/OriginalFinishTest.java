package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OriginalFinishTest {
    private static final HallAssets ASSETS = new HallAssets();

    @ParameterizedTest
    @EnumSource
    void everyPartOfTheHallAndOfACopyComesBackAsItWas(Mood mood) {
        Hall hall = mood.applyTo(Hall.standard());
        for (Thing original : hall.things()) {
            for (String part : ASSETS.finishes(original).keySet()) {
                for (Thing thing : List.of(original, original.withId("copy"))) {
                    assertThat(OriginalFinish.restore(hall, thing, part)).isEqualTo(thing);
                    Thing painted = thing.withFinish(part, Finish.of(0xff00ff, 0, 9));
                    assertThat(OriginalFinish.restore(hall, painted, part)).isEqualTo(thing);
                }
            }
        }
    }

    @Test
    void aNewPrimitiveGoesBackToPlain() {
        Thing cube = Thing.of("cube", "Cube", Transform.IDENTITY, Primitive.of(Primitive.Kind.CUBE));
        Thing painted = cube.withFinish(Primitive.PART, Finish.of(0xff00ff, 0, 9));
        assertThat(OriginalFinish.restore(Hall.standard(), painted, Primitive.PART))
                .isEqualTo(cube);
    }
}

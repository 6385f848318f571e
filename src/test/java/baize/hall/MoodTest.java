package baize.hall;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoodTest {
    private static final Rgb RED = new Rgb(0xff2010);

    private static Light light(Hall hall, String id) {
        return requireNonNull(hall.find(id).orElseThrow().light());
    }

    private static Hall edited(Hall hall, String id, UnaryOperator<Light> change) {
        return hall.with(hall.find(id).orElseThrow().withLight(change.apply(light(hall, id))));
    }

    @ParameterizedTest
    @EnumSource
    void aHallKeepsItsMoodWhateverIsDoneToOneLightOrToItsWindows(Mood mood) {
        Hall hall = mood.applyTo(Hall.standard());
        assertThat(Mood.of(hall)).isEqualTo(mood);
        assertThat(Mood.editedLights(hall)).isEmpty();
        Hall blind = hall;
        Hall switched = hall;
        for (Thing thing : hall.things()) {
            if (thing.showsModel(Room.WINDOW_MODEL) || thing.showsModel(Room.DOOR_MODEL)) {
                blind = blind.without(thing.id());
            } else if (thing.light() != null) {
                switched = edited(switched, thing.id(), light -> light.withOn(!light.on()));
            }
        }
        assertThat(Mood.of(switched)).isEqualTo(mood);
        for (Thing thing : blind.things()) {
            if (thing.light() != null) {
                Hall changed = edited(
                        blind, thing.id(), light -> Light.of(light.kind()).withColour(RED));
                assertThat(Mood.of(changed)).as(thing.id()).isEqualTo(mood);
                assertThat(Mood.editedLights(changed)).extracting(Thing::id).containsExactly(thing.id());
                assertThat(Mood.of(blind.without(thing.id()))).isEqualTo(mood);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DAYLIGHT", "TOURNAMENT"})
    void whatThePlayerChangedSurvivesAMoodUntilItIsReset(Mood mood) {
        Hall mine = edited(
                Hall.standard(), Hall.LAMP, light -> light.withColour(RED).withRange(9));
        mine = edited(mine, "sconce-1", light -> light.withIntensity(0.4));
        mine = mine.with(mine.find("window-1").orElseThrow().withFinish("view", Finish.PLAIN.withTexture("mine")));
        Hall plain = mood.applyTo(Hall.standard());

        Hall relit = mood.applyTo(mine);

        assertThat(Mood.of(relit)).isEqualTo(mood);
        assertThat(light(relit, Hall.LAMP))
                .isEqualTo(light(plain, Hall.LAMP).withColour(RED).withRange(9));
        assertThat(relit.find("window-1")).isEqualTo(mine.find("window-1"));
        assertThat(Mood.CLUB.applyTo(relit)).isEqualTo(mine);
        assertThat(light(mood.resetIn(relit), Hall.LAMP)).isEqualTo(light(plain, Hall.LAMP));
    }

    @Test
    void aDeletedLampStaysAwayButDaylightBringsItsSun() {
        Hall day = Mood.DAYLIGHT.applyTo(Hall.standard().without(Hall.LAMP).without("sun"));
        assertThat(day.find(Hall.LAMP)).isEmpty();
        assertThat(light(day, "sun").on()).isTrue();
    }

    @Test
    void anEditThatTheNextMoodSharesIsStillTheirsWhenThatMoodGoes() throws IOException {
        Hall mine = edited(Hall.standard(), "sconce-1", light -> light.withOn(false));
        mine = edited(mine, Hall.LAMP, light -> light.withIntensity(0.3).withCone(76));
        for (Mood first : List.of(Mood.DAYLIGHT, Mood.TOURNAMENT)) {
            for (Mood second : Mood.values()) {
                Hall away = second.applyTo(first.applyTo(mine));

                Hall reopened = Hall.FORMAT.read(new ByteArrayInputStream(Hall.FORMAT.toBytes(away)), "saved");

                assertThat(Mood.editedLights(reopened)).extracting(Thing::id).containsOnly("sconce-1", Hall.LAMP);
                assertThat(Mood.CLUB.applyTo(reopened)).isEqualTo(mine);
                assertThat(Mood.CLUB.applyTo(second.resetIn(reopened))).isEqualTo(Hall.standard());
            }
        }
    }

    @Test
    void aLightThatIsSwitchedBackFollowsTheMoodsAgain() {
        Hall sunny = Mood.DAYLIGHT.applyTo(edited(Hall.standard(), "sun", light -> light.withOn(true)));
        Hall club = edited(Mood.CLUB.applyTo(sunny), "sun", light -> light.withOn(false));

        assertThat(club).isEqualTo(Hall.standard());
    }
}

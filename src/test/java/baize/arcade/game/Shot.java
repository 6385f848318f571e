package baize.arcade.game;

import baize.arcade.physics.Vec;
import baize.arcade.physics.World;
import baize.arcade.scene.BirdKind;
import baize.store.Json;
import com.fasterxml.jackson.core.type.TypeReference;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.function.Consumer;

/**
 * One recorded shot.
 *
 * @param tap how many steps after the launch the bird's ability is used; 0 for never
 */
public record Shot(double degrees, double power, int tap) {
    static final String RECORDINGS = "/arcade/winning-shots.json";

    /** Long enough for a level to fall asleep, after which waiting changes nothing. */
    private static final double SETTLING_SECONDS = 2;

    public static List<Shot> recorded(int level) throws IOException {
        return Objects.requireNonNull(allRecorded().get(Level.idOf(level)));
    }

    /** By the levels' ids. */
    static SortedMap<String, List<Shot>> allRecorded() throws IOException {
        try (InputStream in = Shot.class.getResourceAsStream(RECORDINGS)) {
            return Json.MAPPER.readValue(in, new TypeReference<>() {});
        }
    }

    static Round play(Level level, List<Shot> shots, Consumer<RoundEvent> report) {
        Round round = new Round(level, report);
        while (round.world().steps() < SETTLING_SECONDS / World.STEP) {
            round.world().step();
        }
        shots.forEach(shot -> shot.playIn(round));
        return round;
    }

    void playIn(Round round) {
        round.launch(new Aim(degrees, power));
        for (int step = 1; round.phase() == Round.Phase.FLYING; step++) {
            round.world().step();
            if (step == tap) {
                round.useAbility();
            }
        }
    }

    /** A shot whose arc passes near some body, with a tap shortly before it arrives. */
    static Shot guess(Round round, Random random) {
        List<Actor> marks = round.actors().stream()
                .filter(actor -> actor.isTarget() || (actor.isBreakable() && random.nextInt(5) == 0))
                .toList();
        Vec mark = marks.get(random.nextInt(marks.size())).body().position();
        for (int i = 0; i < 1000; i++) {
            Aim aim = new Aim(random.nextInt(-5, 70), random.nextInt(60, 101) / 100.0);
            double seconds =
                    (mark.x() - round.level().sling().x()) / aim.velocity().x();
            double above = round.pathAt(aim, seconds).y() - mark.y();
            int arrival = (int) (seconds / World.STEP);
            if (Math.abs(above) < 0.5) {
                return new Shot(aim.degrees(), aim.power(), random.nextBoolean() ? 0 : arrival - random.nextInt(8, 25));
            }
            if (above > 1 && round.waiting().get(0) == BirdKind.OWL && random.nextInt(10) == 0) {
                return new Shot(aim.degrees(), aim.power(), arrival);
            }
        }
        return new Shot(45, 1, 0);
    }
}

package baize.arcade.game;

import baize.arcade.physics.World;
import baize.store.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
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
        try (InputStream in = Shot.class.getResourceAsStream(RECORDINGS)) {
            return List.of(Json.MAPPER.readValue(in, Shot[][].class)[level - 1]);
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
}

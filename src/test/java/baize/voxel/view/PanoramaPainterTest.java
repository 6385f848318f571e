package baize.voxel.view;

import static org.assertj.core.api.Assertions.assertThat;

import baize.hall.Mood;
import baize.hall.Panorama;
import baize.hall.Rgb;
import baize.store.UserFolder;
import baize.voxel.world.Block;
import baize.voxel.world.Cell;
import baize.voxel.world.HallPlot;
import baize.voxel.world.Outing;
import baize.voxel.world.World;
import baize.voxel.world.Worlds;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanoramaPainterTest {
    private static final long SEED = Outing.SEED;
    private static final int RADIUS = 24;

    @TempDir
    Path home;

    @Test
    void showsWhatWasBuiltWhereItStandsAndTheMoodsTimeOfDay() {
        var worlds = new Worlds(new UserFolder(home), warning -> {});
        Panorama bare = paint(worlds, Mood.CLUB);
        try (Outing outing = new Outing(home).settle(0, 0, RADIUS)) {
            assertThat(outing.world.set(new Cell(7, HallPlot.FLOOR + 1, 0), Block.LANTERN))
                    .isEqualTo(World.Change.DONE);
        }
        Panorama built = paint(worlds, Mood.CLUB);
        // Due east, half a block to the south, at the eye's height.
        int column = (int) (Math.atan2(7, 0.5) / (2 * Math.PI) * Panorama.WIDTH);
        int horizon =
                (int) (Panorama.HEIGHT * Panorama.LOWEST_SLOPE / (Panorama.LOWEST_SLOPE - Panorama.HIGHEST_SLOPE));
        int east = horizon * Panorama.WIDTH + column;
        assertThat(new Rgb(built.pixels().get(east)).r()).isGreaterThan(0.95f);
        assertThat(new Rgb(bare.pixels().get(east)).r()).isLessThan(0.8f);
        int west = east + Panorama.WIDTH / 2;
        assertThat(built.pixels().get(west)).isEqualTo(bare.pixels().get(west));

        double day = meanGreen(paint(worlds, Mood.DAYLIGHT));
        double night = meanGreen(paint(worlds, Mood.TOURNAMENT));
        assertThat(meanGreen(built)).isBetween(1.1 * night, day / 1.5);
        assertThat(night).as("night is never black").isGreaterThan(0.15);
    }

    private static Panorama paint(Worlds worlds, Mood mood) {
        return PanoramaPainter.paint(worlds.saved(SEED), SEED, RADIUS, TimeOfDay.of(mood), () -> {});
    }

    private static double meanGreen(Panorama panorama) {
        return Arrays.stream(panorama.pixels().array())
                        .map(rgb -> (rgb >> 8) & 255)
                        .average()
                        .orElseThrow()
                / 255;
    }
}

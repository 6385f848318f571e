package baize.voxel.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TerrainTest {
    static Stream<Named<JsonNode>> references() throws IOException {
        try (var in = TerrainTest.class.getResourceAsStream("/reference/terrain.json")) {
            return Json.MAPPER.readTree(in).get("cases").valueStream().map(c -> Named.of("seed " + seed(c), c));
        }
    }

    @ParameterizedTest
    @MethodSource("references")
    void theStreamMatchesBitForBit(JsonNode reference) {
        var stream = new LinearCongruentialRandom(seed(reference));
        for (JsonNode expected : reference.get("randomBits")) {
            assertThat(bits(stream.next())).isEqualTo(expected.asText());
        }
        var fresh = new LinearCongruentialRandom(seed(reference));
        int tableSum = Stream.generate(() -> fresh.nextBelow(256)).limit(512).reduce(0, Integer::sum);
        assertThat(tableSum).isEqualTo(reference.get("permSum512").asInt());
    }

    @ParameterizedTest
    @MethodSource("references")
    void noiseMatchesBitForBitInTwoAndThreeDimensions(JsonNode reference) {
        assertThat(reference.get("noise")).hasSize(40);
        for (JsonNode row : reference.get("noise")) {
            var noise = new SimplexNoise(
                    seed(reference),
                    row.get(1).asInt(),
                    row.get(2).asDouble(),
                    row.get(3).asDouble());
            double[] p = Json.MAPPER.convertValue(row.get(0), double[].class);
            double value = p.length == 2 ? noise.at(p[0], p[1]) : noise.at(p[0], p[1], p[2]);
            assertThat(bits(value)).as("%s", row).isEqualTo(row.get(4).asText());
        }
    }

    @ParameterizedTest
    @MethodSource("references")
    void heightsMatch(JsonNode reference) {
        var terrain = new Terrain(seed(reference));
        for (JsonNode row : reference.get("heights")) {
            assertThat(terrain.height(row.get(0).asLong(), row.get(1).asLong()))
                    .as("%s", row)
                    .isEqualTo(row.get(2).asInt());
        }
        int hash = 0;
        for (int x = -128; x < 128; x++) {
            for (int z = -128; z < 128; z++) {
                hash = 31 * hash + terrain.height(x, z);
            }
        }
        assertThat(hash).isEqualTo(reference.at("/area/hash31").asInt());
    }

    @ParameterizedTest
    @CsvSource({
        "0, 999999999",
        "42, 233322",
        "-6, 999999993",
        "-42, 999999957",
        "-123456789, 876543210",
        "-999999999, 0",
        "-1000000004, -5",
        "-9223372036854775808, 921852145"
    })
    void seedsWithTheSameStartGiveTheSameStream(long seed, long twin) {
        assertThat(new LinearCongruentialRandom(seed).next()).isEqualTo(new LinearCongruentialRandom(twin).next());
    }

    @Test
    void anySeedAndColumnGiveAHeightInRange() {
        var random = new Random(8);
        for (int world = 0; world < 300; world++) {
            var terrain = new Terrain(random.nextLong() >> random.nextInt(64));
            assertThat(terrain.height(0, 0)).isEqualTo(8);
            for (int column = 0; column < 30; column++) {
                int scale = random.nextInt(64);
                assertThat(terrain.height(random.nextLong() >> scale, random.nextLong() >> scale))
                        .isBetween(0, 32);
            }
        }
    }

    @Test
    void aBadArgumentIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SimplexNoise(1, 2, -1, 2))
                .withMessageStartingWith("persistence");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SimplexNoise(1, 2, 0.5, Double.NaN))
                .withMessageStartingWith("lacunarity");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SimplexNoise(1, 2, 0.5, 2).at(0, 0, Double.POSITIVE_INFINITY))
                .withMessageStartingWith("z");
    }

    private static long seed(JsonNode reference) {
        return reference.get("seed").asLong();
    }

    private static String bits(double value) {
        return "%016x".formatted(Double.doubleToLongBits(value));
    }
}

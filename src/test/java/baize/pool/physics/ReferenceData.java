package baize.pool.physics;

import baize.store.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** pooltool's results, published measurements and the benchmark's shots, from the test resources. */
final class ReferenceData {
    private ReferenceData() {}

    static List<JsonNode> cases(String file) {
        return list(file, "cases");
    }

    /** The rows of one of the small measured tables. */
    static List<double[]> measurements(String table) {
        return list("measurements", table).stream()
                .map(row -> Json.MAPPER.convertValue(row, double[].class))
                .toList();
    }

    static Ball ball(int id, JsonNode state) {
        return Ball.at(id, state.at("/r/0").asDouble(), state.at("/r/1").asDouble())
                .withVelocity(state.at("/v/0").asDouble(), state.at("/v/1").asDouble())
                .withSpin(
                        state.at("/w/0").asDouble(),
                        state.at("/w/1").asDouble(),
                        state.at("/w/2").asDouble());
    }

    /** The 200 starting layouts of {@code break} or {@code midgame}, each with its cue ball under way. */
    static List<List<Ball>> workload(String kind) {
        List<List<Ball>> shots = new ArrayList<>();
        for (JsonNode shot : list("workload", kind)) {
            List<Ball> balls = new ArrayList<>();
            for (JsonNode place : shot.get("xy")) {
                balls.add(Ball.at(
                        balls.size(), place.get(0).asDouble(), place.get(1).asDouble()));
            }
            double speed = shot.get("speed").asDouble();
            double heading = Math.toRadians(shot.get("phi_deg").asDouble());
            balls.set(0, balls.get(0).withVelocity(speed * StrictMath.cos(heading), speed * StrictMath.sin(heading)));
            shots.add(List.copyOf(balls));
        }
        return shots;
    }

    private static List<JsonNode> list(String file, String field) {
        try (InputStream in = ReferenceData.class.getResourceAsStream("/pool/" + file + ".json")) {
            List<JsonNode> items = new ArrayList<>();
            Json.MAPPER.readTree(in).get(field).forEach(items::add);
            return items;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

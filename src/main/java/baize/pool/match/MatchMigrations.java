package baize.pool.match;

import baize.pool.rules.Named;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** The steps from each version of the match file to the next. Their names of games and fields are frozen. */
final class MatchMigrations {
    private static final String EIGHT_BALL = "eight-ball";
    private static final Map<String, String> OPTION_BY_GAME =
            Map.of(EIGHT_BALL, "casual", "straight", "casual", "nine-ball", "threeBallBreak");

    /** For each ruling that belonged to one game: the common ruling, and the detail unless a question says it. */
    private static final Map<String, List<String>> RULINGS = Map.of(
            "eight-on-break", List.of("potted"),
            "weak-break", List.of("missed"),
            "third-foul", List.of("foul", "third-foul"),
            "lost-eight-early", List.of("lost", "eight-early"),
            "lost-eight-on-foul", List.of("lost", "eight-on-foul"),
            "lost-eight-uncalled", List.of("lost", "eight-uncalled"),
            "lost-three-fouls", List.of("lost"));

    private MatchMigrations() {}

    /** Version 1 gave every match the options, the state and the rulings of all games. */
    static void separateGames(ObjectNode match) {
        String game = Named.folded(match.path("setup").path("game").asText());
        if (match.get("setup") instanceof ObjectNode setup) {
            ArrayNode options = setup.putArray("options");
            for (String option : List.of("casual", "threeBallBreak")) {
                if (isOn(setup, option) && option.equals(OPTION_BY_GAME.get(game))) {
                    options.add(option);
                }
                setup.remove(option);
            }
        }
        moveGroup(game, match.path("start"));
        for (JsonNode step : match.path("steps")) {
            moveGroup(game, step.path("after"));
            if (step.get("verdict") instanceof ObjectNode verdict) {
                splitRuling(verdict);
            }
        }
    }

    /** The reader will never see the flag, so it is checked here. */
    private static boolean isOn(ObjectNode setup, String option) {
        JsonNode flag = setup.path(option);
        boolean saysNeither = flag.asBoolean(true) != flag.asBoolean(false);
        if (setup.has(option) && saysNeither) {
            throw new IllegalArgumentException("setup." + option + ": expected true or false, not " + flag);
        }
        return flag.asBoolean();
    }

    private static void moveGroup(String game, JsonNode node) {
        if (node instanceof ObjectNode position) {
            JsonNode group = position.remove("firstGroup");
            ObjectNode state = position.putObject("state");
            if (game.equals(EIGHT_BALL)) {
                state.set("firstGroup", group);
            }
        }
    }

    private static void splitRuling(ObjectNode verdict) {
        String claimed = Named.folded(verdict.path("claimed").asText("open"));
        verdict.remove("claimed");
        if (!claimed.equals("open")) {
            verdict.put("detail", claimed);
        }
        List<String> parts = RULINGS.get(Named.folded(verdict.path("ruling").asText()));
        if (parts != null) {
            verdict.put("ruling", parts.get(0));
            parts.stream().skip(1).forEach(detail -> verdict.put("detail", detail));
        }
    }
}

package baize.arcade.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** The steps from each version of the progress file to the next. */
final class ProgressMigrations {
    private static final List<String> IDS_IN_FIRST_ORDER = List.of(
            "opening-break",
            "two-in-the-pocket",
            "the-glasshouse",
            "high-table",
            "behind-the-eight",
            "blasting-chalk",
            "the-long-rest",
            "combination",
            "jump-shot",
            "snookered",
            "safety-play",
            "the-moth-queen");

    private ProgressMigrations() {}

    /** Version 1 knew a level by its place in the order of play, from 1. */
    static void keyLevelsById(ObjectNode fields) {
        for (JsonNode entry : fields.path("levels")) {
            int place = entry.path("level").asInt();
            if (entry instanceof ObjectNode best && place >= 1 && place <= IDS_IN_FIRST_ORDER.size()) {
                best.put("level", IDS_IN_FIRST_ORDER.get(place - 1));
            }
        }
    }

    /** Until version 3 the levels came in the first order, and each win opened the next. */
    static void noteOpenLevels(ObjectNode fields) {
        ArrayNode opened = fields.putArray("opened").add(IDS_IN_FIRST_ORDER.get(0));
        for (JsonNode best : fields.path("levels")) {
            int next = IDS_IN_FIRST_ORDER.indexOf(best.path("level").asText()) + 1;
            if (best.path("stars").asInt() > 0 && next > 0 && next < IDS_IN_FIRST_ORDER.size()) {
                opened.add(IDS_IN_FIRST_ORDER.get(next));
            }
        }
    }
}

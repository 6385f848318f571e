package baize.hall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** From each version of the hall's format to the next. */
final class HallMigrations {
    /** Metres above the floor, by id, as version 1's default hall had them. */
    private static final Map<String, Double> BAR_TABLE_HEIGHTS =
            Map.of("bar-table-top", 1.035, "bar-table-stem", 0.51, "bar-table-foot", 0.05);

    private HallMigrations() {}

    /** Version 2 has groups. The bar table becomes one, wherever it stands, unless the player has taken it apart. */
    static void groupTheBarTable(ObjectNode fields) {
        List<ObjectNode> pieces = new ArrayList<>();
        Set<List<Double>> spots = new HashSet<>();
        for (JsonNode thing : fields.path("things")) {
            JsonNode position = thing.path("transform").path("position");
            Double height = BAR_TABLE_HEIGHTS.get(thing.path("id").asText());
            if (height != null && height == position.path(1).asDouble() && thing instanceof ObjectNode piece) {
                pieces.add(piece);
                spots.add(List.of(position.path(0).asDouble(), position.path(2).asDouble()));
            }
        }
        if (pieces.size() == BAR_TABLE_HEIGHTS.size() && spots.size() == 1) {
            pieces.forEach(piece -> piece.put("group", "Bar table"));
        }
    }
}

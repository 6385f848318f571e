package baize.shell;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** The steps from each version of the settings file to the next. */
final class SettingsMigrations {
    private static final String DRILL = "pool.drill.";
    private static final String IGNITE = "pool.igniteAtFullPower";

    private static final Map<String, String> DRILL_IDS_BY_TITLE = Map.of(
            "Stop shot", "stop-shot",
            "Follow", "follow",
            "Draw", "draw",
            "Stun", "stun",
            "Combination", "combination",
            "Bank", "bank",
            "Kick", "kick",
            "Side spin", "side-spin",
            "Position", "position",
            "Massé", "masse");

    private SettingsMigrations() {}

    /** Up to version 2 flames were on until switched off, so a file that says nothing is that of a player who has them. */
    static void keepFlames(ObjectNode fields) {
        if (fields.get("settings") instanceof ObjectNode settings && !settings.hasNonNull(IGNITE)) {
            settings.put(IGNITE, true);
        }
    }

    /** Version 1 kept a drill's best score under its English title. */
    static void keyDrillsById(ObjectNode fields) {
        if (fields.get("settings") instanceof ObjectNode settings) {
            DRILL_IDS_BY_TITLE.forEach((title, id) -> {
                if (settings.has(DRILL + title)) {
                    settings.set(DRILL + id, settings.remove(DRILL + title));
                }
            });
        }
    }
}

package baize.pool.view.table;

import baize.pool.rules.Game;
import baize.pool.table.BallCatalogue;
import baize.pool.table.BallSetLook;
import baize.pool.table.BallStyle;
import baize.pool.table.ClothColour;
import baize.pool.table.CueStyle;
import baize.shell.Setting;
import baize.shell.Settings;

/** The player's choice of cloth, balls and cue, which holds for every game. */
public final class EquipmentSettings {
    public static final Setting<ClothColour> CLOTH = Setting.choice("pool.cloth", ClothColour.USUAL);
    public static final Setting<BallStyle> BALLS = Setting.choice("pool.balls", BallStyle.MATCH);
    public static final Setting<CueStyle> CUE = Setting.choice("pool.cue", CueStyle.CLASSIC);

    private EquipmentSettings() {}

    /** The balls as {@code game} shows them. */
    public static BallSetLook balls(Settings settings, Game game) {
        return BallCatalogue.set(game.ballLooks()).in(settings.get(BALLS));
    }
}

package baize.pool.view.table;

import baize.pool.table.ClothColour;
import baize.shell.Setting;

/** The player's choice of cloth. */
public final class ClothSetting {
    public static final Setting<ClothColour> CLOTH = Setting.choice("pool.cloth", ClothColour.USUAL);

    private ClothSetting() {}
}

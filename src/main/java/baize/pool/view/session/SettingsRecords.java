package baize.pool.view.session;

import baize.pool.practice.Records;
import baize.shell.Setting;
import baize.shell.Settings;

/** Best scores, kept among the settings. */
record SettingsRecords(Settings settings) implements Records {
    @Override
    public int best(String id) {
        return Math.toIntExact(settings.get(setting(id)));
    }

    @Override
    public void record(String id, int score) {
        if (score > best(id)) {
            settings.set(setting(id), (long) score);
        }
    }

    private static Setting<Long> setting(String id) {
        return Setting.best("pool.drill." + id, 100);
    }
}

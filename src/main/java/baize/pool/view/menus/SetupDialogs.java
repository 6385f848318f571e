package baize.pool.view.menus;

import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Table;
import baize.pool.view.session.MatchSettings;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/** The dialogs that set a match up: the first start's two cards, and the whole form. Choices go straight to the settings. */
final class SetupDialogs {
    private static final float WIDTH = 560;
    private static final float CAPTION_WIDTH = 120;

    private final Screen screen;
    private final Settings settings;
    private final Runnable start;

    SetupDialogs(Shell shell, Runnable start) {
        screen = shell.screen();
        settings = shell.profile().settings();
        this.start = start;
    }

    void showWelcome() {
        settings.set(MatchSettings.OFFERED_REAL, true);
        Dialog dialog = new Dialog(screen, "Welcome to Baize", WIDTH);
        PushButton recommended = dialog.closing("Tournament", () -> begin(Physics.REAL, Table.TOURNAMENT))
                .primary();
        dialog.add(field("Opponent", opponents()), Text.heading("Choose a table to start"))
                .add(cards(dialog.closing("Classic", () -> begin(Physics.CLASSIC, Table.CLASSIC)), recommended))
                .add(Text.note("You can change all of this later, by New match in the menu."))
                .focus(recommended)
                .onDismiss(start)
                .show();
    }

    void showNewMatch() {
        settings.set(MatchSettings.OFFERED_REAL, true);
        BooleanSupplier match = () -> !game().isFreePlay();
        Box form = Box.column(field("Game", settings.choice(MatchSettings.GAME, Games.ALL, Game::title)))
                .addWhen(match, matchForm())
                .add(
                        Text.heading("Equipment"),
                        cards(
                                cardButton("Classic", Physics.CLASSIC, Table.CLASSIC),
                                cardButton("Tournament", Physics.REAL, Table.TOURNAMENT)))
                .add(field(
                        "Physics",
                        settings.choice(MatchSettings.PHYSICS, List.of(Physics.values()), SetupDialogs::physics)))
                .add(field("Table", tables()))
                .addWhen(
                        () -> MatchSettings.table(settings, game()).isAdjustable(),
                        Box.column(
                                        field(
                                                "Cloth speed",
                                                settings.slider(
                                                                MatchSettings.CLOTH_SPEED,
                                                                PhysicsModel.MIN_CLOTH_SPEED,
                                                                PhysicsModel.MAX_CLOTH_SPEED,
                                                                5)
                                                        .withReadout(speed -> Math.round(speed) + "%")),
                                        field(
                                                "Pocket size",
                                                settings.slider(
                                                                MatchSettings.POCKET_SIZE,
                                                                TableSpec.MIN_POCKET_SIZE,
                                                                TableSpec.MAX_POCKET_SIZE,
                                                                0.00127)
                                                        .withReadout(size -> Math.round(size * 1000) + " mm")))
                                .gap(0));
        new Dialog(screen, "New match", WIDTH)
                .add(form.gap(6))
                .button("Cancel", () -> {})
                .primary("Start", start)
                .show();
    }

    private Box matchForm() {
        Box names = Box.row()
                .addGrowing(name(MatchSettings.FIRST_NAME))
                .addWhen(() -> settings.get(MatchSettings.OPPONENT) == Level.HUMAN, name(MatchSettings.SECOND_NAME));
        Box form = Box.column(field("Opponent", opponents()), field("Names", names))
                .gap(6);
        Games.ALL.stream()
                .map(Game::race)
                .distinct()
                .forEach(race -> form.addWhen(() -> game().race().equals(race), target(race)));
        Games.ALL.stream()
                .flatMap(game -> game.options().stream())
                .distinct()
                .forEach(option -> form.addWhen(() -> game().options().contains(option), option(option)));
        return form.add(field(
                        "Difficulty",
                        settings.choice(
                                MatchSettings.DIFFICULTY, List.of(Difficulty.values()), SetupDialogs::difficulty)))
                .add(field("Stroke error", settings.onOff(MatchSettings.STROKE_ERROR)));
    }

    private Box opponents() {
        return settings.choice(
                MatchSettings.OPPONENT,
                List.of(Level.values()),
                level -> level == Level.HUMAN ? "A friend" : Text.caption(level));
    }

    private InputField name(Setting<String> setting) {
        return new InputField(
                215,
                () -> settings.get(setting),
                typed -> settings.set(setting, typed.isBlank() ? setting.standard() : typed));
    }

    private Box tables() {
        Box rows = Box.column().gap(0);
        Games.ALL.stream()
                .map(Game::tables)
                .distinct()
                .forEach(tables -> rows.addWhen(
                        () -> game().tables().equals(tables),
                        Choices.of(
                                tables,
                                Table::title,
                                () -> MatchSettings.table(settings, game()),
                                table -> settings.set(MatchSettings.TABLE, table))));
        return rows;
    }

    private Box option(RuleOption option) {
        return field(
                option.caption(),
                settings.choice(
                        MatchSettings.option(option), List.of(false, true), on -> on ? option.on() : option.off()));
    }

    private Box target(Race race) {
        Setting<Long> setting = MatchSettings.target(race);
        List<Long> usual = race.usual().stream().map(Integer::longValue).toList();
        String unit = race.unit().substring(0, 1).toUpperCase(Locale.ROOT)
                + race.unit().substring(1);
        return field(
                unit + " to win",
                Box.row()
                        .addGrowing(settings.choice(setting, usual, String::valueOf))
                        .add(InputField.number(
                                60,
                                1,
                                Setup.MAX_TARGET,
                                () -> settings.get(setting).doubleValue(),
                                typed -> settings.set(setting, Math.round(typed)))));
    }

    private PushButton cardButton(String caption, Physics physics, Table table) {
        return new PushButton(caption, () -> choose(physics, table))
                .selectedWhen(() ->
                        settings.get(MatchSettings.PHYSICS) == physics && settings.get(MatchSettings.TABLE) == table);
    }

    private void begin(Physics physics, Table table) {
        choose(physics, table);
        start.run();
    }

    private void choose(Physics physics, Table table) {
        settings.set(MatchSettings.PHYSICS, physics);
        settings.set(MatchSettings.TABLE, table);
    }

    private Game game() {
        return settings.get(MatchSettings.GAME);
    }

    private static Box cards(PushButton classic, PushButton tournament) {
        return Box.evenRow(
                card(
                        classic,
                        "No spin: balls run straight and cushions are perfect mirrors. Small balls, tight pockets."),
                card(tournament, "Recommended. Spin, massés, jumps and true breaks, on a regulation nine-foot table."));
    }

    private static Box card(PushButton button, String line) {
        return Box.column(button, Text.note(line).wrap(WIDTH / 2 - 30)).gap(6).panel(Theme.SUNKEN, 10, 10);
    }

    private static String physics(Physics physics) {
        return switch (physics) {
            case CLASSIC -> "Classic: no spin";
            case SPIN -> "Spin";
            case REAL -> "Real: spin and jumps";
        };
    }

    private static String difficulty(Difficulty difficulty) {
        return Text.caption(difficulty)
                + switch (difficulty) {
                    case EASY -> ": long guide";
                    case MEDIUM -> ": short guide";
                    case HARD -> ": bare guide";
                };
    }

    private static Box field(String caption, Panel control) {
        return Box.field(caption, CAPTION_WIDTH, control);
    }
}

package baize.pool.view.menus;

import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.physics.Ball;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.rules.Named;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Table;
import baize.pool.table.ClothColour;
import baize.pool.view.session.MatchSettings;
import baize.pool.view.table.EquipmentSettings;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.InputField;
import baize.ui.Text;
import baize.ui.ValueSlider;
import com.simsilica.lemur.Panel;
import java.util.List;

/** The details of a match, as forms. Choices go straight to the settings. */
final class MatchForms {
    private static final float CAPTION_WIDTH = 112;

    private static final float PREVIEW_HEIGHT = 60;

    private final Settings settings;

    MatchForms(Settings settings) {
        this.settings = settings;
    }

    /** Who plays, to how many, and by which rules. */
    Box rules() {
        Box names = Box.row()
                .addGrowing(name(MatchSettings.FIRST_NAME))
                .addWhen(() -> settings.get(MatchSettings.OPPONENT) == Level.HUMAN, name(MatchSettings.SECOND_NAME));
        Box form = Box.column(field("Names", names));
        Games.ALL.stream()
                .map(Game::race)
                .distinct()
                .forEach(race -> form.addWhen(() -> game().race().equals(race), target(race)));
        Games.ALL.stream()
                .flatMap(game -> game.options().stream())
                .distinct()
                .forEach(option -> form.addWhen(() -> game().options().contains(option), option(option)));
        return form.add(field("Difficulty", settings.choice(MatchSettings.DIFFICULTY, MatchForms::difficulty)))
                .add(field("Stroke error", settings.onOff(MatchSettings.STROKE_ERROR)));
    }

    /** How the table, the balls and the cue look and play. */
    Box equipment() {
        Box american = Box.column(
                field("Physics", settings.choice(MatchSettings.PHYSICS, MatchForms::physics)),
                field(
                        "Table",
                        Choices.of(
                                Games.STANDARD.tables(),
                                Table::title,
                                this::table,
                                table -> settings.set(MatchSettings.TABLE, table))));
        TablePicture preview =
                new TablePicture(settings, this::game, game -> game.balls().with(Ball.CUE), PREVIEW_HEIGHT);
        ValueSlider speed = settings.slider(
                MatchSettings.CLOTH_SPEED, PhysicsModel.MIN_CLOTH_SPEED, PhysicsModel.MAX_CLOTH_SPEED, 5);
        ValueSlider pockets = settings.slider(
                MatchSettings.POCKET_SIZE, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE, 0.00127);
        return Box.column(
                        preview,
                        field("Cloth", settings.choice(EquipmentSettings.CLOTH, ClothColour::title)),
                        field("Balls", settings.choice(EquipmentSettings.BALLS, Text::caption)),
                        field("Cue", settings.choice(EquipmentSettings.CUE, Text::caption)))
                .addWhen(() -> table().isAmerican(), american)
                .addWhen(
                        () -> table().isAdjustable(),
                        Box.column(
                                        field("Cloth speed", speed.withReadout(value -> Math.round(value) + "%")),
                                        field(
                                                "Pocket size",
                                                pockets.withReadout(size -> Math.round(size * 1000) + " mm")))
                                .gap(0));
    }

    Game game() {
        return settings.get(MatchSettings.GAME);
    }

    Table table() {
        return MatchSettings.table(settings, game());
    }

    static Box field(String caption, Panel control) {
        return Box.field(caption, CAPTION_WIDTH, control);
    }

    private InputField name(Setting<String> setting) {
        return settings.field(setting, 215);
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

        return field(
                Named.capitalised(race.unit()) + " to win",
                Box.row()
                        .addGrowing(settings.choice(setting, usual, String::valueOf))
                        .add(settings.field(setting, 60, 1, Setup.MAX_TARGET)));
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
}

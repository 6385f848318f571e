package baize.pool.view;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Difficulty;
import baize.pool.rules.Game;
import baize.pool.rules.Level;
import baize.pool.rules.Physics;
import baize.pool.rules.Setup;
import baize.pool.rules.Table;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.Entry;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.List;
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
        Dialog dialog = new Dialog(screen, "Welcome to Baize", WIDTH);
        PushButton recommended = dialog.closing("Tournament", () -> begin(Physics.SPIN, Table.TOURNAMENT))
                .primary();
        dialog.add(field("Opponent", opponents()), Text.heading("Choose a table to start"))
                .add(cards(dialog.closing("Classic", () -> begin(Physics.CLASSIC, Table.CLASSIC)), recommended))
                .add(Text.note("You can change all of this later, by New match in the menu."))
                .focus(recommended)
                .onDismiss(start)
                .show();
    }

    void showNewMatch() {
        BooleanSupplier match = () -> game() != Game.PRACTICE;
        Box form = Box.column(field(
                        "Game",
                        settings.choice(
                                MatchSettings.GAME,
                                List.of(Game.EIGHT_BALL, Game.NINE_BALL, Game.STRAIGHT, Game.PRACTICE),
                                Commentary::game)))
                .addWhen(match, matchForm())
                .add(
                        Text.heading("Table"),
                        cards(
                                cardButton("Classic", Physics.CLASSIC, Table.CLASSIC),
                                cardButton("Tournament", Physics.SPIN, Table.TOURNAMENT)))
                .add(field(
                        "Physics",
                        settings.choice(
                                MatchSettings.PHYSICS,
                                List.of(Physics.values()),
                                physics -> physics == Physics.SPIN ? "Spin" : "No spin")))
                .add(field(
                        "Balls and pockets",
                        settings.choice(
                                MatchSettings.TABLE,
                                List.of(Table.values()),
                                table -> table == Table.CLASSIC ? "Classic" : "Tournament")))
                .addWhen(
                        () -> settings.get(MatchSettings.TABLE) == Table.TOURNAMENT,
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
        return Box.column(field("Opponent", opponents()), field("Names", names))
                .gap(6)
                .addWhen(
                        () -> game() != Game.STRAIGHT,
                        field("Racks to win", target(MatchSettings.RACKS, 1L, 2L, 3L, 5L, 7L)))
                .addWhen(
                        () -> game() == Game.STRAIGHT,
                        field("Points to win", target(MatchSettings.POINTS, 15L, 25L, 50L, 100L, 150L)))
                .addWhen(
                        () -> game() != Game.NINE_BALL,
                        field(
                                "Shots",
                                settings.choice(
                                        MatchSettings.CASUAL,
                                        List.of(false, true),
                                        casual -> casual ? "Casual: no calls" : "Called")))
                .addWhen(
                        () -> game() == Game.NINE_BALL,
                        field("Three-ball break", settings.onOff(MatchSettings.THREE_BALL_BREAK)))
                .add(field(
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

    private Entry name(Setting<String> setting) {
        return new Entry(
                215,
                () -> settings.get(setting),
                typed -> settings.set(setting, typed.isBlank() ? setting.standard() : typed));
    }

    private Box target(Setting<Long> setting, Long... usual) {
        return Box.row()
                .addGrowing(settings.choice(setting, List.of(usual), String::valueOf))
                .add(Entry.number(
                        60,
                        1,
                        Setup.MAX_TARGET,
                        () -> settings.get(setting).doubleValue(),
                        typed -> settings.set(setting, Math.round(typed))));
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
                card(tournament, "Recommended. Follow, draw, side and massé, on a regulation nine-foot table."));
    }

    private static Box card(PushButton button, String line) {
        return Box.column(button, Text.note(line).wrap(WIDTH / 2 - 30)).gap(6).panel(Theme.SUNKEN, 10, 10);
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

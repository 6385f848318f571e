package baize.pool.view;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Difficulty;
import baize.pool.rules.Game;
import baize.pool.rules.Level;
import baize.pool.rules.Physics;
import baize.pool.rules.Player;
import baize.pool.rules.Setup;
import baize.pool.rules.Table;
import baize.shell.Setting;
import baize.shell.Settings;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** The player's last choices for a match, from which the next one is set up. */
final class MatchSettings {
    static final Setting<Game> GAME = Setting.choice("pool.game", Game.EIGHT_BALL);
    static final Setting<Physics> PHYSICS = Setting.choice("pool.physics", Physics.CLASSIC);
    static final Setting<Table> TABLE = Setting.choice("pool.table", Table.CLASSIC);
    static final Setting<Level> OPPONENT = Setting.choice("pool.opponent", Level.HUMAN);
    static final Setting<Double> CLOTH_SPEED = Setting.number(
            "pool.clothSpeed",
            PhysicsModel.STANDARD_CLOTH_SPEED,
            PhysicsModel.MIN_CLOTH_SPEED,
            PhysicsModel.MAX_CLOTH_SPEED);
    static final Setting<Double> POCKET_SIZE = Setting.number(
            "pool.pocketSize", TableSpec.STANDARD_POCKET_SIZE, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE);
    static final Setting<Boolean> CASUAL = Setting.flag("pool.casual", false);
    static final Setting<Boolean> THREE_BALL_BREAK = Setting.flag("pool.threeBallBreak", false);
    static final Setting<Long> RACKS = Setting.whole("pool.racks", 1, 1, Setup.MAX_TARGET);
    static final Setting<Long> POINTS = Setting.whole("pool.points", Setup.SHORT_STRAIGHT_GAME, 1, Setup.MAX_TARGET);
    static final Setting<String> FIRST_NAME = Setting.text("pool.firstName", "Player 1");
    static final Setting<String> SECOND_NAME = Setting.text("pool.secondName", "Player 2");
    static final Setting<Difficulty> DIFFICULTY = Setting.choice("pool.difficulty", Difficulty.EASY);
    static final Setting<Boolean> STROKE_ERROR = Setting.flag("pool.strokeError", false);

    private MatchSettings() {}

    static Setup setup(Settings settings, PoolOptions options) {
        Game game = Objects.requireNonNullElse(options.game(), settings.get(GAME));
        Table table = Objects.requireNonNullElse(options.table(), settings.get(TABLE));
        Level opponent = game == Game.PRACTICE
                ? Level.HUMAN
                : Objects.requireNonNullElse(options.opponent(), settings.get(OPPONENT));
        Setup.Builder setup = Setup.of(game)
                .physics(Objects.requireNonNullElse(options.physics(), settings.get(PHYSICS)))
                .table(table)
                .casual(settings.get(CASUAL))
                .threeBallBreak(settings.get(THREE_BALL_BREAK))
                .target(settings.get(game == Game.STRAIGHT ? POINTS : RACKS).intValue())
                .players(
                        person(settings, FIRST_NAME),
                        opponent == Level.HUMAN ? person(settings, SECOND_NAME) : Player.computer(opponent))
                .seed(Objects.requireNonNullElseGet(
                        options.seed(), () -> ThreadLocalRandom.current().nextInt() & 0xFFFF_FFFFL));
        if (game != Game.PRACTICE) {
            setup.difficulty(settings.get(DIFFICULTY)).strokeError(settings.get(STROKE_ERROR));
        }
        if (table == Table.TOURNAMENT) {
            setup.clothSpeed(settings.get(CLOTH_SPEED)).pocketSize(settings.get(POCKET_SIZE));
        }
        return setup.build();
    }

    private static Player person(Settings settings, Setting<String> name) {
        String chosen = settings.get(name);
        boolean usable = !chosen.isBlank() && chosen.codePointCount(0, chosen.length()) <= Player.MAX_NAME_LENGTH;
        return Player.human(usable ? chosen : name.standard());
    }
}

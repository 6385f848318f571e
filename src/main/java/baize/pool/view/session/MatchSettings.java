package baize.pool.view.session;

import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.MatchStore;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.online.Offer;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Table;
import baize.shell.Setting;
import baize.shell.Settings;
import baize.store.BadInputException;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** The player's last choices for a match, from which the next one is set up. */
public final class MatchSettings {
    public static final Setting<Game> GAME =
            new Setting<>("pool.game", Games.STANDARD, json -> Games.find(json.asText()));
    public static final Setting<Physics> PHYSICS = Setting.choice("pool.physics", Physics.CLASSIC);
    public static final Setting<Table> TABLE = Setting.choice("pool.table", Table.CLASSIC);
    public static final Setting<Level> OPPONENT = Setting.choice("pool.opponent", Level.HUMAN);
    public static final Setting<Double> CLOTH_SPEED = Setting.number(
            "pool.clothSpeed",
            PhysicsModel.STANDARD_CLOTH_SPEED,
            PhysicsModel.MIN_CLOTH_SPEED,
            PhysicsModel.MAX_CLOTH_SPEED);
    public static final Setting<Double> POCKET_SIZE = Setting.number(
            "pool.pocketSize", TableSpec.STANDARD_POCKET_SIZE, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE);

    public static final Setting<String> FIRST_NAME = Setting.text("pool.firstName", "Player 1");
    public static final Setting<String> SECOND_NAME = Setting.text("pool.secondName", "Player 2");
    public static final Setting<Difficulty> DIFFICULTY = Setting.choice("pool.difficulty", Difficulty.EASY);
    public static final Setting<Boolean> STROKE_ERROR = Setting.flag("pool.strokeError", false);

    /** Whether the player has seen that there is a real model. Settings older than it have chosen another. */
    public static final Setting<Boolean> OFFERED_REAL = Setting.flag("pool.offeredReal", false);

    /** In seconds; 0 for none. */
    public static final Setting<Long> SHOT_CLOCK = Setting.whole("online.clock", 0, 0, Offer.MOST_CLOCK);

    public static final Setting<Boolean> UNLISTED = Setting.flag("online.private", true);

    private MatchSettings() {}

    /** Sets what a player starts with who has chosen nothing yet. The settings' own defaults are what commands have always assumed. */
    public static void recommend(Settings settings) {
        if (settings.find(PHYSICS).isEmpty()) {
            settings.set(PHYSICS, Physics.REAL);
            settings.set(TABLE, settings.find(TABLE).orElse(Table.TOURNAMENT));
            settings.set(OPPONENT, settings.find(OPPONENT).orElse(Level.BEGINNER));
        }
    }

    /** Who has practised under the default model has in effect chosen it: under another, that table would not come back. */
    static void keepPhysicsInUse(Settings settings, MatchStore store) {
        if (settings.find(PHYSICS).isEmpty()) {
            store.resumePractice(Games.FREE_PLAY)
                    .map(practice -> practice.setup().physics())
                    .filter(PHYSICS.standard()::equals)
                    .ifPresent(physics -> settings.set(PHYSICS, physics));
        }
    }

    public static Setting<Boolean> option(RuleOption option) {
        return Setting.flag("pool." + option.id(), false);
    }

    public static Setting<Long> target(Race race) {
        return Setting.whole("pool." + race.unit(), race.standard(), 1, Setup.MAX_TARGET);
    }

    /** The table last chosen, if {@code game} can be played on it. */
    public static Table table(Settings settings, Game game) {
        return game.tables().contains(settings.get(TABLE))
                ? settings.get(TABLE)
                : game.tables().get(0);
    }

    /** The room that the settings describe. Practice is no game for two, so the standard one stands in for it. */
    public static Offer offer(Settings settings) {
        Game game = settings.get(GAME).isFreePlay() ? Games.STANDARD : settings.get(GAME);
        Setup setup = setup(settings, new PoolOptions(game, null, null, Level.HUMAN, null));
        long clock = settings.get(SHOT_CLOCK);
        return Offer.of(setup, clock == 0 ? 0 : (int) Math.max(Offer.LEAST_CLOCK, clock), settings.get(UNLISTED));
    }

    static Setup setup(Settings settings, PoolOptions options) {
        Game game = game(settings, options);
        Table table = Objects.requireNonNullElse(options.table(), table(settings, game));
        Physics physics = table.isAmerican() ? settings.get(PHYSICS) : Physics.REAL;
        Level opponent = game.isFreePlay()
                ? Level.HUMAN
                : Objects.requireNonNullElse(options.opponent(), settings.get(OPPONENT));
        Setup.Builder setup = Setup.of(game)
                .physics(Objects.requireNonNullElse(options.physics(), physics))
                .table(table)
                .options(game.options().stream()
                        .filter(option -> settings.get(option(option)))
                        .map(RuleOption::id)
                        .collect(Collectors.toSet()))
                .target(settings.get(target(game.race())).intValue())
                .players(
                        person(settings, FIRST_NAME),
                        opponent == Level.HUMAN ? person(settings, SECOND_NAME) : Player.computer(opponent))
                .seed(Objects.requireNonNullElseGet(
                        options.seed(), () -> ThreadLocalRandom.current().nextInt() & 0xFFFF_FFFFL));
        if (!game.isFreePlay()) {
            setup.difficulty(settings.get(DIFFICULTY)).strokeError(settings.get(STROKE_ERROR));
        }
        if (table.isAdjustable()) {
            setup.clothSpeed(settings.get(CLOTH_SPEED)).pocketSize(settings.get(POCKET_SIZE));
        }
        try {
            return setup.build();
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    /** A table that is asked for brings its own free play, and its own game unless one is asked for too. So does a model. */
    private static Game game(Settings settings, PoolOptions options) {
        Game game = Objects.requireNonNullElse(options.game(), settings.get(GAME));
        Table table = options.table();
        boolean needsAmerican =
                options.game() == null && options.physics() != null && options.physics() != Physics.REAL;
        if (table == null && needsAmerican && !game.tables().get(0).isAmerican()) {
            return game.isFreePlay() ? Games.FREE_PLAY : Games.STANDARD;
        }
        if (table == null || game.tables().contains(table)) {
            return game;
        }
        if (game.isFreePlay()) {
            return Games.freePlayOn(table);
        }
        return options.game() != null
                ? game
                : Games.ALL.stream()
                        .filter(each -> each.tables().contains(table))
                        .findFirst()
                        .orElseThrow();
    }

    public static Player person(Settings settings, Setting<String> name) {
        String chosen = settings.get(name);
        boolean usable = !chosen.isBlank() && chosen.codePointCount(0, chosen.length()) <= Player.MAX_NAME_LENGTH;
        return Player.human(usable ? chosen : name.standard());
    }
}

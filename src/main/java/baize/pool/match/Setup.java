package baize.pool.match;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Game;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Table;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * All that is agreed before a match.
 *
 * @param clothSpeed one over the coefficient of rolling friction
 * @param pocketSize an adjustable table's corner mouths, in metres
 * @param options the ids of the game's {@link RuleOption}s that are on
 * @param target the racks or points that win
 * @param strokeError whether people's strokes stray, by the difficulty's spread
 */
public record Setup(
        @JsonDeserialize(converter = GameById.class) Game game,
        Physics physics,
        Table table,
        double clothSpeed,
        double pocketSize,
        Set<String> options,
        int target,
        Player first,
        Player second,
        Difficulty difficulty,
        boolean strokeError,
        long seed) {
    public static final int MAX_TARGET = 500;

    public Setup {
        Objects.requireNonNull(game, "game");
        Objects.requireNonNull(physics, "physics");
        Objects.requireNonNull(table, "table");
        Objects.requireNonNull(first, "first");
        Objects.requireNonNull(second, "second");
        Objects.requireNonNull(difficulty, "difficulty");
        if (!game.tables().contains(table)) {
            throw new IllegalArgumentException(game.id() + " is not played on the " + table + " table");
        }
        if (physics != Physics.REAL && !table.isAmerican()) {
            throw new IllegalArgumentException(
                    "the " + table + " table is played under the real model, not under " + physics);
        }
        options = known(game, Objects.requireNonNull(options, "options"));
        within("clothSpeed", clothSpeed, PhysicsModel.MIN_CLOTH_SPEED, PhysicsModel.MAX_CLOTH_SPEED);
        within("pocketSize", pocketSize, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE);
        if (target < 1 || target > MAX_TARGET) {
            throw new IllegalArgumentException("target must be from 1 to " + MAX_TARGET + ", not " + target);
        }
    }

    /** Starts from the game's usual target and table, between two people, with the classic model where it plays. */
    public static Builder of(Game game) {
        return new Builder(game);
    }

    public Builder toBuilder() {
        return of(game).physics(physics)
                .table(table)
                .clothSpeed(clothSpeed)
                .pocketSize(pocketSize)
                .options(options)
                .target(target)
                .players(first, second)
                .difficulty(difficulty)
                .strokeError(strokeError)
                .seed(seed);
    }

    /** Player 0 or 1. */
    public Player player(int index) {
        return index == 0 ? first : second;
    }

    /** The spread of that player's stroke. */
    public StrokeError errorOf(int index) {
        Player player = player(index);
        return !player.computer() && strokeError ? difficulty.error().in(game) : player.errorIn(game);
    }

    /** The ids as the game spells them and in its order, so that equal setups are written alike. */
    private static Set<String> known(Game game, Set<String> given) {
        List<String> ids = game.options().stream().map(RuleOption::id).toList();
        for (String option : given) {
            if (ids.stream().noneMatch(id -> id.equalsIgnoreCase(option))) {
                throw new IllegalArgumentException("options: " + game.id() + " has no option \"" + option + "\"");
            }
        }
        return Collections.unmodifiableSet(new LinkedHashSet<>(ids.stream()
                .filter(id -> given.stream().anyMatch(id::equalsIgnoreCase))
                .toList()));
    }

    private static void within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    /** Collects the parts of a setup; each method sets the component of the same name. */
    public static final class Builder {
        private final Game game;
        private Physics physics;
        private Table table;
        private double clothSpeed = PhysicsModel.STANDARD_CLOTH_SPEED;
        private double pocketSize = TableSpec.STANDARD_POCKET_SIZE;
        private Set<String> options = Set.of();
        private int target;
        private Player first = Player.human("Player 1");
        private Player second = Player.human("Player 2");
        private Difficulty difficulty = Difficulty.EASY;
        private boolean strokeError;
        private long seed;

        private Builder(Game game) {
            this.game = game;
            table = game.tables().get(0);
            physics = table.isAmerican() ? Physics.CLASSIC : Physics.REAL;
            target = game.race().standard();
        }

        public Builder physics(Physics value) {
            physics = value;
            return this;
        }

        public Builder table(Table value) {
            table = value;
            return this;
        }

        public Builder clothSpeed(double value) {
            clothSpeed = value;
            return this;
        }

        public Builder pocketSize(double value) {
            pocketSize = value;
            return this;
        }

        public Builder options(Set<String> value) {
            options = value;
            return this;
        }

        public Builder target(int value) {
            target = value;
            return this;
        }

        public Builder players(Player one, Player other) {
            first = one;
            second = other;
            return this;
        }

        public Builder difficulty(Difficulty value) {
            difficulty = value;
            return this;
        }

        public Builder strokeError(boolean value) {
            strokeError = value;
            return this;
        }

        public Builder seed(long value) {
            seed = value;
            return this;
        }

        public Setup build() {
            return new Setup(
                    game,
                    physics,
                    table,
                    clothSpeed,
                    pocketSize,
                    options,
                    target,
                    first,
                    second,
                    difficulty,
                    strokeError,
                    seed);
        }
    }
}

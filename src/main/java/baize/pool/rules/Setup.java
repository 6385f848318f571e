package baize.pool.rules;

import baize.pool.physics.PhysicsModel;
import baize.pool.physics.TableSpec;
import java.util.Objects;

/**
 * All that is agreed before a match.
 *
 * @param clothSpeed one over the coefficient of rolling friction
 * @param pocketSize the tournament table's corner mouths, in metres
 * @param casual no shot is called
 * @param threeBallBreak 9-ball: three balls must drop or reach the head string on the break
 * @param target the racks or, in straight pool, the points that win
 * @param strokeError whether people's strokes stray, by the difficulty's spread
 */
public record Setup(
        Game game,
        Physics physics,
        Table table,
        double clothSpeed,
        double pocketSize,
        boolean casual,
        boolean threeBallBreak,
        int target,
        Player first,
        Player second,
        Difficulty difficulty,
        boolean strokeError,
        long seed) {
    public static final int MAX_TARGET = 500;

    /** The target of straight pool, unless another is agreed. */
    public static final int SHORT_STRAIGHT_GAME = 25;

    public Setup {
        Objects.requireNonNull(game, "game");
        Objects.requireNonNull(physics, "physics");
        Objects.requireNonNull(table, "table");
        Objects.requireNonNull(first, "first");
        Objects.requireNonNull(second, "second");
        Objects.requireNonNull(difficulty, "difficulty");
        within("clothSpeed", clothSpeed, PhysicsModel.MIN_CLOTH_SPEED, PhysicsModel.MAX_CLOTH_SPEED);
        within("pocketSize", pocketSize, TableSpec.MIN_POCKET_SIZE, TableSpec.MAX_POCKET_SIZE);
        if (target < 1 || target > MAX_TARGET) {
            throw new IllegalArgumentException("target must be from 1 to " + MAX_TARGET + ", not " + target);
        }
    }

    /** Starts from one rack (or a short game) between two people, with the classic model and table. */
    public static Builder of(Game game) {
        return new Builder(game);
    }

    public Builder toBuilder() {
        return of(game).physics(physics)
                .table(table)
                .clothSpeed(clothSpeed)
                .pocketSize(pocketSize)
                .casual(casual)
                .threeBallBreak(threeBallBreak)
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
        return !player.computer() && strokeError
                ? difficulty.error()
                : player.level().error();
    }

    private static void within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    /** Collects the parts of a setup; each method sets the component of the same name. */
    public static final class Builder {
        private final Game game;
        private Physics physics = Physics.CLASSIC;
        private Table table = Table.CLASSIC;
        private double clothSpeed = PhysicsModel.STANDARD_CLOTH_SPEED;
        private double pocketSize = TableSpec.STANDARD_POCKET_SIZE;
        private boolean casual;
        private boolean threeBallBreak;
        private int target;
        private Player first = Player.human("Player 1");
        private Player second = Player.human("Player 2");
        private Difficulty difficulty = Difficulty.EASY;
        private boolean strokeError;
        private long seed;

        private Builder(Game game) {
            this.game = game;
            target = game == Game.STRAIGHT ? SHORT_STRAIGHT_GAME : 1;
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

        public Builder casual(boolean value) {
            casual = value;
            return this;
        }

        public Builder threeBallBreak(boolean value) {
            threeBallBreak = value;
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
                    casual,
                    threeBallBreak,
                    target,
                    first,
                    second,
                    difficulty,
                    strokeError,
                    seed);
        }
    }
}

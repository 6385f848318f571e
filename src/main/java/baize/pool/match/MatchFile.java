package baize.pool.match;

import baize.pool.physics.Ball;
import baize.pool.physics.Strike;
import baize.pool.rules.Game;
import baize.pool.rules.GameState;
import baize.pool.rules.Position;
import baize.store.Json;
import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A match as a file. It holds the verdict and the whole position after every move, and opening it simulates nothing,
 * so a match opens as it was played even if a later release corrects the physics or the rules.
 */
public final class MatchFile {
    static final StoredFormat<Contents> FORMAT =
            new StoredFormat<>("match", 2, Contents.class, 32 << 20, MatchMigrations::separateGames);

    /** No play reaches it, and none from there overflows. */
    private static final int MOST_COUNT = 1_000_000_000;

    /** {@code folder} is the {@link FolderMark} of the game that saved it, if one did. */
    record Contents(
            Setup setup,
            Position start,
            List<Step> steps,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Help> help,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String folder) {
        Contents {
            help = Objects.requireNonNullElse(help, List.of());
            Referee referee = new Referee(Objects.requireNonNull(setup, "setup"));
            start = understood(referee, Objects.requireNonNull(start, "start"), "start");
            List<Step> checked = new ArrayList<>();
            Position before = start;
            for (Step step : Objects.requireNonNull(steps, "steps")) {
                Step sound = understood(referee, before, step, "steps[" + checked.size() + "]");
                checked.add(sound);
                before = sound.after();
            }
            steps = checked;
        }

        static Contents of(Match match, @Nullable String folder) {
            return new Contents(match.setup(), match.positionBefore(0), match.steps(), match.help(), folder);
        }

        /** The same match, with nobody's profile in it. */
        Match toMatchOfGuests() {
            Setup guests = setup.toBuilder()
                    .players(asGuest(setup.first()), asGuest(setup.second()))
                    .build();
            return new Match(guests, new Referee(guests), start, steps, help);
        }

        private static Player asGuest(Player player) {
            return player.computer() ? player : Player.human(player.name());
        }

        Match toMatch() {
            return new Match(setup, new Referee(setup), start, steps, help);
        }
    }

    private MatchFile() {}

    /**
     * Opens a match and leaves its file untouched.
     *
     * @throws BadInputException if the file is missing, damaged or from a newer release
     */
    public static Match read(Path file) {
        return FORMAT.read(file).toMatch();
    }

    /** Replaces {@code file} whole or not at all. */
    public static void write(Path file, Match match) throws IOException {
        FORMAT.write(file, Contents.of(match, null));
    }

    static Step understood(Referee referee, Position before, Step step, String name) {
        if (step.move() instanceof Move.Choose choose
                && referee.chosen(before, choose).isEmpty()) {
            throw new IllegalArgumentException(name + ".move.choice: \"" + choose.choice() + "\" is not on offer");
        }
        Strike struck = step.struck();
        if (struck != null && !before.layout().has(struck.ball())) {
            throw new IllegalArgumentException(name + ".struck.ball: ball " + struck.ball() + " is not on the table");
        }
        return new Step(
                step.move(), struck, step.verdict(), understood(referee, step.after(), name + ".after"), step.late());
    }

    /** A position with its game's own state and cue ball. Refuses one that play could not go on from. */
    static Position understood(Referee referee, Position read, String name) {
        Game game = referee.game();
        IntStream counts = IntStream.of(
                read.rack(),
                read.shots(),
                read.dryShots(),
                read.score().first(),
                read.score().second(),
                read.fouls().first(),
                read.fouls().second());
        if (counts.anyMatch(MatchFile::isHuge)
                || (read.state() instanceof GameState.Unread unread
                        && hasHugeCount(unread.fields().values()))) {
            throw new IllegalArgumentException(name + ": a count is beyond " + MOST_COUNT);
        }
        Position position = read.withState(state(game, read.state(), name + ".state"))
                .withLayout(read.layout().striking(game.cueBall(read.turn(), read.breaker())));
        for (Ball ball : position.layout().balls()) {
            if (!game.hasBall(ball.id())) {
                throw new IllegalArgumentException(name + ".layout: " + game.id() + " has no ball " + ball.id());
            }
        }
        Refusal refusal = referee.refusal(position.layout());
        if (refusal != null) {
            throw new IllegalArgumentException(name + ".layout: the balls cannot stand so (" + refusal.id() + ")");
        }
        boolean answerable = position.question() == null
                || (!position.rackOver() && !referee.choices(position).isEmpty());
        boolean over = position.rackOver() && !game.isFreePlay();
        if (!answerable || !(over || game.isPlayable(position))) {
            throw new IllegalArgumentException(name + ": no game of " + game.id() + " reaches this position");
        }
        return position;
    }

    private static GameState state(Game game, GameState read, String name) {
        if (!(read instanceof GameState.Unread unread)) {
            return read;
        }
        try {
            return Json.MAPPER.treeToValue(
                    Json.MAPPER.valueToTree(unread.fields()), game.freshState().getClass());
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(Json.refusal(name, e).getMessage(), e);
        }
    }

    private static boolean hasHugeCount(Iterable<JsonNode> nodes) {
        return StreamSupport.stream(nodes.spliterator(), false)
                .anyMatch(node -> isHuge(node.intValue()) || hasHugeCount(node));
    }

    private static boolean isHuge(int count) {
        return count > MOST_COUNT || count < -MOST_COUNT;
    }
}

package baize.pool.practice;

import baize.pool.games.Games;
import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Physics;
import baize.pool.match.Setup;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Declaration;
import baize.pool.rules.Game;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import baize.store.Json;
import baize.store.StoredFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An exercise as its file holds it: a table, the balls, a goal for each shot, and the strokes that show how it is done.
 *
 * @param id what its best score is stored under, which never changes once released
 * @param task what to do, or empty to have that worded from the goals
 * @param clothSpeed null for the standard, and so is {@code pocketSize}
 * @param demonstration a stroke for each goal, or none at all
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Drill(
        String id,
        String title,
        @Nullable Topic topic,
        String task,
        String teaching,
        Table table,
        Physics physics,
        @Nullable Double clothSpeed,
        @Nullable Double pocketSize,
        Layout balls,
        List<Goal> goals,
        List<DrillStroke> demonstration) {
    /** Of a drill's file, without the dot. */
    public static final String EXTENSION = "drill";

    public static final StoredFormat<Drill> FORMAT = new StoredFormat<>("drill", 1, Drill.class, 1 << 16);

    // In characters.
    public static final int LONGEST_TITLE = 60;
    public static final int LONGEST_TEXT = 400;

    static final int MOST_SHOTS = 40;

    public Drill {
        id = Objects.requireNonNullElse(id, "");
        title = line("title", Objects.requireNonNull(title, "title"), LONGEST_TITLE);
        task = line("task", Objects.requireNonNullElse(task, ""), LONGEST_TEXT);
        teaching = line("teaching", Objects.requireNonNullElse(teaching, ""), LONGEST_TEXT);
        goals = List.copyOf(Objects.requireNonNull(goals, "goals"));
        demonstration = List.copyOf(Objects.requireNonNullElse(demonstration, List.of()));
        if (title.isEmpty()) {
            throw new IllegalArgumentException("a drill needs a title");
        }
        if (goals.isEmpty() || goals.size() > MOST_SHOTS) {
            throw new IllegalArgumentException("goals: a drill has 1 to " + MOST_SHOTS + ", one for each shot");
        }
        if (!demonstration.isEmpty() && demonstration.size() != goals.size()) {
            throw new IllegalArgumentException("demonstration: expected one stroke for each goal, or none at all");
        }
        Match ready = arranged(
                setup(Objects.requireNonNull(table, "table"), physics, clothSpeed, pocketSize),
                Objects.requireNonNull(balls, "balls"));
        goals.forEach(goal -> check(ready, goal));
        demonstration.forEach(stroke -> check(ready, stroke));
    }

    /** The free play whose balls it is set with. */
    public Game game() {
        return Games.freePlayOn(table);
    }

    /** The table with its balls set out, before the first shot. */
    public Match start() {
        return arranged(setup(table, physics, clothSpeed, pocketSize), balls);
    }

    /** What to do, in a sentence or two. */
    public String instruction() {
        if (!task.isEmpty()) {
            return task;
        }
        String first = goals.get(0).words(game());
        return goals.size() == 1 ? first : goals.size() + " shots. The first: " + first;
    }

    /** This drill under an id made from all that it holds, so that no player's file can pass for another drill. */
    Drill asShared() {
        String digest = UUID.nameUUIDFromBytes(
                        Json.line(with("", demonstration)).getBytes(StandardCharsets.UTF_8))
                .toString();
        return with("shared-" + digest, demonstration);
    }

    Drill with(String otherId, List<DrillStroke> strokes) {
        return new Drill(
                otherId, title, topic, task, teaching, table, physics, clothSpeed, pocketSize, balls, goals, strokes);
    }

    @Override
    public String toString() {
        return title;
    }

    private static Setup setup(Table table, Physics physics, @Nullable Double clothSpeed, @Nullable Double pocketSize) {
        return Setup.of(Games.freePlayOn(table))
                .table(table)
                .physics(physics)
                .clothSpeed(Objects.requireNonNullElse(clothSpeed, PhysicsModel.STANDARD_CLOTH_SPEED))
                .pocketSize(Objects.requireNonNullElse(pocketSize, TableSpec.STANDARD_POCKET_SIZE))
                .build();
    }

    private static Match arranged(Setup setup, Layout balls) {
        Match empty = Match.start(setup);
        Move arrange = new Move.Arrange(balls);
        empty.check(arrange).ifPresent(refusal -> {
            throw new IllegalArgumentException("balls: "
                    + switch (refusal) {
                        case NO_CUE_BALL -> "a drill needs ball 0, the cue ball";
                        case NO_SUCH_BALL -> "one is not of this table's set";
                        case OVERLAPS_BALL -> "two of them overlap";
                        default -> "one is off the table";
                    });
        });
        return empty.play(arrange);
    }

    private static void check(Match ready, Goal goal) {
        TableSpec spec = ready.referee().table();
        for (int ball : goal.balls().ids()) {
            if (!ready.position().layout().has(ball)) {
                throw new IllegalArgumentException("goals: ball " + ball + " is not on the table");
            }
        }
        if (!goal.pot().isEmpty() && spec.pockets().isEmpty()) {
            throw new IllegalArgumentException("goals: this table has no pocket to pot a ball in");
        }
        for (Zone zone : goal.zones()) {
            if (!(zone.x() >= 0 && zone.x() <= spec.width() && zone.y() >= 0 && zone.y() <= spec.length())) {
                throw new IllegalArgumentException("goals: the middle of a zone is off the table");
            }
        }
    }

    private static void check(Match ready, DrillStroke stroke) {
        Strike strike = ready.referee().cleared(ready.position(), stroke.strike());
        ready.check(new Move.Shoot(strike, Declaration.NONE)).ifPresent(refusal -> {
            throw new IllegalArgumentException(
                    "demonstration: a stroke cannot be played: " + refusal.id().replace('-', ' '));
        });
    }

    private static String line(String field, String text, int longest) {
        String line = text.replaceAll("[\\p{Cntrl}\\v]+", " ").strip();
        if (line.codePointCount(0, line.length()) > longest) {
            throw new IllegalArgumentException("the " + field + " may have up to " + longest + " characters");
        }
        return line;
    }
}

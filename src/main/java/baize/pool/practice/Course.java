package baize.pool.practice;

import baize.pool.rules.Game;

/** The lessons that come with the game. */
public final class Course {
    private Course() {}

    /** The lesson for a player of {@code game} who is weak at {@code topic}. There always is one. */
    public static Drill lessonFor(Topic topic, Game game) {
        String id = switch (topic) {
            case POTTING, STUN_DRAW_FOLLOW, BREAKING -> "stop-shot";
            case SPEED -> "follow";
            case POSITION, PLANNING, SAFETY -> "position";
            case SIDE -> "side-spin";
            case SCRATCHING -> "stun";
            case ESCAPING -> "kick";
            case BANKS -> "bank";
            case COMBINATIONS -> "combination";
            case RAISED_CUE -> game.allowsJumps() ? "jump" : "swerve";
        };
        return Drill.all().stream()
                .filter(drill -> drill.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}

package baize.pool.practice;

import baize.pool.match.Physics;
import baize.pool.physics.Pocket;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Layout;
import baize.pool.rules.Table;
import java.util.List;
import java.util.Optional;

/** One exercise: a layout, what to do from it, and a score for each attempt. */
public final class Drill {
    /** Every drill is set on this table, with its standard pockets and cloth. */
    public static final Table TABLE = Table.TOURNAMENT;

    private final String id;
    private final Physics physics;
    private final Wording wording;
    private final Layout layout;
    private final Goal goal;
    private final Strike demonstration;

    /** {@code advice} is given after an attempt that fails. */
    record Wording(String title, String instruction, String advice) {}

    Drill(String id, Physics physics, Wording wording, Layout layout, Goal goal, Strike demonstration) {
        this.id = id;
        this.physics = physics;
        this.wording = wording;
        this.layout = layout;
        this.goal = goal;
        this.demonstration = demonstration;
    }

    /** The drills, from easy to hard. */
    public static List<Drill> all() {
        return Drills.ALL;
    }

    /** What its best score is stored under, which never changes once released. */
    public String id() {
        return id;
    }

    /** The model that it is set for. */
    public Physics physics() {
        return physics;
    }

    public String title() {
        return wording.title();
    }

    public String instruction() {
        return wording.instruction();
    }

    public Layout layout() {
        return layout;
    }

    /** The ball to pot. */
    public int ball() {
        return goal.ball();
    }

    /** The pocket to mark. */
    public Pocket pocket() {
        return goal.pocket();
    }

    /** The circle to draw, where the drill asks for position. */
    public Optional<Zone> zone() {
        return Optional.ofNullable(goal.zone());
    }

    /** A strike that passes, for a player who asks to be shown. */
    public Strike demonstration() {
        return demonstration;
    }

    /** Scores a shot that was played from {@link #layout()}. */
    public Attempt score(Shot shot) {
        return goal.score(TABLE.spec(TableSpec.STANDARD_POCKET_SIZE), shot, wording.advice());
    }

    @Override
    public String toString() {
        return title();
    }
}

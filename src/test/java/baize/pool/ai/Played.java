package baize.pool.ai;

import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.physics.Outcome;
import baize.pool.physics.Point;
import baize.pool.physics.Strike;
import baize.pool.rules.Position;
import baize.pool.rules.Verdict;
import java.util.Random;

/** A plan carried out without error, every move of it checked. */
record Played(Plan plan, Outcome shot, Verdict verdict, Position after) {
    static Played of(Referee referee, Position start, Plan plan) {
        Position position = start;
        for (Move move : plan.moves()) {
            assertThat(referee.check(position, move)).isEmpty();
            position = move instanceof Move.Shoot ? position : referee.after(position, move, new Random(1));
        }
        Move.Shoot shoot = plan.shot().orElseThrow();
        Outcome shot = referee.simulator().outcome(position.layout().balls(), shoot.strike());
        Verdict verdict = referee.judge(position, shoot.declared(), shot);
        return new Played(plan, shot, verdict, referee.after(position, verdict, shot, new Random(1)));
    }

    Strike strike() {
        return plan.shot().orElseThrow().strike();
    }

    /** Whether {@code ball} met a cushion more than a jaw's length from where it dropped. */
    boolean banked(int ball) {
        Point hole = shot.ball(ball).position();
        return shot.events().stream()
                .anyMatch(event -> event.ball() == ball
                        && event.cushion() != null
                        && event.position().distanceTo(hole) > 0.2);
    }
}

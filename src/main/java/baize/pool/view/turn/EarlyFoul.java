package baize.pool.view.turn;

import baize.pool.match.Referee;
import baize.pool.physics.Shot;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.Position;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Finds the foul that a stroke commits by the time of its first hit. What follows that is the player's to foresee. */
final class EarlyFoul {
    private static final Set<Foul> EARLY =
            EnumSet.of(Foul.DOUBLE_HIT, Foul.WRONG_BALL, Foul.KITCHEN, Foul.PUSH, Foul.JUMP);

    private EarlyFoul() {}

    static Optional<Foul> of(Referee referee, Position position, Declaration declared, Shot shot) {
        if (shot.isDoubleHit()) {
            return Optional.of(Foul.DOUBLE_HIT);
        }
        if (shot.ball(position.layout().cueBallId()).isOffTable()) {
            return Optional.of(Foul.OFF_TABLE);
        }
        Foul foul = referee.judge(position, declared, shot).foul();
        if (foul == null || EARLY.contains(foul)) {
            return Optional.ofNullable(foul);
        }
        // A verdict names one foul, so a scratch would hide the wrong ball that was hit before it.
        Integer nominated = declared.nominated();
        BallSet right = nominated == null ? referee.targets(position) : BallSet.of(nominated);
        boolean wrong = !declared.pushOut()
                && position.layout().touchingCueBall(referee.table()).isEmpty()
                && shot.firstContact().stream().anyMatch(ball -> !right.contains(ball));
        return wrong ? Optional.of(Foul.WRONG_BALL) : Optional.empty();
    }
}

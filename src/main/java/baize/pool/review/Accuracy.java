package baize.pool.review;

import baize.pool.ai.TableReader;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.Referee;
import baize.pool.rules.Position;
import java.util.Objects;
import java.util.OptionalDouble;

/**
 * How well a player kept control of the table, on one scale for everyone: it does not depend on the score, on the
 * opponent or on the player's own error. Control runs from 0, when the opponent has a sure shot, through a half, when
 * neither has any, to 1. Each shot is marked by the share that it kept of the control that it began with.
 */
final class Accuracy {
    private final Referee referee;
    private final ShotOdds standard;

    Accuracy(TableReader reader, Weights weights) {
        referee = reader.referee();
        standard = new ShotOdds(reader, weights, Level.PRO.error().in(referee.game()));
    }

    /** From 0 to 100; empty if the player had no shot to be marked. A legal smash of the rack is luck, and is not. */
    OptionalDouble of(Match match, int player) {
        return Reviewer.shotSteps(match).stream()
                .filter(step -> match.positionBefore(step).turn() == player)
                .filter(step -> !isLegalSmash(match, step))
                .mapToDouble(step -> 100
                        * Math.min(
                                1,
                                control(player, match.steps().get(step).after())
                                        / control(player, match.positionBefore(step))))
                .average();
    }

    private boolean isLegalSmash(Match match, int step) {
        return match.positionBefore(step).breakShot()
                && referee.game().breaksHard()
                && Objects.requireNonNull(match.steps().get(step).verdict()).foul() == null;
    }

    private double control(int player, Position position) {
        double toMove =
                WinChance.ofPlayerToMove(referee, position, at -> (1 + standard.present(at, standard.lie(at))) / 2);
        return player == position.turn() ? toMove : 1 - toMove;
    }
}

package baize.pool.rules;

import baize.pool.physics.Ball;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.util.List;
import java.util.Random;

/** How one position leads to the next: the match's state machine. The moves have been checked already. */
final class Flow {
    /** So many shots in a row with no ball pocketed are a stalemate. */
    static final int STALEMATE_SHOTS = 20;

    private final Game game;
    private final int target;
    private final TableSpec table;
    private final Racks racks;
    private final Spots spots;

    Flow(Game game, int target, TableSpec table) {
        this.game = game;
        this.target = target;
        this.table = table;
        racks = new Racks(table);
        spots = new Spots(table);
    }

    Position start(Random random) {
        Draft next = new Draft(Position.of(Layout.of(List.of())));
        rack(next, game != Game.PRACTICE && random.nextBoolean() ? 1 : 0, random);
        next.question = game == Game.PRACTICE ? null : Question.TOSS;
        next.nextBreaker = 1 - next.turn;
        return next.done();
    }

    Position nextRack(Position before, Random random) {
        Draft next = new Draft(before);
        next.rack++;
        if (game == Game.PRACTICE) {
            rack(next, 0, random);
        } else {
            next.nextBreaker = 1 - before.nextBreaker();
            next.fouls = Tally.ZERO;
            rack(next, before.nextBreaker(), random);
        }
        return next.done();
    }

    Position arrange(Position before, Layout layout) {
        Draft next = new Draft(before);
        next.layout = layout;
        next.stage = Stage.PLAY;
        return next.done();
    }

    Position spot(Position before, int ball) {
        return before.withLayout(spots.spot(before.layout(), BallSet.of(ball)));
    }

    Position choose(Position before, Choice choice, Random random) {
        Draft next = new Draft(before);
        next.question = null;
        switch (choice) {
            case BREAK_FIRST, OPPONENT_BREAKS_FIRST -> {
                next.turn = choice == Choice.BREAK_FIRST ? before.turn() : before.opponent();
                next.breaker = next.turn;
                next.nextBreaker = 1 - next.turn;
            }
            case PLAY_AS_IT_LIES -> {}
            case BALL_IN_HAND -> giveBallInHand(next, InHand.KITCHEN);
            case SPOT_EIGHT -> next.layout = spots.spot(next.layout, BallSet.of(EightBallRules.EIGHT));
            case RERACK_AND_BREAK -> rack(next, before.turn(), random);
            case RERACK_FOR_BREAKER -> rack(next, before.opponent(), random);
            case HAND_BACK -> next.turn = before.opponent();
        }
        return next.done();
    }

    /** The position after a shot that left the balls at {@code rest}. */
    Position afterShot(Position before, Verdict verdict, Layout rest, Random random) {
        Draft next = new Draft(before);
        next.shots++;
        next.layout = spots.spot(rest, verdict.spotted());
        next.stage = Stage.PLAY;
        if (game == Game.PRACTICE) {
            giveBallInHand(next, InHand.ANYWHERE);
            return next.done();
        }
        keepCount(next, verdict);
        Ruling ruling = verdict.ruling();
        if (ruling.won() || ruling.lost()) {
            endRack(next, ruling.won() ? before.turn() : before.opponent());
        } else if (ruling == Ruling.STALEMATE) {
            next.fouls = Tally.ZERO;
            rack(next, before.breaker(), random);
        } else if (ruling == Ruling.THIRD_FOUL) {
            next.fouls = next.fouls.with(before.turn(), 0);
            rack(next, before.turn(), random);
        } else {
            playOn(next, before, verdict);
            if (game == Game.STRAIGHT && next.layout.objectBalls().size() <= 1) {
                continuousRack(next, random);
            }
        }
        return next.done();
    }

    private void keepCount(Draft next, Verdict verdict) {
        int shooter = next.turn;
        next.dryShots = verdict.pocketed().isEmpty() ? next.dryShots + 1 : 0;
        next.score = next.score.plus(shooter, verdict.points());
        if (verdict.claimed() != Group.OPEN) {
            next.giveGroup(shooter, verdict.claimed());
        }
        if (verdict.foul() == null) {
            next.fouls = next.fouls.with(shooter, 0);
        } else if (game != Game.EIGHT_BALL && verdict.question() != Question.BREAKING_FOUL) {
            next.fouls = next.fouls.plus(shooter, 1);
        }
    }

    private void playOn(Draft next, Position before, Verdict verdict) {
        next.turn = verdict.ruling().keepsTurn() ? before.turn() : before.opponent();
        next.question = verdict.question();
        InHand inHand = verdict.ballInHand();
        if (next.question == Question.FOUL_BREAK) {
            if (next.layout.has(Ball.CUE)) {
                inHand = InHand.NONE;
            } else {
                // A pocketed cue ball cannot be played as it lies, so both answers come to the same.
                next.question = null;
            }
        }
        giveBallInHand(next, inHand);
        if (game == Game.NINE_BALL && before.breakShot() && verdict.foul() == null) {
            next.stage = Stage.AFTER_BREAK;
        }
    }

    private void endRack(Draft next, int winner) {
        next.turn = winner;
        giveBallInHand(next, InHand.NONE);
        if (game != Game.STRAIGHT) {
            next.score = next.score.plus(winner, 1);
        }
        next.stage = next.score.of(winner) >= target ? Stage.MATCH_OVER : Stage.RACK_OVER;
    }

    private void rack(Draft next, int breaker, Random random) {
        next.layout = spots.cueBallInKitchen(racks.full(game, random));
        next.stage = Stage.BREAK;
        next.turn = breaker;
        next.breaker = breaker;
        next.inHand = game == Game.PRACTICE ? InHand.ANYWHERE : InHand.KITCHEN;
        next.question = null;
        next.firstGroup = Group.OPEN;
        next.dryShots = 0;
    }

    /** Straight pool: racks the balls that are down, and moves a ball that is in the way. */
    private void continuousRack(Draft next, Random random) {
        next.rack++;
        Point cueBall = next.layout.cueBall();
        boolean cueInRack = racks.inRackArea(cueBall);
        BallSet left = next.layout.objectBalls();
        if (left.isEmpty() || (cueInRack && racks.inRackArea(next.layout.at(left.lowest())))) {
            next.layout = racks.full(game, random);
            if (cueInRack) {
                giveBallInHand(next, InHand.KITCHEN);
            } else {
                next.layout = next.layout.with(Ball.CUE, cueBall);
            }
            return;
        }
        int last = left.lowest();
        Point place = next.layout.at(last);
        next.layout = racks.fourteen(last, random).with(last, place).with(Ball.CUE, cueBall);
        if (racks.inRackArea(place)) {
            next.layout = spots.onHeadSpot(next.layout, last);
        } else if (cueInRack && place.y() < table.headString()) {
            next.layout = spots.onHeadSpot(next.layout, Ball.CUE);
        } else if (cueInRack) {
            giveBallInHand(next, InHand.KITCHEN);
        }
    }

    /** Also sees to it that the cue ball stands somewhere legal. */
    private void giveBallInHand(Draft next, InHand where) {
        next.inHand = where;
        if (!next.layout.has(Ball.CUE)
                || (where == InHand.KITCHEN && next.layout.cueBall().y() >= table.headString())) {
            next.layout = spots.cueBallInKitchen(next.layout);
        }
    }
}

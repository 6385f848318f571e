package baize.pool.ai;

import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.rules.BallSet;
import baize.pool.rules.Game;
import baize.pool.rules.Group;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Move;
import baize.pool.rules.Position;
import baize.pool.rules.Referee;
import baize.pool.rules.Ruling;
import baize.pool.rules.StrokeError;
import baize.pool.rules.Tally;
import baize.pool.rules.Verdict;
import java.util.Objects;
import java.util.Random;

/** What a position is worth to a player: roughly the chance of winning the rack, and in straight pool points too. */
final class Appraiser {
    /** The worth of being at the table with no pot on, between sure potters and between poor ones. */
    private static final double NO_POT_SURE = 0.29;

    private static final double NO_POT_POOR = 0.44;

    /** What it costs besides to have no legal ball in sight. */
    private static final double SNOOKER = 0.12;

    /** The share of a run's worth that a good next shot has even when the rest of the run looks hopeless. */
    private static final double INITIATIVE = 0.25;

    /** Poor potters win a ball at a time, not by runs, so to them a pot is worth up to this much in itself. */
    private static final double PROGRESS = 0.14;

    /** In metres: from the cue ball to a ball on the foot spot, in the shot by which potters are told apart. */
    private static final double TYPICAL_SHOT = 0.45;

    /** The chance of getting through a ball that has no pocket now, when many shots remain and when none does. */
    private static final double TIED_UP_EARLY = 0.7;

    private static final double TIED_UP_LATE = 0.4;

    /** The chance of getting through a ball that lies as well as can be. */
    private static final double SITTER = 0.985;

    /** In metres: balls closer than this tie each other up, whichever is to be pocketed first. */
    private static final double CLUSTER = 0.1;

    /** 9-ball: the chance of losing position for each metre between one ball and the next. */
    private static final double TRAVEL_COST = 0.02;

    private static final double OPEN_BREAK = 0.58;
    private static final double STRAIGHT_POOL_BREAK = 0.45;
    private static final double POINT = 0.04;

    /** What 0, 1 and 2 fouls in a row cost the player who has them. */
    private static final double[] FOULS_COST = {0, 0.02, 0.12};

    /** The spread of a cue ball's direction that squirt adds, in radians for each metre of the tip's error. */
    private static final double SQUIRT = 2.6;

    private static final int EIGHT = 8;

    private final Referee referee;
    private final PocketMap pockets;
    private final double spread;
    private final double laterSpread;
    private final boolean playsPosition;
    private final double noPot;
    private final double progress;

    Appraiser(Referee referee, PocketMap pockets, Skill skill) {
        this.referee = referee;
        this.pockets = pockets;
        spread = spread(skill.error());
        // Weaker players seldom run out, but the same balls are the trouble for them.
        laterSpread = spread(StrokeError.OLYMPIAD);
        playsPosition = skill.foresight() > 0;
        Point spot = referee.table().footSpot();
        Lane lane = Objects.requireNonNull(pockets.lane(spot.x(), spot.y(), Pocket.FOOT_LEFT));
        double pot = Normal.within(lane.halfAngle() * 2 * referee.table().ballRadius() / (spread * TYPICAL_SHOT));
        double missInFour = 1 - pot * pot * pot * pot;
        noPot = NO_POT_SURE + (NO_POT_POOR - NO_POT_SURE) * missInFour;
        progress = PROGRESS * missInFour;
    }

    /** The deviation of the cue ball's direction, in radians. */
    double spread() {
        return spread;
    }

    Survey survey(Layout layout) {
        return new Survey(pockets, referee.table(), layout);
    }

    /** The position after a shot. A rack is the same to the planner however it is shuffled, so any will do. */
    Position after(Position before, Verdict verdict, Outcome shot) {
        return referee.after(before, verdict, shot, new Random(0));
    }

    Position after(Position before, Move move) {
        return referee.after(before, move, new Random(0));
    }

    /** The worth to the shooter of a shot with this verdict, which led to {@code after}. */
    double worth(int shooter, Verdict verdict, Position after) {
        if (referee.game() != Game.PRACTICE) {
            return worth(shooter, after)
                    + (verdict.ruling() == Ruling.POTTED || verdict.ruling().won() ? progress : 0);
        }
        if (verdict.ruling() != Ruling.POTTED) {
            return verdict.foul() == null ? noPot : 0;
        }
        return after.layout().objectBalls().isEmpty() ? 1 : (1 + atTable(after, InHand.NONE)) / 2;
    }

    double worth(int player, Position position) {
        double toMove = toMove(position);
        return player == position.turn() ? toMove : 1 - toMove;
    }

    /** The worth to the player at the table of having to play safe. */
    double withoutPot(Position position) {
        return lead(position) + noPot;
    }

    private double toMove(Position position) {
        if (position.question() != null) {
            return position.choices().stream()
                    .mapToDouble(choice -> worth(position.turn(), after(position, new Move.Choose(choice))))
                    .max()
                    .orElseThrow();
        }
        if (position.rackOver()) {
            return points(position) + 1;
        }
        if (position.breakShot()) {
            return lead(position) + (referee.game() == Game.STRAIGHT ? STRAIGHT_POOL_BREAK : OPEN_BREAK);
        }
        return lead(position) + atTable(position, position.inHand());
    }

    private double lead(Position position) {
        return points(position) + foulsCost(position, position.opponent()) - foulsCost(position, position.turn());
    }

    private double points(Position position) {
        Tally score = position.score();
        return referee.game() == Game.STRAIGHT
                ? POINT * (score.of(position.turn()) - score.of(position.opponent()))
                : 0;
    }

    private double atTable(Position position, InHand inHand) {
        if (!playsPosition) {
            return inHand == InHand.NONE ? 0.7 : 0.9;
        }
        Survey survey = survey(position.layout());
        Prospects prospects = new Prospects(survey, referee.table(), spread);
        BallSet targets = referee.targets(position);
        BallSet balls = position.layout().objectBalls();
        double run = switch (referee.game()) {
            case EIGHT_BALL -> {
                Group group = position.group(position.turn());
                yield group == Group.OPEN
                        ? Math.max(
                                eightBallRun(survey, prospects, balls.and(Group.SOLIDS.balls()), inHand),
                                eightBallRun(survey, prospects, balls.and(Group.STRIPES.balls()), inHand))
                        : eightBallRun(survey, prospects, balls.and(group.balls()), inHand);
            }
            case NINE_BALL -> nineBallRun(survey, prospects, balls, inHand);
            case STRAIGHT, PRACTICE -> openRun(prospects, balls, inHand);
        };
        double floor = run > 0 || inHand != InHand.NONE || prospects.seesAny(targets) ? noPot : noPot - SNOOKER;
        return floor + (1 - floor) * run;
    }

    /** The chance of clearing {@code own} and then the 8. */
    private double eightBallRun(Survey survey, Prospects prospects, BallSet own, InHand inHand) {
        if (own.isEmpty()) {
            return run(prospects.next(BallSet.of(EIGHT), inHand, true), 1);
        }
        double next = prospects.next(own, inHand, false);
        if (next == 0) {
            return 0;
        }
        double rest = through(prospects.ease(EIGHT, own.bits(), laterSpread), own.size());
        double easiest = 0;
        int[] balls = own.ids();
        for (int ball : balls) {
            int gone = 0;
            for (int other : balls) {
                gone |= survey.distance(ball, other) > CLUSTER ? 1 << other : 0;
            }
            double through = through(prospects.ease(ball, gone, laterSpread), balls.length - 1);
            easiest = Math.max(easiest, through);
            rest *= through;
        }
        // One of the balls is the next shot, which is counted already.
        return run(next, rest / easiest);
    }

    private double nineBallRun(Survey survey, Prospects prospects, BallSet balls, InHand inHand) {
        int[] order = balls.ids();
        double next = prospects.next(BallSet.of(order[0]), inHand, order.length == 1);
        double rest = 1;
        for (int i = 1; i < order.length && next > 0; i++) {
            rest *= through(prospects.ease(order[i], (1 << order[i]) - 1, laterSpread), i - 1);
            rest *= 1 - TRAVEL_COST * survey.distance(order[i - 1], order[i]);
        }
        return run(next, rest);
    }

    /** Any ball will do, so what counts is the next shot and a supply of loose balls. */
    private double openRun(Prospects prospects, BallSet balls, InHand inHand) {
        double next = prospects.next(balls, inHand, false);
        double loose = 0;
        for (int rest = next > 0 ? balls.bits() : 0; rest != 0; rest &= rest - 1) {
            loose += prospects.ease(Integer.numberOfTrailingZeros(rest), 0, laterSpread);
        }
        return run(next, (1 + 2 * loose / balls.size()) / 3);
    }

    /** A miss gives the table away, so a doubtful next shot is worth less than its chance. */
    private static double run(double next, double rest) {
        return next * (2 + next) / 3 * (INITIATIVE + (1 - INITIATIVE) * rest);
    }

    private static double through(double ease, int shotsBefore) {
        double tiedUp = TIED_UP_EARLY - (TIED_UP_EARLY - TIED_UP_LATE) * 2 / (2 + shotsBefore);
        return tiedUp + (SITTER - tiedUp) * ease;
    }

    private static double foulsCost(Position position, int player) {
        return FOULS_COST[Math.min(FOULS_COST.length - 1, position.fouls().of(player))];
    }

    private double spread(StrokeError error) {
        double squirt = referee.simulator().model().hasSpin() ? SQUIRT * error.tip() : 0;
        double heading = Math.toRadians(error.headingDegrees());
        return Math.sqrt(heading * heading + squirt * squirt);
    }
}

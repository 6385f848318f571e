package baize.pool.ai;

import baize.pool.match.Move;
import baize.pool.match.Referee;
import baize.pool.match.StrokeError;
import baize.pool.physics.Outcome;
import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Question;
import baize.pool.rules.Ruling;
import baize.pool.rules.Tally;
import baize.pool.rules.Verdict;
import java.util.Random;

/** What a position is worth to a player: roughly the chance of winning the rack, and in a game to points the lead too. */
final class Appraiser {
    /** The worth of being at the table with no pot on, between sure potters and between poor ones. */
    private static final double NO_POT_SURE = 0.29;

    private static final double NO_POT_POOR = 0.44;

    /** The same for a sure potter's opponent, whose banks and safeties are not to be trusted to fail. */
    private static final double OPPONENTS_NO_POT = 0.48;

    /** What it costs besides to have no legal ball in sight. */
    private static final double SNOOKER = 0.12;

    /** Poor potters win a ball at a time, not by runs, so to them a pot is worth up to this much in itself. */
    private static final double PROGRESS = 0.14;

    /** In metres: from the cue ball to a ball on the foot spot, in the shot by which potters are told apart. */
    private static final double TYPICAL_SHOT = 0.45;

    /** What 0, 1 and 2 fouls in a row cost the player who has them. */
    private static final double[] FOULS_COST = {0, 0.02, 0.12};

    private final Referee referee;
    private final Game game;
    private final PocketMap pockets;
    private final double spread;
    private final double laterSpread;
    private final boolean playsPosition;
    private final int planner;
    private final double noPot;
    private final double opponentsNoPot;
    private final double progress;

    /** {@code planner} is the player who is thinking. */
    Appraiser(Referee referee, PocketMap pockets, Skill skill, int planner) {
        this.planner = planner;
        this.referee = referee;
        game = referee.game();
        this.pockets = pockets;
        spread = spread(skill.error());
        // Weaker players seldom run out, but the same balls are the trouble for them.
        laterSpread = spread(StrokeError.OLYMPIAD.in(game));
        playsPosition = skill.foresight() > 0;
        Point spot = referee.table().footSpot();
        Lane lane = pockets.lane(spot.x(), spot.y(), Pocket.FOOT_LEFT);
        double pot = lane == null
                ? 0
                : NormalDistribution.within(
                        lane.halfAngle() * 2 * referee.table().ballRadius() / (spread * TYPICAL_SHOT));
        double missInFour = 1 - pot * pot * pot * pot;
        noPot = NO_POT_SURE + (NO_POT_POOR - NO_POT_SURE) * missInFour;
        opponentsNoPot = OPPONENTS_NO_POT + (NO_POT_POOR - OPPONENTS_NO_POT) * missInFour;
        progress = PROGRESS * missInFour;
    }

    /** The deviation of the cue ball's direction, in radians. */
    double spread() {
        return spread;
    }

    LayoutSurvey survey(Layout layout) {
        return new LayoutSurvey(pockets, referee.table(), layout);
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
        if (!game.isFreePlay()) {
            return worth(shooter, after) + (verdict.ruling().isSuccess() && verdict.question() == null ? progress : 0);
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
        return lead(position) + game.worthWithoutPot(position, prospects(position, position.inHand()), noPot(position));
    }

    private double toMove(Position position) {
        // Who will win a toss is not the planner's to know.
        if (Question.TOSS.isAskedIn(position)) {
            return lead(position) + 0.5;
        }
        if (position.question() != null) {
            return referee.choices(position).stream()
                    .mapToDouble(choice -> worth(position.turn(), after(position, Move.Choose.of(choice))))
                    .max()
                    .orElseThrow();
        }
        if (position.rackOver()) {
            return points(position) + 1;
        }
        if (position.breakShot()) {
            return lead(position) + game.breakWorth();
        }
        return lead(position) + atTable(position, position.inHand());
    }

    private double lead(Position position) {
        return points(position) + foulsCost(position, position.opponent()) - foulsCost(position, position.turn());
    }

    private double points(Position position) {
        Tally score = position.score();
        return game.leadWorth() * (score.of(position.turn()) - score.of(position.opponent()))
                + game.rackPointsWorth(position);
    }

    private double atTable(Position position, InHand inHand) {
        if (!playsPosition) {
            return inHand == InHand.NONE ? 0.7 : 0.9;
        }
        Prospects prospects = prospects(position, inHand);
        double run = game.runChance(position, prospects);
        double usual = run > 0 || inHand != InHand.NONE || prospects.seesAny(referee.targets(position))
                ? noPot(position)
                : noPot(position) - SNOOKER;
        double floor = game.worthWithoutPot(position, prospects, usual);
        return floor + (1 - floor) * run;
    }

    private double noPot(Position position) {
        return position.turn() == planner ? noPot : opponentsNoPot;
    }

    private Prospects prospects(Position position, InHand inHand) {
        return new Prospects(survey(position.layout()), referee.table(), inHand, spread, laterSpread);
    }

    private static double foulsCost(Position position, int player) {
        return FOULS_COST[Math.min(FOULS_COST.length - 1, position.fouls().of(player))];
    }

    private double spread(StrokeError error) {
        double squirt = CueResponse.of(referee.simulator().model()).squirtPerMetre() * error.tip();
        double heading = Math.toRadians(error.headingDegrees());
        return Math.sqrt(heading * heading + squirt * squirt);
    }
}

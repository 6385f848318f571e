package baize.pool.games;

import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Race;
import baize.pool.rules.RuleOption;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Random;

/** What the games of pool share: a break from behind a line, turns, and the stalemate. */
abstract class PoolGame extends NamedGame {
    /** No shot is called. */
    static final RuleOption CASUAL = new RuleOption("casual", "Shots", "Called", "Casual: no calls");

    /** So many shots in a row with no ball pocketed are a stalemate. */
    private static final int STALEMATE_SHOTS = 20;

    private static final double OPEN_BREAK_WORTH = 0.58;

    /** The object balls are numbered from 1 to {@code highestBall}. */
    PoolGame(String id, String title, int highestBall) {
        super(id, title, BallSet.range(1, highestBall));
    }

    /** The object balls of a new rack. */
    abstract Layout rack(Terms terms, Random random);

    /** The verdict, but for the stalemate. */
    abstract Verdict judgeShot(Terms terms, Position before, Declaration declared, ShotFacts facts);

    /** Where the cue ball is placed for a break. */
    InHand breakArea() {
        return InHand.KITCHEN;
    }

    @Override
    public String ballLooks() {
        return "pool";
    }

    @Override
    public List<Table> tables() {
        return List.of(Table.CLASSIC, Table.TOURNAMENT, Table.EIGHT_FOOT, Table.SEVEN_FOOT);
    }

    @Override
    public Race race() {
        return Race.RACKS;
    }

    @Override
    public void setUp(PositionDraft next) {
        next.setLayout(rack(next.terms(), next.random()));
        next.giveBallInHand(breakArea());
    }

    @Override
    public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        Verdict verdict = judgeShot(terms, before, declared, facts);
        boolean thirdFoul = verdict.foul() != null && before.onTwoFouls();
        boolean stalemate = before.dryShots() + 1 >= STALEMATE_SHOTS
                && facts.pocketed().isEmpty()
                && !thirdFoul
                && !verdict.ruling().endsRack();
        return stalemate ? verdict.ending(Ruling.STALEMATE).inHand(breakArea()) : verdict;
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        Ruling ruling = verdict.ruling();
        if (ruling.endsRack()) {
            int winner = ruling == Ruling.WON ? before.turn() : before.opponent();
            next.award(winner, race());
        } else if (ruling == Ruling.STALEMATE) {
            next.clearFouls();
            afterStalemate(next, before);
        } else {
            next.passTo(ruling == Ruling.POTTED ? before.turn() : before.opponent());
            next.ask(verdict.question());
            next.giveBallInHand(ballInHand(next, verdict));
        }
    }

    void afterStalemate(PositionDraft next, Position before) {
        next.rack(before.breaker());
    }

    /** Where the next player may put the cue ball, before any question is answered. */
    InHand ballInHand(PositionDraft next, Verdict verdict) {
        return verdict.ballInHand();
    }

    /** For the games that punish three fouls in a row. */
    static void countFouls(PositionDraft next, Position before, Verdict verdict) {
        if (verdict.foul() == null) {
            next.clearFouls(before.turn());
        } else {
            next.countFoul(before.turn());
        }
    }

    @Override
    String names(BallSet some) {
        return Phrases.numbered(some);
    }

    @Override
    public String describe(ShotReport shot) {
        return sentence(shot) + Phrases.consequences(this, shot);
    }

    /** What happened, without its points or what it does to the table. */
    String sentence(ShotReport shot) {
        String who = shot.shooter();
        String potted = who + " potted " + names(shot.verdict().pocketed());
        return switch (shot.verdict().ruling()) {
            case POTTED -> potted + (shot.before().breakShot() ? " on the break." : ".");
            case MISSED -> shot.before().breakShot() ? "Nothing dropped on the break." : who + " missed.";
            case UNCALLED -> potted + (shot.terms().has(CASUAL) ? ", which does not count." : ", but not as called.");
            case SAFETY -> who + " played safe.";
            case PUSH_OUT -> who + " pushed out.";
            case FOUL -> "Foul by " + who + ": " + foul(shot) + ".";
            case STALEMATE -> "Stalemate: twenty shots without a pot.";
            case WON -> potted + " to win.";
            case LOST -> who + " loses the rack.";
        };
    }

    /** What was wrong with the shot, as a clause. */
    String foul(ShotReport shot) {
        return Phrases.foul(this, shot);
    }

    @Override
    public String standing(Position position, int player) {
        int fouls = position.fouls().of(player);
        if (fouls > 0) {
            return fouls == 1 ? "On one foul" : "On two fouls";
        }
        return position.turn() == player ? "At the table" : "Waiting";
    }

    @Override
    public double breakWorth() {
        return OPEN_BREAK_WORTH;
    }

    @Override
    public boolean breaksHard() {
        return true;
    }
}

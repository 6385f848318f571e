package baize.pool.games;

import baize.pool.physics.Ball;
import baize.pool.rules.BallSet;
import baize.pool.rules.Declaration;
import baize.pool.rules.Foul;
import baize.pool.rules.InHand;
import baize.pool.rules.Named;
import baize.pool.rules.Outlook;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Question;
import baize.pool.rules.Race;
import baize.pool.rules.Ruling;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's table and balls with no rules: the one player always shoots again, and a scratched cue ball or a ball off the
 * table comes back.
 */
final class Practice extends NamedGame {
    private final NamedGame equipped;

    /** Practice with the equipment and the rack of {@code equipped}. */
    Practice(String id, NamedGame equipped) {
        super(id, "Practice", equipped.balls());
        this.equipped = equipped;
    }

    @Override
    public boolean isFreePlay() {
        return true;
    }

    @Override
    public String ballLooks() {
        return equipped.ballLooks();
    }

    @Override
    public List<Table> tables() {
        return equipped.tables();
    }

    @Override
    public Race race() {
        return Race.RACKS;
    }

    @Override
    public List<Question> questions() {
        return List.of();
    }

    @Override
    public void setUp(PositionDraft next) {
        equipped.setUp(next);
        next.giveBallInHand(InHand.ANYWHERE);
    }

    @Override
    public BallSet targets(Position position) {
        return position.layout().objectBalls();
    }

    @Override
    public boolean isPlayable(Position position) {
        return position.awaitsShot() && position.turn() == 0;
    }

    @Override
    public Verdict judge(Terms terms, Position before, Declaration declared, ShotFacts facts) {
        Foul foul = facts.strokeFoul();
        if (foul != null) {
            return Verdict.of(foul, InHand.ANYWHERE, facts)
                    .spotting(facts.offTable().without(Ball.CUE));
        }
        return equipped instanceof Carom carom
                ? Verdict.of(carom.scores(facts) ? Ruling.POTTED : Ruling.MISSED, facts)
                : Verdict.byAnyBall(facts);
    }

    @Override
    public void afterShot(PositionDraft next, Position before, Verdict verdict) {
        next.giveBallInHand(InHand.ANYWHERE);
    }

    @Override
    public BallSet emblem() {
        return BallSet.of(Ball.CUE);
    }

    @Override
    public List<String> primer() {
        return List.of("There are no turns and no fouls.", "Drag any ball to where you want it.");
    }

    @Override
    String names(BallSet some) {
        return equipped.names(some);
    }

    @Override
    public String describe(ShotReport shot) {
        BallSet pocketed = shot.verdict().pocketed();
        String potted = pocketed.isEmpty() ? "Nothing potted." : "Potted " + names(pocketed) + ".";
        Foul foul = shot.verdict().foul();
        String fault = foul == null ? "" : " In a match that is a foul: " + Phrases.foul(this, shot) + ".";
        return (shot.terms().table().pockets().isEmpty() ? contacts(shot.facts()) : potted)
                + (foul == Foul.SCRATCH ? " The cue ball dropped, and is back on the table." : fault)
                + Phrases.consequences(this, shot);
    }

    @Override
    public String standing(Position position, int player) {
        return "";
    }

    @Override
    public String runningCount(ShotFacts facts, double seconds) {
        return equipped.runningCount(facts, seconds);
    }

    @Override
    public double runChance(Position position, Outlook outlook) {
        return Runs.inAnyOrder(targets(position), outlook);
    }

    @Override
    public double breakWorth() {
        return equipped.breakWorth();
    }

    @Override
    public boolean breaksHard() {
        return equipped.breaksHard();
    }

    /** Such as "The white met the red, three cushions, the yellow." */
    private String contacts(ShotFacts facts) {
        List<String> met = new ArrayList<>();
        int cushions = 0;
        for (ShotFacts.Contact contact : facts.contacts()) {
            cushions = contact.ball() == ShotFacts.Contact.CUSHION ? cushions + 1 : 0;
            if (cushions > 1) {
                met.remove(met.size() - 1);
            }
            met.add(cushions == 0 ? ballName(contact.ball()) : Phrases.counted(cushions, "cushion"));
        }
        return Named.capitalised(ballName(facts.cueBallId())) + " met "
                + (met.isEmpty() ? "nothing" : String.join(", ", met)) + ".";
    }
}

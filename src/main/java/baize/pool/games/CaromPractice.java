package baize.pool.games;

import baize.pool.rules.Layout;
import baize.pool.rules.ShotFacts;
import baize.pool.rules.ShotReport;
import baize.pool.rules.Table;
import baize.pool.rules.Terms;
import java.util.List;
import java.util.Random;

/** Free play with white, yellow and red on the carom table, on which a tracked shot is replayed. */
final class CaromPractice extends Practice {
    private static final List<String> COLOURS = List.of("white", "yellow", "red");
    private static final int YELLOW = 1;
    private static final int RED = 2;

    CaromPractice() {
        super("carom-practice", RED);
    }

    @Override
    public String ballLooks() {
        return "carom";
    }

    @Override
    public List<Table> tables() {
        return List.of(Table.CAROM);
    }

    @Override
    Layout rack(Terms terms, Random random) {
        return Layout.of(List.of())
                .with(YELLOW, terms.table().headSpot())
                .with(RED, terms.table().footSpot());
    }

    @Override
    public String ballName(int ball) {
        return "the " + COLOURS.get(ball);
    }

    @Override
    public String describe(ShotReport shot) {
        List<String> contacts = shot.facts().contacts().stream()
                .map(contact -> contact.ball() == ShotFacts.Contact.CUSHION ? "a cushion" : ballName(contact.ball()))
                .toList();
        return "The " + COLOURS.get(shot.facts().cueBallId()) + " met "
                + (contacts.isEmpty() ? "nothing" : String.join(", ", contacts)) + ".";
    }
}

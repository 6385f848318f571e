package baize.pool.rules;

import org.jspecify.annotations.Nullable;

/** A {@link Position} while the referee changes it. */
final class Draft {
    Layout layout;
    Stage stage;
    int turn;
    InHand inHand;

    @Nullable
    Question question;

    Group firstGroup;
    Tally score;
    Tally fouls;
    int rack;
    int breaker;
    int nextBreaker;
    int shots;
    int dryShots;

    Draft(Position from) {
        layout = from.layout();
        stage = from.stage();
        turn = from.turn();
        inHand = from.inHand();
        question = from.question();
        firstGroup = from.firstGroup();
        score = from.score();
        fouls = from.fouls();
        rack = from.rack();
        breaker = from.breaker();
        nextBreaker = from.nextBreaker();
        shots = from.shots();
        dryShots = from.dryShots();
    }

    void giveGroup(int player, Group group) {
        firstGroup = player == 0 ? group : group.opposite();
    }

    Position done() {
        return new Position(
                layout,
                stage,
                turn,
                inHand,
                question,
                firstGroup,
                score,
                fouls,
                rack,
                breaker,
                nextBreaker,
                shots,
                dryShots);
    }
}

package baize.pool.match;

import baize.pool.rules.BallSet;
import baize.pool.rules.Choice;
import baize.pool.rules.Game;
import baize.pool.rules.InHand;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.PositionDraft;
import baize.pool.rules.Stage;
import baize.pool.rules.Terms;
import baize.pool.rules.Verdict;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** How one position leads to the next, as far as that is the same in every game. The moves have been checked already. */
final class Flow {
    private final Game game;
    private final Terms terms;

    Flow(Game game, Terms terms) {
        this.game = game;
        this.terms = terms;
    }

    Position start(Random random) {
        Position bare = Position.of(Layout.of(List.of()), Stage.BREAK, InHand.NONE, game.freshState());
        return change(bare, random, next -> {
            if (game.isFreePlay()) {
                next.rack(0);
            } else {
                next.toss();
            }
        });
    }

    Position nextRack(Position before, Random random) {
        int breaker = game.isFreePlay() ? 0 : before.nextBreaker();
        return change(before, random, next -> {
            next.countRack();
            next.clearFouls();
            next.rack(breaker);
            next.openBy(breaker);
        });
    }

    Position arrange(Position before, Layout layout, Random random) {
        return change(before, random, next -> {
            next.setLayout(layout);
            next.setStage(Stage.PLAY);
        });
    }

    Position spot(Position before, int ball, Random random) {
        return change(before, random, next -> next.spot(BallSet.of(ball)));
    }

    Position choose(Position before, Choice choice, Random random) {
        return change(before, random, next -> {
            next.ask(null);
            choice.effect().accept(next);
        });
    }

    Position concede(Position before, Random random) {
        return change(before, random, next -> next.award(before.opponent(), game.race()));
    }

    /** The position after a shot that left the balls at {@code rest}. */
    Position afterShot(Position before, Verdict verdict, Layout rest, Random random) {
        return change(before, random, next -> {
            next.recordShot(rest, verdict);
            next.addToScore(before.turn(), game.race().countsRacks() ? 0 : verdict.points());
            game.afterShot(next, before, verdict);
        });
    }

    private Position change(Position before, Random random, Consumer<PositionDraft> change) {
        PositionDraft next = new PositionDraft(game, terms, before, random);
        change.accept(next);
        return next.build();
    }
}

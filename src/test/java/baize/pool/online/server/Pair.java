package baize.pool.online.server;

import baize.pool.match.Match;
import baize.pool.match.Move;
import baize.pool.match.Setup;
import baize.pool.online.Samples;
import baize.pool.online.ToClient;
import baize.pool.online.ToServer;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/** Two peers in the seats of one room, and the state that both have last heard. */
final class Pair {
    final Peer ann;
    final Peer bob;
    ToClient.State state;

    private final Random random = new Random(2);
    private final Setup setup;

    Pair(Peer ann, Peer bob) throws Exception {
        this.ann = ann;
        this.bob = bob;
        setup = bob.next(ToClient.Welcome.class).offer().setup().build();
        await(now -> now.turn() != null);
    }

    Peer mover() {
        return state.position().turn() == 0 ? ann : bob;
    }

    Peer waiter() {
        return state.position().turn() == 0 ? bob : ann;
    }

    /** A legal move, which is a shot if it can be. */
    ToServer.Play next() {
        List<Move> turn = Samples.turn(Match.at(setup, state.position()), random);
        return new ToServer.Play(state.n(), turn.get(turn.size() - 1));
    }

    Pair play(int moves) throws Exception {
        for (int move = 0; move < moves; move++) {
            play(next().move());
        }
        return this;
    }

    void play(Move move) throws Exception {
        mover().send(new ToServer.Play(state.n(), move));
        awaitEntry();
    }

    void awaitEntry() throws Exception {
        int n = state.n() + 1;
        await(now -> now.n() == n);
    }

    void await(Predicate<ToClient.State> test) throws Exception {
        ann.state(test);
        state = bob.state(test);
    }
}

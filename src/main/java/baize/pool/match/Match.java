package baize.pool.match;

import baize.pool.games.Games;
import baize.pool.physics.Ball;
import baize.pool.physics.Outcome;
import baize.pool.physics.Shot;
import baize.pool.physics.Strike;
import baize.pool.rules.Declaration;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.rules.Table;
import baize.pool.rules.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A setup and the moves played so far. Immutable: a move gives a new match. Safe for any thread. */
public final class Match {
    /** Practice never ends, so it keeps only this many of its latest moves. */
    static final int PRACTICE_HISTORY = 500;

    // The match's streams of chance.
    private static final int RACKING = 1;
    private static final int STROKE = 2;

    private final Setup setup;
    private final Referee referee;
    private final Position start;
    private final List<Step> steps;
    private final List<Help> help;

    Match(Setup setup, Referee referee, Position start, List<Step> steps, List<Help> help) {
        this.setup = setup;
        this.referee = referee;
        this.start = start;
        this.steps = List.copyOf(steps);
        this.help = List.copyOf(help);
    }

    /** Racks the balls and tosses. Except in free play, the winner of the toss must then choose who breaks. */
    public static Match start(Setup setup) {
        Referee referee = new Referee(setup);
        return new Match(
                setup, referee, referee.flow().start(Seeds.random(setup.seed(), RACKING)), List.of(), List.of());
    }

    /**
     * One shot as it was played on a real table, for replaying under the real model. Unlike a player's stroke it may be on
     * any ball, at any speed, and through a rail.
     *
     * @throws IllegalArgumentException if the balls are not of that table's set, lack ball 0, or cannot stand so
     */
    public static Match ofShot(Table table, List<Ball> balls, Strike strike) {
        Match empty = start(Setup.of(Games.freePlayOn(table))
                .physics(Physics.REAL)
                .table(table)
                .build());
        Match ready = empty.play(new Move.Arrange(Layout.of(balls)));
        return ready.simulated(new Move.Shoot(strike, Declaration.NONE), strike);
    }

    /**
     * A match with no history, standing at a position that was read.
     *
     * @throws IllegalArgumentException if play cannot go on from there
     */
    public static Match at(Setup setup, Position position) {
        Referee referee = new Referee(setup);
        return new Match(setup, referee, MatchFile.understood(referee, position, "position"), List.of(), List.of());
    }

    /** The match after only so many of its steps. Unlike an undo, that counts as no help. */
    public Match upTo(int count) {
        return new Match(setup, referee, start, steps.subList(0, count), help);
    }

    /** The present position alone, from which play draws on another seed. */
    public Match reseeded(long seed) {
        return new Match(setup.toBuilder().seed(seed).build(), referee, position(), List.of(), List.of());
    }

    /**
     * Adds a step that was judged elsewhere.
     *
     * @throws IllegalArgumentException if a match file with that step would be refused
     */
    public Match adopt(Step step) {
        return with(MatchFile.understood(referee, position(), step, "step"));
    }

    /**
     * The match as it stood before its last shot, whoever played that.
     *
     * @throws IllegalArgumentException if there has been none
     */
    public Match withoutLastShot() {
        List<Integer> shots = shotSteps();
        if (shots.isEmpty()) {
            throw new IllegalArgumentException("there is no shot to take back");
        }
        return takenBackTo(shots.get(shots.size() - 1));
    }

    public Setup setup() {
        return setup;
    }

    public Referee referee() {
        return referee;
    }

    public List<Step> steps() {
        return steps;
    }

    /** The hints and undos so far. Practice counts none. */
    public List<Help> help() {
        return help;
    }

    /** Notes that the player to move has had a hint. Asking again at the same shot counts once. */
    public Match withHint() {
        return help.contains(helpNow(Help.Kind.HINT)) ? this : helped(Help.Kind.HINT);
    }

    /** The present position. */
    public Position position() {
        return positionBefore(steps.size());
    }

    /** The position from which step {@code index} was played. */
    public Position positionBefore(int index) {
        return index == 0 ? start : steps.get(index - 1).after();
    }

    /** Who shoots or chooses next. */
    public Player playerToMove() {
        return setup.player(position().turn());
    }

    /** Why {@code move} is refused, if it is. */
    public Optional<Refusal> check(Move move) {
        return referee.check(position(), move);
    }

    /**
     * Plays {@code move}. A shot gets its stroke error here, from the seed and the number of shots so far.
     *
     * @throws IllegalArgumentException if {@link #check} refuses it
     */
    public Match play(Move move) {
        if (move instanceof Move.Shoot shoot) {
            return simulated(shoot, struck(shoot));
        }
        requireAllowed(move);
        return with(new Step(move, null, null, referee.after(position(), move, racking())));
    }

    /**
     * The stroke that comes out when the player to move tries {@code move}.
     *
     * @throws IllegalArgumentException if {@link #check} refuses it
     */
    public Strike struck(Move.Shoot move) {
        requireAllowed(move);
        Position before = position();
        return setup.errorOf(before.turn())
                .draw(
                        move.strike(),
                        referee.table().ball(before.layout().cueBallId()).radius(),
                        Seeds.random(setup.seed(), STROKE, before.shots()))
                .onBall(before.layout().cueBallId());
    }

    /** Plays {@code move} by judging {@code shot}, which the caller has simulated from {@link #struck}. */
    public Match play(Move.Shoot move, Outcome shot) {
        return judged(move, struck(move), shot);
    }

    /** Plays several moves in order. */
    public Match play(List<Move> moves) {
        Match match = this;
        for (Move move : moves) {
            match = match.play(move);
        }
        return match;
    }

    /** The places in {@link #steps()} of the shots. */
    public List<Integer> shotSteps() {
        return IntStream.range(0, steps.size())
                .filter(index -> steps.get(index).move() instanceof Move.Shoot)
                .boxed()
                .toList();
    }

    /** The shot at step {@code index}, simulated again for showing. */
    public PlayedShot shot(int index) {
        Strike struck = Objects.requireNonNull(steps.get(index).struck(), "not a shot");
        return shot(
                index,
                referee.simulator().simulate(positionBefore(index).layout().balls(), struck));
    }

    /** The same, for a caller that has its trajectory already. */
    public PlayedShot shot(int index, Shot shot) {
        Step step = steps.get(index);
        Strike struck = step.struck();
        Verdict verdict = step.verdict();
        if (!(step.move() instanceof Move.Shoot shoot) || struck == null || verdict == null) {
            throw new IllegalArgumentException("step " + index + " is not a shot");
        }

        return new PlayedShot(index, positionBefore(index), shoot.declared(), struck, shot, verdict, step.after());
    }

    public Optional<PlayedShot> lastShot() {
        List<Integer> shots = shotSteps();
        return shots.isEmpty() ? Optional.empty() : Optional.of(shot(shots.get(shots.size() - 1)));
    }

    /**
     * The match as it stood before the person's last shot, in practice and against the computer; between two people
     * nothing is taken back. In practice, a placement or a new rack is undone like a shot.
     */
    public Optional<Match> undo() {
        boolean practice = setup.game().isFreePlay();
        if (!practice && setup.first().computer() == setup.second().computer()) {
            return Optional.empty();
        }
        for (int index = steps.size() - 1; index >= 0; index--) {
            boolean ownShot = steps.get(index).move() instanceof Move.Shoot
                    && !setup.player(positionBefore(index).turn()).computer();
            if (practice || ownShot) {
                return Optional.of(takenBackTo(index));
            }
        }
        return Optional.empty();
    }

    /** The match as it stood before step {@code index}, with {@code person} to play it. That counts as an undo. */
    public Match takenBackTo(int index, Player person) {
        boolean first = positionBefore(index).turn() == 0;
        Setup seated = setup.toBuilder()
                .players(first ? person : setup.first(), first ? setup.second() : person)
                .build();
        return new Match(seated, referee, start, steps.subList(0, index), help).helped(Help.Kind.UNDO);
    }

    private Match takenBackTo(int step) {
        return upTo(step).helped(Help.Kind.UNDO);
    }

    private Help helpNow(Help.Kind kind) {
        return new Help(kind, position().turn(), position().rack(), position().shots());
    }

    private Match helped(Help.Kind kind) {
        if (setup.game().isFreePlay()) {
            return this;
        }
        return new Match(
                setup,
                referee,
                start,
                steps,
                Stream.concat(help.stream(), Stream.of(helpNow(kind))).toList());
    }

    private Match simulated(Move.Shoot move, Strike struck) {
        return judged(
                move, struck, referee.simulator().outcome(position().layout().balls(), struck));
    }

    private Match judged(Move.Shoot move, Strike struck, Outcome shot) {
        Position before = position();
        Verdict verdict = referee.judge(before, move.declared(), shot);
        return with(new Step(move, struck, verdict, referee.after(before, verdict, shot, racking())));
    }

    private void requireAllowed(Move move) {
        check(move).ifPresent(refusal -> {
            throw new IllegalArgumentException("refused (" + refusal.id() + "): " + move);
        });
    }

    private Random racking() {
        return Seeds.random(
                setup.seed(), RACKING, position().shots(), position().rack());
    }

    private Match with(Step step) {
        Move move = step.move();
        List<Step> longer = new ArrayList<>(steps);
        // Dragging a ball about is one move.
        if (move instanceof Move.Place place
                && !steps.isEmpty()
                && steps.get(steps.size() - 1).move() instanceof Move.Place last
                && last.ball() == place.ball()) {
            longer.remove(steps.size() - 1);
        }
        longer.add(step);
        if (setup.game().isFreePlay() && longer.size() > PRACTICE_HISTORY) {
            return new Match(setup, referee, longer.get(0).after(), longer.subList(1, longer.size()), help);
        }
        return new Match(setup, referee, start, longer, help);
    }
}

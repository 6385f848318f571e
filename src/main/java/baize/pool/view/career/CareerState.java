package baize.pool.view.career;

import baize.hall.view.HallState;
import baize.pool.career.Bracket;
import baize.pool.career.Career;
import baize.pool.career.MatchRecord;
import baize.pool.career.Rival;
import baize.pool.match.Match;
import baize.pool.view.camera.CameraState;
import baize.pool.view.session.PoolSession;
import baize.pool.view.turn.Prompt;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import java.util.Optional;

/** The career at the table: the way to its screen, and what the player is told of the match that is on. */
public final class CareerState extends BaseAppState {
    private final Shell shell;
    private final PoolSession session;
    private final Career career;
    private boolean helped;

    public CareerState(Shell shell, PoolSession session) {
        this.shell = shell;
        this.session = session;
        career = session.seats().career();
        helped = !session.match().help().isEmpty();
    }

    /** Opens on a tournament that is under way, or else on the ladder. */
    public void show() {
        boolean underWay = career.bracket().flatMap(Bracket::next).isPresent();
        show(underWay ? CareerDialog.Page.TOURNAMENT : CareerDialog.Page.LADDER);
    }

    /** Where the match leads if it is a tie, of which there can be no rematch. */
    public Optional<Prompt.Option> toTournament() {
        return Optional.of(new Prompt.Option("Bracket", () -> show(CareerDialog.Page.TOURNAMENT)))
                .filter(any -> isTie());
    }

    /** Where it leads if it is against a character. */
    public Optional<Prompt.Option> toLadder() {
        return Rival.of(session.match().setup().second())
                .map(rival -> new Prompt.Option("Ladder", () -> show(CareerDialog.Page.LADDER)));
    }

    /** For the card of a finished match: each rating's change or why there is none, and the trophies that it won. */
    public Optional<Box> outcome(float width) {
        Match match = session.match();
        if (match.position().matchWinner().isEmpty() || !career.counts(match.setup())) {
            return Optional.empty();
        }
        return career.result(match.setup()).map(result -> {
            Box lines = Box.column().gap(3);
            if (!result.isEndingOf(match)) {
                return lines.add(
                        Text.note("Only the first ending of a match counts.").wrap(width));
            }
            for (int player = 0; player < 2; player++) {
                MatchRecord.Side side = result.side(player);
                MatchRecord.RatingChange rating = side.rating();
                if (rating != null && !side.player().computer()) {
                    lines.add(Box.row()
                            .addGrowing(Text.body(side.player().name() + "'s rating")
                                    .wrap(width - 160))
                            .add(Text.strong(CareerWords.change(rating))
                                    .colour(player == result.winner() ? Theme.ACCENT : Theme.WARNING)));
                }
                career.wonBy(result, player)
                        .forEach(trophy -> lines.add(Box.row(
                                new TrophyIcon(trophy, true, 20),
                                Text.body(trophy.title()).cut(width - 30))));
            }
            if (result.first().rating() == null) {
                lines.add(Text.note(
                                result.helped()
                                        ? "Unrated: a hint or an undo was used."
                                        : "Unrated: both players need a profile.")
                        .wrap(width));
            }
            return lines;
        });
    }

    @Override
    public void update(float tpf) {
        Match match = session.match();
        if (!helped && !match.help().isEmpty()) {
            helped = true;
            if (career.isRated(match.setup())
                    && !shell.profile().unattended()
                    && career.result(match.setup()).isEmpty()) {
                shell.screen()
                        .toast("With a hint or an undo, this match is unrated" + (isTie() ? " and wins no cup." : "."));
            }
        }
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}

    private boolean isTie() {
        return career.bracket()
                .filter(bracket -> bracket.has(session.match().setup()))
                .isPresent();
    }

    private void show(CareerDialog.Page page) {
        TrophyViewing hall = new TrophyViewing(shell.screen(), getState(HallState.class), getState(CameraState.class));
        new CareerDialog(shell, session, hall).show(page);
    }
}

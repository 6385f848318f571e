package baize.pool.view.career;

import baize.pool.career.Bracket;
import baize.pool.career.ComputerRatings;
import baize.pool.career.Elo;
import baize.pool.career.Member;
import baize.pool.career.Rival;
import baize.pool.career.Tournament;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.pool.rules.Named;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bracket of the latest tournament, or the form that draws a new one. */
final class TournamentPage {
    private static final int USUAL_FIELD = 8;
    private static final int IN_A_ROW = 3;

    // In UI units.
    private static final float CAPTION_WIDTH = 112;
    private static final float NEWS_WIDTH = 430;
    private static final float TOGGLE_WIDTH = 130;
    private static final float RATING_WIDTH = 34;

    private final CareerDialog dialog;

    /** The ids of the profiles and characters that are entered. */
    private final Set<String> entered = new HashSet<>();

    private @Nullable Game gameOfForm;
    private int target;
    private boolean drawing;

    TournamentPage(CareerDialog dialog) {
        this.dialog = dialog;
    }

    /** {@code besideGames} gives the form its choice of games. */
    Box build(UnaryOperator<Box> besideGames) {
        Optional<Bracket> bracket = dialog.career().bracket();
        return bracket.filter(any -> !drawing).map(this::standing).orElseGet(() -> besideGames.apply(form(bracket)));
    }

    private Box standing(Bracket bracket) {
        Setup rules = bracket.tournament().rules();
        String heading = rules.game().race().heading(bracket.tournament().title(), rules.target());
        String news = bracket.next()
                .map(tie -> "Next: " + tie.first().name() + " against "
                        + tie.second().name())
                .orElseGet(() -> bracket.champion().orElseThrow().name() + " is the champion");
        Box bar = Box.row()
                .addGrowing(Box.column(Text.strong(news).cut(NEWS_WIDTH), Text.note(heading))
                        .gap(0))
                .add(new PushButton("New tournament", () -> showForm(true))
                        .selectedWhen(() -> bracket.next().isEmpty()))
                .centred();
        bracket.next()
                .ifPresent(tie -> bar.add(new PushButton(
                                dialog.session().isWaiting(tie) ? "Play on" : "Play the tie", () -> dialog.play(tie))
                        .primary()));
        return Box.column(bar).addGrowing(new BracketView(bracket, CareerDialog.WIDTH).build());
    }

    private Box form(Optional<Bracket> last) {
        Game game = dialog.game();
        if (!game.equals(gameOfForm)) {
            gameOfForm = game;
            target = dialog.session().termsOf(game).target();
            enterUsualField(game);
        }
        List<Integer> targets = Stream.concat(
                        game.race().usual().stream(),
                        Stream.of(dialog.session().termsOf(game).target()))
                .distinct()
                .sorted()
                .toList();
        Box buttons = Box.row().addGrowing(Text.body("").following(this::field)).centred();
        last.ifPresent(any -> buttons.add(new PushButton("Back", () -> showForm(false))));
        buttons.add(new PushButton("Make the draw", () -> confirmDraw(last))
                .primary()
                .enabledWhen(this::canDraw));
        return Box.column(
                        Box.field(
                                Named.capitalised(game.race().unit()) + " to win",
                                CAPTION_WIDTH,
                                Choices.of(targets, String::valueOf, () -> target, chosen -> target = chosen)),
                        Text.heading("People"),
                        toggles(people(), game),
                        Text.heading("Computers"),
                        toggles(computers(), game),
                        Text.note("Add people under Profiles. Ties between computers are drawn from their ratings. "
                                        + "A player who takes a hint or an undo can go through, but wins no cup.")
                                .wrap(CareerDialog.BESIDE_GAMES))
                .addSpring()
                .add(buttons);
    }

    /** The player, and the characters nearest in rating. */
    private void enterUsualField(Game game) {
        int own = rating(dialog.member().player(), game);
        entered.clear();
        entered.add(dialog.member().id());
        Stream.of(Rival.values())
                .sorted(Comparator.comparingInt(rival -> Math.abs(ComputerRatings.of(rival, game) - own)))
                .limit(USUAL_FIELD - 1)
                .forEach(rival -> entered.add(rival.id()));
    }

    private Box toggles(List<Player> players, Game game) {
        return Box.grid(
                IN_A_ROW, players.stream().map(player -> toggle(player, game)).toList());
    }

    private Box toggle(Player player, Game game) {
        String id = Objects.requireNonNull(player.id());
        PushButton button = PushButton.listItem(player.name(), TOGGLE_WIDTH, () -> {
            if (!entered.remove(id)) {
                entered.add(id);
            }
        });
        return Box.row()
                .addGrowing(button.selectedWhen(() -> entered.contains(id)))
                .add(Cells.left(Text.note(String.valueOf(rating(player, game))), RATING_WIDTH))
                .gap(3)
                .panel(Theme.SUNKEN, 1, 2);
    }

    private String field() {
        int count = entrants().size();
        if (!canDraw()) {
            return "Enter from 2 to " + Tournament.MOST_ENTRANTS + " players, one of them a person.";
        }
        int byes = Tournament.byes(count);
        return count + " players"
                + (byes == 0 ? "" : ", with " + CareerWords.count(byes, "bye", "byes") + " for the highest rated");
    }

    private boolean canDraw() {
        List<Player> field = entrants();
        return field.size() >= 2
                && field.size() <= Tournament.MOST_ENTRANTS
                && !field.stream().allMatch(Player::computer);
    }

    private void confirmDraw(Optional<Bracket> last) {
        last.filter(bracket -> bracket.next().isPresent())
                .ifPresentOrElse(
                        unfinished -> new Dialog(
                                        dialog.screen(),
                                        "Give up the " + unfinished.tournament().title() + "?",
                                        420)
                                .paragraph("It is not over yet. The ties that were played still count for the ratings.")
                                .button("Give it up", this::draw)
                                .primary("Keep it", () -> showForm(false))
                                .show(),
                        this::draw);
    }

    private void draw() {
        dialog.career()
                .startTournament(
                        dialog.session().termsOf(dialog.game()).toBuilder()
                                .target(target)
                                .build(),
                        entrants());
        showForm(false);
    }

    private void showForm(boolean shown) {
        drawing = shown;
        dialog.rebuild();
    }

    private List<Player> entrants() {
        return Stream.concat(people().stream(), computers().stream())
                .filter(player -> entered.contains(player.id()))
                .toList();
    }

    private List<Player> people() {
        return dialog.career().members().stream().map(Member::player).toList();
    }

    private static List<Player> computers() {
        return Stream.of(Rival.values()).map(Rival::player).toList();
    }

    private int rating(Player player, Game game) {
        return dialog.career().rating(player, game).orElse(Elo.NEWCOMER);
    }
}

package baize.pool.view.review;

import baize.pool.match.Setup;
import baize.pool.physics.PhysicsModel;
import baize.pool.physics.Strike;
import baize.pool.practice.Course;
import baize.pool.practice.Drill;
import baize.pool.practice.Topic;
import baize.pool.review.Finding;
import baize.pool.review.Review;
import baize.pool.review.ReviewedShot;
import baize.pool.view.turn.Commentary;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/** The two panels of a finished review: the card beside the table, and the graph under it. */
final class ReviewPanels {
    // In UI units.
    static final float CARD_WIDTH = 290;
    private static final float GRAPH_WIDTH = 720;
    private static final float WORDS_HEIGHT = 92;
    private static final float BUTTON_WIDTH = 70;

    /** What the buttons do. */
    interface Actions {
        void watchPlayed();

        void watchCoach();

        void playFromHere();

        void startLesson(Drill lesson);

        void leave();
    }

    private final Selection selection;
    private final Review review;
    private final Setup setup;
    private final Actions actions;

    ReviewPanels(Selection selection, Actions actions) {
        this.selection = selection;
        review = selection.review();
        setup = review.match().setup();
        this.actions = actions;
    }

    /** The lesson for the commonest mistake. */
    static Optional<Drill> lesson(Review review) {
        return review.commonestMistake()
                .map(topic -> Course.lessonFor(topic, review.match().setup().game()));
    }

    Box card() {
        Box card = Box.column(Box.evenRow(accuracy(0), accuracy(1)), costliest(), shot());
        review.commonestMistake().ifPresent(topic -> {
            Drill lesson = lesson(review).orElseThrow();
            card.add(Box.column(
                            Text.note("Most often at fault: " + words(topic) + ".")
                                    .wrap(CARD_WIDTH),
                            new PushButton("Lesson: " + lesson.title(), () -> actions.startLesson(lesson)).low())
                    .gap(3));
        });
        return card.add(Box.evenRow(
                        new PushButton("Play from here", actions::playFromHere)
                                .primary()
                                .enabledWhen(selection::canPlayFromHere),
                        new PushButton("To the table", actions::leave)))
                .gap(10)
                .width(CARD_WIDTH)
                .panel(Theme.DIALOG, Theme.MARGIN, Theme.MARGIN);
    }

    Box graph() {

        ChanceGraph graph = new ChanceGraph(GRAPH_WIDTH, selection);
        return Box.column(
                        Box.row(Text.strong("")
                                        .following(() -> Commentary.name(
                                                        setup, selection.shot().player()) + "'s chance of winning the "
                                                + Commentary.stake(setup.game())))
                                .addSpring()
                                .add(
                                        new PushButton("Previous", () -> selection.select(selection.index() - 1)).low(),
                                        new PushButton("Next", () -> selection.select(selection.index() + 1)).low())
                                .gap(5),
                        Box.row(Box.column(Text.note("100%"))
                                        .addSpring()
                                        .add(Text.note("50%"))
                                        .addSpring()
                                        .add(Text.note("0%"))
                                        .gap(0))
                                .addGrowing(graph)
                                .gap(5))
                .gap(5)
                .panel(Theme.PANEL, Theme.MARGIN, Theme.GAP);
    }

    private Box accuracy(int player) {
        OptionalDouble mark = review.accuracy().get(player);
        return Box.column(
                        Text.strong(Commentary.name(setup, player)).cut(CARD_WIDTH / 2 - 2 * Theme.MARGIN),
                        Box.row(
                                        Text.title(
                                                        mark.isPresent()
                                                                ? String.valueOf(Math.round(mark.getAsDouble()))
                                                                : "-")
                                                .colour(Theme.ACCENT),
                                        Text.note("accuracy"))
                                .gap(6),
                        Text.note(String.format(
                                Locale.ROOT,
                                "aims within %.2f°",
                                review.errors().get(player).headingDegrees())))
                .gap(0)
                .panel(Theme.SUNKEN, 10, 5);
    }

    private Box costliest() {
        Box list = Box.column(Text.heading("What cost most")).gap(2);
        if (selection.costliest().isEmpty()) {
            list.add(Text.body("The coach finds no mistake."));
        }
        for (ReviewedShot shot : selection.costliest()) {
            int index = review.shots().indexOf(shot);
            String who = review.isFor(1 - shot.player()) ? "  ·  " + Commentary.name(setup, shot.player()) : "";
            String caption = "Shot " + (index + 1) + "  ·  "
                    + Text.caption(shot.finding().blame()) + "  ·  " + loss(shot.cost()) + who;
            list.add(PushButton.listItem(caption, CARD_WIDTH, () -> selection.select(index))
                    .low()
                    .selectedWhen(() -> selection.index() == index));
        }
        return list;
    }

    private Box shot() {
        return Box.column(
                        Text.strong("").following(this::title).cut(CARD_WIDTH),
                        Box.column(Text.body("")
                                        .following(
                                                () -> selection.shot().finding().words())
                                        .wrap(CARD_WIDTH))
                                .leastHeight(WORDS_HEIGHT),
                        stroke(
                                PathsState.PLAYED,
                                () -> "Played: from " + percent(selection.shot().before()) + " to "
                                        + percent(selection.shot().after()),
                                () -> selection.played().struck(),
                                actions::watchPlayed),
                        stroke(
                                PathsState.COACH,
                                () -> "Coach: " + percent(selection.shot().best()) + " expected",
                                () -> selection.shot().coach().strike(),
                                actions::watchCoach))
                .gap(5);
    }

    private Box stroke(ColorRGBA colour, Supplier<String> chance, Supplier<Strike> strike, Runnable watch) {
        PhysicsModel model = review.match().referee().simulator().model();
        float width = CARD_WIDTH - BUTTON_WIDTH - Theme.GAP;
        return Box.row(
                Box.column(
                                Text.strong("").following(chance).colour(colour),
                                Text.note("")
                                        .following(() -> Commentary.stroke(strike.get(), model))
                                        .wrap(width))
                        .gap(0)
                        .width(width)
                        .leastHeight(52),
                Box.column(new PushButton("Watch", watch).low()).width(BUTTON_WIDTH));
    }

    private String title() {
        ReviewedShot shot = selection.shot();
        String blame = switch (shot.finding().blame()) {
            case NONE -> "";
            case CHOICE -> ": the choice";
            case STROKE -> ": the stroke";
            case LUCK -> ": bad luck";
        };
        return "Shot " + (selection.index() + 1) + ", " + Commentary.name(setup, shot.player()) + blame;
    }

    private static String loss(double cost) {
        return "lost " + (cost < 0.005 ? "under 1%" : percent(cost));
    }

    /** Only a rack that is over is at 0% or 100%. */
    private static String percent(double chance) {
        return chance <= 0 || chance >= 1 ? Math.round(100 * chance) + "%" : Finding.percent(chance);
    }

    private static String words(Topic topic) {
        return switch (topic) {
            case POTTING -> "aim";
            case SPEED -> "speed";
            case POSITION -> "position for the next shot";
            case STUN_DRAW_FOLLOW -> "stun, draw and follow";
            case SIDE -> "side spin";
            case SCRATCHING -> "losing the cue ball";
            case PLANNING -> "the choice of ball";
            case SAFETY -> "safety play";
            case ESCAPING -> "reaching a hidden ball";
            case BANKS -> "banks";
            case COMBINATIONS -> "combinations";
            case BREAKING -> "the break";
            case RAISED_CUE -> "jumps and swerves";
        };
    }
}

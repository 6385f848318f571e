package baize.pool.view.career;

import baize.pool.career.History;
import baize.pool.career.Performance;
import baize.pool.career.Share;
import baize.pool.rules.Game;
import baize.ui.Box;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A profile's figures in one game: five tiles, the trend of the chosen one, and the pots by distance and angle. */
final class StatisticsPage {
    /** One tile, and its trend. */
    private record Figure(
            String caption, String value, String detail, String meaning, List<? extends Number> trend, String unit) {}

    // In UI units.
    private static final float GRID_WIDTH = 262;
    private static final float TREND_WIDTH = CareerDialog.BESIDE_GAMES - GRID_WIDTH - 2 * Theme.GAP;
    private static final float CHART_HEIGHT = 216;

    private int chosen;

    /** {@code history} is that of {@code game}. */
    Box build(Game game, History history) {
        if (history.entries().isEmpty()) {
            return Box.column()
                    .addSpring()
                    .add(
                            Text.strong("No " + game.title() + " matches yet").centred(),
                            Text.note("Finish one, and your pots, position, safeties and runs are charted here.")
                                    .centred())
                    .addSpring();
        }
        boolean pockets = !game.tables().get(0).spec().pockets().isEmpty();
        List<Figure> figures = figures(game, history, pockets);
        List<Panel> tiles = new ArrayList<>();
        Box trends = Box.column().width(TREND_WIDTH);
        for (int i = 0; i < figures.size(); i++) {
            int index = i;
            tiles.add(tile(figures.get(i), index));
            trends.addWhen(() -> chosen == index, trend(figures.get(i)));
        }
        Box grid = Box.column(
                        Text.heading((pockets ? "Pots" : "Points") + " by distance and cut, %"),
                        new PotGrid(history.pots(), GRID_WIDTH, CHART_HEIGHT),
                        Text.note(
                                        pockets
                                                ? "Distance runs from the cue ball to the ball and on to the pocket."
                                                : "Distance and cut are those to the first ball, when it is played directly.")
                                .wrap(GRID_WIDTH))
                .width(GRID_WIDTH);
        return Box.column(
                        Box.evenRow(tiles.toArray(Panel[]::new)).gap(5),
                        Box.row(trends, grid).gap(2 * Theme.GAP))
                .gap(12);
    }

    private static List<Figure> figures(Game game, History history, boolean pockets) {
        Share wins = history.wins();
        List<Integer> runs = history.highRuns();
        int rated = history.rated().entries().size();
        return List.of(
                new Figure(
                        "Rating",
                        String.valueOf(history.rating()),
                        "won " + wins.made() + "/" + wins.tried(),
                        "Over " + CareerWords.count(rated, "rated match", "rated matches")
                                + ". A hint, an undo or a guest makes one unrated.",
                        rated == 0 ? List.of() : history.ratings(),
                        ""),
                share(
                        history,
                        pockets ? "Pots" : "Points",
                        played -> played.pots().total(),
                        pockets ? "Direct pots that dropped" : "Direct strokes that scored"),
                share(
                        history,
                        "Position",
                        Performance::position,
                        pockets ? "Pots that left an easy next one" : "Points that led to another"),
                share(
                        history,
                        "Safeties",
                        Performance::safeties,
                        (pockets ? "Safeties" : "Misses") + " with no score in reply"),
                new Figure(
                        "High " + game.runName(),
                        String.valueOf(runs.stream().max(Integer::compare).orElse(0)),
                        "in one " + game.visitName(),
                        "The highest " + game.runName() + " of each match.",
                        runs,
                        ""));
    }

    private static Figure share(History history, String caption, Function<Performance, Share> figure, String meaning) {
        Share total = history.total(figure);
        return new Figure(
                caption,
                CareerWords.percent(total),
                total.made() + " of " + total.tried(),
                meaning + ", over " + History.TREND_MATCHES + " matches at a time.",
                history.trend(figure),
                "%");
    }

    private Box tile(Figure figure, int index) {
        return Box.column(
                        Text.title(figure.value()).centred().colour(() -> chosen == index ? Theme.ACCENT : Theme.TEXT),
                        Text.note(figure.detail()).cut(94).centred(),
                        new PushButton(figure.caption(), () -> chosen = index)
                                .compact()
                                .selectedWhen(() -> chosen == index))
                .gap(3)
                .panel(Theme.SUNKEN, 2, 3);
    }

    private static Box trend(Figure figure) {
        Panel chart = figure.trend().isEmpty()
                ? Box.column()
                        .addGrowing(Text.note("Nothing to chart yet.").centred())
                        .leastHeight(CHART_HEIGHT)
                : new TrendLine(figure.trend(), figure.unit(), TREND_WIDTH, CHART_HEIGHT);
        return Box.column(
                Text.heading(figure.caption() + ", match by match"),
                chart,
                Text.note(figure.meaning()).wrap(TREND_WIDTH));
    }
}

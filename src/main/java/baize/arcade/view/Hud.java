package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BirdKind;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.UiRectangle;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.Locale;

/** What lies over a level in play: its buttons, its name, the score bar and a hint. */
final class Hud {
    static final double BUTTON = 44;

    private static final double SCORE_WIDTH = 250;
    private static final double SCORE_HEIGHT = 62;
    private static final double HINT_SIZE = 15;

    private final ScreenPainter painter;
    private final Buttons buttons;
    private final Round round;
    private final ScreenActions navigation;
    private double shownScore;
    private boolean showsGoals;

    Hud(ScreenPainter painter, Buttons buttons, Round round, ScreenActions navigation) {
        this.painter = painter;
        this.buttons = buttons;
        this.round = round;
        this.navigation = navigation;
    }

    static String number(double score) {
        return String.format(Locale.ROOT, "%,d", Math.round(score));
    }

    /** The place of a button in the row at the top left. */
    static UiRectangle slot(UiRectangle screen, int index) {
        return new UiRectangle(
                Theme.MARGIN + index * (BUTTON + Theme.GAP), screen.top() - Theme.MARGIN - BUTTON, BUTTON, BUTTON);
    }

    void draw(UiRectangle screen, double seconds, boolean slow, Runnable toggleSlow) {
        shownScore += (round.score() - shownScore) * (1 - Math.exp(-10 * seconds));
        buttons.icon("Menu", "menu", slot(screen, 0), false, navigation::openMenu);
        buttons.icon("All levels", "levels", slot(screen, 1), false, navigation::showLevels);
        buttons.icon("Start again", "retry", slot(screen, 2), false, navigation::retry);
        buttons.icon("Slow motion", "slow", slot(screen, 3), slow, toggleSlow);
        String edit =
                navigation.isTesting() ? "Back to the editor" : round.level().isBuiltIn() ? "Edit a copy" : "Edit";
        buttons.icon(edit, "edit", slot(screen, 4), navigation.isTesting(), navigation::editThis);
        UiRectangle score = new UiRectangle(
                screen.right() - Theme.MARGIN - SCORE_WIDTH,
                screen.top() - Theme.MARGIN - SCORE_HEIGHT,
                SCORE_WIDTH,
                SCORE_HEIGHT);
        drawName(slot(screen, 5), score.x() - Theme.GAP);
        drawScore(score);
        drawHint(screen);
    }

    private void drawName(UiRectangle start, double limit) {
        Level level = round.level();
        double tally = 74;
        String name = painter.fitted(level.name(), 15, limit - start.x() - tally - 28);
        double textWidth = Math.max(painter.widthOf(name, 15), 76);
        UiRectangle area = new UiRectangle(start.x(), start.y(), textWidth + 28 + tally, BUTTON);
        painter.panel(area, Theme.PANEL);
        String heading =
                level.isBuiltIn() ? "LEVEL " + level.number() : navigation.isTesting() ? "TESTING" : "YOUR LEVEL";
        painter.text(heading, area.x() + 14, area.y() + 31, 10.5, ScreenPainter.LEFT, Theme.ACCENT);
        painter.text(name, area.x() + 14, area.y() + 15, 15, ScreenPainter.LEFT, Theme.TEXT);
        painter.picture(
                "faces/moth-calm", new Vec(area.right() - 56, area.centre().y() - 3), 40, 0, ColorRGBA.White);
        painter.text(
                "×" + round.targetsLeft(), area.right() - 34, area.centre().y(), 15, ScreenPainter.LEFT, Theme.TEXT);
    }

    /** A click on the bar shows what the second and third stars need. */
    private void drawScore(UiRectangle area) {
        Level level = round.level();
        boolean hover = buttons.place("Score", area, () -> showsGoals = !showsGoals);
        painter.panel(area, Theme.PANEL);
        painter.text("SCORE", area.x() + 14, area.top() - 20, 10.5, ScreenPainter.LEFT, Theme.ACCENT);
        painter.text(number(shownScore), area.right() - 14, area.top() - 20, 22, ScreenPainter.RIGHT, Theme.TEXT);
        UiRectangle track = new UiRectangle(area.x() + 14, area.y() + 12, area.width() - 36, 8);
        painter.rounded(track, 4, Theme.HOVER);
        double filled = track.width() * Math.min(1, shownScore / level.threeStars());
        if (filled >= 1) {
            painter.rounded(
                    new UiRectangle(track.x(), track.y(), Math.max(8, filled), track.height()), 4, Theme.ACCENT);
        }
        drawGoal(track, 0.02, round.targetsLeft() == 0);
        drawGoal(track, (double) level.twoStars() / level.threeStars(), shownScore + 1 >= level.twoStars());
        drawGoal(track, 1, shownScore + 1 >= level.threeStars());
        if (showsGoals || hover) {
            UiRectangle note = new UiRectangle(area.x(), area.y() - 32, area.width(), 26);
            painter.panel(note, Theme.PANEL);
            String goals = "Two stars " + number(level.twoStars()) + "  ·  three " + number(level.threeStars());
            painter.text(goals, note.centre().x(), note.centre().y(), 12.5, ScreenPainter.CENTRE, Theme.MUTED);
        }
    }

    private void drawGoal(UiRectangle track, double part, boolean reached) {
        Vec at = new Vec(track.x() + part * track.width(), track.centre().y() + 1);
        painter.picture(reached ? "icons/star" : "icons/no-star", at, 22, 0, ColorRGBA.White);
    }

    private void drawHint(UiRectangle screen) {
        String hint = painter.fitted(hint(), HINT_SIZE, screen.width() - 80);
        if (!hint.isEmpty()) {
            UiRectangle area = UiRectangle.around(screen.centre().x(), 42, painter.widthOf(hint, HINT_SIZE) + 40, 38);
            painter.panel(area, Theme.PANEL);
            painter.text(hint, area.centre().x(), area.centre().y(), HINT_SIZE, ScreenPainter.CENTRE, Theme.TEXT);
        }
    }

    private String hint() {
        if (round.canUseAbility() && !round.birds().isEmpty()) {
            BirdKind bird = round.birds().get(0).bird();
            return bird == BirdKind.ROBIN
                    ? "Click to dart"
                    : bird == BirdKind.WREN ? "Click to split" : "Click to drop";
        }
        return round.waiting().size() == round.level().birds().size()
                ? round.level().hint()
                : "";
    }
}

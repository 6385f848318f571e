package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.Round;
import baize.arcade.physics.Vec;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.UiRectangle;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.function.IntConsumer;

/** The card at the end of a round: its stars, its score and where to go next. */
final class ResultCard {
    private static final double WIDTH = 440;
    private static final double HEIGHT = 350;

    // Seconds after the round ends.
    private static final double APPEARS = 0.6;
    private static final double FIRST_STAR = 0.9;
    private static final double STAR_INTERVAL = 0.35;

    private final Round round;
    private final int formerBest;
    private final IntConsumer onStar;
    private double age;
    private int starsShown;

    /** {@code formerBest} is 0 if there was none. */
    ResultCard(Round round, int formerBest, IntConsumer onStar) {
        this.round = round;
        this.formerBest = formerBest;
        this.onStar = onStar;
    }

    void draw(ScreenPainter painter, Buttons buttons, ScreenActions navigation, UiRectangle screen, double seconds) {
        age += seconds;
        if (age < APPEARS) {
            return;
        }
        double rise = Math.exp(-12 * (age - APPEARS));
        ColorRGBA shade = Theme.rgb(0x0B0806, (float) (0.45 * (1 - rise)));
        painter.gradient(screen, shade, shade);
        UiRectangle card =
                UiRectangle.around(screen.centre().x(), screen.centre().y() + 20 - 30 * rise, WIDTH, HEIGHT);
        double middle = card.centre().x();
        painter.panel(card, Theme.DIALOG);
        boolean won = round.phase() == Round.Phase.WON;
        Level level = round.level();
        boolean last = level.number() == Level.COUNT;
        String title = !won ? "Out of birds" : last ? "The baize is safe!" : "Level cleared";
        painter.text(
                painter.fitted(level.name(), 12.5, WIDTH - 40),
                middle,
                card.top() - 26,
                12.5,
                ScreenPainter.CENTRE,
                Theme.ACCENT);
        painter.text(title, middle, card.top() - 54, 28, ScreenPainter.CENTRE, Theme.TEXT);
        if (won) {
            drawStars(painter, new Vec(middle, card.top() - 132), level.starsFor(round.score()));
        } else {
            painter.picture(
                    "faces/moth-smug",
                    new Vec(middle, card.top() - 146),
                    160,
                    0.08 * Math.sin(7 * age),
                    ColorRGBA.White);
        }
        painter.text(
                Hud.number(round.score()),
                middle,
                card.y() + 128,
                34,
                ScreenPainter.CENTRE,
                won ? Theme.ACCENT_HOVER : Theme.TEXT);
        painter.text(note(won), middle, card.y() + 94, 13.5, ScreenPainter.CENTRE, Theme.MUTED);
        boolean goesOn = won && level.isBuiltIn() && !last;
        int count = goesOn ? 3 : 2;
        double pitch = (WIDTH - 40 + Theme.GAP) / count;
        UiRectangle first = new UiRectangle(card.x() + 20, card.y() + 20, pitch - Theme.GAP, Hud.BUTTON);
        if (navigation.isTesting()) {
            buttons.captioned("Editor", "edit", first, won, navigation::editThis);
        } else {
            buttons.captioned("Levels", "levels", first, won && !goesOn, navigation::showLevels);
        }
        buttons.captioned("Retry", "retry", shifted(first, pitch), !won, navigation::retry);
        if (goesOn) {
            buttons.captioned("Next", "next", shifted(first, 2 * pitch), true, navigation::next);
        }
    }

    private static UiRectangle shifted(UiRectangle area, double right) {
        return new UiRectangle(area.x() + right, area.y(), area.width(), area.height());
    }

    private String note(boolean won) {
        if (!won) {
            return round.targetsLeft() == 1 ? "One target is left" : round.targetsLeft() + " targets are left";
        }
        int spare = round.waiting().size();
        String birds = spare == 0 ? "No birds to spare" : spare == 1 ? "One bird to spare" : spare + " birds to spare";
        if (formerBest == 0) {
            return birds;
        }
        return birds + "  ·  " + (round.score() > formerBest ? "A new best!" : "Best " + Hud.number(formerBest));
    }

    private void drawStars(ScreenPainter painter, Vec centre, int earned) {
        for (int i = 0; i < 3; i++) {
            Vec at = centre.plus(new Vec((i - 1) * 96, i == 1 ? 4 : -8));
            double size = i == 1 ? 104 : 84;
            double tilt = (1 - i) * 0.2;
            double since = age - FIRST_STAR - i * STAR_INTERVAL;
            if (i >= earned || since < 0) {
                painter.picture("icons/no-star", at, size, tilt, ColorRGBA.White);
                continue;
            }
            if (i == starsShown) {
                onStar.accept(starsShown++);
            }
            painter.picture("effects/glow", at, size * 1.7, 0, ScreenPainter.faded(Theme.ACCENT, 0.4));
            painter.picture("icons/star", at, size * (1 + 0.7 * Math.exp(-11 * since)), tilt, ColorRGBA.White);
        }
    }
}

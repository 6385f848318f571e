package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.Progress;
import baize.arcade.physics.Vec;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.util.ArrayList;
import java.util.List;

/** The title screen: a card for each level, with its picture and its stars. */
final class LevelList {
    private static final double WIDEST_CARD = 230;
    private static final double CAPTION_HEIGHT = 44;
    private static final double INSET = 5;
    private static final double SPACING = 12;
    private static final double TITLE_HEIGHT = 150;
    private static final double FOOTER_HEIGHT = 76;
    private static final ColorRGBA LOCKED = Theme.rgb(0x4A4A58, 1);

    private final ScreenPainter painter;
    private final Progress progress;
    private final ScreenActions navigation;
    private final List<Level> levels = new ArrayList<>();

    LevelList(ScreenPainter painter, Progress progress, ScreenActions navigation) {
        this.painter = painter;
        this.progress = progress;
        this.navigation = navigation;
    }

    void draw(Buttons buttons, UiRectangle screen, double clock) {
        while (levels.size() < Level.COUNT) {
            levels.add(Level.builtIn(levels.size() + 1));
        }
        int columns = screen.height() > screen.width() ? 3 : 4;
        int rows = Level.COUNT / columns;
        double fitAcross = (screen.width() - 40 + SPACING) / columns - SPACING;
        double fitDown = ((screen.height() - TITLE_HEIGHT - FOOTER_HEIGHT) / rows - SPACING - CAPTION_HEIGHT) * 2;
        double width = Math.floor(Math.min(WIDEST_CARD, Math.min(fitAcross, fitDown)));
        double height = Math.floor(width / 2 + CAPTION_HEIGHT);
        UiRectangle grid = UiRectangle.around(
                screen.centre().x(),
                screen.centre().y() - (TITLE_HEIGHT - FOOTER_HEIGHT) / 2,
                columns * (width + SPACING) - SPACING,
                rows * (height + SPACING) - SPACING);
        drawTitle(new Vec(grid.centre().x(), grid.top() + 88), clock);
        for (int i = 0; i < Level.COUNT; i++) {
            int row = i / columns;
            double top = grid.top() - row * (height + SPACING);
            drawCard(
                    buttons,
                    levels.get(i),
                    new UiRectangle(grid.x() + i % columns * (width + SPACING), top - height, width, height));
        }
        UiRectangle footer = UiRectangle.around(grid.centre().x(), grid.y() - 40, 500, 56);
        painter.panel(footer, Theme.PANEL);
        buttons.captioned(
                "Back to pool",
                "disc",
                new UiRectangle(footer.x() + 8, footer.y() + 8, 165, 40),
                false,
                navigation::leave);
        buttons.captioned(
                "Open a level…",
                "levels",
                new UiRectangle(footer.right() - 173, footer.y() + 8, 165, 40),
                false,
                navigation::openOwnLevel);
        painter.picture("icons/star", footer.centre().minus(new Vec(36, 0)), 28, 0, ColorRGBA.White);
        painter.text(
                progress.stars() + " / " + 3 * Level.COUNT,
                footer.centre().x() - 16,
                footer.centre().y(),
                17,
                ScreenPainter.LEFT,
                Theme.TEXT);
        buttons.icon("Menu", "menu", Hud.slot(screen, 0), false, navigation::openMenu);
    }

    private void drawTitle(Vec centre, double clock) {
        painter.picture("icons/title", centre, 400, 0, ColorRGBA.White);
        double bob = 3 * Math.sin(2.5 * clock);
        painter.picture("faces/robin-eager", centre.plus(new Vec(-250, bob)), 124, 0.15, ColorRGBA.White);
        painter.picture("faces/moth-scared", centre.plus(new Vec(256, -bob - 4)), 124, -0.15, ColorRGBA.White);
        String story = "The moths have eaten the baize. Knock them out.";
        UiRectangle plate = UiRectangle.around(centre.x(), centre.y() - 58, painter.widthOf(story, 13.5) + 32, 28);
        painter.panel(plate, Theme.PANEL);
        painter.text(story, centre.x(), plate.centre().y(), 13.5, ScreenPainter.CENTRE, Theme.TEXT);
    }

    private void drawCard(Buttons buttons, Level level, UiRectangle card) {
        int number = level.number();
        boolean open = progress.isOpen(number);
        boolean hover = open && buttons.place("Level " + number, card, () -> navigation.play(level));
        Progress.Best best = progress.best(number);
        painter.panel(card, Theme.PANEL);
        double width = card.width() - 2 * INSET;
        Vec centre = new Vec(card.centre().x(), card.top() - INSET - width / 4);
        painter.picture(
                painter.textures.made(number, () -> LevelThumbnail.of(level)),
                centre,
                width,
                width / 2,
                0,
                open ? ColorRGBA.White : LOCKED);
        if (!open) {
            painter.picture("icons/lock", centre, 34, 0, Theme.MUTED);
        }
        if (hover || (open && best.stars() == 0)) {
            painter.outline(card.grown(2), UiRectangle.CORNER + 6, hover ? Theme.ACCENT_HOVER : Theme.ACCENT);
        }
        double left = card.x() + 11;
        String caption = painter.fitted(number + "  " + level.name(), 14, card.width() - 20);
        painter.text(
                caption,
                left,
                card.y() + 31,
                14,
                ScreenPainter.LEFT,
                hover ? Theme.ACCENT_HOVER : open ? Theme.TEXT : Theme.FAINT);
        String result = best.stars() > 0 ? Hud.number(best.score()) : open ? "Play" : "Locked";
        painter.text(result, left, card.y() + 14, 11.5, ScreenPainter.LEFT, open ? Theme.ACCENT : Theme.FAINT);
        for (int star = 0; star < 3; star++) {
            Vec at = new Vec(card.right() - 54 + 18 * star, card.y() + 14);
            painter.picture(star < best.stars() ? "icons/star" : "icons/no-star", at, 18, 0, ColorRGBA.White);
        }
    }
}

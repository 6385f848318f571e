package baize.arcade.view;

import baize.arcade.game.Level;
import baize.arcade.game.OwnLevels;
import baize.arcade.game.Progress;
import baize.arcade.physics.Vec;
import baize.arcade.view.editor.Draft;
import baize.arcade.view.paint.ScreenPainter;
import baize.arcade.view.paint.UiRectangle;
import baize.store.FileErrors;
import baize.ui.Anchor;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.PictureCard;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import com.jme3.math.ColorRGBA;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The title screen: a card for each of the game's levels, and on a second page for each of the player's. */
final class LevelList {
    private static final float CARD_WIDTH = 204;
    private static final int MOST_COLUMNS = 4;
    private static final float TITLE_HEIGHT = 150;
    /** All of the panel but its cards, and its margin. */
    private static final float FRAME_HEIGHT = 78;

    private static final float CARDS_HEIGHT = 490;

    private final Screen screen;
    private final ScreenPainter painter;
    private final ArcadeSession session;
    private final ScreenActions navigation;
    private final List<Level> builtIn = new ArrayList<>();
    private final Box cards = Box.column();
    private final ScrollPane pane;
    private final Box panel;
    private boolean showsOwn;
    /** Zero when the cards must be made again. */
    private int columns;

    LevelList(Screen screen, ScreenPainter painter, ArcadeSession session, ScreenActions navigation) {
        this.screen = screen;
        this.painter = painter;
        this.session = session;
        this.navigation = navigation;
        pane = new ScrollPane(cards, () -> screen.height() - TITLE_HEIGHT - FRAME_HEIGHT);
        Text stars = Text.note("")
                .following(() -> showsOwn ? "" : session.progress.stars() + " of " + 3 * Level.COUNT + " stars");
        Box header = Box.row(
                        Choices.of(
                                List.of(false, true),
                                own -> own ? "Your levels" : "The twelve",
                                () -> showsOwn,
                                this::turnTo),
                        stars)
                .addSpring()
                .add(Box.group(
                        new PushButton("New level…", this::askWhereToStart),
                        new PushButton("Open a level…", navigation::openOwnLevel),
                        new PushButton("Back to pool", navigation::leave)));
        panel = Box.column(header, pane).gap(Theme.MARGIN).panel();
    }

    void show(boolean own) {
        turnTo(own);
        screen.dock(panel, Anchor.CENTRE, 0, Theme.MARGIN / 2 - TITLE_HEIGHT / 2);
    }

    void hide() {
        screen.undock(panel);
    }

    private void turnTo(boolean own) {
        showsOwn = own;
        columns = 0;
        pane.scrollToTop();
    }

    void draw(Buttons buttons, UiRectangle area, double clock) {
        int fitting =
                (int) Math.min(MOST_COLUMNS, (area.width() - 3 * Theme.MARGIN) / (CARD_WIDTH + PictureCard.SPACING));
        if (fitting != columns) {
            columns = fitting;
            fill();
        }
        drawTitle(new Vec(area.centre().x(), (area.height() - TITLE_HEIGHT + panel.getSize().y) / 2 + 92), clock);
        buttons.icon("Menu", "menu", Hud.slot(area, 0), false, navigation::openMenu);
    }

    private void fill() {
        List<PictureCard> all = showsOwn
                ? session.ownLevels.all().stream().map(this::ownCard).toList()
                : builtIn().stream().map(this::builtInCard).toList();
        panel.width(PictureCard.gridWidth(columns, CARD_WIDTH));
        cards.clearChildren();
        cards.leastHeight(CARDS_HEIGHT);
        if (all.isEmpty()) {
            cards.addSpring()
                    .add(
                            Text.strong("No levels of your own yet").centred(),
                            Text.note("Build one with New level, or drop a friend's file on the window.")
                                    .centred())
                    .addSpring();
        } else {
            cards.add(PictureCard.grid(columns, all));
        }
    }

    private List<Level> builtIn() {
        while (builtIn.size() < Level.COUNT) {
            builtIn.add(Level.builtIn(builtIn.size() + 1));
        }
        return builtIn;
    }

    private PictureCard builtInCard(Level level) {
        int number = level.number();
        boolean open = session.progress.isOpen(number);
        Runnable action = open
                ? () -> navigation.play(level)
                : () -> screen.status("Win level " + (number - 1) + " to open this one.");
        return card(level, number + "  " + level.name(), open, action)
                .marked(open && session.progress.best(number).stars() == 0);
    }

    private PictureCard ownCard(OwnLevels.Kept kept) {
        Level level = kept.level();
        Runnable edit = () -> navigation.edit(Draft.of(kept, session.ownLevels, screen::warn));
        return card(level, level.name(), true, level.hasTarget() ? () -> navigation.play(level) : edit)
                .buttons(
                        new PushButton("Edit", edit),
                        new PushButton("Share", () -> session.dialogs.share(screen, level, () -> {})),
                        new PushButton("Remove", () -> askToRemove(kept)));
    }

    private PictureCard card(Level level, String caption, boolean open, Runnable action) {
        Progress.Best best = session.progress.best(level.id());
        Optional<BufferedImage> picture = Optional.of(LevelThumbnail.of(level, open, best.stars()));
        String result = !open
                ? "Locked"
                : !level.hasTarget()
                        ? "Unfinished: no target"
                        : best.stars() > 0 ? "Best " + Hud.number(best.score()) : "Not won yet";
        return new PictureCard(caption, CARD_WIDTH, action)
                .picture(() -> picture)
                .note(Text.note(result).colour(best.stars() > 0 ? Theme.ACCENT : Theme.MUTED));
    }

    private void askWhereToStart() {
        float width = 560;
        Dialog dialog = new Dialog(screen, "New level", width);
        List<PushButton> copies = Stream.concat(
                        builtIn().stream(), session.ownLevels.all().stream().map(OwnLevels.Kept::level))
                .map(level -> PushButton.listItem(level.name(), width / 3, () -> {
                    dialog.close();
                    navigation.edit(Draft.copyOf(level, session.ownLevels, screen::warn));
                }))
                .toList();
        dialog.add(Text.heading("Start from a copy of"), Box.grid(3, copies))
                .button("Cancel", () -> {})
                .primary(
                        "Start with an empty field",
                        () -> navigation.edit(Draft.blank(session.ownLevels, screen::warn)))
                .show();
    }

    private void askToRemove(OwnLevels.Kept kept) {
        new Dialog(screen, "Remove the level?", 420)
                .paragraph(kept.level().name() + " will be deleted from your levels. Files that you shared stay.")
                .primary("Keep it", () -> {})
                .button("Remove it", () -> remove(kept))
                .show();
    }

    private void remove(OwnLevels.Kept kept) {
        try {
            session.ownLevels.remove(kept);
        } catch (IOException e) {
            screen.warn("The level cannot be removed. " + FileErrors.describe(e) + ".");
        }
        columns = 0;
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
}

package baize.arcade.view.editor;

import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.LevelPainter;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.PushButton;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bar of pieces along the bottom. One is dragged out of it, or clicked and then put down with a click. */
final class Palette {
    private static final int COLUMNS = 10;
    private static final int TILE_WIDTH = 60;
    private static final int TILE_HEIGHT = 40;
    private static final float GAP = 4;
    private static final float ROW_HEIGHT = 64;
    /** So that the four lengths of plank look as different as they are. */
    private static final double UNITS_PER_PIXEL = 0.26;

    private final Draft draft;
    private final EditorPointer pointer;
    private final Box rows = Box.column().gap(GAP).leastHeight(ROW_HEIGHT);
    private final Map<BodySpec, Tile> tiles = new LinkedHashMap<>();
    private final Box panel;
    private Shelf shelf = Shelf.WOOD;
    private @Nullable List<SpriteImage> shown;

    Palette(Draft draft, EditorPointer pointer, Runnable addPicture) {
        this.draft = draft;
        this.pointer = pointer;
        Box pages = Choices.of(List.of(Shelf.values()), Text::caption, () -> shelf, this::turnTo);
        panel = Box.column(
                        Box.row(pages).addSpring().add(new PushButton("Add a picture…", addPicture)),
                        new ScrollPane(rows, () -> ROW_HEIGHT))
                .gap(6)
                .width(COLUMNS * (TILE_WIDTH + 6 + GAP) - GAP)
                .panel(Theme.PANEL, Theme.MARGIN, 8);
    }

    Box panel() {
        return panel;
    }

    void turnTo(Shelf other) {
        shelf = other;
    }

    void update() {
        Scene scene = draft.level().scene();
        List<BodySpec> pieces = shelf.pieces(scene.packed());
        List<SpriteImage> pictures = pieces.stream()
                .map(piece -> scene.picture(Objects.requireNonNull(piece.image())))
                .toList();
        if (!pictures.equals(shown)) {
            shown = pictures;
            fill(pieces, pictures);
        }
        tiles.forEach((piece, tile) -> tile.light(pointer.isCarrying(piece)));
    }

    private void fill(List<BodySpec> pieces, List<SpriteImage> pictures) {
        rows.clearChildren();
        tiles.clear();
        if (pieces.isEmpty()) {
            rows.addGrowing(Text.note("Any picture can be a piece. Add one, or drop its file on the window.")
                    .centred());
        }
        Box row = Box.row();
        for (int i = 0; i < pieces.size(); i++) {
            if (i % COLUMNS == 0) {
                row = Box.row().gap(GAP);
                rows.add(row);
            }
            BodySpec piece = pieces.get(i);
            SpriteImage picture = pictures.get(i);
            BufferedImage image = LevelPainter.isMoth(picture) ? Tile.face(picture) : picture.image();
            Tile tile = new Tile(
                    image,
                    TILE_WIDTH,
                    TILE_HEIGHT,
                    shelf == Shelf.MOTHS || shelf == Shelf.YOURS ? 1 : UNITS_PER_PIXEL,
                    () -> pointer.carry(piece),
                    pointer::putDown);
            tile.box().add(Text.note(Shelf.shortNameOf(picture)).cut(TILE_WIDTH));
            tiles.put(piece, tile);
            row.add(tile.box());
        }
    }
}

package baize.arcade.view.editor;

import baize.arcade.scene.Cutout;
import baize.arcade.scene.Silhouette;
import baize.arcade.scene.SpriteImage;
import baize.arcade.view.paint.Textures;
import baize.ui.Box;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.Picture;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import baize.ui.ValueSlider;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Shows the outline that a picture gets, and lets its maker choose its size and what is solid. */
final class OutlineDialog {
    private static final int WIDTH = 480;
    private static final int HEIGHT = 250;
    private static final int DETAIL = 2;
    private static final int CHECK = 20;
    private static final float CAPTION_WIDTH = 130;
    // Metres.
    private static final double SHORTEST = 0.3;
    private static final double LONGEST = 10;

    private final Box preview = Box.column();
    private Cutout cutout;
    private @Nullable SpriteImage piece;
    private String remarks = "";

    private OutlineDialog(Cutout first) {
        cutout = first;
    }

    static void show(Screen screen, Cutout first, double pixelsPerMetre, String action, Consumer<SpriteImage> use) {
        new OutlineDialog(first).open(screen, pixelsPerMetre, action, use);
    }

    private void open(Screen screen, double pixelsPerMetre, String action, Consumer<SpriteImage> use) {
        // Cutting a large picture takes too long to follow a slider.
        Box size = new ValueSlider(
                        SHORTEST,
                        LONGEST,
                        0.1,
                        () -> cutout.pixels() / pixelsPerMetre,
                        metres -> cutout = cutout.withPixels((int) Math.round(metres * pixelsPerMetre)))
                .onFinish(this::cut)
                .withReadout(metres -> String.format(Locale.ROOT, "%.1f m", metres));
        Box solid = new ValueSlider(
                        1, 255, 1, () -> cutout.solidFrom(), alpha -> cutout = cutout.withSolidFrom((int) alpha))
                .onFinish(this::cut)
                .withReadout(alpha -> Math.round(alpha / 2.55) + "%");
        Box background = Choices.of(
                List.of(false, true), away -> away ? "Take away" : "Keep", () -> cutout.clearsBackground(), away -> {
                    cutout = cutout.withClearsBackground(away);
                    cut();
                });
        cut();
        Text notes = Text.note("")
                .following(() -> remarks)
                .colour(() -> piece == null ? Theme.WARNING : Theme.MUTED)
                .wrap(WIDTH);
        Dialog dialog = new Dialog(screen, cutout.name(), WIDTH)
                .add(preview, Box.column(notes).leastHeight(50), Box.field("Longer side", CAPTION_WIDTH, size))
                .add(
                        cutout.isOpaque()
                                ? Box.field("Background", CAPTION_WIDTH, background)
                                : Box.field("Solid from opacity", CAPTION_WIDTH, solid))
                .button("Cancel", () -> {});
        PushButton confirm = dialog.closing(
                        action, () -> Optional.ofNullable(piece).ifPresent(use))
                .enabledWhen(() -> piece != null)
                .primary();
        dialog.button(confirm).focus(confirm).show();
    }

    private void cut() {
        try {
            piece = cutout.cut();
            remarks = "The gold line is the edge that things will hit. " + String.join(" ", cutout.remarks(piece));
        } catch (IllegalArgumentException e) {
            piece = null;
            remarks = "This cannot be a piece: " + e.getMessage() + ".";
        }
        preview.clearChildren();
        preview.add(new Picture(painted(), WIDTH, HEIGHT));
    }

    private BufferedImage painted() {
        BufferedImage sheet = Textures.blank(DETAIL * WIDTH, DETAIL * HEIGHT);
        Graphics2D pen = sheet.createGraphics();
        for (int row = 0; row * CHECK < sheet.getHeight(); row++) {
            for (int column = 0; column * CHECK < sheet.getWidth(); column++) {
                pen.setColor(new Color((row + column) % 2 == 0 ? 0x6B7480 : 0x626A75));
                pen.fillRect(column * CHECK, row * CHECK, CHECK, CHECK);
            }
        }
        BufferedImage image = piece == null ? cutout.source() : piece.image();
        double fit = 0.9
                * Math.min(
                        (double) sheet.getWidth() / image.getWidth(), (double) sheet.getHeight() / image.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.translate(
                (sheet.getWidth() - fit * image.getWidth()) / 2, (sheet.getHeight() - fit * image.getHeight()) / 2);
        pen.scale(fit, fit);
        pen.drawImage(image, 0, 0, null);
        if (piece != null) {
            Silhouette silhouette = piece.silhouette();
            pen.setColor(new Color(Theme.ON_ACCENT.asIntARGB()));
            silhouette.drawEdge(pen, Math.max(2, 8 / fit));
            pen.setColor(new Color(Theme.ACCENT_HOVER.asIntARGB()));
            silhouette.drawEdge(pen, Math.max(1.4, 4.5 / fit));
        }
        pen.dispose();
        return sheet;
    }
}

package baize.ui;

import java.util.concurrent.CompletableFuture;

/** The two weights of the font. They are drawn in the background from the moment this is made, while the window opens. */
public final class Typefaces {
    private final CompletableFuture<GlyphAtlas> regular =
            CompletableFuture.supplyAsync(() -> GlyphAtlas.of("Inter-Regular.otf"));
    private final CompletableFuture<GlyphAtlas> bold =
            regular.thenApplyAsync(first -> GlyphAtlas.of("Inter-SemiBold.otf"));

    GlyphAtlas regular() {
        return regular.join();
    }

    GlyphAtlas bold() {
        return bold.join();
    }
}

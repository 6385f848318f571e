package baize.hall.editor;

import baize.hall.HallTable;
import baize.hall.saved.SavedHall;
import baize.hall.saved.Thumbnails;
import baize.hall.view.HallPhotograph;
import baize.hall.view.HallState;
import baize.threads.Daemons;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * The pictures on the gallery's cards. They are fetched one at a time, and only while a card keeps asking, so the work
 * stops with the dialog. Render thread only.
 */
final class GalleryPictures {
    private static final String WORKER = "hall pictures";

    private final Thumbnails thumbnails;
    private final HallState view;
    private final Map<SavedHall, CompletableFuture<Thumbnails.Found>> searches = new HashMap<>();

    GalleryPictures(Thumbnails thumbnails, HallState view) {
        this.thumbnails = thumbnails;
        this.view = view;
    }

    /** Empty until the picture is there, and for good if the hall {@link #isDamaged}. */
    Optional<BufferedImage> of(SavedHall hall) {
        if (!searches.containsKey(hall) && searches.values().stream().allMatch(Future::isDone)) {
            HallTable table = view.table();
            searches.put(hall, Daemons.supply(WORKER, () -> find(hall, table)));
        }
        CompletableFuture<Thumbnails.Found> search = searches.get(hall);
        if (search == null || !search.isDone() || search.isCompletedExceptionally()) {
            return Optional.empty();
        }
        if (search.join() instanceof Thumbnails.Wanted wanted) {
            BufferedImage picture =
                    HallPhotograph.take(view.getApplication(), wanted.hall(), wanted.assets(), view.table());
            searches.put(hall, Daemons.supply(WORKER, () -> {
                thumbnails.keep(wanted, picture);
                return new Thumbnails.Taken(picture);
            }));
            return Optional.empty();
        }
        return Optional.of(((Thumbnails.Taken) search.join()).picture());
    }

    boolean isDamaged(SavedHall hall) {
        CompletableFuture<Thumbnails.Found> search = searches.get(hall);
        return search != null && search.isCompletedExceptionally();
    }

    /** Forgets the others, whose names may go to other halls. */
    void keepOnly(List<SavedHall> halls) {
        searches.keySet().retainAll(halls);
    }

    private Thumbnails.Found find(SavedHall hall, HallTable table) {
        try {
            Thumbnails.Found found = thumbnails.find(hall);
            if (found instanceof Thumbnails.Wanted wanted) {
                wanted.assets().preload(wanted.hall(), table);
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

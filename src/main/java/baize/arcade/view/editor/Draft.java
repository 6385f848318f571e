package baize.arcade.view.editor;

import baize.arcade.game.Level;
import baize.arcade.game.OwnLevels;
import baize.arcade.physics.Vec;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.PackedPicture;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SceneFile;
import baize.arcade.scene.SpriteImage;
import baize.store.BadInputException;
import baize.store.EditHistory;
import baize.store.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level that is being edited, with its undo history and its selection. Every step is written at once among the
 * player's own levels, so there is nothing to save. It outlives a visit to the arcade. Render thread only.
 */
public final class Draft {
    private static final Vec USUAL_GRAVITY = new Vec(0, -10);

    private final OwnLevels shelf;
    private final Consumer<String> warn;
    private final EditHistory<LevelFile> history;

    private @Nullable Path file;
    private LevelFile stored;
    private boolean unsaved;
    private Level level;
    private Scene.Built built;
    private @Nullable String selected;

    private Draft(Level from, LevelFile start, @Nullable Path file, OwnLevels shelf, Consumer<String> warn) {
        this.shelf = shelf;
        this.warn = warn;
        this.file = file;
        stored = from.scene().packed();
        level = Level.of(from.scene().changedTo(start));
        built = level.scene().build();
        history = new EditHistory<>(start, this::save);
    }

    /** An empty field with a sling. Like a copy, it gets a file at its first change. */
    public static Draft blank(OwnLevels shelf, Consumer<String> warn) {
        SceneFile scene =
                new SceneFile(null, null, List.of(), null, List.of(BirdKind.values()), null, "Untitled", "", null);
        LevelFile start = new LevelFile(scene.withGravity(USUAL_GRAVITY).withSling(new Vec(0, 2)), true, Map.of());
        return new Draft(Level.of(Scene.of(start, "a new level")), start, null, shelf, warn);
    }

    public static Draft copyOf(Level level, OwnLevels shelf, Consumer<String> warn) {
        LevelFile packed = level.packed();
        return new Draft(
                level,
                packed.with(packed.scene().withWords(level.name() + " (copy)", level.hint())),
                null,
                shelf,
                warn);
    }

    public static Draft of(OwnLevels.Kept kept, OwnLevels shelf, Consumer<String> warn) {
        return new Draft(kept.level(), kept.level().packed(), kept.file(), shelf, warn);
    }

    /** As it looks now, which may be partway through a drag. */
    public Level level() {
        if (!level.scene().packed().equals(history.value())) {
            level = Level.of(level.scene().changedTo(history.value()));
            built = level.scene().build();
        }
        return level;
    }

    /** Tries once more to write the changes that the disk refused, if there are any. */
    public void saveAgain() {
        history.rollBack();
        if (unsaved) {
            save();
        }
    }

    boolean isUnsaved() {
        return unsaved;
    }

    boolean hasFile() {
        return file != null;
    }

    EditHistory<LevelFile> history() {
        return history;
    }

    /** The level's bodies where they start, in a world that is never stepped. */
    Scene.Built built() {
        level();
        return built;
    }

    Optional<Scene.Placed> piece(@Nullable String id) {
        return built().bodies().stream()
                .filter(placed -> placed.spec().id().equals(id))
                .findFirst();
    }

    Optional<Scene.Placed> selected() {
        return piece(selected);
    }

    void select(@Nullable String id) {
        selected = id;
    }

    /** Shows a change to the last step, in place of any that was shown before. */
    void preview(String label, UnaryOperator<LevelFile> change) {
        history.rollBack();
        history.preview(label, change.apply(history.value()));
    }

    void edit(String label, UnaryOperator<LevelFile> change) {
        preview(label, change);
        history.commit();
    }

    void editScene(String label, UnaryOperator<SceneFile> change) {
        edit(label, now -> now.with(change.apply(now.scene())));
    }

    /** Shows a piece in place of the one with its id, or as one more. */
    void previewPiece(String label, BodySpec piece) {
        preview(label, now -> {
            List<BodySpec> bodies = new ArrayList<>(now.scene().bodies());
            if (bodies.contains(piece)) {
                return now;
            }
            bodies.replaceAll(body -> body.id().equals(piece.id()) ? piece : body);
            if (!bodies.contains(piece)) {
                bodies.add(piece);
            }
            return now.with(now.scene().withBodies(bodies));
        });
    }

    void editSelected(String label, UnaryOperator<BodySpec> change) {
        history.rollBack();
        selected().ifPresent(placed -> previewPiece(label, change.apply(placed.spec())));
        history.commit();
    }

    void deleteSelected() {
        if (selected().isPresent()) {
            editScene(
                    "delete",
                    scene -> scene.withBodies(scene.bodies().stream()
                            .filter(body -> !body.id().equals(selected))
                            .toList()));
        }
    }

    /** The piece with an id that no other has, or empty, with a warning, if the level is full. */
    Optional<BodySpec> asNew(BodySpec piece) {
        history.rollBack();
        if (built().bodies().size() >= Level.MAX_BODIES) {
            warn.accept("A level holds up to " + Level.MAX_BODIES + " pieces.");
            return Optional.empty();
        }
        return Stream.iterate(1, n -> n + 1)
                .map(n -> "piece-" + n)
                .filter(id -> piece(id).isEmpty())
                .findFirst()
                .map(piece::withId);
    }

    /** Adds or replaces a picture, and returns false, with a warning, if the level has no room for it. */
    boolean putPicture(String name, SpriteImage picture) {
        history.rollBack();
        try {
            LevelFile changed = history.value().withPicture(name, PackedPicture.of(picture));
            LevelFile.FORMAT.toBytes(changed);
            level().scene().changedTo(changed);
            history.edit("picture", changed);
            return true;
        } catch (IOException | BadInputException | IllegalArgumentException e) {
            warn.accept("The level has no room for this picture: " + e.getMessage() + ".");
            return false;
        }
    }

    private void save() {
        try {
            Path written = shelf.save(file, stored, history.value());
            if (file != null && !written.equals(file)) {
                warn.accept("This level was changed elsewhere, so your changes are now a level of their own.");
            }
            file = written;
            stored = history.value();
            unsaved = false;
        } catch (IOException e) {
            if (!unsaved) {
                warn.accept("The level cannot be saved. " + FileErrors.describe(e) + ".");
            }
            unsaved = true;
        }
    }
}

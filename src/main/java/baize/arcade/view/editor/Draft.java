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
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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
    private Set<String> selected = Set.of();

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

    Optional<Scene.Placed> piece(String id) {
        return pieces(Set.of(id)).stream().findFirst();
    }

    List<Scene.Placed> pieces(Set<String> ids) {
        return built().bodies().stream()
                .filter(placed -> ids.contains(placed.spec().id()))
                .toList();
    }

    List<Scene.Placed> selection() {
        return pieces(selected);
    }

    List<BodySpec> selectedSpecs() {
        return selection().stream().map(Scene.Placed::spec).toList();
    }

    /** The selected piece, if there is just one. */
    Optional<Scene.Placed> selected() {
        List<Scene.Placed> all = selection();
        return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }

    void select(Collection<BodySpec> pieces) {
        selected = idsOf(pieces);
    }

    static Set<String> idsOf(Collection<BodySpec> pieces) {
        return pieces.stream().map(BodySpec::id).collect(Collectors.toSet());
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

    /** Shows each piece in place of the one with its id, or as one more. */
    void previewPieces(String label, List<BodySpec> pieces) {
        preview(label, now -> {
            Map<String, BodySpec> byId = new LinkedHashMap<>();
            Stream.concat(now.scene().bodies().stream(), pieces.stream()).forEach(body -> byId.put(body.id(), body));
            List<BodySpec> bodies = List.copyOf(byId.values());
            return bodies.equals(now.scene().bodies())
                    ? now
                    : now.with(now.scene().withBodies(bodies));
        });
    }

    void editSelected(String label, UnaryOperator<BodySpec> change) {
        history.rollBack();
        previewPieces(label, selectedSpecs().stream().map(change).toList());
        history.commit();
    }

    void deleteSelected() {
        if (!selection().isEmpty()) {
            editScene(
                    "delete",
                    scene -> scene.withBodies(scene.bodies().stream()
                            .filter(body -> !selected.contains(body.id()))
                            .toList()));
        }
    }

    /** The pieces with ids that no others have, or none, with a warning, if the level has no room for them all. */
    List<BodySpec> asNew(List<BodySpec> pieces) {
        history.rollBack();
        Set<String> taken = idsOf(history.value().scene().bodies());
        if (taken.size() + pieces.size() > Level.MAX_BODIES) {
            warn.accept("A level holds up to " + Level.MAX_BODIES + " pieces.");
            return List.of();
        }
        Iterator<String> free = Stream.iterate(1, n -> n + 1)
                .map(n -> "piece-" + n)
                .filter(id -> !taken.contains(id))
                .iterator();
        return pieces.stream().map(piece -> piece.withId(free.next())).toList();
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

package baize.hall.editor;

import baize.hall.Hall;
import baize.hall.HallExport;
import baize.hall.HallTable;
import baize.hall.Shape;
import baize.hall.Thing;
import baize.hall.saved.ExportFolder;
import baize.hall.saved.HallFile;
import baize.hall.saved.HallSession;
import baize.hall.saved.SavedHall;
import baize.image.ImageFormat;
import baize.obj.ObjModel;
import baize.store.FileNames;
import baize.ui.FileChooser;
import baize.ui.Screen;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Opening, importing and exporting. The slow part of each runs as a {@link FileJobs job}. */
final class FileActions {
    static final List<String> MODELS = List.of("obj", "gltf", "glb");
    static final List<String> IMAGES = ImageFormat.allExtensions();

    private static final int MOST_WARNINGS_SHOWN = 3;

    private final Screen screen;
    private final Workbench bench;
    private final HallSession session;
    private final FileJobs jobs;
    private final Saving saving;
    private final ImportCard importCard;
    private final Supplier<HallTable> table;
    private final BiConsumer<String, Shape> addShape;
    private final Runnable showRoom;

    FileActions(
            Screen screen,
            Workbench bench,
            FileJobs jobs,
            Supplier<HallTable> table,
            BiConsumer<String, Shape> addShape,
            Runnable showRoom) {
        this.screen = screen;
        this.bench = bench;
        this.session = bench.session();
        this.jobs = jobs;
        this.saving = new Saving(screen, session);
        this.importCard = new ImportCard(bench);
        this.table = table;
        this.addShape = addShape;
        this.showRoom = showRoom;
    }

    Saving saving() {
        return saving;
    }

    ImportCard importCard() {
        return importCard;
    }

    /** Asks about unsaved changes only once the file has proved sound. */
    void open(SavedHall hall) {
        jobs.start(
                "Opening " + hall.name(),
                "The hall cannot be opened",
                progress -> session.read(hall, progress),
                reading -> saving.settleChanges("before opening " + hall.name(), () -> {
                    session.open(reading);
                    bench.select(null);
                    showRoom.run();
                    if (!reading.source().equals(hall)) {
                        screen.toast("This is your own copy, "
                                + reading.source().name() + ". To start in it, choose it in the gallery.");
                    }
                }));
    }

    void chooseModel() {
        FileChooser.open(screen, "Import a model", bench.lastFolder(), MODELS, this::importModel);
    }

    void importModel(Path file) {
        remember(file);
        jobs.start(
                "Importing " + file.getFileName(),
                "The model cannot be imported",
                progress -> session.imports().addModel(file, progress),
                model -> {
                    Shape shape = new Shape.Model(model.key());
                    addShape.accept(HallFile.stem(file), shape);
                    importCard.offer(shape, model.fit());
                    report("Imported", file, model.warnings());
                });
    }

    /** Imports a model that another part of the game makes, already fitted to the hall. */
    void importMade(String name, Supplier<ObjModel> fitted, Runnable arrived) {
        jobs.start(
                "Bringing in " + name,
                "The model cannot be brought in",
                progress -> session.imports().add(name, fitted.get(), progress),
                key -> {
                    addShape.accept(name, new Shape.Model(key));
                    arrived.run();
                });
    }

    void chooseImage(Consumer<String> use) {
        FileChooser.open(screen, "Choose an image", bench.lastFolder(), IMAGES, file -> importImage(file, use));
    }

    void importImage(Path file, Consumer<String> use) {
        remember(file);
        jobs.start(
                "Reading " + file.getFileName(),
                "The image cannot be used",
                progress -> session.imports().addTexture(file),
                use);
    }

    void exportHall() {
        Hall hall = bench.hall();
        HallTable shown = table.get();
        export("hall", () -> HallExport.whole(hall, session.assets(), shown));
    }

    void exportThings(String name, List<Thing> things) {
        HallTable shown = table.get();
        export(name.replaceAll("[^\\p{L}\\p{N} _-]", "_"), () -> HallExport.things(things, session.assets(), shown));
    }

    private void export(String name, Supplier<ObjModel> model) {
        Path suggestion = ExportFolder.freeName(FileNames.toSave(bench.lastFolder(), name));
        FileChooser.newFolder(screen, "Export as OBJ, into a new folder", suggestion, wanted -> {
            remember(wanted);
            jobs.start(
                    "Exporting " + wanted.getFileName(),
                    "The export failed",
                    progress -> ExportFolder.write(model.get(), wanted),
                    folder -> report("Exported to the folder", folder.path(), folder.warnings()));
        });
    }

    /** Warnings name files by their whole paths, most of which the player has just seen. */
    private void report(String outcome, Path file, List<String> warnings) {
        if (warnings.isEmpty()) {
            screen.toast(outcome + " " + file.getFileName());
            return;
        }
        String folder = file.resolveSibling("_").toString().replaceFirst("_$", "");
        String shown = warnings.stream()
                .limit(MOST_WARNINGS_SHOWN)
                .map(warning -> warning.replace(folder, ""))
                .collect(Collectors.joining("\n"));
        int others = warnings.size() - MOST_WARNINGS_SHOWN;
        screen.warn(outcome + ", with warnings:\n" + shown + (others > 0 ? "\nand " + others + " more" : ""));
    }

    private void remember(Path file) {
        bench.setLastFolder(Objects.requireNonNullElse(file.toAbsolutePath().getParent(), bench.lastFolder()));
    }
}

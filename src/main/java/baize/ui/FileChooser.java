package baize.ui;

import baize.store.FileErrors;
import baize.store.FileNames;
import com.jme3.math.Vector3f;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A dialog that picks a file to open or to save, by browsing or by a typed or pasted path. */
public final class FileChooser {
    private static final float WIDTH = 520;
    private static final float LIST_HEIGHT = 290;
    private static final int MOST_LISTED = 300;

    private final Screen screen;
    private final List<String> extensions;
    private final boolean saving;
    private final Consumer<Path> chosen;
    private final Dialog dialog;
    private final Box list = Box.column().gap(0);
    private final ScrollPane pane = new ScrollPane(list, () -> LIST_HEIGHT);
    private Path folder;
    private String name;

    private FileChooser(
            Screen screen,
            String title,
            Path start,
            String name,
            List<String> extensions,
            boolean saving,
            Consumer<Path> chosen) {
        this.screen = screen;
        this.extensions = extensions;
        this.saving = saving;
        this.chosen = chosen;
        this.name = name;
        folder = start.toAbsolutePath().normalize();
        InputField nameField = new InputField(200, () -> this.name, typed -> this.name = typed).onEnter(this::confirm);
        Box frame = Box.column().addGrowing(pane).panel(Theme.SUNKEN, Theme.MARGIN, 6);
        frame.setPreferredSize(new Vector3f(WIDTH, LIST_HEIGHT + 12, 0));
        dialog = new Dialog(screen, title, WIDTH)
                .add(Box.row(
                                new PushButton(
                                        "Up", () -> browse(Objects.requireNonNullElse(folder.getParent(), folder))),
                                new PushButton("Home", () -> browse(Path.of(System.getProperty("user.home")))))
                        .addGrowing(Text.note("")
                                .following(() -> tail(folder.toString()))
                                .cut(WIDTH - 130)))
                .add(frame, Box.field("Name or path", 100, nameField))
                .focus(nameField)
                .button("Cancel", () -> {})
                .button(new PushButton(saving ? "Save" : "Open", this::confirm).primary());
    }

    /** Asks for an existing file with one of the extensions, which are in lower case and without a dot. */
    public static void open(Screen screen, String title, Path folder, List<String> extensions, Consumer<Path> chosen) {
        new FileChooser(screen, title, folder, "", extensions, false, chosen).show();
    }

    /** Asks where to save, adds the extension if it is missing, and asks before replacing a file. */
    public static void save(
            Screen screen, String title, Path folder, String name, String extension, Consumer<Path> chosen) {
        new FileChooser(screen, title, folder, name, List.of(extension), true, chosen).show();
    }

    /** Asks for the place and name of a folder that is yet to be made. */
    public static void newFolder(Screen screen, String title, Path suggestion, Consumer<Path> chosen) {
        new FileChooser(screen, title, suggestion.resolveSibling(""), nameOf(suggestion), List.of(), true, chosen)
                .show();
    }

    private void show() {
        browse(folder);
        dialog.show();
    }

    private void browse(Path next) {
        folder = next;
        list.clearChildren();
        pane.scrollToTop();
        List<Path> entries;
        try (Stream<Path> all = Files.exists(next) ? Files.list(next) : Stream.empty()) {
            entries = all.filter(path -> !nameOf(path).startsWith(".") && (matches(path) || Files.isDirectory(path)))
                    .sorted(Comparator.comparing(this::matches)
                            .thenComparing(FileChooser::nameOf, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        } catch (IOException e) {
            list.add(Text.note("This folder cannot be read: " + FileErrors.reason(e) + "."));
            return;
        }
        entries.stream().limit(MOST_LISTED).forEach(path -> list.add(item(path)));
        if (entries.isEmpty()) {
            String kinds = extensions.isEmpty() ? "" : " or ." + String.join(", .", extensions) + " files";
            list.add(Text.note("No folders" + kinds + " here.").wrap(WIDTH - 30));
        } else if (entries.size() > MOST_LISTED) {
            list.add(Text.note(entries.size() - MOST_LISTED + " more are not listed; type the name below."));
        }
    }

    private PushButton item(Path path) {
        String text = nameOf(path);
        if (Files.isDirectory(path)) {
            return PushButton.listItem(text + " /", WIDTH - 30, () -> browse(path));
        }
        return PushButton.listItem(text, WIDTH - 30, () -> {
                    if (name.equals(text)) {
                        confirm();
                    }
                    name = text;
                })
                .selectedWhen(() -> name.equals(text));
    }

    private void confirm() {
        Path path;
        try {
            // Windows' "copy as path" puts quotes round it.
            String typed = name.strip().replaceAll("^\"(.*)\"$", "$1");
            path = saving
                    ? FileNames.toSave(folder, typed)
                    : folder.resolve(typed).normalize();
        } catch (InvalidPathException e) {
            screen.warn("That is not a possible file name: " + e.getReason() + ".");
            return;
        }
        if (Files.isDirectory(path) || name.isBlank()) {
            name = "";
            browse(path);
        } else if (saving && extensions.isEmpty()) {
            finish(path);
        } else if (saving) {
            confirmSave(matches(path) ? path : path.resolveSibling(nameOf(path) + "." + extensions.get(0)));
        } else if (Files.exists(path)) {
            finish(path);
        } else {
            screen.warn("There is no file " + path + ".");
        }
    }

    private void confirmSave(Path path) {
        if (!Files.exists(path)) {
            finish(path);
            return;
        }
        new Dialog(screen, "Replace the file?", 420)
                .paragraph(nameOf(path) + " already exists.")
                .button("Cancel", () -> {})
                .primary("Replace", () -> finish(path))
                .show();
    }

    private void finish(Path path) {
        dialog.close();
        chosen.accept(path);
    }

    private boolean matches(Path path) {
        return FileNames.hasExtension(path, extensions);
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static String tail(String path) {
        int room = 52;
        return path.length() <= room ? path : "…" + path.substring(path.length() - room);
    }
}

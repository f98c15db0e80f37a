package org.ticscope.app.shell.workbench;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.stage.FileChooser;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.FileWatch;
import org.ticscope.sim.text.InputFiles;

/**
 * The text that an editor has open, with its file. What is unsaved is kept among the settings, so that neither closing
 * the window nor a crash loses it, and a change on disk never replaces it unasked.
 */
public final class EditedFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final Duration LOOK_EVERY = Duration.millis(600);

    public final StringProperty text = new SimpleStringProperty("");

    private final Workbench bench;
    private final Shell shell;
    private final String sort;
    private final String usualName;
    private final Runnable show;
    private final UnsavedTexts drafts;
    private final List<Consumer<Boolean>> listeners = new ArrayList<>();

    /** The text that needs no keeping: its file's, or else what it began as. */
    private String saved;

    private @Nullable Path file;
    private FileWatch watch = new FileWatch(List.of());

    /**
     * Begins with what was left unsaved last time, or else with the starter.
     *
     * @param sort what the user calls it, such as "scene"
     * @param show brings its editor into view
     */
    public EditedFile(Workbench bench, Shell shell, String sort, String usualName, String starter, Runnable show) {
        this.bench = bench;
        this.shell = shell;
        this.sort = sort;
        this.usualName = usualName;
        this.show = () -> {
            show.run();
            listeners.forEach(listener -> listener.accept(false));
        };
        drafts = new UnsavedTexts(bench.settings().folder().resolve("drafts"), sort, bench.notices()::warning);
        saved = starter;
        text.set(starter);
        drafts.takeNewest().ifPresent(left -> {
            standsFor(left.file(), left.saved());
            text.set(left.text());
            bench.notices()
                    .post(
                            Notices.Level.INFO,
                            "The " + sort + " that you did not save is still here.",
                            new Command("resume-" + sort + "-draft", "Go back to it", this.show));
        });
        var looking = new Timeline(new KeyFrame(LOOK_EVERY, event -> {
            keep(false);
            lookForChanges();
        }));
        looking.setCycleCount(Animation.INDEFINITE);
        looking.play();
        shell.stage().addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            looking.stop();
            keep(true);
        });
    }

    public @Nullable Path file() {
        return file;
    }

    public String name() {
        return file == null ? usualName : String.valueOf(file.getFileName());
    }

    public boolean isUnsaved() {
        return !text.get().equals(saved);
    }

    /** The listener hears when the file changes, and whether it is another document, whose past cannot be undone into. */
    void onFile(Consumer<Boolean> listener) {
        listeners.add(listener);
    }

    /** Changes the text as one step, which can be undone. */
    public void change(String changed) {
        text.set(changed);
    }

    /** Takes up another text and shows it, having asked about unsaved changes to this one. */
    public void begin(String other, @Nullable Path otherFile, Runnable then) {
        Runnable go = () -> {
            standsFor(otherFile, plain(other));
            text.set(saved);
            listeners.forEach(listener -> listener.accept(true));
            show.run();
            then.run();
        };
        if (!isUnsaved()) {
            go.run();
            return;
        }
        ChoiceSheet.ask(
                shell,
                "Save your " + sort + " first?",
                name() + " has changes that are in no file.",
                new Command("document-save", "Save", () -> {
                    if (save()) {
                        go.run();
                    }
                }),
                new Command("document-return", "Go back to it", show),
                new Command("document-discard", "Don't save", go));
    }

    public void open(Path path) {
        if (path.equals(file)) {
            show.run();
        } else {
            bench.startJob("Opening", job -> read(path), held -> begin(held, path, () -> {}));
        }
    }

    public void choose() {
        var chooser = new FileChooser();
        chooser.setTitle("Edit a " + sort);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        English.capital(sort) + "s", "*" + usualName.substring(usualName.lastIndexOf('.'))));
        var folder = new File(bench.settings().get("open.folder", "."));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        File chosen = shell.showDialog(chooser::showOpenDialog);
        if (chosen != null) {
            bench.settings().put("open.folder", Objects.requireNonNullElse(chosen.getParent(), "."));
            open(chosen.toPath());
        }
    }

    /** Answers whether it was saved. */
    boolean save() {
        Path path = file;
        if (path == null) {
            return saveAs();
        }
        // It may have changed while no window was open to see.
        return !(Files.isRegularFile(path) && meet(path)) && saveTo(path);
    }

    boolean saveAs() {
        return new SaveChooser(bench, shell)
                .choose("Save the " + sort, name())
                .filter(this::saveTo)
                .isPresent();
    }

    public boolean saveTo(Path path) {
        try {
            AtomicFile.write(path, text.get().getBytes(StandardCharsets.UTF_8));
        } catch (BadInputException refusal) {
            bench.notices().failure(refusal);
            return false;
        }
        standsFor(path.toAbsolutePath(), text.get());
        keep(false);
        listeners.forEach(listener -> listener.accept(false));
        return true;
    }

    private void standsFor(@Nullable Path path, String held) {
        file = path;
        saved = held;
        watch = new FileWatch(Stream.ofNullable(path).toList());
    }

    private void keep(boolean closing) {
        drafts.keep(isUnsaved() ? new UnsavedTexts.Unsaved(text.get(), saved, file) : null, closing);
    }

    private void lookForChanges() {
        Path path = file;
        if (path != null && shell.sheetProperty().get() == null && watch.changed()) {
            meet(path);
        }
    }

    /** Takes in what another program has saved, and answers whether the user must first choose between the two. */
    private boolean meet(Path path) {
        String held;
        try {
            held = read(path);
        } catch (BadInputException refusal) {
            bench.notices().failure(refusal);
            return false;
        }
        if (held.equals(saved)) {
            return false;
        }
        boolean clashes = isUnsaved() && !held.equals(text.get());
        saved = held;
        if (clashes) {
            ChoiceSheet.ask(
                    shell,
                    "Which " + name() + "?",
                    path + " has changed on disk, and the editor has unsaved changes of its own.",
                    new Command("document-keep-mine", "Keep the editor's", show),
                    new Command("document-take-file", "Take the file's", () -> change(held)));
        } else {
            change(held);
        }
        return clashes;
    }

    private static String read(Path path) {
        return plain(InputFiles.text(InputFiles.read(path, MAX_BYTES)));
    }

    private static String plain(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }
}

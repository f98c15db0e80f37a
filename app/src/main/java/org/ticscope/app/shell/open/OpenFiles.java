package org.ticscope.app.shell.open;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.IwadFinder;
import org.ticscope.sim.load.SourceFile;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.FileWatch;

/** The File menu's ways to open something, dropped files, and reloading what has changed on disk. */
public final class OpenFiles {
    private static final long WATCH_NANOS = 400_000_000;

    private final Workbench bench;
    private final Shell shell;
    private final RecentFiles recent;
    private FileWatch watch = new FileWatch(List.of());
    private long lastWatched;
    /** The minds that the command line gave, and the game that has them. */
    private List<String> minds = List.of();

    private @Nullable Game mindsGame;
    private int mindEdits;

    public OpenFiles(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
        recent = new RecentFiles(bench.settings());
    }

    public void install() {
        shell.addCommand(MenuPlace.FILE_OPEN, "open", "Open…", this::choose)
                .keys("Shortcut+O")
                .icon(Feather.FOLDER);
        shell.addSubmenu(
                MenuPlace.FILE_OPEN,
                "Open recent",
                () -> recent.entries().stream()
                        .map(entry -> Command.of(entry.title(), () -> bench.open(entry.spec())))
                        .toList());
        shell.addSubmenu(
                MenuPlace.FILE_OPEN,
                "Open a built-in scene",
                () -> Scenarios.builtInNames().stream()
                        .map(name -> Command.of(
                                English.capital(name).replace('-', ' '), () -> bench.open(WorldSpec.ofScenario(name))))
                        .toList());
        shell.addSubmenu(MenuPlace.FILE_OPEN, "Open an installed game", this::installedGames);
        shell.addSubmenu(MenuPlace.FILE_OPEN, "Play one of its demos", this::builtInDemos)
                .enabledWhen(() -> !builtInDemos().isEmpty());
        shell.addCommand(
                        MenuPlace.FILE_OPEN,
                        "choose-map",
                        "Choose map and skill…",
                        () -> shell.showSheet("Map and skill", new MapChooser(bench, shell)))
                .keys("Shortcut+L")
                .enabledWhen(this::canReopen);
        shell.addCommand(MenuPlace.FILE_OPEN, "reload", "Reload", this::reload)
                .keys("Shortcut+R")
                .enabledWhen(this::canReopen);
        bench.onOpened(this::opened);
        opened();
    }

    /** Sorts files by what they hold, keeping those that are open and still fit. */
    public void open(List<Path> files) {
        for (Path file : files) {
            Optional<Consumer<Path>> opener = shell.openerOf(file);
            if (opener.isPresent()) {
                opener.get().accept(file);
                if (files.size() > 1) {
                    bench.notices()
                            .warning(file.getFileName()
                                    + " names its own files, so it is opened alone and the others are not.");
                }
                return;
            }
        }
        WorldSpec present = bench.game().spec();
        bench.open("Opening", job -> Opened.of(GameLoader.open(present.plus(files))), bench::begin);
    }

    /** Shows the files of the minds that this game was opened with, and gives them again whenever it is reloaded. */
    public void keepGiving(List<String> gifts) {
        remember(gifts);
        BrainFile.filesIn(gifts).forEach(file -> open(List.of(file)));
    }

    private void remember(List<String> gifts) {
        minds = gifts;
        mindsGame = bench.game();
        mindEdits = bench.frame().run().inputs().edits().size();
    }

    public void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.setDropCompleted(event.getDragboard().hasFiles());
            if (event.isDropCompleted()) {
                open(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            }
        });
    }

    /** Looks now and then for a change on disk. Reloading would lose edits, so with any it is only offered. */
    public void pulse(long now) {
        if (now - lastWatched < WATCH_NANOS) {
            return;
        }
        lastWatched = now;
        if (!watch.changed()) {
            return;
        }
        if (!hasOwnInputs()) {
            reload();
        } else {
            bench.notices()
                    .post(
                            Notices.Level.WARNING,
                            "The files have changed on disk. Reloading drops your edits and moves.",
                            new Command("reload-now", "Reload", this::reload));
            shell.command("compare-disk")
                    .ifPresent(compare -> bench.notices()
                            .post(
                                    Notices.Level.INFO,
                                    "Do your moves still play the same in the changed files?",
                                    new Command("compare-now", "Compare", compare::run)));
        }
    }

    /** A scene that was handed over as text, as a lesson's is, has no name to open again. */
    private boolean canReopen() {
        Game game = bench.game();
        return game.scenario() == null
                || Scenarios.builtInNames()
                        .contains(Objects.requireNonNullElse(game.spec().scenario(), ""))
                || game.sources().stream().anyMatch(source -> source.role() == SourceFile.Role.SCENARIO);
    }

    /** Breakpoints and bookmarks come along, so with no edits or moves there is nothing to ask about. */
    private void reload() {
        Frame frame = bench.frame();
        View view = bench.view();
        boolean playing = bench.isPlaying();
        List<String> gifts = bench.game() == mindsGame ? minds : List.of();
        bench.startJob(
                "Reloading",
                job -> {
                    Session session = Opened.of(GameLoader.open(frame.game().spec()), gifts)
                            .session();
                    session.setNotes(frame.notes());
                    session.seek(Cursor.after(frame.cursor().ticsDone()), job::proceed);
                    return new Opened(session, view);
                },
                opened -> {
                    Runnable install = () -> bench.install(opened, () -> {
                        remember(gifts);
                        bench.playingProperty().set(playing);
                        bench.notices().info("Reloaded " + bench.game().name() + ".");
                    });
                    if (bench.game() == frame.game()) {
                        if (hasOwnInputs()) {
                            bench.leave(install);
                        } else {
                            install.run();
                        }
                    }
                });
    }

    private boolean hasOwnInputs() {
        Inputs inputs = bench.frame().run().inputs();
        return bench.frame().branches().size() > 1
                || inputs.takeover() != null
                || inputs.edits().size() > (bench.game() == mindsGame ? mindEdits : 0);
    }

    private void opened() {
        Game game = bench.game();
        recent.add(game);
        watch = new FileWatch(game.sources().stream().map(SourceFile::path).toList());
        List<String> warnings = game.notices().stream()
                .filter(notice -> notice.kind() != Notice.Kind.INFO)
                .map(Notice::text)
                .toList();
        if (!warnings.isEmpty()) {
            bench.notices()
                    .warning(warnings.get(0)
                            + (warnings.size() == 1
                                    ? ""
                                    : " Click the badge at the top right for " + (warnings.size() - 1) + " more."));
        }
    }

    private List<Command> installedGames() {
        List<Command> games = IwadFinder.onThisComputer().installed().stream()
                .map(game -> Command.of(
                        game.title(),
                        () -> bench.open(WorldSpec.ofIwad(game.path().toString()))))
                .toList();
        return !games.isEmpty()
                ? games
                : List.of(Command.of("None found: how to get Freedoom…", () -> {
                    Label text = Widgets.paragraph(IwadFinder.HOW_TO_GET_FREEDOOM);
                    text.setPrefWidth(480);
                    shell.showSheet("Getting Freedoom", text);
                }));
    }

    private List<Command> builtInDemos() {
        Game game = bench.game();
        return Stream.of("DEMO1", "DEMO2", "DEMO3", "DEMO4")
                .filter(name ->
                        game.scenario() == null && game.wads().find(name).isPresent())
                .map(name -> Command.of(
                        name,
                        () -> bench.open(game.spec()
                                .withDemo(name)
                                .withWarp(null)
                                .withSkill(0)
                                .withFlags(Set.of()))))
                .toList();
    }

    private void choose() {
        var chooser = new FileChooser();
        chooser.setTitle("Open WADs, a demo, patches, a scenario, a course or an investigation");
        List<String> endings = Stream.of(
                        "wad", "lmp", "deh", "bex", "zip", "scenario", "md", "ticscope", "ailist", "mind", "java", "py")
                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Files that Ticscope reads", endings),
                        new FileChooser.ExtensionFilter("All files", "*"));
        var folder = new File(bench.settings().get("open.folder", "."));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        List<File> chosen = shell.showDialog(chooser::showOpenMultipleDialog);
        if (chosen != null) {
            bench.settings()
                    .put("open.folder", Objects.requireNonNullElse(chosen.get(0).getParent(), "."));
            open(chosen.stream().map(File::toPath).toList());
        }
    }
}

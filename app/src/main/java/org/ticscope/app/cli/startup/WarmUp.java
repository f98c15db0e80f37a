package org.ticscope.app.cli.startup;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import javafx.stage.Window;
import org.ticscope.app.cli.Cli;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.scenario.export.WadWriter;
import org.ticscope.sim.wad.DemoFormat;

/** Does what users do most, unseen, so that {@link ClassArchive} learns which classes that takes. */
public final class WarmUp {
    private static final int POLL_MILLIS = 100;
    private static final int PLAY_MILLIS = 1500;

    private WarmUp() {}

    /** Takes a folder to work in. */
    public static void main(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        playFiles(Path.of(args[0]));
        loadTheSimulation();
        showTheWindow();
        System.exit(0);
    }

    private static void playFiles(Path folder) throws IOException {
        Scenario scene = Scenarios.builtIn(Scenarios.DEFAULT);
        Path wad = Files.write(
                folder.resolve("scene.wad"),
                WadWriter.write(scene.map(), "Thing 1\nMass = 100\n\nFrame 1\nDuration = 0\n"));
        Path demo = Files.write(
                folder.resolve("scene.lmp"),
                DemoFormat.write(GameLoader.open(scene).demo()));
        for (String command : List.of("replay", "replay --json", "trace", "explain --tic 20", "ghosts")) {
            List<String> line = new ArrayList<>(List.of(command.split(" ", -1)));
            line.addAll(List.of("-file", wad.toString(), "-playdemo", demo.toString()));
            run(line.toArray(new String[0]));
        }
        run("replay", "-iwad", "freedoom2.wad", "-playdemo", "DEMO1");
    }

    /** No one scene meets every monster and every kind of door. */
    private static void loadTheSimulation() throws IOException, ClassNotFoundException {
        try (var jar = new JarFile(System.getProperty("java.class.path"))) {
            for (String name : jar.stream().map(ZipEntry::getName).toList()) {
                if (name.matches("org/ticscope/(sim/(play|load|map|wad)/|app/Main)[^-]*\\.class")) {
                    Class.forName(name.replace(".class", "").replace('/', '.'), false, WarmUp.class.getClassLoader());
                }
            }
        }
    }

    /** If the window cannot open here, its command ends at once and the archive goes without its classes. */
    private static void showTheWindow() throws InterruptedException {
        Map.ofEntries(
                        Map.entry("glass.platform", "Monocle"),
                        Map.entry("monocle.platform", "Headless"),
                        Map.entry("prism.order", "sw"),
                        Map.entry("headless.geometry", "1600x900-32"))
                .forEach(System::setProperty);
        var window = new Thread(WarmUp::run);
        window.start();
        while (window.isAlive() && Window.getWindows().isEmpty()) {
            window.join(POLL_MILLIS);
        }
        window.join(PLAY_MILLIS);
    }

    private static void run(String... arguments) {
        Cli.run(arguments, OutputStream.nullOutputStream(), System.err);
    }
}

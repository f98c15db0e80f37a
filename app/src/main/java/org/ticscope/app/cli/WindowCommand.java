package org.ticscope.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.app.features.tour.TourFeature;
import org.ticscope.app.shell.window.WindowLauncher;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Submission;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.IwadFinder;
import org.ticscope.sim.plugin.Plugins;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope} with no command, which opens the window. */
@Command(
        name = "ticscope",
        description = "A debugger and classroom for Doom's monster AI. With no command, it opens the window.",
        footer = {
            "",
            "Each command has its own --help. The exit status is 0 for success, 1 for a check that failed and 2 for bad input."
        })
final class WindowCommand extends Subcommand {
    @Option(
            names = {"--version", "-version"},
            description = "Show the version.")
    boolean version;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() {
        if (version) {
            out().println("Ticscope "
                    + Objects.requireNonNullElse(
                            getClass().getPackage().getImplementationVersion(), "(development build)"));
            return Cli.OK;
        }
        for (String name : world.looseFiles) {
            if (name.matches("[a-z]+")
                    && !Files.exists(Path.of(name))
                    && IwadFinder.onThisComputer().find(name).isEmpty()) {
                throw new BadInputException(name + ": there is no such file, and a command comes first and is one of "
                        + String.join(", ", Cli.COMMANDS) + ".");
            }
        }
        if (world.hasProgramOptions()) {
            // Consent goes by a program's text, so it holds when the window opens the same files again.
            world.investigation();
        }
        var launcher = new WindowLauncher(Features::all);
        Path saved = world.savedFile();
        if (saved != null) {
            launcher.openInvestigation(saved);
        } else if (world.isEmpty() && world.minds.isEmpty()) {
            launcher.openWith(TourFeature::opening, TourFeature.COMMAND);
        } else {
            world.loneFile(Stream.concat(
                                    Stream.of(Lesson.FILE_EXTENSION, Submission.FILE_EXTENSION),
                                    Plugins.parts(BrainFile.class).stream().flatMap(kind -> kind.endings().stream()))
                            .toArray(String[]::new))
                    .or(() -> world.lone().filter(Course::isAt))
                    .ifPresentOrElse(
                            launcher::openBeside,
                            () -> launcher.open(world.isEmpty() ? null : world.spec(), world.minds));
        }
        return Cli.OK;
    }
}

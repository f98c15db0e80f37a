package org.ticscope.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.OutputFiles;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.text.InputFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command shares. Its {@code call} returns an exit status, or throws a {@code BadInputException}. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec commandSpec;

    @Option(
            names = {"-h", "--help", "-help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** A command claims here each file that it will write, and tells what it reads, before it starts its work. */
    final OutputFiles outputs = new OutputFiles();

    /** A command that only groups others lists them. */
    @Override
    public Integer call() throws IOException {
        commandLine().usage(err());
        return Cli.BAD_INPUT;
    }

    /** Claims the file that an option names, if the option was given. */
    final @Nullable Path claim(@Nullable String name) {
        return name == null ? null : outputs.claim(InputFiles.path(name));
    }

    /** Opens a world, and keeps the outputs off its files. */
    final Run open(WorldOptions world) {
        Run run = world.open();
        protect(world, run.game());
        return run;
    }

    final void protect(WorldOptions world, Game opened) {
        Optional.ofNullable(world.savedFile()).ifPresent(outputs::reading);
        outputs.reading(opened);
        BrainFile.filesIn(world.minds).forEach(this::protectMind);
    }

    final void protectMind(Path file) {
        BrainFile.readerOf(file).filesOf(file).forEach(outputs::reading);
    }

    final void protect(Course course) {
        course.files().forEach(outputs::reading);
    }

    /** Draws a picture, on a computer that may have no fonts. */
    static byte[] drawn(Supplier<byte[]> drawing) {
        try {
            return drawing.get();
        } catch (LinkageError | InternalError e) {
            throw new BadInputException(
                    "PNG and GIF need the system's font libraries (freetype, fontconfig and one font), and SVG does not: "
                            + e.getMessage(),
                    e);
        }
    }

    /** Standard output. */
    final PrintWriter out() {
        return commandLine().getOut();
    }

    /** Standard error, for warnings and progress. */
    final PrintWriter err() {
        return commandLine().getErr();
    }

    final CommandLine commandLine() {
        return Objects.requireNonNull(commandSpec).commandLine();
    }
}

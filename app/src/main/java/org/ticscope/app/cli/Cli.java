package org.ticscope.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.input.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command line, and turns whatever goes wrong into an exit status and one plain message. */
public final class Cli {
    static final int OK = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;
    /** A fault in Ticscope itself. */
    public static final int INTERNAL_ERROR = 70;

    static final List<String> COMMANDS = List.of(
            "trace",
            "replay",
            "explain",
            "render",
            "ghosts",
            "experiment",
            "export",
            "search",
            "compare",
            "shrink",
            "mind",
            "ailist",
            "lessons",
            "assignment",
            "iwads");

    static final List<String> HELP_FLAGS = List.of("-h", "--help", "-help");

    private Cli() {}

    /** Runs with these streams as standard output and error, and returns the exit status. */
    public static int run(String[] args, OutputStream out, OutputStream err) {
        var bytesOut = new StandardOutput(out);
        var output = new PrintWriter(new OutputStreamWriter(bytesOut, StandardCharsets.UTF_8), true);
        var errors = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
        int status;
        try {
            status = execute(ArgumentFiles.expand(args), bytesOut, output, errors);
        } catch (BadInputException refusal) {
            status = failed(refusal, errors);
        } catch (OutOfMemoryError | StackOverflowError exhausted) {
            errors.println(
                    "ticscope: this input needs more memory than Java was given. JAVA_TOOL_OPTIONS=\"-Xmx4g\" gives it more.");
            status = BAD_INPUT;
        } finally {
            output.flush();
            errors.flush();
        }
        Optional<String> loss = bytesOut.loss();
        loss.ifPresent(reason -> errors.println("ticscope: standard output cannot be written: " + reason + "."));
        return loss.isPresent() ? Math.max(status, BAD_INPUT) : status;
    }

    private static int execute(ArgumentFiles given, StandardOutput out, PrintWriter output, PrintWriter errors) {
        String[] args = given.words().toArray(new String[0]);
        boolean hasCommand = args.length > 0 && COMMANDS.contains(args[0]);
        if (hasCommand) {
            // Pictures are drawn in memory, so a DISPLAY that has gone must not matter.
            System.getProperties().putIfAbsent("java.awt.headless", "true");
        }
        CommandLine line =
                hasCommand ? subcommand(args[0], out).setCommandName("ticscope " + args[0]) : root(args, out);
        withOurSyntax(line).setOut(output).setErr(errors).setUsageHelpWidth(100).setUsageHelpLongOptionsMaxWidth(26);
        if (asksForHelp(args)) {
            line.setSeparator(" ");
        }
        line.setParameterExceptionHandler((misuse, arguments) -> misused(misuse, errors));
        line.setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, errors));
        line.setExecutionStrategy(parsed -> {
            for (CommandLine named : parsed.asCommandLineList()) {
                given.files().forEach(named.<Subcommand>getCommand().outputs::reading);
            }
            return new CommandLine.RunLast().execute(parsed);
        });
        return line.execute(hasCommand ? Arrays.copyOfRange(args, 1, args.length) : args);
    }

    static CommandLine withOurSyntax(CommandLine line) {
        return line.setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOptionsCaseInsensitive(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    /** Building a command takes a noticeable share of start-up, so the others are built only to be listed. */
    private static CommandLine root(String[] args, StandardOutput out) {
        var root = new CommandLine(new WindowCommand());
        if (asksForHelp(args)) {
            COMMANDS.forEach(name -> root.addSubcommand(name, subcommand(name, out)));
        }
        return root;
    }

    private static boolean asksForHelp(String[] args) {
        return !Collections.disjoint(Arrays.asList(args), HELP_FLAGS);
    }

    private static CommandLine subcommand(String name, StandardOutput out) {
        Object command = switch (name) {
            case "trace" -> new TraceCommand(out);
            case "replay" -> new ReplayCommand();
            case "explain" -> new ExplainCommand();
            case "render" -> new RenderCommand();
            case "ghosts" -> new GhostsCommand();
            case "experiment" -> new ExperimentCommand();
            case "export" -> new ExportCommand();
            case "compare" -> new CompareCommand();
            case "search" -> new SearchCommand();
            case "shrink" -> new ShrinkCommand();
            case "mind" -> new MindCommand();
            case "ailist" -> new AiListCommand();
            case "assignment" -> new AssignmentCommand();
            case "lessons" -> new LessonsCommand();
            case "iwads" -> new IwadsCommand();
            default -> throw new IllegalArgumentException(name);
        };
        return new CommandLine(command);
    }

    private static int misused(ParameterException misuse, PrintWriter errors) {
        if (misuse.getCause() instanceof BadInputException refusal) {
            return failed(refusal, errors);
        }
        String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
        errors.println(
                "ticscope: " + printable(String.valueOf(misuse.getMessage())) + " (see '" + command + " --help')");
        return BAD_INPUT;
    }

    private static int failed(Exception failure, PrintWriter errors) {
        if (failure instanceof BadInputException) {
            errors.println("ticscope: " + printable(String.valueOf(failure.getMessage())));
            return BAD_INPUT;
        }
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
            errors.println(
                    "ticscope: a file could not be read or written: " + (cause == null ? "" : cause.getMessage()));
            return BAD_INPUT;
        }
        errors.println("ticscope: an internal error stopped this command. Please report it, with the lines below.");
        failure.printStackTrace(errors);
        return INTERNAL_ERROR;
    }

    /** Messages quote users' files, whose control characters must not reach a terminal. */
    static String printable(String message) {
        char[] letters = message.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.isISOControl(letters[i]) && letters[i] != '\n' ? '?' : letters[i];
        }
        return new String(letters);
    }
}

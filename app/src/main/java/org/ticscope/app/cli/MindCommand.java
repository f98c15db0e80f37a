package org.ticscope.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.ailist.code.ListFiles;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.text.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ticscope mind}. */
@Command(
        name = "mind",
        description = "Starts a monster's mind in Java or Python, or checks one in any form.",
        subcommands = {MindCommand.New.class, MindCommand.Check.class})
final class MindCommand extends Subcommand {
    @Command(name = "new", description = "Writes a program and a scene for it, in a folder that opens in an IDE.")
    static final class New extends Subcommand {
        @Parameters(paramLabel = "DIR", description = "The folder, which is made if need be.")
        String folder = "";

        @Option(names = "--language", paramLabel = "java|python", description = "The default is Java.")
        String language = "java";

        @Override
        public Integer call() {
            Path program = Values.constant(Starter.values(), language).writeTo(InputFiles.path(folder));
            out().println("Wrote " + program + ". Open its folder in your IDE, and watch it with:");
            out().println("  ticscope "
                    + quoted(program.resolveSibling(Starter.SCENE).toString()) + " --mind "
                    + quoted(Starter.MONSTER + "=" + program));
            return Cli.OK;
        }

        private static String quoted(String word) {
            return word.contains(" ") ? '"' + word + '"' : word;
        }
    }

    @Command(
            name = "check",
            description = "Lists a mind's mistakes, and runs none of it. Exits 2 for errors and 1 for warnings.")
    static final class Check extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "A .mind, .java, .py or .ailist file.")
        String file = "";

        @Override
        public Integer call() throws IOException {
            if (file.toLowerCase(Locale.ROOT).endsWith(ListFiles.EXTENSION)) {
                var lists = new AiListCommand.Check();
                lists.commandSpec = commandSpec;
                lists.file = file;
                return lists.call();
            }
            MindSource source = MindSource.read(InputFiles.path(file));
            List<Problem> problems = MindForm.of(source.name()).check(source);
            int status = Cli.OK;
            for (Problem problem : problems) {
                boolean isError = problem.severity() == Problem.Severity.ERROR;
                (isError ? err() : out()).println(Cli.printable(problem.in(file)));
                if (problem.severity() != Problem.Severity.NOTE) {
                    status = Math.max(status, isError ? Cli.BAD_INPUT : Cli.CHECK_FAILED);
                }
            }
            if (status == Cli.OK) {
                out().println(file + ": OK");
            }
            return status;
        }
    }
}

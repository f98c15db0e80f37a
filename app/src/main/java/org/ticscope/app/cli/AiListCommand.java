package org.ticscope.app.cli;

import java.io.IOException;
import java.util.List;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.extension.ailist.code.ListChecker;
import org.ticscope.sim.extension.ailist.code.ListFiles;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.text.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ticscope ailist}. */
@Command(
        name = "ailist",
        description = "Assembles, disassembles and checks AI lists.",
        subcommands = {AiListCommand.Assemble.class, AiListCommand.Disassemble.class, AiListCommand.Check.class})
final class AiListCommand extends Subcommand {
    /** A command that reads one file. */
    abstract static class OnFile extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "The file to read, or - for standard input.")
        String file = "";

        String text() throws IOException {
            if (!file.equals("-")) {
                return ListFiles.read(InputFiles.path(file));
            }
            byte[] bytes = System.in.readNBytes(ListFiles.MOST_BYTES + 1);
            if (bytes.length > ListFiles.MOST_BYTES) {
                throw InputFiles.tooLarge("standard input", ListFiles.MOST_BYTES);
            }
            return ListFiles.decode(bytes);
        }

        ListScript script() throws IOException {
            return Assembler.assemble(file, text());
        }

        List<AiList> atLeastOne(List<AiList> lists) {
            if (lists.isEmpty()) {
                throw new BadInputException(file + ": there is no list in it.");
            }
            return lists;
        }
    }

    @Command(name = "assemble", description = "Prints each list of a source file as 'ID: hex bytes'.")
    static final class Assemble extends OnFile {
        @Override
        public Integer call() throws IOException {
            atLeastOne(script().lists()).forEach(out()::println);
            return Cli.OK;
        }
    }

    @Command(name = "disassemble", description = "Prints lines of 'ID: hex bytes' as source text.")
    static final class Disassemble extends OnFile {
        @Override
        public Integer call() throws IOException {
            Disassembler.source(atLeastOne(Disassembler.readHex(file, text())))
                    .lines()
                    .forEach(out()::println);
            return Cli.OK;
        }
    }

    @Command(
            name = "check",
            description = "Warns of missing labels and of cycles without a yield. Exits 1 if it finds any.")
    static final class Check extends OnFile {
        @Override
        public Integer call() throws IOException {
            ListScript script = script();
            int count = atLeastOne(script.lists()).size();
            List<Problem> problems = ListChecker.check(script);
            problems.forEach(problem -> out().println(problem.in(file)));
            if (problems.stream().anyMatch(problem -> problem.severity() == Problem.Severity.WARNING)) {
                return Cli.CHECK_FAILED;
            }
            out().println(file + ": " + English.count(count, "list") + ", OK");
            return Cli.OK;
        }
    }
}

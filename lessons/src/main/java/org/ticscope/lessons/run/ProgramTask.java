package org.ticscope.lessons.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.MindsPlugin;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.calls.Call;
import org.ticscope.sim.extension.mind.program.BarCalls;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Problem;

/**
 * What makes a task an assignment: its attempt is one program, which it gives to some monsters in every scene.
 * Nothing here lets a program run.
 *
 * @param who a scene's name for things, or a kind
 * @param barred the calls that the program may not make, by their Java names
 */
public record ProgramTask(String who, List<String> barred, List<MindSource> starters, List<MindSource> solutions) {

    private static final int MOST_ERRORS = 5;
    /** In place of a program, so that doing nothing is just that. */
    private static final MindSource IDLE = new MindSource("no-program.mind", "version 1\nstop");

    static ProgramTask of(Statement block, Scope scope) {
        Statement allow = block.all("allow").get(0);
        String[] words = allow.rest().split("\\s+", -1);
        if (words.length != 2
                || block.all("allow").size() > 1
                || block.part("timed").isPresent()) {
            throw allow.origin()
                    .mistake("write 'allow program WHO', in a task that allows nothing else and is not timed");
        }
        allow.origin().attempt(() -> BrainFile.Takers.named(scope.world(), words[1]));
        if (block.part("starter").isEmpty()) {
            throw allow.origin().mistake("an assignment needs a 'starter' block, with a program for each language");
        }
        return new ProgramTask(
                words[1],
                block.all("may-not-call").stream()
                        .flatMap(line -> line.origin().attempt(() -> barredBy(line.rest())).stream())
                        .distinct()
                        .toList(),
                programsIn(block, "starter", scope),
                programsIn(block, "solution", scope));
    }

    private static List<String> barredBy(String line) {
        String[] halves = line.split("\\s+except\\s+", 2);
        List<String> spared =
                halves.length == 1 ? List.of() : callsIn(halves[1]).toList();
        return callsIn(halves[0]).filter(name -> !spared.contains(name)).toList();
    }

    private static Stream<String> callsIn(String names) {
        return Arrays.stream(names.split("[\\s,]+", -1))
                .flatMap(name -> Call.named(name).stream())
                .map(call -> call.method().getName());
    }

    private static List<MindSource> programsIn(Statement block, String word, Scope scope) {
        List<MindSource> programs = new ArrayList<>();
        for (Statement part : block.all(word)) {
            for (Statement line : part.body().isEmpty() ? List.of(part) : part.body()) {
                if (!line.word().equals("mind")
                        || !(line.origin().attempt(() -> MindEdits.text(line, scope)) instanceof SetMind set)
                        || !Programs.isProgram(set.source())) {
                    throw line.origin()
                            .mistake("an assignment's " + word
                                    + " holds only programs, such as 'mind Guard.java from FILE'");
                }
                programs.add(set.source());
            }
        }
        return List.copyOf(programs);
    }

    /** Reads a student's file, with those that it uses, and refuses one that does not compile. None of it runs. */
    public static MindSource readProgram(Path file) {
        MindSource program = MindSource.read(file);
        if (!Programs.isProgram(program)) {
            throw new BadInputException(file + ": an assignment takes a .java or .py file.");
        }
        String errors = MindForm.of(program.name()).check(program).stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .limit(MOST_ERRORS)
                .map(problem -> problem.in(program.name()))
                .collect(Collectors.joining("\n"));
        if (!errors.isEmpty()) {
            throw new BadInputException(errors);
        }
        return program;
    }

    public static Inputs attemptWith(MindSource program) {
        return new Inputs(
                List.of(new Edit(0, Edit.AFTER_TIC, new SetMind(program), "Add the mind " + program.name())), null);
    }

    /** Empty unless the attempt is one program and nothing more. */
    public static Optional<MindSource> programIn(Inputs attempt) {
        return attempt.takeover() == null
                        && attempt.edits().size() == 1
                        && attempt.edits().get(0).change() instanceof SetMind set
                        && Programs.isProgram(set.source())
                ? Optional.of(set.source())
                : Optional.empty();
    }

    static void requireAllowed(Inputs attempt) {
        if (!attempt.equals(Inputs.NONE) && programIn(attempt).isEmpty()) {
            throw new BadInputException("This assignment takes one program, in a .java or .py file.");
        }
    }

    Moment applied(Moment from, Inputs attempt, Budget budget) {
        MindSource program = programIn(attempt).orElse(IDLE);
        Moment moment = from;
        for (Change change : MindsPlugin.giving(program, BrainFile.Takers.named(from.world(), who))) {
            moment = moment.edited(change, budget);
        }
        return barred.isEmpty() || program == IDLE
                ? moment
                : moment.edited(new BarCalls(program.name(), String.join(" ", barred)), budget);
    }

    /** The first monster that has the program, for the window to select. */
    Subject firstIn(World world) {
        return Subject.mobj(BrainFile.Takers.named(world, who).mobjs().get(0));
    }
}

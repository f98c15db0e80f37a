package org.ticscope.lessons.marking;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.lessons.run.Task;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.input.BadInputException;

/** Whether students' programs run when their work is marked. */
public final class ProgramMarking {
    /** No program runs, and a task that has one is flagged. */
    public static final ProgramMarking REFUSED = new ProgramMarking();

    private ProgramMarking() {}

    static List<MindSource> programsIn(List<Edit> edits) {
        return edits.stream()
                .flatMap(edit -> edit.change() instanceof SetMind set ? Stream.of(set.source()) : Stream.empty())
                .filter(Programs::isProgram)
                .toList();
    }

    Verdict judge(Task task, Inputs attempt) {
        if (!programsIn(attempt.edits()).isEmpty()) {
            throw new BadInputException("it holds a program, which is marked only with --run-code");
        }
        return task.judge(attempt);
    }
}

package org.ticscope.sim.extension.mind.program;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.calls.Call;

/** A language in which programs are written. */
interface Language extends MindForm {
    /**
     * How to start its process.
     *
     * @param needed what the process must be able to read
     * @param greeting what it is sent first
     */
    record Launch(List<String> command, List<Path> needed, Map<String, String> environment, String greeting) {}

    /** Refuses if the language is not installed. */
    Launch launch(ProgramTerms terms);

    /** The line that loads a program into a process. Throws a {@link ProgramFault} if it does not compile. */
    String loadLine(MindSource source);

    /** A call's Java name as this language writes it. */
    String nameOf(String call);

    /** The calls, after a dot. Only an IDE knows the types, so they are offered after any. */
    @Override
    default Completions completions(String text, int caret) {
        Completions calls = Completions.among(
                Call.ALL.values().stream()
                        .map(Call::method)
                        .map(method -> nameOf(method.getName()) + (method.getParameterCount() == 0 ? "()" : "("))
                        .toList(),
                text,
                caret);
        return text.startsWith(".", calls.start() - 1) ? calls : new Completions(caret, List.of());
    }

    /** Nothing is compiled yet, since a recorded run needs no code. */
    @Override
    default Design read(MindSource source) {
        return new Program(source, this);
    }
}

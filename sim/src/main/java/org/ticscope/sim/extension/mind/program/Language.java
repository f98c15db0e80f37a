package org.ticscope.sim.extension.mind.program;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;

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

    /** Nothing is compiled yet, since a recorded run needs no code. */
    @Override
    default Design read(MindSource source) {
        return new Program(source, this);
    }
}

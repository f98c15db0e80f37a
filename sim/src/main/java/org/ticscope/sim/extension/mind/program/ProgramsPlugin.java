package org.ticscope.sim.extension.mind.program;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.plugin.Plugin;

/** Java and Python programs as forms of mind. */
public final class ProgramsPlugin implements Plugin {
    static final Language JAVA = new JavaLanguage();
    static final Language PYTHON = new PythonLanguage();

    @Override
    public List<Part> parts() {
        return Stream.<Part>concat(
                        Stream.of(JAVA, PYTHON, new SavedTurns(), new ChangeKind("bar-calls", BarCalls.class)),
                        ProgramFunctions.all().stream())
                .toList();
    }
}

package org.ticscope.sim.extension.mind.program;

import java.util.List;
import org.ticscope.sim.plugin.Plugin;

/** Java and Python programs as forms of mind. */
public final class ProgramsPlugin implements Plugin {
    static final Language JAVA = new JavaLanguage();
    static final Language PYTHON = new PythonLanguage();

    @Override
    public List<Part> parts() {
        return List.of(JAVA, PYTHON, new SavedTurns());
    }
}

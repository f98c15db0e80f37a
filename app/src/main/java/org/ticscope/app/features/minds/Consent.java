package org.ticscope.app.features.minds;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.ProgramTerms;
import org.ticscope.sim.extension.mind.program.Programs;

/** Lets programs run: in the usual way, or the one that is being debugged under the user's IDE. */
final class Consent {
    /** The one that a starter's IDE settings name. */
    static final int DEBUG_PORT = 5005;

    private String debuggedName = "";

    /** Each text that it has had meanwhile. They share one process, so the debugger stays attached. */
    private final List<MindSource> debugged = new ArrayList<>();

    /** Whether it is a program that nobody has agreed to. */
    static boolean isWanting(MindSource source) {
        return Programs.isProgram(source) && !Programs.isAllowed(source);
    }

    void give(MindSource source) {
        if (isDebugging(source.name())) {
            debugged.add(source);
            Programs.allow(source, ProgramTerms.USUAL.debuggedAt(DEBUG_PORT));
        } else if (Programs.isProgram(source)) {
            Programs.allow(source);
        }
    }

    boolean isDebugging(String name) {
        return debuggedName.equals(name);
    }

    boolean isDebuggingAny() {
        return !debuggedName.isEmpty();
    }

    /** From the next time that it is given consent. With "", none is debugged, and nothing waits for a debugger. */
    void debug(String name) {
        debuggedName = "";
        debugged.forEach(this::stop);
        debugged.clear();
        debuggedName = name;
    }

    /** Ends a program's processes. It may run again. */
    void stop(MindSource source) {
        if (Programs.isProgram(source) && Programs.isAllowed(source)) {
            Programs.forbid(source);
            give(source);
        }
    }
}

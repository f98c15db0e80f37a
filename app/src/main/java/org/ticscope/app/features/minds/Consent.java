package org.ticscope.app.features.minds;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.ProgramTerms;
import org.ticscope.sim.extension.mind.program.Programs;

/** Lets programs run: in the usual way, or the one that is being debugged under the user's IDE. */
final class Consent {
    /** The one that a starter's IDE settings name. */
    static final int DEBUG_PORT = 5005;

    private String debuggedName = "";
    private @Nullable MindSource debugged;

    /** Whether it is a program that nobody has agreed to. */
    static boolean isWanting(MindSource source) {
        return Programs.isProgram(source) && !Programs.isAllowed(source);
    }

    void give(MindSource source) {
        if (isDebugging(source.name())) {
            endDebuggedProcess();
            debugged = source;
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

    /** From the next time that it is given consent. With "", none is debugged. */
    void debug(String name) {
        endDebuggedProcess();
        debuggedName = name;
    }

    /** That frees its port, and the session, which may be waiting for it. */
    private void endDebuggedProcess() {
        if (debugged != null) {
            stop(debugged);
            debugged = null;
        }
    }

    /** Ends a program's processes. It may run again. */
    static void stop(MindSource source) {
        if (Programs.isProgram(source) && Programs.isAllowed(source)) {
            Programs.forbid(source);
            Programs.allow(source);
        }
    }
}

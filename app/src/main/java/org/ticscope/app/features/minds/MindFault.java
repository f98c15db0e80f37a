package org.ticscope.app.features.minds;

import java.util.Optional;
import java.util.regex.Pattern;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.text.Problem;

/** A halt that a mind has caused, at a line of its source or else 0. */
record MindFault(String mind, int line, int tic, String cause) {
    /** The branch's, even if the cursor has not come to it. A halt keeps only its message, which names the place. */
    static Optional<MindFault> in(Frame frame) {
        Halt halt = frame.branch().halt();
        return halt == null
                ? Optional.empty()
                : Minds.in(frame.world()).designs().keySet().stream()
                        .flatMap(name -> Pattern.compile(
                                        "(?s): " + Pattern.quote(name) + "(?::(\\d{1,9}))?(?::\\d+)?: (.*)")
                                .matcher(halt.message())
                                .results()
                                .map(found -> new MindFault(
                                        name,
                                        found.group(1) == null ? 0 : Integer.parseInt(found.group(1)),
                                        halt.tic(),
                                        found.group(2))))
                        .findFirst();
    }

    Problem problem() {
        return new Problem(Problem.Severity.ERROR, line, "in tic " + tic + ", " + cause);
    }
}

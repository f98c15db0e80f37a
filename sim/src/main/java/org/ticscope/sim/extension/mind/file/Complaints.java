package org.ticscope.sim.extension.mind.file;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ticscope.sim.text.Problem;

/** What is wrong with a mind file. A line is reported once, however often its subtree is used. */
final class Complaints {
    private static final int MOST = 100;

    private final Set<Problem> problems = new LinkedHashSet<>();
    private int errors;

    void error(int line, String text) {
        if (!isFull() && problems.add(new Problem(Problem.Severity.ERROR, line, text))) {
            errors++;
        }
    }

    void warn(int line, String text) {
        if (problems.size() < MOST) {
            problems.add(new Problem(Problem.Severity.WARNING, line, text));
        }
    }

    /** Whether there are so many that more would not help. */
    boolean isFull() {
        return errors >= MOST;
    }

    boolean hasErrors() {
        return errors > 0;
    }

    List<Problem> byLine() {
        return problems.stream().sorted(Comparator.comparingInt(Problem::line)).toList();
    }
}

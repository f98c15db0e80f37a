package org.ticscope.app.shell.workbench;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Session;

/** A question that a panel keeps putting to the session. Only the latest one waiting is answered. */
public final class Query<T extends @Nullable Object> {
    private final Workbench bench;
    private final Consumer<T> answered;
    private @Nullable Function<Session, T> waiting;
    private boolean busy;

    /** Answers arrive on the JavaFX thread. */
    public Query(Workbench bench, Consumer<T> answered) {
        this.bench = bench;
        this.answered = answered;
    }

    /** The question runs on the session's thread, and must leave the session where it is. */
    public void ask(Function<Session, T> question) {
        waiting = busy ? question : null;
        if (!busy) {
            busy = true;
            bench.query(
                    question,
                    answer -> {
                        next();
                        answered.accept(answer);
                    },
                    error -> {
                        next();
                        bench.notices().failure(error);
                    });
        }
    }

    private void next() {
        busy = false;
        if (waiting != null) {
            ask(waiting);
        }
    }
}

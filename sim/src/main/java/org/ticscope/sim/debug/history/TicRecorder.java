package org.ticscope.sim.debug.history;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;

/** Packs a tic's events into arrays as they happen. */
final class TicRecorder implements Observer {
    /** Several times what a tic of 10,000 fighting monsters reports. It bounds the memory that a runaway tic can take. */
    private static final int MAX_EVENTS = 2_000_000;

    private final int tic;
    private int[] cells = new int[1024 * TicRecording.WIDTH];
    private Topic[] topics = new Topic[1024];
    private final Map<Integer, Detail> details = new HashMap<>();
    private int size;
    private int open = TicRecording.NONE;
    private final IntStream.Builder turns = IntStream.builder();
    private @Nullable String cutShort;

    TicRecorder(int tic) {
        this.tic = tic;
    }

    @Override
    public void beginTurn(int thinker) {
        if (cutShort == null) {
            turns.add(size).add(thinker);
        }
    }

    @Override
    public void on(Event event) {
        EventKind kind = event.kind();
        if (size == MAX_EVENTS) {
            cutShort = "Only the first " + MAX_EVENTS + " events of this tic were kept.";
            return;
        }
        if (size == topics.length) {
            topics = Arrays.copyOf(topics, Math.min(2 * size, MAX_EVENTS));
            cells = Arrays.copyOf(cells, topics.length * TicRecording.WIDTH);
        }
        int at = size * TicRecording.WIDTH;
        topics[size] = event.topic();
        if (event.detail() != null && kind != EventKind.LEAVE) {
            details.put(size, event.detail());
        }
        event.copyOperandsTo(cells, at);
        cells[at + TicRecording.SHAPE] = TicRecording.shapeOf(kind, event.outcome());
        cells[at + TicRecording.PARENT] = open;
        cells[at + TicRecording.END] = size;
        if (kind == EventKind.ENTER) {
            open = size;
        } else if (kind == EventKind.LEAVE && open != TicRecording.NONE) {
            close(size, event.outcome());
        }
        size++;
    }

    TicRecording finish(Optional<String> halt) {
        while (open != TicRecording.NONE) {
            close(size - 1, false);
        }
        return new TicRecording(tic, size, cells, topics, details, turns.build().toArray(), halt.orElse(cutShort));
    }

    private void close(int end, boolean outcome) {
        int at = open * TicRecording.WIDTH;
        cells[at + TicRecording.END] = end;
        cells[at + TicRecording.SHAPE] = TicRecording.shapeOf(EventKind.ENTER, outcome);
        open = cells[at + TicRecording.PARENT];
    }
}

package org.ticscope.app.picture.overlays.intercepts;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.recent.Recent;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.MissedThing;
import org.ticscope.sim.debug.senses.Trace;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.TracePurpose;
import org.ticscope.sim.probe.Routine;

/** The traces of the latest tic that had any, and what each collected. */
public final class InterceptsOverlay extends Overlay {
    /** Which of the tic's traces is shown in detail, from 1. Without it, the most telling one is. */
    public static final String TRACE = "intercepts.trace";

    /** A shot stays on show for so long although slides follow it. */
    private static final int SHOT_TICS = World.TICS_PER_SECOND;

    private final OverlaySources sources;
    private @Nullable Excerpt searched;
    private List<MissedThing> missed = List.of();

    public InterceptsOverlay(OverlaySources sources) {
        super(
                "intercepts",
                "Intercepts",
                "Each shot, aim, use or slide: the cells it walked, what it collected, and where it stopped.",
                Switch.TOOLBAR,
                "intercepts",
                List.of(
                        LegendEntry.of(Ink.TRACE, "Entry, visited 1st, 2nd…"),
                        new LegendEntry(Ink.MUTED, Symbol.RING, "Never visited"),
                        new LegendEntry(Ink.FAIL, Symbol.FRAME, "In the way, but missed"),
                        new LegendEntry(Ink.TRACE, Symbol.BURST, "Stopped here"),
                        new LegendEntry(Ink.TRACE, Symbol.SQUARE, "Cell walked"),
                        LegendEntry.of(Ink.WARNING, "Past 128")));
        this.sources = sources;
    }

    @Override
    public TraceSketch prepare(Session session, Frame frame, View view) {
        Recent recent = sources.recent(session, frame, view);
        List<Excerpt> calls = recent.latest(call -> call.is(Routine.TRACE));
        boolean stepping = frame.cursor().isInside()
                && !calls.isEmpty()
                && calls.get(0).tic() == frame.cursor().tic();
        if (!stepping
                && !calls.isEmpty()
                && calls.get(0).tic() != frame.cursor().tic()) {
            int since = calls.get(0).tic() - SHOT_TICS;
            Excerpt shot = recent.last(call -> call.is(Routine.TRACE)
                    && (call.tic() <= since || call.start().get("purpose") == TracePurpose.SHOT.ordinal()));
            if (shot != null && shot.tic() > since) {
                calls = recent.latest(call -> call.is(Routine.TRACE) && call.tic() == shot.tic());
            }
        }
        List<Trace> traces = calls.stream().map(Trace::of).toList();
        int chosen = view.number(TRACE, 0) - 1;
        if (chosen < 0 || chosen >= traces.size()) {
            chosen = stepping ? traces.size() - 1 : mostTelling(traces, view.selectedThinker());
        }
        String text = "Nothing has been traced lately";
        if (!traces.isEmpty()) {
            Trace trace = traces.get(chosen);
            text = TraceSketch.title(frame.world(), trace) + ", "
                    + OverlayPhrases.when(trace.call().tic(), frame.cursor())
                    + (traces.size() > 1 ? ": trace " + (chosen + 1) + " of " + traces.size() : "");
        }
        return new TraceSketch(
                frame.world(),
                traces,
                chosen,
                traces.isEmpty() ? List.of() : missedBy(traces.get(chosen), frame),
                sources.caption(view, name(), Ink.TRACE, text),
                sources.isBrief(view));
    }

    /** It takes a replay, so it waits for a pause. */
    @SuppressWarnings("ReferenceEquality") // After an edit, an equal trace may have missed other things.
    private List<MissedThing> missedBy(Trace trace, Frame frame) {
        if (trace.call() != searched) {
            if (sources.isPlaying()) {
                return List.of();
            }
            searched = trace.call();
            missed = MissedThing.by(trace, frame.run());
        }
        return missed;
    }

    private static int mostTelling(List<Trace> traces, int selected) {
        Comparator<Trace> telling = Comparator.comparing(Trace::overflows)
                .thenComparing(trace -> trace.call().mobj() == selected)
                .thenComparing(trace -> trace.purpose() == TracePurpose.SHOT)
                .thenComparingInt(trace -> trace.entries().size());
        return IntStream.range(0, traces.size())
                .boxed()
                .max(Comparator.comparing(traces::get, telling))
                .orElse(-1);
    }
}

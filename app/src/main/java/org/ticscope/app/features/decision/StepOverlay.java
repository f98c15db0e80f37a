package org.ticscope.app.features.decision;

import java.util.List;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.View;

/** Draws the step that the cursor is at, whenever it is inside a tic. */
final class StepOverlay extends Overlay {
    StepOverlay() {
        super(
                "step",
                "Current step",
                "What the test at the cursor looks at: the box tried, the line of sight, the reach, and whatever is in the way.",
                Switch.ALWAYS_ON,
                List.of(
                        new LegendEntry(Ink.PASS, Symbol.FRAME, "A place tried, and free"),
                        new LegendEntry(Ink.FAIL, Symbol.CROSS, "What refused it")));
    }

    @Override
    public Sketch prepare(Session session, Frame frame, View view) {
        TicRecording recording = frame.recording();
        if (recording == null) {
            return Sketch.NOTHING;
        }
        Step step = new TicStory(frame.run(), recording, frame.world())
                .step(frame.cursor().step());
        return new StepSketch(frame.world(), step, step.thinker() == view.selectedThinker());
    }
}

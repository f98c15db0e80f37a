package org.ticscope.app.features.mindview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.extension.mind.file.MindFile;
import org.ticscope.sim.extension.mind.file.OnMindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Topic;

/**
 * One monster's mind file at the cursor.
 *
 * @param current the id of the node that the cursor is inside, or -1
 * @param breakpoints those on its nodes, by line
 */
record ShownMind(
        World world,
        int mobj,
        MindFile file,
        MindState state,
        int current,
        Map<Integer, List<Breakpoint>> breakpoints) {
    static ShownMind of(Frame frame, int mobj, MindFile file) {
        Map<Integer, List<Breakpoint>> breakpoints = new HashMap<>();
        for (Breakpoint each : frame.notes().breakpoints()) {
            if (each.trigger() instanceof OnMindNode on
                    && on.mind().equals(file.source().name())
                    && (on.mobj() == mobj || on.mobj() == Trigger.ANY)
                    && each.appliesIn(frame.world())) {
                breakpoints
                        .computeIfAbsent(on.lineIn(file), line -> new ArrayList<>())
                        .add(each);
            }
        }
        return new ShownMind(
                frame.world(), mobj, file, file.stateOf(frame.world(), mobj), nodeAtCursor(frame, mobj), breakpoints);
    }

    private static int nodeAtCursor(Frame frame, int mobj) {
        TicRecording events = frame.recording();
        if (events == null || frame.cursor().step() >= events.size()) {
            return -1;
        }
        for (int step = frame.cursor().step(); step != TicRecording.NONE; step = events.parent(step)) {
            Event event = events.event(step);
            if (Set.<Topic>of(NodeTopic.NODE, NodeTopic.SCORE, NodeTopic.PLAN, NodeTopic.INTERRUPTION)
                    .contains(event.topic())) {
                return event.subject() == mobj ? event.get("node") : -1;
            }
        }
        return -1;
    }

    List<Breakpoint> breakpointsAt(MindNode node) {
        return breakpoints.getOrDefault(node.line(), List.of());
    }

    /** Whether its status is news, and not left from an earlier tic. */
    boolean isRecent(MindNode node) {
        return state.isActive(node)
                || (state.status(node) != NodeStatus.UNVISITED && state.visitedAt(node) == state.thoughtAt());
    }
}

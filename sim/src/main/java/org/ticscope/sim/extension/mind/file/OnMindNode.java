package org.ticscope.sim.extension.mind.file;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.breakpoint.TriggerWatch;
import org.ticscope.sim.extension.mind.file.nodes.ConditionNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/**
 * A node of a mind file starts, ends or is interrupted.
 *
 * @param text the node's line, by which it is found again when an edit has moved it
 */
public record OnMindNode(String mind, int line, String text, When when, int mobj) implements Trigger {
    /** The moments in a node's life. */
    public enum When {
        STARTS("starts"),
        SUCCEEDS("succeeds"),
        FAILS("fails"),
        INTERRUPTED("is interrupted");

        public final String words;

        When(String words) {
            this.words = words;
        }

        /** A test starts in every tic, so it is its holding that is worth stopping for. */
        public static When usualFor(MindNode node) {
            return node.isTest() || node instanceof ConditionNode ? SUCCEEDS : STARTS;
        }
    }

    public static OnMindNode of(MindFile file, MindNode node, When when, int mobj) {
        return new OnMindNode(file.source().name(), node.line(), node.head().text(), when, mobj);
    }

    /** The nearest line with the same text or, if that has been rewritten, the line that it was on. */
    public int lineIn(MindFile file) {
        return file.nodes()
                .filter(node -> node.head().text().equals(text))
                .map(MindNode::line)
                .min(Comparator.comparingInt(other -> Math.abs(other - line)))
                .orElse(line);
    }

    @Override
    public TriggerWatch arm(Game game) {
        var watched = new IdentityHashMap<MindFile, List<MindNode>>();
        return (world, event) -> {
            if (!(event.topic() instanceof NodeTopic) || !Trigger.concerns(event, mobj) || !couldBe(event)) {
                return false;
            }
            MindFile file = MindFile.of(world, event.subject()).orElse(null);
            return file != null
                    && file.source().name().equals(mind)
                    && watched.computeIfAbsent(file, this::nodesIn).stream()
                            .anyMatch(node -> node.head().id() == event.get("node")
                                    && isMoment(node, event, file.stateOf(world, event.subject())));
        };
    }

    private List<MindNode> nodesIn(MindFile file) {
        int found = lineIn(file);
        return file.nodes().filter(node -> node.line() == found).toList();
    }

    private boolean couldBe(Event event) {
        return switch (when) {
            case STARTS -> event.is(NodeTopic.NODE) && event.flag("fresh");
            case SUCCEEDS -> event.ends(NodeTopic.NODE) && event.outcome();
            case FAILS -> event.ends(NodeTopic.NODE) && !event.outcome();
            case INTERRUPTED -> event.is(NodeTopic.INTERRUPTION);
        };
    }

    /** An "if" or "while" counts as succeeding when its condition lets its steps start, however long they take. */
    private boolean isMoment(MindNode node, Event event, MindState state) {
        return when != When.SUCCEEDS
                || (node instanceof ConditionNode ? event.flag("fresh") : state.status(node) == NodeStatus.SUCCESS);
    }

    @Override
    public String describe(World world) {
        return (mobj == ANY ? mind : Trigger.who(world, mobj) + ", in " + mind) + ": “" + text + "” " + when.words;
    }

    @Override
    public boolean namesSomething() {
        return mobj != ANY;
    }

    @Override
    public boolean needsDetail() {
        return true;
    }
}

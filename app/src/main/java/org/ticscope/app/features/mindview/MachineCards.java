package org.ticscope.app.features.mindview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.map.Box;
import org.ticscope.sim.extension.mind.file.nodes.HookNode;
import org.ticscope.sim.extension.mind.file.nodes.MachineNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.StateNode;
import org.ticscope.sim.extension.mind.file.nodes.TransitionNode;

/** A state chart: a card for each state, inside the one that holds it, and an arrow from each transition to its target. */
final class MachineCards {
    private static final double INSET = 12;
    private static final double LANE = 9;
    private static final double TIME = 84;

    /** A transition stays lit for this long after it was taken, or it could not be seen in play. */
    private static final int TICS_LIT = 20;

    private final NodeSheet sheet;
    private final MachineNode machine;
    private final List<TransitionNode> transitions = new ArrayList<>();

    /** The arrows to one state share a lane. */
    private final List<String> lanes;

    MachineCards(NodeSheet sheet, MachineNode machine) {
        this.sheet = sheet;
        this.machine = machine;
        collect(machine);
        lanes = transitions.stream()
                .map(TransitionNode::target)
                .filter(name -> machine.state(name).isPresent())
                .distinct()
                .toList();
    }

    private void collect(MindNode owner) {
        transitions.addAll(owner.children(TransitionNode.class));
        owner.children(StateNode.class).forEach(this::collect);
    }

    double place(double x, double y) {
        double gutter = lanes.size() * LANE + 8;
        double width = Math.max(NodeSheet.widthOf(machine.head().text()), gutter + innerWidth(machine) + INSET / 2);
        sheet.row(machine, machine.head().text(), "", x, y, width);
        double bottom =
                contents(machine, x + gutter, y + NodeSheet.ROW, width - gutter - INSET / 2, x + width, y) + INSET / 2;
        sheet.addBehind(board -> board.roundRect(
                x,
                y,
                width,
                bottom - y,
                9,
                board.dashed(sheet.state.isActive(machine) ? NodeLook.RUNNING.ink : Ink.MUTED, 1)));
        transitions.stream()
                .sorted(Comparator.comparing(this::isLit))
                .forEach(transition -> arrow(transition, x + gutter));
        return bottom;
    }

    private static double innerWidth(MindNode owner) {
        return DoubleStream.concat(
                        owner.children(TransitionNode.class).stream()
                                .mapToDouble(transition -> NodeSheet.widthOf(labelOf(transition))),
                        owner.children(StateNode.class).stream()
                                .mapToDouble(state -> Math.max(
                                        NodeSheet.widthOf(state.name()) + TIME, innerWidth(state) + INSET * 1.5)))
                .max()
                .orElse(0);
    }

    private static String labelOf(TransitionNode transition) {
        return transition.head().text().replace("->", "→");
    }

    /** The transitions and then the states of an owner. Their steps go to the right of the edge, no higher than is free. */
    private double contents(MindNode owner, double x, double y, double width, double edge, double free) {
        double top = y;
        for (TransitionNode transition : owner.children(TransitionNode.class)) {
            sheet.row(transition, labelOf(transition), "", x, top, width);
            top += NodeSheet.ROW - 2;
        }
        for (StateNode state : owner.children(StateNode.class)) {
            top = state(state, x, Math.max(top, free) + NodeSheet.SPACING, width, edge);
        }
        return Math.max(top, free);
    }

    private double state(StateNode state, double x, double y, double width, double edge) {
        sheet.row(state, state.name(), state.progress(sheet.state), x, y, width);
        List<MindNode> steps = state.children().stream()
                .filter(child -> !child.isPart() || child instanceof HookNode)
                .toList();
        if (!steps.isEmpty()) {
            boolean running = steps.stream().anyMatch(sheet.state::isActive);
            sheet.add(board -> board.line(
                    x + width,
                    y + NodeSheet.ROW / 2,
                    edge,
                    y + NodeSheet.ROW / 2,
                    running ? board.pen(NodeLook.RUNNING.ink, 2.5) : board.pen(Ink.MUTED, 1, 0.7)));
        }
        double free = sheet.branches(steps, edge, y);
        boolean holdsMore = !state.children(StateNode.class).isEmpty();
        double bottom = contents(state, x + INSET, y + NodeSheet.ROW - 2, width - INSET * 1.5, edge, free)
                + (holdsMore ? INSET / 2 : 1);
        sheet.addBehind(board -> NodeSheet.card(board, x, y, width, bottom - y, sheet.state.isActive(state)));
        return bottom;
    }

    private boolean isLit(TransitionNode transition) {
        int taken = transition.takenAt(sheet.state);
        return taken > 0 && sheet.state.thoughtAt() - taken < TICS_LIT;
    }

    private void arrow(TransitionNode transition, double gutterEnd) {
        machine.state(transition.target()).ifPresent(target -> {
            Box from = Objects.requireNonNull(sheet.places().get(transition));
            Box to = Objects.requireNonNull(sheet.places().get(target));
            double lane = gutterEnd - (lanes.indexOf(transition.target()) + 1) * LANE - 2;
            double fromY = from.bottom() + NodeSheet.ROW / 2;
            double toY = to.bottom() + NodeSheet.ROW / 2;
            sheet.add(board -> {
                Pen pen = isLit(transition)
                        ? board.pen(Ink.PASS, 2.5)
                        : sheet.mind.isRecent(transition)
                                ? board.pen(Ink.TEXT, 1.2)
                                : board.pen(Ink.MUTED, 1, 0.55).dotted();
                board.fillCircle(from.left() + 2, fromY, 2, pen.colour());
                board.arrowPath(pen, from.left() + 2, fromY, lane, fromY, lane, toY, to.left(), toY);
            });
        });
    }
}

package org.ticscope.sim.extension.mind.file.nodes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.expression.Nothing;

/** All that one monster's mind file knows and is doing. A copy is two arrays, as everything in them is immutable. */
public final class MindState {
    /** The numbers that each node has. */
    enum Cell {
        STATUS,
        /** The tic of its latest visit. */
        VISITED,
        /** Which child it has reached. */
        CURSOR,
        COUNT,
        /** A tic that matters to it. */
        TIME
    }

    private static final int CELLS = Cell.values().length;
    private static final List<NodeStatus> STATUSES = List.of(NodeStatus.values());

    /** The blackboard, and then one note for each node. */
    final Object[] values;

    /** The node whose order the body is carrying out. */
    @Nullable
    MindNode commander;

    private final int[] cells;
    private final int firstNote;
    private int thoughtAt;

    public MindState(int nodes, int remembered) {
        this(new int[nodes * CELLS], new Object[remembered + nodes], remembered);
        Arrays.fill(values, Nothing.NONE);
    }

    private MindState(int[] cells, Object[] values, int firstNote) {
        this.cells = cells;
        this.values = values;
        this.firstNote = firstNote;
    }

    public MindState copy() {
        var copy = new MindState(cells.clone(), values.clone(), firstNote);
        copy.commander = commander;
        copy.thoughtAt = thoughtAt;
        return copy;
    }

    /** The tic in which it last thought, or 0. */
    public int thoughtAt() {
        return thoughtAt;
    }

    void beginTic(int tic) {
        thoughtAt = tic;
    }

    public Optional<MindNode> commander() {
        return Optional.ofNullable(commander);
    }

    /** By its place on the blackboard. */
    public Object remembered(int place) {
        return values[place];
    }

    public NodeStatus status(MindNode node) {
        return STATUSES.get(get(node, Cell.STATUS));
    }

    /** The tic in which the node got its status. */
    public int visitedAt(MindNode node) {
        return get(node, Cell.VISITED);
    }

    /** Whether it is running, or is being visited. */
    public boolean isActive(MindNode node) {
        NodeStatus status = status(node);
        return status == NodeStatus.RUNNING || status == NodeStatus.VISITING;
    }

    /** Whether it is active, or has just succeeded: one that succeeds in every tic, as a step does, is being done all the same. */
    public boolean isDoing(MindNode node) {
        return isActive(node) || (status(node) == NodeStatus.SUCCESS && visitedAt(node) == thoughtAt);
    }

    void mark(MindNode node, NodeStatus status) {
        set(node, Cell.STATUS, status.ordinal());
        set(node, Cell.VISITED, thoughtAt);
    }

    int get(MindNode node, Cell cell) {
        return cells[node.id * CELLS + cell.ordinal()];
    }

    void set(MindNode node, Cell cell, int value) {
        cells[node.id * CELLS + cell.ordinal()] = value;
    }

    /** What the node last noted, or null if that is not of this type. */
    <T> @Nullable T note(MindNode node, Class<T> type) {
        Object note = values[firstNote + node.id];
        return type.isInstance(note) ? type.cast(note) : null;
    }

    void setNote(MindNode node, Object note) {
        values[firstNote + node.id] = note;
    }
}

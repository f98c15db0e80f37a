package org.ticscope.sim.debug.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;

/** A session's branches, and the edits that can be redone. */
final class Tracks {
    /** An edit that was undone, and the track that it was taken from. */
    record Undone(Edit edit, Track track) {}

    private final long budget;
    private final List<Track> all = new ArrayList<>();
    private final Deque<Undone> undone = new ArrayDeque<>();
    private int lastId;

    private Tracks(long budget, int lastId) {
        this.budget = budget;
        this.lastId = lastId;
    }

    Tracks(Game game, long budget, List<BranchPlan> plans) {
        this.budget = budget;
        for (BranchPlan plan : plans) {
            var track = new Track(game, budget, plan.id(), plan.name(), plan.parent(), plan.forkTic());
            track.inputs = plan.inputs();
            all.add(track);
            lastId = Math.max(lastId, plan.id());
        }
    }

    /** The same branches, with nothing to redo, for another session to change. */
    Tracks copy() {
        var copy = new Tracks(budget, lastId);
        all.forEach(track -> copy.all.add(track.copy()));
        return copy;
    }

    List<Branch> snapshots() {
        return all.stream().map(track -> track.snapshot(Keyframes.NONE)).toList();
    }

    long bytes() {
        return all.stream().mapToLong(Track::bytes).sum();
    }

    Track get(int id) {
        return find(id).orElseThrow(() -> new BadInputException("there is no branch " + id));
    }

    /** Gives a track inputs that differ from a tic on: in place, or on a new branch. Returns the track that has them. */
    Track change(Track track, int tic, Inputs inputs, boolean fork) {
        forgetUndone();
        if (!fork) {
            track.rewrite(tic, inputs);
            return track;
        }
        Track child = track.fork(++lastId, tic, inputs);
        all.add(child);
        return child;
    }

    /** Takes back a track's last edit. Returns the track to go on with: its parent, if nothing of its own is left. */
    Track undo(Track track, Edit edit) {
        track.rewrite(edit.tic(), track.inputs.keeping(track.inputs.edits().size() - 1));
        undone.push(new Undone(edit, track));
        Track parent = find(track.parent).orElse(null);
        if (parent == null || edit.tic() != track.forkTic || !parent.inputs.startsWith(track.inputs)) {
            return track;
        }
        all.remove(track);
        return parent;
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    Undone redo() {
        Undone last = undone.pop();
        Track track = last.track();
        if (!all.contains(track)) {
            all.add(track);
        }
        track.rewrite(last.edit().tic(), track.inputs.plus(last.edit()));
        return last;
    }

    void forgetHalts() {
        all.forEach(track -> track.halt = null);
    }

    void forgetUndone() {
        undone.clear();
    }

    /** Removes a track, and returns the one that is nearest to it. */
    Track remove(Track track) {
        if (all.size() == 1) {
            throw new BadInputException("the only branch cannot be deleted");
        }
        forgetUndone();
        all.remove(track);
        return find(track.parent).orElse(all.get(0));
    }

    /** The branches that are not in use share half a budget. */
    void thinAllBut(Track inUse) {
        all.stream()
                .filter(other -> other != inUse)
                .forEach(other -> other.thinTo(budget / 2 / Math.max(1, all.size() - 1)));
    }

    private Optional<Track> find(int id) {
        return all.stream().filter(track -> track.id == id).findFirst();
    }
}

package org.ticscope.sim.debug.history;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/**
 * One opened game with its timeline and a cursor on it: what the window, the command line and lessons all drive.
 *
 * <p>A session belongs to one thread at a time, and so does the world that {@link #world} gives. Other threads work
 * from the immutable things that it hands out: a {@link Frame}, {@link Branch}, {@link Run} or {@link TicRecording}.
 */
public final class Session {
    /** For the keyframes of the branch in use. The other branches share half as much again. */
    private static final long KEYFRAME_BYTES =
            Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 4);
    /** A few milliseconds. */
    private static final int READ_SLICE = 300_000;

    /** An edit that was undone, and the track that it was taken from. */
    private record Undone(Edit edit, Track track) {}

    private final Game game;
    private final long budget;
    private final List<Track> tracks = new ArrayList<>();
    private final Deque<Undone> undone = new ArrayDeque<>();
    private final Playhead playhead;
    private int lastBranchId = 1;
    private @Nullable World scout;

    public Session(Game game) {
        this(game, KEYFRAME_BYTES);
    }

    /** A session whose keyframes are thinned to a budget of one's own. */
    public Session(Game game, long keyframeBytes) {
        this.game = game;
        this.budget = keyframeBytes;
        tracks.add(new Track(game, budget, lastBranchId, "Original", 0, 0));
        playhead = new Playhead(tracks.get(0));
    }

    public Game game() {
        return game;
    }

    public Cursor cursor() {
        return playhead.cursor();
    }
    /** The world at the cursor, to read until the next call on this session. Only an {@link #edit} may change it. */
    public World world() {
        return playhead.world();
    }

    public Run run() {
        return playhead.run();
    }

    public Branch branch() {
        return playhead.branch();
    }

    public List<Branch> branches() {
        return tracks.stream().map(track -> track.snapshot(Keyframes.NONE)).toList();
    }

    /** The last tic of the timeline. Play may go on past it, with idle players. */
    public int end() {
        return track().end();
    }

    /** The halt that the cursor is standing at, if the next tic cannot be finished. */
    public @Nullable Halt halt() {
        Halt halt = track().halt;
        return halt != null && halt.tic() == cursor().ticsDone() + 1 ? halt : null;
    }

    public Badge badge() {
        Cursor cursor = cursor();
        Inputs inputs = track().inputs;
        return Badge.of(
                game,
                world(),
                Stamp.at(cursor, inputs, playhead.recordingIfInside()).earlierEdits());
    }

    /** Publishes the present, at the cost of one copy of the world. */
    public Frame frame() {
        return new Frame(
                cursor().isInside() ? world() : world().copy(),
                cursor(),
                badge(),
                branch(),
                branches(),
                playhead.recordingIfInside(),
                canUndo(),
                canRedo());
    }

    /** The events of a tic of this branch. The latest recording is kept. */
    public TicRecording record(int tic) {
        return playhead.record(tic);
    }

    /** Plays the next tic, or the rest of this one, with the commands that the timeline has. False if play must stop. */
    public boolean advance() {
        int tic = cursor().ticsDone() + 1;
        seek(tic);
        return cursor().tic() == tic;
    }

    /**
     * Plays the next tic with a live command for the viewed player. A command that differs from the timeline's takes
     * over: the recorded ones and any edits after it are dropped, and a future that is lost stays as the old branch.
     */
    public boolean advance(TicCommand live) {
        int tic = cursor().ticsDone() + 1;
        TicCommand[] recorded = run().commandsIn(tic);
        int player = game.options().viewedPlayer();
        if (!live.equals(player < recorded.length ? recorded[player] : TicCommand.IDLE)) {
            Inputs inputs = track().inputs;
            change(tic, inputs.keeping(inputs.editsBefore(tic)).driven(tic, live), tic <= end(), Cursor.after(tic - 1));
        }
        return advance();
    }

    /** Goes to the end of a tic, or as far as a halt allows. Breakpoints are passed by. */
    public void seek(int tic) {
        seek(Cursor.after(Math.max(0, tic)));
    }

    public void seek(Cursor target) {
        playhead.seek(target);
    }

    /** Goes to the start of the tic that the cursor is inside, or else of the one that has just ended. */
    public void stepBack() {
        seek(cursor().tic() - 1);
    }

    /**
     * Makes a change at the cursor and logs it, or refuses with a {@link BadInputException} and changes nothing. Later
     * edits are dropped, since ids can shift, and a future that is lost stays as the old branch.
     */
    public Edit edit(Change change) {
        Inputs inputs = track().inputs;
        Stamp stamp = Stamp.at(cursor(), inputs, playhead.recordingIfInside());
        Edit edit = stamp.rehearse(change, run());
        boolean pristine = track().parent == 0 && inputs.edits().isEmpty();
        boolean losesFuture =
                stamp.earlierEdits() < inputs.edits().size() || cursor().tic() < (pristine ? end() : track().visited);
        change(
                edit.tic(),
                inputs.keeping(stamp.earlierEdits()).plus(edit),
                losesFuture,
                Cursor.after(stamp.moment().ticsDone()));
        seekTo(edit);
        return edit;
    }

    /** Goes to just after an edit of this branch. */
    public void seekTo(Edit edit) {
        int turn = edit.before() == Edit.AFTER_TIC
                ? TicRecording.NONE
                : record(edit.tic()).turnOf(edit.before());
        seek(turn == TicRecording.NONE ? Cursor.after(edit.tic()) : new Cursor(edit.tic(), turn));
    }

    public boolean canUndo() {
        return !track().inputs.edits().isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Takes back this branch's last edit. A branch that the edit began, and that has nothing else of its own, goes too. */
    public void undo() {
        if (!canUndo()) {
            return;
        }
        Track track = track();
        List<Edit> edits = track.inputs.edits();
        Edit edit = edits.get(edits.size() - 1);
        track.rewrite(edit.tic(), track.inputs.keeping(edits.size() - 1));
        undone.push(new Undone(edit, track));
        Track parent = tracks.stream()
                .filter(other -> other.id == track.parent)
                .findFirst()
                .orElse(null);
        boolean redundant = parent != null
                && parent.inputs.takeover() == track.inputs.takeover()
                && track.inputs.editsBefore(track.forkTic + 1) == edits.size() - 1
                && edit.tic() == track.forkTic
                && parent.inputs.edits().size() >= edits.size() - 1
                && parent.inputs.keeping(edits.size() - 1).equals(track.inputs);
        if (redundant) {
            tracks.remove(track);
        }
        moveTo(redundant && parent != null ? parent : track, edit);
    }

    public void redo() {
        Undone last = undone.poll();
        if (last == null) {
            return;
        }
        Track track = last.track();
        if (!tracks.contains(track)) {
            tracks.add(track);
        }
        track.rewrite(last.edit().tic(), track.inputs.plus(last.edit()));
        moveTo(track, last.edit());
    }

    /** Moves to another branch, at the same tic. */
    public void switchTo(int branchId) {
        undone.clear();
        use(trackOf(branchId), 0, Cursor.after(cursor().ticsDone()));
    }

    /**
     * Plays a slice of what has not been played yet, a few milliseconds' worth, for its marks and keyframes. The cursor
     * stays. False once the timeline has been read to its end.
     */
    public boolean readAhead() {
        Track track = track();
        long limit = track.work() + READ_SLICE;
        int end = track.end();
        while (track.reached < end && track.work() < limit) {
            World world = scout != null && scout.tic == track.reached ? scout : track.worldUpTo(end, Keyframes.NONE);
            scout = track.tick(world) ? world : null;
            end = track.halt == null ? end : track.end();
        }
        return track.reached < end;
    }

    /** Roughly the memory that the keyframes of all branches take, counting shared ones twice. */
    public long keyframeBytes() {
        return tracks.stream().mapToLong(Track::bytes).sum();
    }

    private Track track() {
        return playhead.track();
    }

    private Track trackOf(int branchId) {
        return tracks.stream()
                .filter(track -> track.id == branchId)
                .findFirst()
                .orElseThrow(() -> new BadInputException("there is no branch " + branchId));
    }

    private void change(int tic, Inputs inputs, boolean fork, Cursor target) {
        Track track = fork ? track().fork(++lastBranchId, tic, inputs) : track();
        if (fork) {
            tracks.add(track);
        } else {
            track.rewrite(tic, inputs);
        }
        undone.clear();
        use(track, tic, target);
    }

    /** Stays at the same tic when an edit comes or goes. Its steps are no longer the same ones, if the edit is earlier. */
    private void moveTo(Track track, Edit edit) {
        Cursor cursor = cursor();
        use(track, edit.tic(), cursor.tic() < edit.tic() || !cursor.isInside() ? cursor : Cursor.after(cursor.tic()));
    }

    private void use(Track track, int fromTic, Cursor target) {
        if (track != track()) {
            tracks.stream()
                    .filter(other -> other != track)
                    .forEach(other -> other.thinTo(budget / 2 / Math.max(1, tracks.size() - 1)));
        }
        scout = null;
        playhead.retrack(track, fromTic, target);
    }
}

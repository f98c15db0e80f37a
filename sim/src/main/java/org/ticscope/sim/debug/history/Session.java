package org.ticscope.sim.debug.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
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
    /** For the keyframes of the branch in use. */
    private static final long KEYFRAME_BYTES =
            Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 4);

    private final Game game;
    private final Tracks tracks;
    private final Playhead playhead;
    private Notes notes = Notes.NONE;
    private @Nullable Hit hit;
    private @Nullable Observer follower;
    private boolean readsAhead = true;
    private List<Edit> setUp = List.of();

    public Session(Game game) {
        this(game, KEYFRAME_BYTES);
    }

    /** A session whose keyframes are thinned to a budget of one's own. */
    public Session(Game game, long keyframeBytes) {
        this(game, keyframeBytes, List.of(BranchPlan.ORIGINAL), BranchPlan.ORIGINAL.id());
    }

    /** A session whose only branch starts out with these inputs. */
    public Session(Game game, Inputs inputs) {
        this(game, List.of(new BranchPlan(1, BranchPlan.ORIGINAL.name(), 0, 0, inputs)), 1);
    }

    /** A session with these branches, at the start of one of them. */
    public Session(Game game, List<BranchPlan> branches, int branchId) {
        this(game, KEYFRAME_BYTES, branches, branchId);
    }

    private Session(Game game, long keyframeBytes, List<BranchPlan> branches, int branchId) {
        this.game = game;
        this.tracks = new Tracks(game, keyframeBytes, branches);
        this.playhead = new Playhead(tracks.get(branchId));
    }

    private Session(Session original) {
        game = original.game;
        tracks = original.tracks.copy();
        playhead = original.playhead.copyOn(tracks.get(original.track().id));
        notes = original.notes;
        setUp = original.setUp;
        readsAhead = original.readsAhead;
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
        return tracks.snapshots();
    }

    public Notes notes() {
        return notes;
    }

    public void setNotes(Notes changed) {
        notes = changed;
    }

    /** Lets one observer hear each tic that {@link #advance} plays, to save replaying it. Seeks pass it by, and so does the first level's loading. */
    public void follow(@Nullable Observer observer) {
        follower = observer;
    }

    /** The last tic of the timeline. Play may go on past it, with idle players. */
    public int end() {
        return track().end();
    }

    /** The halt that the cursor is standing at, if the next tic cannot be finished. */
    public @Nullable Halt halt() {
        return branch().haltAt(cursor());
    }

    /** The breakpoint that brought the cursor to where it is, if one did. */
    public @Nullable Hit hit() {
        return hit != null && hit.cursor().equals(cursor()) ? hit : null;
    }

    public Badge badge() {
        return Badge.of(game, world(), stamp().earlierEdits());
    }

    /** Publishes the present, at the cost of one copy of the world. */
    public Frame frame() {
        World world = cursor().isInside() ? world() : world().copy();
        return new Frame(
                world,
                cursor(),
                badge(),
                branch(),
                branches(),
                playhead.recordingIfInside(),
                notes,
                hit(),
                canUndo(),
                canRedo());
    }

    /** The events of a tic of this branch. The latest recording is kept. */
    public TicRecording record(int tic) {
        return playhead.record(tic);
    }

    /**
     * Plays the next tic, or the rest of this one, with the commands that the timeline has. False if play must stop:
     * the cursor is then at a breakpoint's very event, or before a tic that halts.
     */
    public boolean advance() {
        Cursor from = cursor();
        int tic = from.ticsDone() + 1;
        List<Breakpoint> breakpoints = notes.enabled();
        hit = null;
        if (playhead.advance(breakpoints, follower)) {
            new Search(run(), breakpoints)
                    .hitsIn(tic).stream()
                            .filter(each -> from.isBefore(each.cursor()))
                            .findFirst()
                            .ifPresent(this::seekTo);
        }
        return hit == null && cursor().tic() == tic;
    }

    /**
     * Plays the next tic with a live command for the viewed player. A command that differs from the timeline's takes
     * over: the recorded ones and any edits after it are dropped, and a future that is lost stays as the old branch.
     * A tic that has begun is finished with the command that it began with.
     */
    public boolean advance(TicCommand live) {
        int tic = cursor().ticsDone() + 1;
        if (!cursor().isInside() && !live.equals(run().viewedCommandIn(tic))) {
            Inputs inputs = track().inputs;
            use(
                    tracks.change(
                            track(),
                            tic,
                            inputs.keeping(inputs.editsBefore(tic)).driven(tic, live),
                            tic <= end()),
                    tic,
                    cursor());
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

    /** Seeks to a tic that may be far beyond what has been played. False, with the cursor where it was, if cancelled. */
    public boolean seek(Cursor target, Progress progress) {
        int from = track().reached;
        while (playhead.readTowards(target.ticsDone())) {
            if (!progress.keepGoing((double) (track().reached - from) / (target.tic() - from))) {
                return false;
            }
        }
        seek(target);
        return true;
    }

    /** Goes to what a {@link Search} of this branch found. */
    public void seekTo(Hit found) {
        seek(found.cursor());
        hit = found;
    }

    /** Goes to just after an edit of this branch. */
    public void seekTo(Edit edit) {
        int turn = edit.before() == Edit.AFTER_TIC
                ? TicRecording.NONE
                : record(edit.tic()).turnOf(edit.before());
        seek(turn == TicRecording.NONE ? Cursor.after(edit.tic()) : new Cursor(edit.tic(), turn));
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
        EditPlace stamp = stamp();
        Edit edit = stamp.rehearse(change, stamp.moment().equals(cursor()) ? world() : run().worldAt(stamp.moment()));
        boolean pristine = track().parent == 0 && inputs.edits().isEmpty();
        boolean losesFuture =
                stamp.earlierEdits() < inputs.edits().size() || cursor().tic() < (pristine ? end() : track().visited);
        Track track = tracks.change(
                track(), edit.tic(), inputs.keeping(stamp.earlierEdits()).plus(edit), losesFuture);
        use(track, edit.tic(), Cursor.after(stamp.moment().ticsDone()));
        seekTo(edit);
        return edit;
    }

    /**
     * Puts a change in place of each of the user's own that it supersedes, or else makes it as early as it can. Later edits
     * and driving are kept, so it suits only a change that moves no ids by itself. The cursor goes to the start.
     */
    public void revise(Change revised, Predicate<Change> superseded) {
        World start = run().worldAt(0);
        String text = revised.describe(start);
        revised.apply(start);
        Inputs inputs = track().inputs;
        List<Edit> edits = new ArrayList<>(inputs.edits());
        int fixed = Math.min(setUp.size(), edits.size());
        List<Edit> own = edits.subList(fixed, edits.size());
        if (own.stream().map(Edit::change).anyMatch(superseded)) {
            own.replaceAll(edit ->
                    superseded.test(edit.change()) ? new Edit(edit.tic(), edit.before(), revised, edit.text()) : edit);
        } else {
            int tic = fixed == 0 ? 0 : edits.get(fixed - 1).tic();
            edits.add(inputs.editsBefore(tic + 1), new Edit(tic, Edit.AFTER_TIC, revised, text));
        }
        use(tracks.change(track(), 0, new Inputs(edits, inputs.takeover()), false), 0, Cursor.START);
    }

    /** A copy of this session as {@link #edit} would leave it. This one stays as it is, and a refusal is thrown. */
    public Session preview(Change change) {
        var copy = new Session(this);
        copy.edit(change);
        return copy;
    }

    /** Goes to a tic of a run with other inputs: on a new branch, or else in place of this branch's. */
    public void switchTo(Inputs inputs, int tic, boolean newBranch) {
        var changed = new Run(game, inputs);
        int parting = run().partsFrom(changed);
        if (parting == Run.NEVER && changed.lastCommandTic() != run().lastCommandTic()) {
            // Idle tics at the end play as no commands do, but they make a demo longer.
            parting = Math.min(changed.lastCommandTic(), run().lastCommandTic()) + 1;
        }
        if (parting == Run.NEVER) {
            seek(tic);
        } else {
            use(tracks.change(track(), parting, inputs, newBranch), parting, Cursor.after(tic));
        }
    }

    /** Lets every branch try its halting tic again, once a cause outside the run has been removed. */
    public void forgetHalts() {
        tracks.forgetHalts();
        use(track(), cursor().ticsDone() + 1, Cursor.after(cursor().ticsDone()));
    }

    /** Puts this branch's first edits out of the reach of {@link #undo}, since they are not the user's own. */
    public void keepAsSetUp(int editCount) {
        setUp = track().inputs.edits().subList(0, editCount);
    }

    boolean canUndo() {
        List<Edit> edits = track().inputs.edits();
        return edits.size() > setUp.size() || !edits.equals(setUp.subList(0, edits.size()));
    }

    boolean canRedo() {
        return tracks.canRedo();
    }

    /** Takes back this branch's last edit. A branch that the edit began, and that has nothing else of its own, goes too. */
    public void undo() {
        if (canUndo()) {
            List<Edit> edits = track().inputs.edits();
            Edit edit = edits.get(edits.size() - 1);
            Track track = tracks.undo(track(), edit);
            notes = notes.rehomed(track().id, track.id);
            stayAcross(edit, track);
        }
    }

    public void redo() {
        if (canRedo()) {
            Tracks.Undone redone = tracks.redo();
            stayAcross(redone.edit(), redone.track());
        }
    }

    /** Moves to another branch, at the same tic. */
    void switchTo(int branchId) {
        switchTo(branchId, Cursor.after(cursor().ticsDone()));
    }

    public void switchTo(int branchId, Cursor target) {
        Track track = tracks.get(branchId);
        if (track == track()) {
            seek(target);
        } else {
            tracks.forgetUndone();
            use(track, 0, target);
        }
    }

    public void renameBranch(int branchId, String name) {
        if (name.isBlank()) {
            throw new BadInputException("a branch needs a name");
        }
        tracks.get(branchId).name = name.strip();
    }

    /** Deletes a branch. Its bookmarks, and the cursor if it is there, move to the branch that it grew from. */
    public void deleteBranch(int branchId) {
        Track heir = tracks.remove(tracks.get(branchId));
        notes = notes.rehomed(branchId, heir.id);
        if (track().id == branchId) {
            switchTo(heir.id);
        }
    }

    /**
     * Plays a slice of what has not been played yet, a few milliseconds' worth, for its marks and keyframes. The cursor
     * stays. False once the timeline has been read to its end.
     */
    public boolean readAhead() {
        return readsAhead && playhead.readTowards(end());
    }

    /** Stops or restarts {@link #readAhead}, which does nothing while it is stopped. */
    public void allowReadingAhead(boolean allowed) {
        readsAhead = allowed;
    }

    public boolean readsAhead() {
        return readsAhead;
    }

    /** Roughly the memory that the keyframes of all branches take, counting shared ones twice. */
    long keyframeBytes() {
        return tracks.bytes();
    }

    private Track track() {
        return playhead.track();
    }

    private EditPlace stamp() {
        return EditPlace.at(cursor(), track().inputs, playhead.recordingIfInside());
    }

    /** Stays at the same tic when an edit comes or goes. Its steps are other ones now, unless the edit is later. */
    private void stayAcross(Edit edit, Track track) {
        Cursor cursor = cursor();
        use(track, edit.tic(), cursor.tic() < edit.tic() ? cursor : Cursor.after(cursor.tic()));
    }

    private void use(Track track, int fromTic, Cursor target) {
        if (track != track()) {
            tracks.thinAllBut(track);
        }
        hit = null;
        playhead.retrack(track, fromTic, target);
    }
}

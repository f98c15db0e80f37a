package org.ticscope.sim.debug.history;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.World;

/** A branch as its session keeps it: its inputs, and the keyframes and marks gathered by playing them once. */
final class Track {
    /*
     * Keyframes are spaced by the work done between them, so that a seek costs about the same wherever it lands. Work
     * is counted, never timed, in units of one idle thinker's turn. Most of the rest follows state changes, which are
     * facts that the mark log hears anyway.
     */
    private static final int WORK_PER_TIC = 100;
    private static final int WORK_PER_FACT = 30;
    /** While keyframes take less than this they lie close, so that a step back in a short run fits in one frame. */
    private static final long CHEAP_BYTES = 12 << 20;

    private static final int CLOSE_WORK = 40_000;
    private static final int USUAL_WORK = 500_000;

    final int id;
    final int parent;
    final int forkTic;
    String name;
    Inputs inputs = Inputs.NONE;
    /** The furthest tic that the cursor has been to. */
    int visited;
    /** The last tic whose marks are known. */
    int reached = -1;

    @Nullable
    Halt halt;

    private final Game game;
    private final long budget;
    private Keyframes keyframes = Keyframes.NONE;
    private MarkLog marks = new MarkLog();
    private List<LevelStart> levels = List.of();
    private long work;
    private long nextKeyframe;
    private int stretch = 1;

    Track(Game game, long budget, int id, String name, int parent, int forkTic) {
        this.game = game;
        this.budget = budget;
        this.id = id;
        this.name = name;
        this.parent = parent;
        this.forkTic = forkTic;
    }

    Track copy() {
        var copy = new Track(game, budget, id, name, parent, forkTic);
        copy.inputs = inputs;
        copy.visited = visited;
        copy.reached = reached;
        copy.halt = halt;
        copy.keyframes = keyframes;
        copy.marks = marks.before(reached + 1);
        copy.levels = levels;
        copy.work = work;
        copy.nextKeyframe = nextKeyframe;
        copy.stretch = stretch;
        return copy;
    }

    /** A branch that shares this one's past before a tic, and has new inputs from there. */
    Track fork(int newId, int tic, Inputs changed) {
        var child = new Track(game, budget, newId, "Branch " + newId, id, tic);
        child.keyframes = keyframes;
        child.levels = levels;
        child.reached = reached;
        child.halt = halt;
        child.stretch = stretch;
        child.nextKeyframe = nextKeyframe - work;
        child.marks = marks.before(tic);
        child.rewrite(tic, changed);
        return child;
    }

    /** Takes inputs that differ from this tic on, and forgets what was learnt by playing the old ones. */
    void rewrite(int tic, Inputs changed) {
        inputs = changed;
        if (halt != null && halt.tic() >= tic) {
            halt = null;
        }
        if (reached >= tic) {
            forgetFrom(tic);
        }
    }

    Run run(Keyframes nearby) {
        return new Run(game, inputs, keyframes, nearby);
    }

    Run run() {
        return run(Keyframes.NONE);
    }

    int end() {
        int end = Math.max(
                visited,
                Math.max(
                        run().lastCommandTic(),
                        inputs.edits().isEmpty()
                                ? 0
                                : inputs.edits().get(inputs.edits().size() - 1).tic()));
        return halt == null ? end : Math.min(end, halt.tic() - 1);
    }

    Branch snapshot(Keyframes nearby) {
        return new Branch(id, name, parent, forkTic, run(nearby), end(), reached, marks.snapshot(), levels, halt);
    }

    /** The work counted so far, for doing a long job in even slices. */
    long work() {
        return work;
    }

    long bytes() {
        return keyframes.bytes();
    }

    /** A world at a tic that has been reached, or else at the last that has. */
    World worldUpTo(int tic, Keyframes nearby) {
        if (reached >= 0) {
            return run(nearby).worldAt(Math.min(tic, reached));
        }
        marks = new MarkLog();
        World world = run().start(fresh -> fresh.probe.listenForMarks(marks));
        world.probe.silence();
        reached = 0;
        enterLevel(world);
        return world;
    }

    /** Plays a world's next tic, and learns from it if it is new. On a halt this is false, and the world is spoilt. */
    boolean tick(World world, @Nullable Observer guest) {
        int tic = world.tic + 1;
        int serial = world.level.serial;
        boolean isNew = tic > reached;
        Observer observer = ObserverPair.of(isNew ? marks : null, guest);
        if (observer != null) {
            observer.attachTo(world, 0);
        }
        try {
            run().tick(world, observer);
        } catch (HaltException stop) {
            halt = new Halt(tic, String.valueOf(stop.getMessage()));
            forgetFrom(tic);
            return false;
        } catch (RuntimeException fault) {
            if (isNew) {
                forgetFrom(tic);
            }
            throw fault;
        } finally {
            world.probe.silence();
        }
        if (isNew) {
            learnFrom(world, serial);
        }
        if (guest != null) {
            guest.endTic(world, tic);
        }
        return true;
    }

    private void learnFrom(World world, int serialBefore) {
        reached = world.tic;
        work += WORK_PER_TIC
                + (world.phase() == Phase.LEVEL ? world.level.thinkers.size() : 0)
                + (long) WORK_PER_FACT * marks.heard();
        if (world.level.serial != serialBefore) {
            enterLevel(world);
        } else if (work >= nextKeyframe) {
            keep(world);
        }
    }

    /** Drops every other keyframe until the rest fit, and spaces later ones to match. */
    void thinTo(long bytes) {
        while (keyframes.count() > 1 && keyframes.bytes() > bytes) {
            keyframes = keyframes.thinned();
            stretch = Math.min(2 * stretch, 1 << 20);
        }
    }

    private void forgetFrom(int tic) {
        keyframes = keyframes.before(tic);
        marks = marks.before(tic);
        levels = levels.stream().filter(level -> level.tic() < tic).toList();
        reached = tic - 1;
    }

    private void enterLevel(World world) {
        levels = Stream.concat(levels.stream(), Stream.of(new LevelStart(world.tic, world.level.map.name)))
                .toList();
        keep(world);
    }

    private void keep(World world) {
        keyframes = keyframes.endingWith(world);
        thinTo(budget);
        // On a crowded level, the play between two keyframes has to outweigh copying one and collecting garbage round
        // it.
        long size = Keyframes.bytesOf(world);
        nextKeyframe = work
                + stretch
                        * (keyframes.bytes() < CHEAP_BYTES
                                ? Math.max(CLOSE_WORK, size / 3)
                                : Math.max(USUAL_WORK, 2 * size));
    }
}

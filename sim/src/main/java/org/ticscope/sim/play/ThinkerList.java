package org.ticscope.sim.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.probe.Fact;

/** The thinkers of a level, in the order of their turns. Those marked as removed are listed until they are unlinked. */
public final class ThinkerList implements Iterable<Thinker> {
    /** Doom's own play never looks a thinker up by its id, so the index is made only for a world that keeps being asked. */
    private static final int WALKS_BEFORE_INDEX = 16;

    private transient volatile @Nullable Map<Integer, Thinker> index;
    private transient int walks;
    private @Nullable Thinker first;
    private @Nullable Thinker last;
    private int size;
    private int lastMobjId;
    private int lastSectorThinkerId;

    ThinkerList() {}

    ThinkerList(ThinkerList original, Twins twins) {
        lastMobjId = original.lastMobjId;
        lastSectorThinkerId = original.lastSectorThinkerId;
        for (Thinker thinker = original.first; thinker != null; thinker = thinker.next) {
            add(twins.of(thinker));
        }
    }

    Twins newTwins() {
        return new Twins(lastSectorThinkerId, lastMobjId, size);
    }

    int nextMobjId() {
        return ++lastMobjId;
    }

    public int nextSectorThinkerId() {
        return --lastSectorThinkerId;
    }

    /** The id of the latest mobj. */
    public int lastMobjId() {
        return lastMobjId;
    }

    public int size() {
        return size;
    }

    /** P_AddThinker: a newcomer joins at the tail, so it gets a turn in the tic of its birth. */
    public void add(Thinker thinker) {
        if (last == null) {
            first = thinker;
        } else {
            last.next = thinker;
        }
        last = thinker;
        size++;
        Map<Integer, Thinker> byId = index;
        if (byId != null) {
            byId.put(thinker.id, thinker);
        }
    }

    /** P_RunThinkers. */
    void run(World world, @Nullable Interruption interruption) {
        Mobjs mobjs = world.mobjs;
        boolean quiet = interruption == null && mobjs.turnsAreQuiet();
        Thinker previous = null;
        for (Thinker thinker = first; thinker != null; thinker = thinker.next) {
            if (interruption != null) {
                interruption.before(world, thinker.id);
            }
            if (thinker.removed) {
                unlink(previous, thinker);
                world.probe.note(Fact.UNLINKED, thinker.id);
                continue;
            }
            if (quiet && thinker instanceof Mobj mobj) {
                mobjs.takeQuietTurn(mobj);
            } else {
                thinker.think(world);
            }
            previous = thinker;
        }
    }

    private void unlink(@Nullable Thinker previous, Thinker thinker) {
        if (previous == null) {
            first = thinker.next;
        } else {
            previous.next = thinker.next;
        }
        if (last == thinker) {
            last = previous;
        }
        size--;
        Map<Integer, Thinker> byId = index;
        if (byId != null) {
            byId.remove(thinker.id);
        }
    }

    /** The listed thinker with this id. */
    public @Nullable Thinker find(int id) {
        Map<Integer, Thinker> byId = index;
        if (byId == null && ++walks > WALKS_BEFORE_INDEX) {
            byId = new HashMap<>();
            for (Thinker thinker : this) {
                byId.put(thinker.id, thinker);
            }
            index = byId;
        }
        return byId == null ? walkTo(id) : byId.get(id);
    }

    private @Nullable Thinker walkTo(int id) {
        Thinker thinker = first;
        while (thinker != null && thinker.id != id) {
            thinker = thinker.next;
        }
        return thinker;
    }

    /** The mobjs that have not been removed, in list order. */
    public List<Mobj> mobjs() {
        List<Mobj> mobjs = new ArrayList<>(size);
        for (Thinker thinker = first; thinker != null; thinker = thinker.next) {
            if (!thinker.removed && thinker instanceof Mobj mobj) {
                mobjs.add(mobj);
            }
        }
        return mobjs;
    }

    /** How many mobjs that have not been removed pass a test. */
    public int count(Predicate<Mobj> test) {
        int count = 0;
        for (Thinker thinker = first; thinker != null; thinker = thinker.next) {
            if (!thinker.removed && thinker instanceof Mobj mobj && test.test(mobj)) {
                count++;
            }
        }
        return count;
    }

    @Override
    public Iterator<Thinker> iterator() {
        return new Iterator<>() {
            private @Nullable Thinker coming = first;

            @Override
            public boolean hasNext() {
                return coming != null;
            }

            @Override
            public Thinker next() {
                Thinker thinker = coming;
                if (thinker == null) {
                    throw new NoSuchElementException();
                }
                coming = thinker.next;
                return thinker;
            }
        };
    }
}

package org.ticscope.sim.play;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pairs each thinker of a world with its twin in a copy, so that references can be carried across. */
public final class Twins {
    private final @Nullable Thinker[] byId;
    private final int lowestId;
    private final List<Mobj> unmended;

    Twins(int lowestId, int highestId, int listed) {
        this.unmended = new ArrayList<>(listed);
        this.lowestId = lowestId;
        this.byId = new Thinker[highestId - lowestId + 1];
    }

    /** The twin, made on first asking. So a removed mobj is copied exactly when something still points at it. */
    @SuppressWarnings("unchecked") // A twin is a clone, so it has its original's class.
    <T extends Thinker> T of(T original) {
        Thinker twin = byId[original.id - lowestId];
        if (twin == null) {
            twin = original.twin();
            twin.next = null;
            byId[original.id - lowestId] = twin;
            if (twin instanceof Mobj mobj) {
                unmended.add(mobj);
            }
        }
        return (T) twin;
    }

    public <T extends Thinker> @Nullable T ofNullable(@Nullable T original) {
        return original == null ? null : of(original);
    }

    /** Points every twin's references at twins. A list stands in for recursion, since chains can be long. */
    void mendReferences() {
        while (!unmended.isEmpty()) {
            Mobj twin = unmended.remove(unmended.size() - 1);
            twin.target = ofNullable(twin.target);
            twin.tracer = ofNullable(twin.tracer);
            twin.nextInCell = ofNullable(twin.nextInCell);
            twin.previousInCell = ofNullable(twin.previousInCell);
        }
    }
}

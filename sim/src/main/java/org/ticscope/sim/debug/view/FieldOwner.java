package org.ticscope.sim.debug.view;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Whatever has fields: a subject on the map, or a row of the type table or the state table. */
public sealed interface FieldOwner permits Subject, FieldOwner.TypeRow, FieldOwner.StateRow {
    int number();

    boolean existsIn(World world);

    default @Nullable Mobj mobjIn(World world) {
        return null;
    }

    /** What all mobjs of one type share. */
    record TypeRow(MobjType type) implements FieldOwner {
        /** As DeHackEd counts them. */
        @Override
        public int number() {
            return type.dehackedNumber();
        }

        @Override
        public boolean existsIn(World world) {
            return true;
        }

        @Override
        public String toString() {
            return type.title();
        }
    }

    /** One state, which every mobj that enters it shares. */
    record StateRow(int number) implements FieldOwner {
        @Override
        public boolean existsIn(World world) {
            return number >= 0 && number < world.tables.stateCount();
        }

        @Override
        public String toString() {
            return "state " + number;
        }
    }
}

package org.ticscope.sim.debug.words;

import java.util.List;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The values that mean something only in a world: a {@link Subject}, a {@link Position} or a direction. */
public final class WorldValues {
    /** In the order of Doom's numbers for them. */
    public static final List<String> DIRECTIONS = TypedName.DIRECTIONS;

    private WorldValues() {}

    /** Degrees, from a number or a compass direction. */
    public static double degrees(Object value) {
        int direction = value instanceof String name ? DIRECTIONS.indexOf(name) : -1;
        return direction >= 0 ? direction * 45 : Values.number(value);
    }

    public static Mobj mobj(Object value, World world) {
        Mobj mobj = value instanceof Subject subject ? subject.mobjIn(world) : null;
        if (mobj == null) {
            throw Values.expected("a thing that is in the world", value);
        }
        return mobj;
    }

    public static Position spot(Object value, World world) {
        return value instanceof Position spot ? spot : Position.of(mobj(value, world));
    }

    /** Any value, for people. */
    public static String show(Object value, World world) {
        if (value instanceof Subject subject) {
            Mobj mobj = subject.mobjIn(world);
            return mobj != null && mobj.isPlayer() ? "the player" : subject.title(world);
        }
        return Values.plain(value);
    }

    static Object thinker(int id) {
        return id == 0 ? Nothing.NONE : Subject.thinker(id);
    }

    static Object direction(int number) {
        return number >= 0 && number < 8 ? DIRECTIONS.get(number) : Nothing.NONE;
    }
}

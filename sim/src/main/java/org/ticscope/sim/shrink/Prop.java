package org.ticscope.sim.shrink;

import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;

/**
 * A thing on a reproduction's map.
 *
 * @param why what it is there for, as the end of a sentence
 */
record Prop(MapThing thing, String why) {
    static final int PLAYER_START = 1;
    private static final int ON_ANY_SKILL = MapThing.ON_EASY | MapThing.ON_MEDIUM | MapThing.ON_HARD;

    /** Things stand at whole units, and face one of eight ways. */
    static Prop at(Spot place, int facing, int editorNumber, boolean ambush, String why) {
        int eighth = (facing + Angle.DEG_45 / 2) >>> 29;
        return new Prop(
                new MapThing(
                        Fixed.whole(place.x() + Fixed.ONE / 2),
                        Fixed.whole(place.y() + Fixed.ONE / 2),
                        45 * eighth,
                        editorNumber,
                        ON_ANY_SKILL | (ambush ? MapThing.AMBUSH : 0)),
                why);
    }

    Spot place() {
        return new Spot(Fixed.of(thing.x()), Fixed.of(thing.y()));
    }
}

package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.text.TextPlace;

/** A thing as its line describes it, before it has a place. */
final class ThingSpec {
    private static final int ALL_SKILLS = MapThing.ON_EASY | MapThing.ON_MEDIUM | MapThing.ON_HARD;

    final MobjType type;
    final TextPlace where;
    /** What is done to its mobj once the level has started. */
    final List<ThingSetUp> setUps = new ArrayList<>();

    int facing;
    boolean ambush;
    ScenePoint offset = ScenePoint.ZERO;

    ThingSpec(MobjType type, TextPlace where) {
        this.type = type;
        this.where = where;
    }

    /** Reads the next option if it is one for things. */
    boolean readOption(LineWords words, SetUp setUp) {
        if (words.accept("facing")) {
            double degrees = words.degrees();
            if (degrees % 45 != 0) {
                throw words.error("a Doom map can only face a thing at a multiple of 45 degrees");
            }
            facing = Math.floorMod((int) degrees, 360);
        } else if (words.accept("ambush")) {
            ambush = true;
        } else if (words.accept("offset")) {
            offset = words.point();
        } else {
            ThingSetUp option = setUp.readThingOption(words);
            if (option == null) {
                return false;
            }
            setUps.add(option);
        }
        return true;
    }

    MapThing toMapThing(ScenePoint at, Tables tables) {
        int editorNumber = type == MobjType.PLAYER ? 1 : tables.info(type).editorNumber();
        if (editorNumber <= 0 || editorNumber > Short.MAX_VALUE) {
            throw where.mistake("a map cannot place '" + type.title() + "', which has no editor number");
        }
        return new MapThing(at.x(), at.y(), facing, editorNumber, ALL_SKILLS | (ambush ? MapThing.AMBUSH : 0));
    }
}

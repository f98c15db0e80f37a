package org.ticscope.sim.extension.ailist;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.Door;
import org.ticscope.sim.play.sectors.DoorKind;

/** The door commands. A door is any sector with the tag; it stays as a list leaves it. */
final class TaggedDoors {
    private TaggedDoors() {}

    /** Opens or closes from any distance, turning a moving door round. False if no door had to move. */
    static boolean operate(World world, int tag, boolean open) {
        DoorKind kind = open ? DoorKind.OPEN : DoorKind.CLOSE;
        boolean moved = false;
        for (Sector sector : tagged(world, tag)) {
            if (sector.mover instanceof Door door) {
                door.kind = kind;
                door.direction = open ? Door.UP : Door.DOWN;
                moved = true;
            } else if (sector.mover == null && stateOf(sector) != (open ? Codes.OPEN : Codes.CLOSED)) {
                kind.startIn(world, sector);
                moved = true;
            }
        }
        return moved;
    }

    /** Asks the first door with the tag. With none, the answer is no. */
    static boolean isInState(World world, int tag, int mask) {
        int state = tagged(world, tag).stream()
                .mapToInt(TaggedDoors::stateOf)
                .findFirst()
                .orElse(0);
        return world.probe.test(ListTopic.DOOR, (state & mask) != 0, tag, state, mask);
    }

    private static int stateOf(Sector sector) {
        if (sector.mover instanceof Door door && (door.direction == Door.UP || door.direction == Door.DOWN)) {
            return door.direction == Door.UP ? Codes.OPENING : Codes.CLOSING;
        }
        return sector.ceiling > sector.floor ? Codes.OPEN : Codes.CLOSED;
    }

    /** Tag 0 is every untagged sector, which no list can mean. */
    private static List<Sector> tagged(World world, int tag) {
        return Stream.of(world.level.sectors)
                .filter(sector -> tag != 0 && sector.tag == tag)
                .toList();
    }
}

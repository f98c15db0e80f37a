package org.ticscope.sim.debug.edit;

import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;

/** Sets off a special line as if the viewed player had, from wherever they are and whatever keys they hold. */
public record TriggerLine(int line) implements Change {
    @Override
    public void apply(World world) {
        Line found = world.level.map.lines[Targets.checkRange("the line", line, 0, world.level.map.lines.length - 1)];
        LineSpecial special = LineSpecial.of(world.level.specialOf(found));
        if (special == null) {
            throw new BadInputException("line " + line + " has no special to set off");
        }
        special.effect().apply(world, found, world.viewedPlayer().body(), false);
    }

    @Override
    public String describe(World world) {
        return "Set off line " + line;
    }
}

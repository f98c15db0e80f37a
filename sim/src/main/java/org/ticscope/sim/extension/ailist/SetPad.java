package org.ticscope.sim.extension.ailist;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Targets;
import org.ticscope.sim.extension.ailist.code.Codes;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Puts a pad at a place given in fixed point, or takes it away. */
public record SetPad(int pad, boolean present, int x, int y) implements Change {
    @Override
    public void apply(World world) {
        if (pad < 0 || pad >= Codes.PRESET_PAD) {
            throw new BadInputException("a pad's number runs from 0 to " + (Codes.PRESET_PAD - 1));
        }
        AiLists lists = AiLists.of(world);
        lists.setStage(lists.stage().withPad(pad, present ? new Spot(x, y) : null));
    }

    @Override
    public String describe(World world) {
        return present ? "Put pad " + pad + " at " + Targets.place(x, y) : "Remove pad " + pad;
    }
}

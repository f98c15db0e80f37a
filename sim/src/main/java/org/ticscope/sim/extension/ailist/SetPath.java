package org.ticscope.sim.extension.ailist;

import java.util.List;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Sets the pads of a patrol path. With none, it removes the path. */
public record SetPath(int path, List<Integer> pads) implements Change {
    private static final int LAST_PATH = 255;

    @Override
    public void apply(World world) {
        if (path < 0 || path > LAST_PATH) {
            throw new BadInputException("a path's number runs from 0 to " + LAST_PATH);
        }
        ListStage stage = AiLists.in(world).stage();
        for (Integer pad : pads) {
            if (pad == null || !stage.pads().containsKey(pad)) {
                throw new BadInputException("there is no pad " + pad);
            }
        }
        AiLists.of(world).setStage(stage.withPath(path, pads));
    }

    @Override
    public String describe(World world) {
        return pads.isEmpty() ? "Remove path " + path : "Lay path " + path + " through pads " + pads;
    }
}

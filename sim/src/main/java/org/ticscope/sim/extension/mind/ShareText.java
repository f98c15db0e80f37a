package org.ticscope.sim.extension.mind;

import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.extension.mind.tactics.Blackboards;
import org.ticscope.sim.play.World;

/** Writes a text that every squad reads on its blackboard, unless it has something of its own under that key. */
public record ShareText(String key, String text) implements Change {
    @Override
    public void apply(World world) {
        Minds minds = Minds.of(world);
        minds.shared.put(
                Blackboards.class,
                Blackboards.in(minds)
                        .with(Blackboards.EVERY_SQUAD, key, new Blackboards.Posting(text, 0, world.level.time)));
    }

    @Override
    public String describe(World world) {
        return "Tell every squad “" + key + "”: " + text;
    }
}

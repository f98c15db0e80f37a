package org.ticscope.sim.debug.edit;

import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/** Deals damage that comes from nobody, as a crusher's does. Unlike setting health, it can kill. */
public record HurtMobj(int mobj, int damage) implements Change {
    @Override
    public void apply(World world) {
        world.damage.deal(
                Targets.mobj(world, mobj), null, null, Targets.checkRange("the damage", damage, 1, Integer.MAX_VALUE));
    }

    @Override
    public String describe(World world) {
        return "Deal " + damage + " damage to " + Subject.mobj(mobj).title(world);
    }
}

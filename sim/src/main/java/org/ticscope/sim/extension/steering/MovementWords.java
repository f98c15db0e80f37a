package org.ticscope.sim.extension.steering;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.scenario.LineWords;
import org.ticscope.sim.scenario.ScenarioWords;
import org.ticscope.sim.scenario.ThingSetUp;

/** A scenario's "movement" option. */
final class MovementWords implements ScenarioWords {
    private boolean used;

    @Override
    public @Nullable ThingSetUp readThingOption(LineWords words) {
        if (!words.accept("movement")) {
            return null;
        }
        Mode mode = words.read("a movement", Mode::named);
        used |= mode != Mode.DOOM;
        return (world, mobj, cast) -> Movement.of(world).set(mobj, mode);
    }

    @Override
    public boolean isUsed() {
        return used;
    }
}

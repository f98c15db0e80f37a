package org.ticscope.sim.extension.flags;

import java.util.List;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.scenario.ScenarioWords;

/** Heretic's and Hexen's actor flags. */
public final class FlagsPlugin implements Plugin {
    @Override
    public List<Part> parts() {
        return List.of(
                new ChangeKind("set-mobj-flag", SetMobjFlag.class),
                new ChangeKind("set-type-flag", SetTypeFlag.class),
                new EventFamily("flag-", FlagTopic.class),
                new EventFamily("flag-", RavenFlag.class),
                new ScenarioWords.Maker(FlagWords::new));
    }
}

package org.ticscope.sim.extension.fixes;

import java.util.List;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.plugin.Plugin;

/** The fixes for Doom's bugs. */
public final class FixesPlugin implements Plugin {
    @Override
    public List<Part> parts() {
        return List.of(new ChangeKind("set-fix", SetFix.class));
    }
}

package org.ticscope.sim.debug.edit;

import java.util.Map;

/** The kinds of change that switch the fixes for Doom's bugs, and that stage the bugs. */
final class FixChanges {
    static final Map<String, Class<? extends Change>> KINDS =
            Map.of("set-fix", SetFix.class, "hurt", HurtMobj.class, "trigger-line", TriggerLine.class);

    private FixChanges() {}
}

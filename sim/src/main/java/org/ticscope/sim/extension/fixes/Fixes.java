package org.ticscope.sim.extension.fixes;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.ticscope.sim.play.Extension;

/** The fixes that are on in one world. Play asks about each at the place where its bug arises. */
final class Fixes implements Extension {
    private final Map<Bug, Fix> on = new EnumMap<>(Bug.class);

    void set(Fix fix, boolean wanted) {
        if (wanted) {
            on.put(fix.bug(), fix);
        } else {
            on.remove(fix.bug());
        }
    }

    @Override
    public boolean fixes(Bug bug) {
        return on.containsKey(bug);
    }

    @Override
    public Extension copy() {
        var copy = new Fixes();
        copy.on.putAll(on);
        return copy;
    }

    @Override
    public String reason() {
        return on.isEmpty()
                ? ""
                : on.values().stream().map(Fix::bugName).collect(Collectors.joining(", ", "Fixed: ", ""));
    }
}

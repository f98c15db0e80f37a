package org.ticscope.sim.extension.fixes;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.sim.play.Extension;

/** The fixes that are on in one world. Play asks about each at the place where its bug arises. */
final class Fixes implements Extension {
    private final Set<Bug> on = EnumSet.noneOf(Bug.class);

    void set(Bug bug, boolean wanted) {
        if (wanted) {
            on.add(bug);
        } else {
            on.remove(bug);
        }
    }

    @Override
    public boolean fixes(Bug bug) {
        return on.contains(bug);
    }

    @Override
    public Extension copy() {
        var copy = new Fixes();
        copy.on.addAll(on);
        return copy;
    }

    @Override
    public String reason() {
        return on.isEmpty()
                ? ""
                : on.stream().map(bug -> Fix.of(bug).bugName()).collect(Collectors.joining(", ", "Fixed: ", ""));
    }
}

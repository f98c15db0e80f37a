package org.ticscope.sim.extension.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.LineWords;
import org.ticscope.sim.scenario.ScenarioWords;
import org.ticscope.sim.scenario.Source;
import org.ticscope.sim.scenario.ThingSetUp;
import org.ticscope.sim.text.Token;

/** A scenario's "flag": a statement for every thing of a kind, and an option for one. */
final class FlagWords implements ScenarioWords {
    private final List<Map.Entry<MobjType, RavenFlag>> typeFlags = new ArrayList<>();
    private boolean used;

    @Override
    public boolean readStatement(LineWords words, Source source) {
        if (!words.accept("flag")) {
            return false;
        }
        MobjType type = words.type();
        do {
            typeFlags.add(Map.entry(type, readFlag(words)));
        } while (words.hasNext());
        return true;
    }

    @Override
    public @Nullable ThingSetUp readThingOption(LineWords words) {
        if (!words.accept("flag")) {
            return null;
        }
        RavenFlag flag = readFlag(words);
        return (world, mobj, cast) -> RavenFlags.of(world).set(world, mobj, flag, true);
    }

    private RavenFlag readFlag(LineWords words) {
        String name = words.next("a Heretic or Hexen flag");
        RavenFlag flag = RavenFlag.named(name)
                .orElseThrow(() -> words.error("'" + Token.shortened(name) + "' is not a Heretic or Hexen flag"));
        if (!flag.acts()) {
            throw words.error(flag.sourceName() + " has no effect here, so it cannot be switched on");
        }
        used = true;
        return flag;
    }

    @Override
    public boolean isUsed() {
        return used;
    }

    @Override
    public void setUp(World world) {
        typeFlags.forEach(entry -> {
            RavenFlags flags = RavenFlags.of(world);
            flags.set(entry.getKey(), entry.getValue(), true);
            world.level.thinkers.mobjs().stream()
                    .filter(mobj -> mobj.type == entry.getKey())
                    .forEach(mobj -> flags.set(world, mobj, entry.getValue(), true));
        });
    }
}

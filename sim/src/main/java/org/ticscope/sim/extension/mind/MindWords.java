package org.ticscope.sim.extension.mind;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.LineWords;
import org.ticscope.sim.scenario.ScenarioWords;
import org.ticscope.sim.scenario.SceneNames;
import org.ticscope.sim.scenario.Source;
import org.ticscope.sim.scenario.ThingSetUp;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;

/** A scenario's {@code mind} blocks, and the option that gives one to a thing. */
final class MindWords implements ScenarioWords {
    private final Map<String, Design> designs = new LinkedHashMap<>();
    private final Map<String, TextPlace> wanted = new LinkedHashMap<>();

    @Override
    public boolean readStatement(LineWords words, Source source) {
        if (!words.accept("mind")) {
            return false;
        }
        String name = nameIn(words);
        TextPlace opening = words.where();
        var mind = new MindSource(name, source.blockText(opening, "end"));
        if (designs.put(name, mind.designBelow(opening)) != null) {
            throw opening.mistake("there is already a mind called " + name);
        }
        return true;
    }

    private static String nameIn(LineWords words) {
        return MindSource.fullName(words.next("a mind's name"));
    }

    @Override
    public @Nullable ThingSetUp readThingOption(LineWords words) {
        if (!words.accept("mind")) {
            return null;
        }
        String name = nameIn(words);
        TextPlace where = words.where();
        wanted.putIfAbsent(name, where);
        return (world, mobj, cast) -> where.attempt(() -> {
            Minds.of(world).give(world, mobj, name);
            return mobj;
        });
    }

    @Override
    public void check(SceneNames cast) {
        wanted.forEach((name, where) -> {
            if (!designs.containsKey(name)) {
                throw where.mistake("there is no 'mind' block called " + Token.quoted(name)
                        + Spelling.hint(name, designs.keySet()));
            }
        });
    }

    @Override
    public boolean isUsed() {
        return !designs.isEmpty();
    }

    @Override
    public void setUp(World world) {
        designs.values().forEach(design -> Minds.of(world).define(design));
    }
}

package org.ticscope.sim.extension.mind;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.ticscope.sim.debug.edit.BrainTexts;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.TextPlace;

/** Minds, as lessons see them. */
final class MindTexts implements BrainTexts {
    @Override
    public String fullName(String name) {
        return MindSource.fullName(name);
    }

    @Override
    public Map<String, String> textsIn(World world) {
        Map<String, String> texts = new LinkedHashMap<>();
        Minds.in(world)
                .designs()
                .forEach((name, design) -> texts.put(name, design.source().text()));
        return texts;
    }

    @Override
    public Change writing(String name, String text, World world) {
        Design old = Minds.in(world).designs().get(name);
        return new SetMind(
                old == null ? new MindSource(name, text) : old.source().withText(text));
    }

    @Override
    public Change writingBelow(TextPlace opening, String name, String text) {
        var source = new MindSource(name, text);
        source.designBelow(opening);
        return new SetMind(source);
    }

    @Override
    public Optional<String> nameWrittenBy(Change change) {
        return change instanceof SetMind set ? Optional.of(set.source().name()) : Optional.empty();
    }
}

package org.ticscope.sim.extension.mind;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKind;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.scenario.ScenarioWords;

/** What all minds share. Each form is a plug-in of its own. */
public final class MindsPlugin implements Plugin, BrainFile {
    @Override
    public List<Part> parts() {
        return Stream.<Part>concat(
                        MindFunctions.all().stream(),
                        Stream.of(
                                new ChangeKind("set-mind", SetMind.class).allowedAs("mind", "write the mind"),
                                new ChangeKind("give-mind", GiveMind.class),
                                new ChangeKind("give-kind-mind", GiveKindMind.class),
                                new ChangeKind("share-text", ShareText.class),
                                new EventFamily("mind-", MindTopic.class),
                                new ScenarioWords.Maker(MindWords::new),
                                new MindTexts(),
                                this))
                .toList();
    }

    @Override
    public List<String> endings() {
        return Plugins.parts(MindForm.class).stream().map(MindForm::ending).toList();
    }

    @Override
    public List<Change> giving(Path file, Takers takers, World world) {
        MindSource source = MindSource.read(file);
        source.design().allow();
        return giving(source, takers);
    }

    @Override
    public List<Path> filesOf(Path file) {
        return MindSource.read(file).files();
    }

    @Override
    public Change takingBack(int mobj) {
        return new GiveMind(mobj, "");
    }

    public static List<Change> giving(MindSource source, Takers takers) {
        MobjType kind = takers.kind();
        Stream<Change> gifts = kind != null
                ? Stream.of(new GiveKindMind(kind, source.name()))
                : takers.mobjs().stream().map(mobj -> new GiveMind(mobj, source.name()));
        return Stream.concat(Stream.of(new SetMind(source)), gifts).toList();
    }
}

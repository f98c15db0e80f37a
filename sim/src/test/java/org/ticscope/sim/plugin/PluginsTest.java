package org.ticscope.sim.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.scenario.Scenario;

class PluginsTest {
    private record Stray() implements Change {
        @Override
        public void apply(World world) {
            world.randomIndex = 1;
        }

        @Override
        public String describe(World world) {
            return "Stray";
        }
    }

    @Test
    void aKindThatNoPluginListsIsNotSavedOverAGoodFile(@TempDir Path folder) {
        var session = new Session(GameLoader.open(Scenario.sketch("@..z")));
        Path file = folder.resolve("work.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
        session.edit(new Stray());
        assertThatThrownBy(() -> InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file))
                .hasMessageContaining("no plug-in lists the kind " + Stray.class.getName());
        assertThat(InvestigationFile.open(file).run().inputs().edits()).isEmpty();
    }

    @Test
    void everyFamilyOfEventsHasItsWordingBesideIt() {
        assertThat(Plugins.parts(EventFamily.class))
                .isNotEmpty()
                .allMatch(family -> family.type().getResource(family.type().getSimpleName() + ".wording") != null);
    }

    @Test
    void exactlyTheNotableTopicsReachTheTimeline() {
        assertThat(Plugins.parts(Mark.Notable.class).stream().map(Mark.Notable::topic))
                .containsExactlyInAnyOrderElementsOf(Plugins.parts(EventFamily.class).stream()
                        .<Topic>flatMap(family -> Stream.of(family.type().getEnumConstants()))
                        .filter(Topic::isMark)
                        .toList());
    }
}

package org.ticscope.app.features.mindview;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.app.shell.workbench.Opened;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.mind.file.OnMindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;

class MindPanelTest extends WindowTest {
    private static final int FOE = 2;

    @TempDir
    Path folder;

    private MindPicture picture() {
        return fromFx(() -> MindPicture.of(bench.frame(), bench.view()));
    }

    private MindNode at(int line) {
        return picture()
                .mind()
                .file()
                .nodes()
                .filter(node -> node.line() == line)
                .findFirst()
                .orElseThrow();
    }

    private void clickLine(int line) {
        var pane = (ZoomPane) shell.control("mind-picture").orElseThrow();
        Box box = picture().inRoom(pane.getWidth()).places().get(at(line));
        clickOn(fromFx(() -> pane.localToScreen(pane.pixelOf(box.left() + 30, box.bottom() + 10))));
        settle();
    }

    @Test
    void aWideMindPutsItsBlackboardAboveItsNodesWhichStillTakeClicks() throws IOException {
        String test = "if health > 1 and health > 2 and health > 3 and health > 4 and health > 5\n";
        Path file =
                Files.writeString(folder.resolve("foe.mind"), "remember shots = 0\n" + test + " " + test + "  " + test);
        open(Opened.of(GameLoader.open(Scenario.sketch("@..z", "z = zombieman")), List.of("z=" + file)), 1366, 768);
        act(() -> bench.showPanel("mind"));
        var pane = (ZoomPane) shell.control("mind-picture").orElseThrow();
        assertThat(picture().inRoom(pane.getWidth()).picture().width())
                .isLessThan(picture().picture().width());

        clickLine(2);
        assertThat(bench.frame().notes().breakpoints())
                .singleElement()
                .satisfies(
                        set -> assertThat(((OnMindNode) set.trigger()).line()).isEqualTo(2));
    }

    @Test
    void aTreesBugIsFoundByBreakingAtANodeAndSteppingBack() throws IOException {
        Path file = Files.writeString(folder.resolve("foe.mind"), """
                define hurt = health > 10
                reactive selector
                  while tic > 5 and hurt
                    stop
                  wait forever
                """);
        open(Opened.of(GameLoader.open(Scenario.sketch("@..z", "z = zombieman")), List.of("z=" + file)), 1366, 768);
        act(() -> {
            bench.select(Subject.mobj(FOE));
            bench.showPanel("decision");
            bench.showPanel("mind");
        });
        clickLine(4);
        act(bench::play);
        waitUntil(() -> bench.frame().hit() != null);
        assertThat(bench.frame().cursor().tic()).isEqualTo(6);
        assertThat(picture().mind().current()).isEqualTo(at(4).head().id());
        assertThat(picture().mind().state().status(at(3))).isEqualTo(NodeStatus.VISITING);

        command("step-back");
        assertThat(TicStory.of(bench.frame().run(), 6)
                        .step(bench.frame().cursor().step())
                        .text())
                .isEqualTo("Health, 20, is more than 10.");
        assertThat(picture().mind().current()).isEqualTo(at(3).head().id());
        assertThat(picture().mind().state().status(at(4))).isEqualTo(NodeStatus.UNVISITED);

        clickLine(4);
        assertThat(bench.frame().notes().breakpoints()).isEmpty();
    }
}

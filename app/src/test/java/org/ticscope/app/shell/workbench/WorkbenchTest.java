package org.ticscope.app.shell.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;

class WorkbenchTest {
    @TempDir
    Path folder;

    private TestBench test;
    private Workbench bench;

    @BeforeEach
    void start() {
        test = new TestBench(Scenario.sketch("@....z", "z = zombieman facing west"), folder);
        bench = test.bench;
    }

    @AfterEach
    void stop() {
        test.close();
    }

    @Test
    void playsUntilPausedAndTakesEditsMeanwhile() {
        bench.play();
        test.runUntil(() -> bench.world().tic >= 2);
        bench.edit(new SetField(Subject.mobj(2), "health", 500));
        test.runUntil(() -> bench.world().level.mobj(2).health == 500);
        assertThat(bench.playingProperty().get()).isTrue();
        bench.pause();
        test.settle();
        int tic = bench.world().tic;
        bench.stepTic();
        test.settle();
        assertThat(bench.world().tic).isEqualTo(tic + 1);
    }

    @Test
    void anOfferGoesWithTheRunThatItIsAbout() {
        bench.notices().post(Notices.Level.INFO, "It was last set here.", Command.of("Back", bench::pause));
        bench.notices().info("Saved.");
        bench.open(WorldSpec.ofScenario("race"));
        test.settle();
        assertThat(bench.notices().shown()).extracting(Notices.Message::text).containsExactly("Saved.");
    }

    @Test
    void aFailedOpenLeavesTheWorkUntouched() {
        bench.edit(new SetField(Subject.mobj(2), "health", 5));
        bench.open(WorldSpec.ofScenario(folder.resolve("absent.scenario").toString()));
        test.settle();
        assertThat(bench.world().level.mobj(2).health).isEqualTo(5);
        assertThat(bench.notices().shown())
                .singleElement()
                .extracting(Notices.Message::text)
                .asString()
                .contains("absent.scenario");
    }

    @Test
    void aGuardCanHoldAnOpenBack() {
        Game before = bench.game();
        List<Runnable> asked = new ArrayList<>();
        bench.beforeLeaving(asked::add);
        bench.open(WorldSpec.EMPTY);
        test.settle();
        assertThat(bench.game()).isSameAs(before);
        asked.get(0).run();
        test.settle();
        assertThat(bench.game()).isNotSameAs(before);
    }

    @Test
    void aCancelledJobGivesNoResult() {
        List<String> results = new ArrayList<>();
        bench.startJob(
                        "Counting",
                        job -> {
                            while (job.proceed(0.5)) {
                                Thread.onSpinWait();
                            }
                            return "late";
                        },
                        results::add)
                .cancel();
        test.settle();
        assertThat(results).isEmpty();
    }

    @Test
    void aQueryAnswersOnlyTheLatestOfThoseWaiting() {
        List<Integer> answers = new ArrayList<>();
        var query = new Query<Integer>(bench, answers::add);
        List.of(1, 2, 3).forEach(number -> query.ask(session -> number));
        test.runUntil(() -> answers.contains(3));
        assertThat(answers).containsExactly(1, 3);
    }

    @Test
    void panelsOpenComeForwardAndClose() {
        PanelLayout panels = bench.panels();
        panels.add(new PanelSpec("decision", "Decision", Dock.BOTTOM, true, () -> null));
        panels.add(new PanelSpec("graph", "Graph", Dock.BOTTOM, false, () -> null));
        assertThat(panels.openIn(View.DEFAULT, Dock.BOTTOM))
                .extracting(PanelSpec::name)
                .containsExactly("decision");
        View opened = panels.showing(View.DEFAULT, "graph");
        assertThat(panels.frontOf(opened, Dock.BOTTOM).orElseThrow().name()).isEqualTo("graph");
        assertThat(panels.offering(opened, "decision")).isEqualTo(opened);
        assertThat(panels.frontOf(panels.hiding(opened, "graph"), Dock.BOTTOM)
                        .orElseThrow()
                        .name())
                .isEqualTo("decision");
    }
}

package org.ticscope.sim.debug.ghost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ticscope.sim.debug.ghost.GhostRuns.builtIn;
import static org.ticscope.sim.debug.ghost.GhostRuns.demo;
import static org.ticscope.sim.debug.ghost.GhostRuns.fixed;
import static org.ticscope.sim.debug.ghost.GhostRuns.scan;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.Freedoom;
import org.ticscope.sim.debug.history.Badge;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.fixes.Comparison;
import org.ticscope.sim.extension.fixes.Fix;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

/** The numbers for the recorded demos are those of Chocolate Doom's traces. */
class FindingsTest {
    private static Finding only(Run run, Finding.Kind kind) {
        List<Finding> found = scan(run).ofKind(kind);
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ghost-vile-1", "ghost-vile-2"})
    void aCrushedCorpseIsRaisedAsAGhost(String name) {
        Finding ghost = only(demo(name, "tough.deh"), Finding.Kind.GHOST_MONSTER);
        assertThat(List.of(ghost.tic(), ghost.mobj())).containsExactly(606, 1);
        assertThat(ghost.facts()).isEqualTo(Map.of("crushedAt", 370, "raisedBy", 4, "sector", 2));
    }

    @ParameterizedTest
    @CsvSource({
        "intercepts-05,129",
        "intercepts-06,135",
        "intercepts-07,147",
        "intercepts-08,148",
        "intercepts-09,148",
        "intercepts-10,149",
        "intercepts-11,160",
        "stalled-shot,149"
    })
    void eachOverflowHasItsCount(String name, int entries) {
        assertThat(only(demo("ghost-" + name), Finding.Kind.INTERCEPTS_OVERFLOW).facts())
                .containsEntry("entries", entries)
                .containsEntry("allGhosts", entries >= 148)
                .containsEntry("stalled", name.startsWith("stalled"));
    }

    @Test
    void aFullArrayIsNoOverflow() {
        assertThat(scan(demo("ghost-intercepts-04")).found()).isEmpty();
    }

    @Test
    void aRespawnMakesNoGhost() {
        for (Run run : List.of(demo("ghost-respawn-control", "tough.deh"), builtIn("nightmare-control"))) {
            Findings findings = scan(run);
            assertThat(findings.ofKind(Finding.Kind.GHOST_MONSTER)).isEmpty();
            assertThat(findings.cleared().get(0).chain())
                    .extracting(Link::kind)
                    .containsExactly(Link.Kind.KILLED, Link.Kind.CRUSHED, Link.Kind.RESPAWNED);
        }
    }

    @ParameterizedTest
    @CsvSource({"ghost-by-crusher,crusher", "ghost-by-door,door"})
    void eachLinkOfAChainIsTheEventThatItTellsOf(String name, String mover) {
        Run run = builtIn(name);
        List<Link> chain = only(run, Finding.Kind.GHOST_MONSTER).chain();
        assertThat(chain.subList(0, 3))
                .extracting(link -> run.record(link.at().tic()).topic(link.at().step()))
                .containsExactly(Fact.KILLED, Fact.CRUSHED_TO_GIBS, Fact.RAISED);
        assertThat(chain.get(0).working()).contains("56 ÷ 4 = 14");
        assertThat(chain.get(1).title()).contains(mover);
        assertThat(chain).extracting(Link::kind).contains(Link.Kind.PASSED_WALL, Link.Kind.MISSED);
    }

    @Test
    void onlyTracesAndHighMissilesCannotHurtAGhost() {
        Run run = builtIn("ghost-by-crusher");
        Finding ghost = only(run, Finding.Kind.GHOST_MONSTER);
        List<AttackOutcome> trials = AttackOutcome.on(run.worldAt(ghost.at()), ghost.mobj());
        assertThat(trials).allMatch(trial -> trial.control() > 0);
        assertThat(trials)
                .filteredOn(trial -> trial.damage() > 0)
                .extracting(AttackOutcome::attack)
                .containsExactly(Attack.LOW_MISSILE, Attack.SPLASH, Attack.MONSTER_MELEE);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 129, 147, 148})
    void theLongShotCollectsAsManyAsItIsAskedTo(int entries) {
        Run run = GhostRuns.of(Scenarios.builtIn("long-shot").with(Map.of("entries", "" + entries)));
        assertThat(scan(run).found())
                .extracting(finding -> finding.facts().get("entries"))
                .isEqualTo(entries > 128 ? List.of(entries) : List.of());
        assertThat(run.worldAt(run.lastCommandTic()).level.grid.width == 0).isEqualTo(entries == 148);
    }

    @Test
    void theMemoryIsWrittenEntryByEntry() {
        Run run = builtIn("stalled-walk");
        Finding finding = only(run, Finding.Kind.INTERCEPTS_OVERFLOW);
        List<Overrun.Entry> entries = finding.overrun().entries();
        assertThat(entries.get(147).writes())
                .extracting(write -> write.variable() + " " + write.before() + " " + write.after())
                .containsExactly("bmapwidth 7 0");
        assertThat(run.worldAt(entries.get(146).at()).level.grid.width).isEqualTo(7);
        assertThat(run.worldAt(entries.get(147).at()).level.grid.width).isZero();
        assertThat(finding.overrun().doneBy(entries.get(146).at())).isEqualTo(147);
        assertThat(finding.chain())
                .extracting(Link::kind)
                .contains(Link.Kind.STALLED, Link.Kind.UNHINDERED, Link.Kind.PASSED_WALL);
    }

    @Test
    void aSpecialLineOverrunIsFoundAndItsFixEndsIt() {
        Run run = demo("overflow-spechit", "immortal.deh");
        Finding first = scan(run).ofKind(Finding.Kind.SPECIAL_LINE_OVERRUN).get(0);
        assertThat(first.tic()).isEqualTo(99);
        assertThat(first.overrun().entries())
                .hasSize(11)
                .last()
                .extracting(entry -> entry.writes().get(0).variable())
                .isEqualTo("tmbbox[left]");
        assertThat(scan(fixed(run, Fix.SPECIAL_LINE_OVERRUN)).ofKind(Finding.Kind.SPECIAL_LINE_OVERRUN))
                .isEmpty();
    }

    @Test
    void aShotMissesAThingInTheNextCellUnlessThatIsFixed() {
        Scenario scene = Scenario.sketch(
                "......\n......\n......",
                "thing player at 32 112",
                "thing barrel at 300 121",
                "script wait 20, fire, wait 5");
        Run run = GhostRuns.of(scene);
        assertThat(only(run, Finding.Kind.NEIGHBOUR_CELL_MISS).mobj()).isEqualTo(2);
        assertThat(scene.mobj(run.worldAt(26), "barrel").health).isEqualTo(20);
        Run mended = fixed(run, Fix.NEIGHBOUR_CELL_MISS);
        assertThat(scene.mobj(mended.worldAt(26), "barrel").health).isLessThan(20);
        assertThat(scan(mended).found()).isEmpty();
    }

    @Test
    void aShortRejectBlindsUnlessThatIsFixed() {
        WorldSpec spec = Freedoom.phase2()
                .withFiles(List.of(GhostRuns.file("quirks.wad")))
                .withPatches(List.of(GhostRuns.file("tough.deh")));
        Run run = new Run(
                GameLoader.open(
                        spec.withDemo(GhostRuns.file("quirk-empty-reject.lmp").toString())),
                Inputs.NONE);
        assertThat(only(run, Finding.Kind.SHORT_REJECT).chain())
                .extracting(Link::kind)
                .containsOnly(Link.Kind.BLINDED);
        var memory = (Overread) only(run, Finding.Kind.SHORT_REJECT).memory();
        assertThat(memory.words()).extracting(Overread.Word::value).endsWith(0, 50, 0x1d4a11);
        assertThat(memory.reads())
                .isNotEmpty()
                .allMatch(read -> (memory.wordOf(read).value() >>> read.bit() % 32 & 1) == 1);
        assertThat(scan(fixed(run, Fix.SHORT_REJECT)).ofKind(Finding.Kind.SHORT_REJECT))
                .isEmpty();
    }

    @Test
    void theTwoWorldsPartAtTheBug() {
        Run run = builtIn("long-shot");
        Finding overflow = only(run, Finding.Kind.INTERCEPTS_OVERFLOW);
        var comparison = Comparison.of(run, overflow);
        Cursor parting = comparison
                .firstDifference(run.lastCommandTic(), Progress.NONE)
                .orElseThrow()
                .here();
        assertThat(run.record(parting.tic()).topic(parting.step())).isEqualTo(Fact.MEMORY_OVERWRITTEN);
        assertThat(comparison.twin().worldAt(200).level.grid.width).isPositive();
        assertThat(new Session(run.game(), fixed(run, Fix.GHOST_MONSTERS).inputs())
                        .badge()
                        .kind())
                .isEqualTo(Badge.Kind.EXTENDED);
    }

    @Test
    void withItsFixACrushedCorpseComesBackWhole() {
        Findings findings = scan(fixed(builtIn("ghost-by-door"), Fix.GHOST_MONSTERS));
        assertThat(findings.ofKind(Finding.Kind.GHOST_MONSTER)).isEmpty();
        assertThat(findings.cleared()).isNotEmpty();
    }
}

package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.Disassembler;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class ControlFlowTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a loop's body first runs a tic later      | dprint a; beginloop 1; dprint b; endloop 1 | a b b
            endlist repeats from the last yield       | dprint a; yield; dprint b; dprint c | a b c b c
            goto_next takes the next of two labels    | label 1; dprint a; goto_next 1; dprint x; label 1; dprint b; beginloop 2; endloop 2 | a b
            goto_first takes the first of two labels  | dprint a; label 1; dprint b; yield; label 1; dprint c; goto_first 1 | a b c b c b
            a missing label restarts in the same run  | dprint a; yield; goto_next 9; dprint x | a a a
            a switch goes on in the same run          | dprint a; set_ailist self 0402; endlist; list 0402; dprint b; yield; dprint c | a b c c
            a switch with no yield is lost            | dprint a; set_ailist self 0402; endlist; list 0402; dprint b | a b a b a b
            return goes to offset 0, and keeps its id | dprint a; yield; set_returnlist self 0402; return; endlist; list 0402; dprint b; yield; return | a b b
            return with no list ends the run unsaved  | yield; dprint a; return; dprint x | a a
            an unknown list ends the run unsaved      | dprint a; set_ailist self 0777; dprint x | a a a
            an id above the table skips one byte      | bytes 0xFF; dprint a; beginloop 1; endloop 1 | a
            """)
    void runsForThreeTics(String rule, String source, String log) {
        assertThat(Scene.of(source).play(3).log()).isEqualTo(log);
    }

    @Test
    void aHitEntersTheShotListAtTheNextRunAndForgetsThePlace() {
        Scene scene = Scene.of(
                        "set_shotlist 0402; beginloop 1; endloop 1; endlist; list 0402; dprint ouch; beginloop 1; endloop 1")
                .play(2);
        scene.hurt("z", 1);
        assertThat(scene.log()).isEmpty();
        assertThat(scene.play(5).log()).isEqualTo("ouch");
        assertThat(scene.chr("z").saved().list()).isEqualTo(0x402);
    }

    @Test
    void aListCanBeGivenToAnotherCharacterOrTakenFromIt() {
        var scene = new Scene(
                "@.z.o",
                "set_ailist 7 0402; yield; set_ailist 7 0777; endlist; list 0402; dprint barrel",
                "o = barrel chr 7");
        assertThat(scene.play(4).log()).isEqualTo("barrel");
        assertThat(scene.chr("o").saved()).isNull();
    }

    @Test
    void aForgottenYieldStopsOneCharacterAndNamesItsLoop() {
        Scenario scenario = Scenarios.builtIn("soft-lock");
        World world = scenario.play(scenario.start(), 200);
        AiLists lists = AiLists.in(world);
        AiList list = lists.script().find(0x402);
        assertThat(lists.character(scenario.mobj(world, "careless").id).lockedLoop())
                .map(place -> Disassembler.line(list, list.at(place.offset())))
                .containsExactlyInAnyOrder("label wait", "if_timer_gt 60 charge", "goto_first wait");
        assertThat(lists.character(scenario.mobj(world, "careful").id).saved().list())
                .isEqualTo(0xC);
        assertThat(lists.reason()).contains("1 soft-locked");
    }

    @Test
    void aLoopOfSearchesIsStoppedAfterAFew() {
        Scene scene = Scene.of("label 1; dprint again; try_run_to_target 2; label 2; goto_first 1")
                .play(3);
        assertThat(scene.lists().messages()).hasSize(20);
        assertThat(scene.chr("z").lockedLoop()).hasSize(5);
    }

    @Test
    void aCutsceneWaitsToBeAskedAndHoldsBackgroundListsButNotEnvironmentLists() {
        Scene scene = Scene.of(
                "endlist; list 0C00; dprint cut; yield; dprint over; endlist; list 1000; dprint back; endlist; list 1400; dprint env");
        assertThat(scene.play(1).log()).isEqualTo("back env");
        scene.lists().startCutscene(0xC00);
        assertThat(scene.play(3).log()).isEqualTo("back env cut env over back env back env");
    }

    @Test
    void onlyAChangedListStartsAgain() {
        Scene scene = Scene.of("dprint a; beginloop 1; endloop 1").play(2);
        String source = scene.lists().script().source();
        scene.lists().setScript(Assembler.assemble("t", "# a comment\n" + source));
        assertThat(scene.play(2).log()).isEqualTo("a");
        scene.lists().setScript(Assembler.assemble("t", source.replace("dprint a", "dprint b")));
        assertThat(scene.play(2).log()).isEqualTo("a b");
    }

    @Test
    void aScenarioReportsAListsErrorAtItsOwnLine() {
        assertThatThrownBy(() -> Scene.of("yield; fly")).hasMessageStartingWith("sketch:9:1: unknown command 'fly'");
        assertThatThrownBy(() -> new Scene("@.z", "yield", "z = imp list 0999"))
                .hasMessageContaining("there is no list 0999");
    }
}

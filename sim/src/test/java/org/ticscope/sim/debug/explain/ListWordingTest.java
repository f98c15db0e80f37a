package org.ticscope.sim.debug.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Message;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.ailist.code.Slot;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

class ListWordingTest {
    private static List<String> told(Scenario scenario, int firstTic, int lastTic) {
        var session = new Session(GameLoader.open(scenario));
        session.seek(lastTic);
        return IntStream.rangeClosed(firstTic, lastTic)
                .mapToObj(tic -> TicStory.of(session.run(), tic))
                .flatMap(story -> IntStream.range(0, story.events().size())
                        .mapToObj(step -> story.step(step).text()))
                .distinct()
                .toList();
    }

    @Test
    void aGuardsCommandsReadWithTheirLinesAndReasons() {
        List<String> told = told(Scenarios.builtIn("guard-squad"), 174, 176);
        assertThat(told)
                .contains(
                        "Line 10, if_hears_target investigate: a noise from the player has arrived since its last run, so jumps to line 13.")
                .contains("Sets off.")
                .anyMatch(text -> text.startsWith("A* finds a route"));
    }

    @Test
    void everyCommandHasASentenceWithNoGaps() {
        String lists = Stream.of(ListCommand.values())
                .filter(command -> command.id() > ListCommand.RETURN.id())
                .map(command -> command.word()
                        + command.slots().stream()
                                .map(slot -> slot == Slot.CHR ? " self" : " 1")
                                .collect(Collectors.joining())
                        + "\nlabel 1\nyield\n")
                .collect(Collectors.joining());
        List<String> told = told(
                Scenario.sketch(
                        "......\n@...zA\n.d.c..",
                        "z = imp facing west list 0401",
                        "d = demon awake movement arrive",
                        "c = cacodemon awake movement astar",
                        "A = name post",
                        "pad 1 post",
                        "path 1 1",
                        "lists\nlist 0401\n" + lists + "return\nendlist\nlist 1000\nif_los_to_target 1\nendlist\nend"),
                1,
                70);
        assertThat(told).noneMatch(text -> text.contains("…") || text.contains("{") || text.contains("|"));
        assertThat(Stream.of(ListCommand.values()).filter(command -> command.id() > ListCommand.RETURN.id()))
                .allMatch(command ->
                        told.stream().anyMatch(text -> text.matches("Line \\d+, " + command.word() + "[ :].*")));
    }

    @Test
    void aCommandIsQuotedAsTypedAndAMessageInItsOwnWords() {
        List<String> told = told(
                Scenario.sketch(
                        "@...z",
                        "z = imp list 0401",
                        "lists\nlist 0401\ndprint \"on duty\"  # a remark\nbeginloop watch\nendloop watch\nendlist\nend"),
                1,
                2);
        assertThat(told)
                .contains("Writes “on duty”.")
                .anyMatch(text -> text.contains(", dprint \"on duty\": "))
                .anyMatch(text -> text.contains(", endloop watch (goto_first): "))
                .noneMatch(text -> text.contains("remark"));
    }

    @Test
    void aMessageIsStampedWithTheTicThatTellsOfIt() {
        var session = new Session(GameLoader.open(Scenario.sketch(
                "@...z", "z = imp list 0401", "lists\nlist 0401\ndprint hello\nbeginloop 1\nendloop 1\nendlist\nend")));
        session.seek(3);
        assertThat(AiLists.in(session.run().worldAt(3)).messages())
                .extracting(Message::tic)
                .containsExactly(1);
    }
}

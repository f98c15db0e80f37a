package org.ticscope.app.features.lists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.OnListCommand;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListChecker;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.extension.path.PathTopic;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.wad.TicCommand;

class ListModelsTest {
    private static ListScript script(String body) {
        return Assembler.read("list 0401\n" + body.replace(';', '\n') + "\nendlist");
    }

    @Test
    void aListingPutsBytesAndProblemsAtTheirLines() {
        ListScript script = script("beginloop 3;;goto_next 9");
        LineNotes listing = LineNotes.of(script);
        assertThat(listing.bytes()).isEqualTo(Map.of(2, "00 02 03 00 03", 4, "00 00 09", 5, "00 04"));
        assertThat(ListChecker.check(script)).extracting(Problem::line).containsOnly(4);
    }

    @Test
    void aBreakpointFollowsItsCommandThroughAnEdit() {
        Notes notes = Notes.NONE
                .plus(new Breakpoint(new OnListCommand(0x401, 4), null, "second yield", true))
                .plus(new Breakpoint(new OnListCommand(0x401, 2), null, "stop", true));
        Notes after = ListBreakpoints.carriedOver(
                notes, script("yield;stop_chr;yield"), script("label 1;yield;call_rng;yield"));
        assertThat(after.breakpoints()).map(Breakpoint::trigger).containsExactly(new OnListCommand(0x401, 7));
    }

    @Test
    void steppingKeepsToOneCharacterAndGoesBackTheSameWay() {
        var session = new Session(GameLoader.open(Scenarios.builtIn("soft-lock")));
        List<Cursor> stops = new ArrayList<>();
        List<Integer> offsets = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Stepping.step(session, 3, true);
            stops.add(session.cursor());
            offsets.add(Stepping.counter(
                            session.frame(), AiLists.in(session.world()).character(3))
                    .place()
                    .offset());
        }
        assertThat(offsets).containsExactly(0, 3, 5, 8, 0, 3);
        for (int i = 4; i >= 0; i--) {
            Stepping.step(session, 3, false);
            assertThat(session.cursor()).isEqualTo(stops.get(i));
        }
        assertThat(Stepping.step(session, 3, false)).isFalse();
    }

    @Test
    void aSearchThatReallyRanIsDrawnAsFarAsTheCursor() {
        var session = new Session(GameLoader.open(Scenario.sketch("@.#z\n....", "z = demon awake movement astar")));
        TicRecording recording = IntStream.range(1, 9)
                .mapToObj(session::record)
                .filter(each -> each.find(0, step -> each.topic(step) == PathTopic.SEARCH) >= 0)
                .findFirst()
                .orElseThrow();
        int[] closings = IntStream.range(0, recording.size())
                .filter(step -> recording.topic(step) == PathTopic.NODE_CLOSED)
                .toArray();
        session.seek(new Cursor(recording.tic(), closings[2]));
        assertThat(StageOverlay.realSearch(session.frame()).closedCount()).isEqualTo(3);
    }

    @Test
    void aRaceIsRunAgainOnceThePlayerHasBeenDriven() {
        var session = new Session(GameLoader.open(Scenario.sketch("@........d")));
        var race = new RaceOverlay();
        List<Race.Lane> standing = race.lanes(session.run(), 20, 2, done -> {});
        for (int tic = 0; tic < 20; tic++) {
            session.advance(new TicCommand(25, 0, 0, 0));
        }
        List<Race.Lane> driven = race.lanes(session.run(), 20, 2, done -> {});
        assertThat(driven.get(0).tics()).isLessThan(standing.get(0).tics());
        session.advance(new TicCommand(25, 0, 0, 0));
        assertThat(race.lanes(session.run(), 20, 2, done -> {})).isEqualTo(driven);
    }
}

package org.ticscope.sim.debug.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnCrossing;
import org.ticscope.sim.debug.breakpoint.OnEvent;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.map.Line;

class PlacesInARunTest {
    private final Session session = new Session(
            Scenes.of("@.|....#...t.......", "| = trigger 97 46", "t = landing 46", "script walk 50, wait 100"));

    private Optional<Cursor> first(Trigger trigger) {
        return new Search(session.run(), List.of(Breakpoint.on(trigger, session.world())))
                .next(Cursor.START, 100, Progress.NONE)
                .map(Hit::cursor);
    }

    @Test
    void aLineIsCrossedJustBeforeItTeleports() {
        int line = Arrays.stream(session.world().level.map.lines)
                .filter(each -> each.tag == 46)
                .findFirst()
                .orElseThrow()
                .number;
        Cursor teleport = first(new OnEvent(1, OnEvent.What.TELEPORTS)).orElseThrow();
        assertThat(Stream.of(new OnCrossing(1, line), new OnCrossing(Trigger.ANY, Line.NONE))
                        .map(this::first))
                .allMatch(hit -> hit.orElseThrow().tic() == teleport.tic()
                        && hit.orElseThrow().isBefore(teleport));
        assertThat(first(new OnCrossing(2, line))).isEmpty();
        assertThat(first(new OnCrossing(1, line == 0 ? 1 : 0))).isEmpty();
    }

    @Test
    void aLevelTimeIsFoundOrTheSessionStays() {
        String map = session.world().level.map.name;
        new LevelTime(map, 70).seekIn(session, Progress.NONE);
        assertThat(LevelTime.of(session.world())).hasToString(map + " 0:02");
        assertThatThrownBy(() -> LevelTime.parse("map26 0:30").orElseThrow().seekIn(session, Progress.NONE))
                .hasMessage("This run does not come to MAP26.");
        assertThat(session.cursor()).isEqualTo(Cursor.after(70));
        assertThat(LevelTime.parse("map7 1:02.40")).contains(new LevelTime("MAP07", 2184));
    }
}

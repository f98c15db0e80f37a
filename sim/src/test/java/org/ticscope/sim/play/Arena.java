package org.ticscope.sim.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

/** A scenario in play, with the events that it has reported. */
public final class Arena {

    public final World world;
    public final List<Event> events = new ArrayList<>();
    private final Scenario scenario;

    public Arena(String drawing, String... statements) {
        this(GameVersion.DOOM_1_9, drawing, statements);
    }

    public Arena(GameVersion version, String drawing, String... statements) {
        scenario = Scenario.sketch(drawing, statements);
        Content content = scenario.content();
        world = scenario.start(
                new Content(content.edition(), version, content.tables(), content.maps()),
                scenario.options(),
                started -> {});
        world.probe.listen(event -> events.add(event.keep()));
    }

    public Mobj mobj(String name) {
        return scenario.mobj(world, name);
    }

    public Mobj player() {
        return world.players[0].body();
    }

    public Arena play(int tics) {
        for (int i = 0; i < tics; i++) {
            world.tick(world.tic < scenario.inputs().size() ? scenario.inputs().get(world.tic) : TicCommand.IDLE);
        }
        return this;
    }

    public List<Event> about(Topic topic) {
        return events.stream()
                .filter(event -> event.topic() == topic && event.kind() != EventKind.ENTER)
                .toList();
    }

    /** The sector in the middle of a cell, counted from the south-west. */
    public Sector sectorAt(int column, int row) {
        return world.level.sectorAt(Fixed.of(64 * column + 32), Fixed.of(64 * row + 32));
    }

    public Line lineOfType(int special) {
        return Arrays.stream(world.level.map.lines)
                .filter(line -> line.initialSpecial == special)
                .findFirst()
                .orElseThrow();
    }
}

package org.ticscope.sim.extension.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.scenario.Scenario;

class DeadEndTest {
    private static final String ROOM = "###....e\n@.G....d\n###....f";

    private static Route search(World world, MapGraphs atlas, Mobj mobj) {
        return new PathSearch(world.level, world.probe, atlas, mobj, Spot.of(world.players[0].mobj)).run();
    }

    private static List<Topic> listenTo(World world) {
        List<Topic> topics = new ArrayList<>();
        world.probe.listen(event -> topics.add(event.topic()));
        return topics;
    }

    private static Arena room(String gate) {
        return new Arena(ROOM, "G = " + gate, "e = demon", "f = lost-soul");
    }

    @Test
    void anotherMonsterGetsTheSameRouteFromFewerNodes() {
        Arena arena = room("door blue");
        var atlas = new MapGraphs();
        search(arena.world, atlas, arena.mobj("e"));
        List<Topic> flood = listenTo(arena.world);
        Route fresh = search(arena.world, new MapGraphs(), arena.mobj("d"));
        List<Topic> recalled = listenTo(arena.world);
        assertThat(search(arena.world, atlas, arena.mobj("d"))).isEqualTo(fresh);
        assertThat(recalled).contains(PathTopic.KNOWN_DEAD_END).hasSizeLessThan(flood.size() * 2 / 3);
    }

    @Test
    void aDoorThatOpensIsFoundAtOnce() {
        Arena arena = room("door blue");
        var atlas = new MapGraphs();
        assertThat(search(arena.world, atlas, arena.mobj("d")).complete()).isFalse();
        arena.sectorAt(2, 1).ceiling = Fixed.of(128);
        assertThat(search(arena.world, atlas, arena.mobj("d")).complete()).isTrue();
    }

    @Test
    void soIsTheGapThatABarrelLeaves() {
        Arena arena = room("barrel");
        var atlas = new MapGraphs();
        assertThat(search(arena.world, atlas, arena.mobj("d")).complete()).isFalse();
        arena.world.mobjs.remove(arena.mobj("G"));
        assertThat(search(arena.world, atlas, arena.mobj("d")).complete()).isTrue();
    }

    @Test
    void whatACopyLearnsStaysInTheCopy() {
        Arena arena = room("door blue");
        var atlas = new MapGraphs();
        search(arena.world, atlas.copy(), arena.mobj("d"));
        List<Topic> topics = listenTo(arena.world);
        search(arena.world, atlas, arena.mobj("d"));
        assertThat(topics).doesNotContain(PathTopic.KNOWN_DEAD_END);
    }

    @Test
    void rememberingNeverChangesARouteHoweverTheFloorsMove() {
        var random = new Random(1);
        var arena = new Arena("@..1...2...i\n...1.o.2....\n...3...4..f.\n...3.d.4....", "f = imp");
        List<Topic> topics = listenTo(arena.world);
        var atlas = new MapGraphs();
        for (int round = 0; round < 150; round++) {
            arena.sectorAt(random.nextBoolean() ? 3 : 7, random.nextInt(4)).floor =
                    Fixed.of(random.nextInt(4) == 0 ? 0 : 48);
            Mobj mobj = arena.mobj(List.of("i", "f", "d").get(random.nextInt(3)));
            assertThat(search(arena.world, atlas, mobj)).isEqualTo(search(arena.world, new MapGraphs(), mobj));
        }
        assertThat(topics).contains(PathTopic.KNOWN_DEAD_END);
    }

    @Test
    void seekingBackGivesTheSameEventsAsPlayingStraightThrough() {
        Scenario scenario = Scenario.sketch(
                ROOM,
                "G = door blue",
                "d = demon awake movement astar",
                "e = demon list combat",
                "f = demon awake movement astar");
        World straight = scenario.start();
        scenario.play(straight, 1);
        List<Topic> topics = listenTo(straight);
        scenario.play(straight, 119);
        straight.probe.silence();
        var session = new Session(GameLoader.open(scenario));
        session.seek(400);
        int events = 0;
        for (int tic = 120; tic > 1; tic--) {
            events += session.record(tic).size();
        }
        session.seek(120);
        assertThat(topics).contains(PathTopic.KNOWN_DEAD_END).hasSize(events);
        assertThat(Fingerprint.of(session.world())).isEqualTo(Fingerprint.of(straight));
    }
}

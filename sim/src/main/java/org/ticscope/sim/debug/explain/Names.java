package org.ticscope.sim.debug.explain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;

/** What to call the thinkers of one tic. The recording has the last word, since it knows those that come and go. */
final class Names {
    private final Map<Integer, MobjType> types = new HashMap<>();
    private final Map<Integer, Integer> players = new HashMap<>();
    private final Map<Integer, SectorThinker> sectorThinkers = new HashMap<>();
    private final Map<Integer, Integer> sectors = new HashMap<>();
    private final Map<Integer, String> given = new HashMap<>();
    private final boolean alone;

    Names(TicRecording events, List<World> worlds) {
        World world = worlds.get(worlds.size() - 1);
        alone = Arrays.stream(world.players).filter(player -> player.inGame).count() == 1;
        worlds.forEach(each -> each.level.thinkers.forEach(thinker -> learn(thinker, each)));
        for (int step = 0; step < events.size(); step++) {
            Topic topic = events.topic(step);
            if (events.kind(step) == EventKind.LEAVE) {
                continue;
            }
            if (topic == Routine.MOBJ_TURN || topic == Fact.SPAWNED || topic == Rule.TAKES_ITEM) {
                types.put(events.subject(step), MobjType.ALL.get(events.operand(step, "type")));
            } else if (topic == Routine.PLAYER_TURN) {
                players.put(events.subject(step), events.operand(step, "player"));
            } else if (topic == Routine.SECTOR_TURN || topic == Fact.SECTOR_THINKER_STARTED) {
                sectors.put(events.subject(step), events.operand(step, "sector"));
            }
        }
        for (Player player : world.players) {
            if (player.inGame && player.mobj != null && !players.containsValue(player.number)) {
                players.put(player.mobj.id, player.number);
            }
        }
    }

    private void learn(Thinker thinker, World world) {
        if (thinker instanceof Mobj mobj) {
            types.put(mobj.id, mobj.type);
            Subject.givenName(mobj, world).ifPresent(name -> given.put(mobj.id, name));
        } else if (thinker instanceof SectorThinker machine) {
            sectorThinkers.put(machine.id, machine);
        }
    }

    /** Such as "imp 12", "the player" or "the door in sector 3". */
    String thinker(int id) {
        if (id < 0) {
            SectorThinker machine = sectorThinkers.get(id);
            Integer sector = machine == null ? sectors.get(id) : Integer.valueOf(machine.sector);
            return "the " + (machine == null ? "thinker" : English.inSentence(machine.title()))
                    + (sector == null ? "" : " in sector " + sector);
        }
        Integer player = players.get(id);
        MobjType type = types.get(id);
        if (player != null) {
            return player(player);
        }
        if (given.containsKey(id)) {
            return given.get(id);
        }
        if (type == null) {
            return id == 0 ? "nobody" : "mobj " + id;
        }
        return (type == MobjType.PLAYER ? "player's body" : English.inSentence(type.title())) + " " + id;
    }

    String player(int number) {
        return alone ? "the player" : "player " + (number + 1);
    }

    Optional<String> routineOf(int sectorThinker) {
        return Optional.ofNullable(sectorThinkers.get(sectorThinker)).map(SectorThinker::doomName);
    }
}

package org.ticscope.sim.extension.mind.tactics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Who is in which squad, as things stood when it was first asked in a tic. Members are living mobjs' ids, in order. */
public record Squads(int time, Map<String, List<Integer>> members) {
    private static final Squads UNKNOWN = new Squads(-1, Map.of());

    private record Joined(String name) {}

    private static final Joined NOT_JOINED = new Joined("");

    public static String nameOf(Seat seat) {
        Joined joined = seat.slots.get(Joined.class, NOT_JOINED);
        return joined == NOT_JOINED ? seat.mind : joined.name;
    }

    public static void join(Agent agent, String name) {
        if (!nameOf(agent.seat).equals(name)) {
            agent.seat.slots.put(Joined.class, new Joined(name));
            agent.minds.shared.put(Squads.class, UNKNOWN);
        }
    }

    /** The agent's own squad, itself included. */
    public static List<Integer> membersWith(Agent agent) {
        Squads known = agent.minds.shared.get(Squads.class, UNKNOWN);
        String name = nameOf(agent.seat);
        if (known.time != agent.world.level.time || Collections.binarySearch(known.named(name), agent.mobj.id) < 0) {
            known = of(agent.world);
            agent.minds.shared.put(Squads.class, known);
        }
        return known.named(name);
    }

    /** As they stand now. It changes nothing. */
    public static Squads of(World world) {
        Map<String, List<Integer>> members = new TreeMap<>();
        Minds.in(world).seats().forEach((id, seat) -> {
            Mobj mobj = world.level.mobj(id);
            if (mobj != null && !mobj.removed && mobj.health > 0) {
                members.computeIfAbsent(nameOf(seat), name -> new ArrayList<>()).add(id);
            }
        });
        return new Squads(world.level.time, members);
    }

    public List<Integer> named(String name) {
        return members.getOrDefault(name, List.of());
    }
}

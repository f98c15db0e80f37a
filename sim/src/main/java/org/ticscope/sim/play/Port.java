package org.ticscope.sim.play;

import java.util.Map;
import java.util.Set;

/**
 * Where the port that recorded a demo departs from Doom. Following it keeps the demo in step.
 *
 * @param parTimes the seconds that patches give, by the map's name, which set how long a tally counts
 * @param firstLineAddress where the linedefs lie in memory, for an overrun of the special lines
 * @param leftOut the overruns that the port did not imitate
 */
public record Port(String name, Map<String, Integer> parTimes, int firstLineAddress, Set<Extension.Bug> leftOut) {
    public static final Port DOOM = new Port("Doom", Map.of(), 0x01C0_9C98, Set.of());

    public Port {
        parTimes = Map.copyOf(parTimes);
        leftOut = Set.copyOf(leftOut);
    }
}

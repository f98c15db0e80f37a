package org.ticscope.sim.scenario;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.SectorPlan;

/** The sectors: slices that touch, have the same ground and have no drawn line between them. */
final class Rooms {
    private static final int MAX_SECTORS = 8000;

    final List<SectorPlan> sectors = new ArrayList<>();
    private final List<Ground> grounds = new ArrayList<>();
    private final int[] sectorOfSlice;

    Rooms(Drawing drawing, GroundFiller paving, Tags tags) {
        sectorOfSlice = new int[drawing.cellCount() * Drawing.SLICES];
        Arrays.fill(sectorOfSlice, Line.NONE);
        for (int slice = 0; slice < sectorOfSlice.length; slice++) {
            Ground ground = paving.ground(slice);
            if (ground != null && sectorOfSlice[slice] == Line.NONE) {
                flood(slice, ground, drawing, paving);
                grounds.add(ground);
                sectors.add(ground.toSector(ground.worksItself() ? tags.fresh() : ground.tag));
            }
        }
        if (sectors.isEmpty() || sectors.size() > MAX_SECTORS) {
            throw drawing.where.mistake(
                    sectors.isEmpty() ? "the map has no floor" : "a map may have at most " + MAX_SECTORS + " sectors");
        }
    }

    /** {@link Line#NONE} in a wall. */
    int sectorOf(int slice) {
        return slice == Drawing.OUTSIDE ? Line.NONE : sectorOfSlice[slice];
    }

    Ground ground(int sector) {
        return grounds.get(sector);
    }

    private void flood(int start, Ground ground, Drawing drawing, GroundFiller paving) {
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int slice = waiting.pop();
            if (ground.equals(paving.ground(slice)) && sectorOfSlice[slice] == Line.NONE) {
                sectorOfSlice[slice] = sectors.size();
                waiting.push(drawing.facing(slice));
                if (!paving.hasLineBefore(slice)) {
                    waiting.push(Drawing.turned(slice, -1));
                }
                if (!paving.hasLineBefore(Drawing.turned(slice, 1))) {
                    waiting.push(Drawing.turned(slice, 1));
                }
            }
        }
    }
}

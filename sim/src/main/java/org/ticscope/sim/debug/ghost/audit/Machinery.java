package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ticscope.sim.debug.edit.TriggerLine;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.movement.Mover;
import org.ticscope.sim.play.sectors.FloorMover;
import org.ticscope.sim.play.sectors.Lift;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.play.sectors.PlaneMover;

/**
 * Which of a map's floors and ceilings can ever move, found by setting off each special line. It errs toward the open: any
 * line may be set off, and what moves at all may be at any height.
 */
final class Machinery {
    private static final Set<Integer> BOSS_TAGS = Set.of(666, 667);
    private static final int MOST_MEANT = 20;
    private static final long ANY_HEIGHT = 1L << 40;

    /** Lines with the same special and the same sectors to act on do the same. */
    private record Deed(int special, int target) {}

    final LevelMap map;
    /** The map as it starts, with nothing in it that could get in the way. */
    final World empty;
    /** The special lines, with those that do the same together. */
    final List<List<Integer>> deeds;

    private final Map<Integer, List<Integer>> moved = new HashMap<>();
    private final BitSet floorMoves = new BitSet();
    private final BitSet ceilingMoves = new BitSet();

    Machinery(World start) {
        map = start.level.map;
        empty = start.copy();
        for (Mobj mobj : empty.level.thinkers.mobjs()) {
            if (mobj.isPlayer()) {
                empty.mobjs.setFlags(mobj, Flags.NOBLOCKMAP);
            } else {
                empty.mobjs.remove(mobj);
            }
        }
        deeds = deedsOf(map);
        noteMovers(empty);
        deeds.forEach(lines -> moved.put(lines.get(0), attempt(map.lines[lines.get(0)])));
        BOSS_TAGS.forEach(this::freeTagged);
    }

    private static List<List<Integer>> deedsOf(LevelMap map) {
        Map<Deed, List<Integer>> deeds = new LinkedHashMap<>();
        for (Line line : map.lines) {
            LineSpecial special = LineSpecial.of(line.initialSpecial);
            int target = special != null && special.trigger() == LineSpecial.Trigger.DOOR ? line.backSector : line.tag;
            if (special != null && target != Line.NONE) {
                deeds.computeIfAbsent(new Deed(special.number(), target), unused -> new ArrayList<>())
                        .add(line.number);
            }
        }
        return List.copyOf(deeds.values());
    }

    /** The sectors that one of the deeds moves. */
    List<Integer> movedBy(List<Integer> deed) {
        return moved.getOrDefault(deed.get(0), List.of());
    }

    /** Whether a deed lacks a tag, and so moves most of the map. */
    boolean isStray(List<Integer> deed) {
        return map.lines[deed.get(0)].tag == 0 && movedBy(deed).size() > MOST_MEANT;
    }

    private List<Integer> attempt(Line line) {
        World world = empty.copy();
        // A sector that starts out moving would ignore the line for now.
        Arrays.stream(world.level.sectors).forEach(sector -> sector.mover = null);
        try {
            new TriggerLine(line.number).apply(world);
        } catch (HaltException cannotBeTried) {
            freeTagged(line.tag);
        }
        noteMovers(world);
        return Arrays.stream(world.level.sectors)
                .filter(sector -> sector.mover != null)
                .map(sector -> sector.number)
                .toList();
    }

    private void noteMovers(World world) {
        for (Sector sector : world.level.sectors) {
            if (sector.mover instanceof Lift || sector.mover instanceof FloorMover) {
                floorMoves.set(sector.number);
            } else if (sector.mover instanceof PlaneMover) {
                ceilingMoves.set(sector.number);
            }
        }
    }

    private void freeTagged(int tag) {
        Arrays.stream(empty.level.sectors).filter(sector -> sector.tag == tag).forEach(sector -> {
            floorMoves.set(sector.number);
            ceilingMoves.set(sector.number);
        });
    }

    /** Whether a body could ever be across a line. */
    boolean admits(Line line, Build build) {
        if (line.backSector == Line.NONE
                || line.has(Line.BLOCKING)
                || (build.barred() && line.has(Line.BLOCKS_MONSTERS))) {
            return false;
        }
        boolean level = floorMoves.get(line.frontSector)
                || floorMoves.get(line.backSector)
                || Math.abs(lowestFloor(line.frontSector) - lowestFloor(line.backSector)) <= Mover.MAX_STEP;
        return widestGap(line.frontSector, line.backSector) >= build.height() && (level || build.climbs());
    }

    /** Whether sight and sound could ever pass a line. */
    boolean mayOpen(Line line) {
        return line.backSector != Line.NONE
                && line.has(Line.TWO_SIDED)
                && widestGap(line.frontSector, line.backSector) > 0;
    }

    boolean staysShut(int sector) {
        return widestGap(sector, sector) <= 0;
    }

    /** The sectors that noise from some sectors could ever reach, through at most so many sound-blocking lines. */
    BitSet earshot(BitSet sources, int blocks) {
        var reached = (BitSet) sources.clone();
        for (int crossed = 0; crossed <= blocks; crossed++) {
            Deque<Integer> open = new ArrayDeque<>(reached.stream().boxed().toList());
            var beyondABlock = new BitSet();
            while (!open.isEmpty()) {
                int sector = open.pop();
                for (Line line : map.linesOf(sector)) {
                    int other = line.frontSector == sector ? line.backSector : line.frontSector;
                    if (mayOpen(line) && line.has(Line.BLOCKS_SOUND)) {
                        beyondABlock.set(other);
                    } else if (mayOpen(line) && !reached.get(other)) {
                        reached.set(other);
                        open.push(other);
                    }
                }
            }
            if (crossed == blocks || beyondABlock.stream().allMatch(reached::get)) {
                break;
            }
            reached.or(beyondABlock);
        }
        return reached;
    }

    private long widestGap(int one, int other) {
        return Math.min(highestCeiling(one), highestCeiling(other)) - Math.max(lowestFloor(one), lowestFloor(other));
    }

    private long lowestFloor(int sector) {
        return floorMoves.get(sector) ? -ANY_HEIGHT : empty.level.sectors[sector].floor;
    }

    private long highestCeiling(int sector) {
        return ceilingMoves.get(sector) ? ANY_HEIGHT : empty.level.sectors[sector].ceiling;
    }
}

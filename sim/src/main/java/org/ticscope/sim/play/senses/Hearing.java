package org.ticscope.sim.play.senses;

import java.util.Arrays;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;

/** P_NoiseAlert: a player's shot floods from sector to sector, at once and without fading. Nothing else makes noise. */
public final class Hearing extends Subsystem {
    /** Why the flood did not pass a line. */
    public enum Barrier {
        CLOSED,
        SECOND_SOUND_BLOCK
    }

    private static final byte UNREACHED = Byte.MAX_VALUE;
    private static final int FRAME = 3;

    /** For each sector, the fewest sound-blocking lines by which the latest flood reached it. */
    private byte[] blocksCrossed = new byte[0];

    /** P_RecursiveSound's calls, as sector, blocks crossed and next line. A big map would overflow real recursion. */
    private int[] stack = new int[0];

    private int depth;

    public Hearing(World world) {
        super(world);
    }

    // Rule Routine.NOISE_ALERT: The noise of a shot
    public void makeNoise(Mobj maker) {
        probe.enter(Routine.NOISE_ALERT, maker.id, maker.sector, maker.x, maker.y, 0, 0);
        int sectors = world.level.sectors.length;
        if (blocksCrossed.length != sectors) {
            blocksCrossed = new byte[sectors];
            stack = new int[2 * FRAME * sectors];
        }
        Arrays.fill(blocksCrossed, UNREACHED);
        // > mark this sector with the shooter
        reach(maker, maker.sector, 0, Line.NONE, Line.NONE);
        // > for each two-sided line round it:
        while (depth > 0) {
            spreadFromTop(maker);
        }
        world.extensions.noiseMade(world, maker);
        probe.leave(Routine.NOISE_ALERT);
    }

    /** Whether the noise that has just been made reached a sector. */
    public boolean latestReached(int sector) {
        return sector < blocksCrossed.length && blocksCrossed[sector] != UNREACHED;
    }

    /** Goes through the lines of the newest sector until one leads somewhere new. */
    private void spreadFromTop(Mobj maker) {
        int frame = depth - FRAME;
        int sector = stack[frame];
        Line[] lines = world.level.map.linesOf(sector);
        for (int next = stack[frame + 2]; next < lines.length; next++) {
            if (lines[next].has(Line.TWO_SIDED) && spreadThrough(maker, lines[next], sector, stack[frame + 1])) {
                stack[frame + 2] = next + 1;
                return;
            }
        }
        depth = frame;
    }

    private boolean spreadThrough(Mobj maker, Line line, int from, int blocks) {
        world.scratch.measureOpening(line, world.level.sectors);
        // >   if shut: skip it @ barrier=0
        if (world.scratch.openRange <= 0) {
            probe.note(Fact.NOISE_STOPPED, line.number, from, Barrier.CLOSED.ordinal());
            return false;
        }
        // >   if a second sound-blocking line: skip it @ barrier=1
        int blocksBeyond = line.has(Line.BLOCKS_SOUND) ? blocks + 1 : blocks;
        if (blocksBeyond > 1) {
            probe.note(Fact.NOISE_STOPPED, line.number, from, Barrier.SECOND_SOUND_BLOCK.ordinal());
            return false;
        }
        // >   do the same in the sector beyond @ yes
        return reach(
                maker, line.frontSector == from ? line.backSector : line.frontSector, blocksBeyond, line.number, from);
    }

    /** A sector is flooded again only by a way that crossed fewer blocks. */
    private boolean reach(Mobj maker, int sector, int blocks, int line, int from) {
        if (blocksCrossed[sector] <= blocks) {
            return false;
        }
        blocksCrossed[sector] = (byte) blocks;
        world.level.sectors[sector].heard = maker;
        probe.note(Fact.NOISE_REACHED, sector, blocks, line, from);
        stack[depth++] = sector;
        stack[depth++] = blocks;
        stack[depth++] = 0;
        return true;
    }
}

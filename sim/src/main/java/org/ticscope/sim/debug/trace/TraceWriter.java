package org.ticscope.sim.debug.trace;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Phase;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Prints a run as a trace: after each tic, the fields that changed. The format is in docs/command-line.md. */
public final class TraceWriter implements Flushable {
    private static final byte[][] STATE_NAMES = stateNames();
    private static final byte[] TIC = TraceBuffer.ascii("tic ");
    private static final byte[] RNG = TraceBuffer.ascii(" rng=");
    private static final byte[] GONE = TraceBuffer.ascii("gone ");
    private static final RecordFormat MOBJ = new RecordFormat(
                    "mobj ",
                    "type state until x y z angle momx momy momz radius height health flags movedir movecount reactiontime threshold target tracer")
            .named("type", typeNames())
            .named("state", STATE_NAMES)
            .unsigned("angle")
            .unsigned("flags");
    private static final RecordFormat SECTOR = new RecordFormat("sector ", "floor ceiling light special heard");
    private static final RecordFormat PLAYER = new RecordFormat(
                    "player ", "mobj health armor gun bullets shells cells rockets kills items secrets")
            .named("gun", STATE_NAMES);
    private static final RecordFormat BLOCKMAP = new RecordFormat("blockmap", "x y width height");

    private final TraceBuffer out;
    private int levelSerial = -1;
    /** The rows of this block and of the last: sectors, players and the blockmap, then each mobj's id and fields. */
    private int[] now = new int[0];

    private int[] before = new int[0];
    private int beforeEnd;
    private int end;
    private int[] gone = new int[64];

    public TraceWriter(OutputStream out) {
        this.out = new TraceBuffer(out);
    }

    /** Call it after each tic. Between levels it prints nothing. */
    public void write(World world) throws IOException {
        if (world.phase() != Phase.LEVEL) {
            return;
        }
        Level level = world.level;
        boolean fresh = level.serial != levelSerial;
        if (fresh) {
            levelSerial = level.serial;
            out.add(TraceBuffer.ascii("level " + level.map.name));
            out.endLine();
        }
        out.add(TIC);
        out.add(world.tic);
        out.add(RNG);
        out.add(world.randomIndex);
        out.endLine();

        int firstMobj =
                level.sectors.length * SECTOR.width() + world.players.length * PLAYER.width() + BLOCKMAP.width();
        int needed = firstMobj + level.thinkers.size() * (1 + MOBJ.width());
        int[] spare = before;
        before = now;
        now = spare.length >= needed ? spare : new int[needed + needed / 2];
        beforeEnd = fresh ? 0 : beforeEnd;
        writeMobjs(level, firstMobj);
        end = 0;
        writeFixtures(world, fresh);
    }

    /** Mobjs stand in the list in the order of their ids, so one pass pairs each with its last row. */
    private void writeMobjs(Level level, int firstMobj) throws IOException {
        int stride = 1 + MOBJ.width();
        int old = firstMobj;
        int goneCount = 0;
        end = firstMobj;
        for (Thinker thinker : level.thinkers) {
            if (!thinker.removed && thinker instanceof Mobj mobj) {
                for (; old < beforeEnd && before[old] < mobj.id; old += stride) {
                    goneCount = noteGone(goneCount, before[old]);
                }
                boolean known = old < beforeEnd && before[old] == mobj.id;
                int at = end + 1;
                store(mobj, level.time);
                MOBJ.print(out, mobj.id, now, at, before, known ? old + 1 : -1);
                old += known ? stride : 0;
            }
        }
        for (; old < beforeEnd; old += stride) {
            goneCount = noteGone(goneCount, before[old]);
        }
        beforeEnd = end;
        for (int i = 0; i < goneCount; i++) {
            out.add(GONE);
            out.add(gone[i]);
            out.endLine();
        }
    }

    private int noteGone(int count, int id) {
        gone = count < gone.length ? gone : Arrays.copyOf(gone, 2 * count);
        gone[count] = id;
        return count + 1;
    }

    private void store(Mobj mobj, int levelTime) {
        store(mobj.id, mobj.type.ordinal(), mobj.state.number(), mobj.tics == -1 ? -1 : levelTime + mobj.tics);
        store(mobj.x, mobj.y, mobj.z, mobj.angle);
        store(mobj.momX, mobj.momY, mobj.momZ, mobj.radius);
        store(mobj.height, mobj.health, mobj.flags, mobj.moveDir);
        store(mobj.moveCount, mobj.reactionTime, mobj.threshold, Mobj.idOf(mobj.target));
        now[end++] = Mobj.idOf(mobj.tracer);
    }

    private void writeFixtures(World world, boolean fresh) throws IOException {
        for (Sector sector : world.level.sectors) {
            store(sector.floor, sector.ceiling, sector.light, sector.special);
            now[end++] = Mobj.idOf(sector.heard);
            printStored(SECTOR, sector.number, fresh);
        }
        for (Player player : world.players) {
            if (player.inGame) {
                store(Mobj.idOf(player.mobj), player.health, player.armor, player.gun.state);
                store(
                        player.ammo(Ammo.BULLETS),
                        player.ammo(Ammo.SHELLS),
                        player.ammo(Ammo.CELLS),
                        player.ammo(Ammo.ROCKETS));
                now[end++] = player.kills;
                now[end++] = player.items;
                now[end++] = player.secrets;
                printStored(PLAYER, player.number + 1, fresh);
            }
        }
        BlockGrid grid = world.level.grid;
        store(grid.originX, grid.originY, grid.width, grid.height);
        printStored(BLOCKMAP, RecordFormat.UNNUMBERED, fresh);
    }

    private void printStored(RecordFormat format, int number, boolean fresh) throws IOException {
        int at = end - format.width();
        format.print(out, number, now, at, before, fresh ? -1 : at);
    }

    private void store(int first, int second, int third, int fourth) {
        now[end++] = first;
        now[end++] = second;
        now[end++] = third;
        now[end++] = fourth;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    private static byte[][] stateNames() {
        byte[][] names = new byte[Tables.STOCK.stateCount()][];
        for (int i = 0; i < names.length; i++) {
            names[i] = TraceBuffer.ascii(Tables.STOCK.state(i).name());
        }
        return names;
    }

    private static byte[][] typeNames() {
        byte[][] names = new byte[MobjType.ALL.size()][];
        for (MobjType type : MobjType.ALL) {
            names[type.ordinal()] = TraceBuffer.ascii(type.doomName());
        }
        return names;
    }
}

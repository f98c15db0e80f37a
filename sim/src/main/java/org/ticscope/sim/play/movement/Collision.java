package org.ticscope.sim.play.movement;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Scratch;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;

/**
 * P_CheckPosition: would a mobj fit at a place, and what floor and ceiling would it have there?
 *
 * <p>As in Doom there is one set of working values. Touching something can wake a monster whose own step overwrites
 * them, and the first check then goes on with the second one's. Demos depend on that.
 */
public final class Collision extends Subsystem {
    private static final int TANGIBLE = Flags.SOLID | Flags.SPECIAL | Flags.SHOOTABLE;

    /** The mover's box at the place being tried (tmbbox). */
    int left;

    int right;
    int bottom;
    int top;

    private final SpecialLines specialLines = new SpecialLines(world, this);
    private @Nullable Mobj mover;
    private int moverFlags;
    private int moverRadius;
    private int x;
    private int y;

    private boolean sectorKnown;
    private int sector;
    private int floor;
    private int ceiling;
    private int dropOff;
    private int floorLine;
    private int ceilingLine;
    private int dropOffLine;
    private int blockingLine;
    private int blockingThing;

    public Collision(World world) {
        super(world);
    }

    /** Things first, then lines. Touching has its effects even when the move then fails. */
    // Rule Routine.CHECK_POSITION: Is the place free? @ Contact
    public boolean fits(Mobj mobj, int atX, int atY) {
        probe.enter(Routine.CHECK_POSITION, mobj.id, atX, atY, mobj.radius, 0, 0);
        begin(mobj, atX, atY);
        // > if MF_NOCLIP: return yes
        boolean ghostly = mobj.has(Flags.NOCLIP) && probe.test(Rule.NO_CLIPPING, true);
        return probe.leave(Routine.CHECK_POSITION, ghostly || (clearOfThings() && clearOfLines()));
    }

    void begin(Mobj mobj, int atX, int atY) {
        mover = mobj;
        moverFlags = mobj.flags;
        moverRadius = mobj.radius;
        x = atX;
        y = atY;
        left = atX - mobj.radius;
        right = atX + mobj.radius;
        bottom = atY - mobj.radius;
        top = atY + mobj.radius;
        sectorKnown = false;
        floorLine = Line.NONE;
        ceilingLine = Line.NONE;
        dropOffLine = Line.NONE;
        blockingLine = Line.NONE;
        blockingThing = 0;
        world.lineVisits.beginSearch(world.level.map);
        specialLines.clear();
    }

    private boolean clearOfThings() {
        BlockGrid grid = world.level.grid;
        int lastColumn = grid.column(right + BlockGrid.MAX_RADIUS);
        int firstRow = grid.row(bottom - BlockGrid.MAX_RADIUS);
        int lastRow = grid.row(top + BlockGrid.MAX_RADIUS);
        // > for each overlapping thing in nearby cells:
        for (int column = grid.column(left - BlockGrid.MAX_RADIUS); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                int cell = grid.cell(column, row);
                probe.note(Fact.CELL_SEARCHED_FOR_THINGS, column, row, cell < 0 ? 0 : 1);
                Mobj first = nextOverlapping(grid.firstIn(cell));
                if (first != null && !clearOfThingsFrom(first)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean clearOfThingsFrom(Mobj firstOverlapping) {
        int met = 0;
        for (Mobj other = firstOverlapping;
                other != null;
                other = nextOverlapping(world.mobjs.nextInCell(other, ++met))) {
            if (other.has(TANGIBLE) && !world.contact.letsPass(mover(), other)) {
                blockingThing = other.id;
                return false;
            }
        }
        return true;
    }

    /** The busiest loop of a crowded map. It changes nothing, so the compiler keeps the mover's box in registers. */
    private @Nullable Mobj nextOverlapping(@Nullable Mobj from) {
        Mobj other = from;
        for (int passed = 1; other != null && !overlaps(other); passed++) {
            other = world.mobjs.nextInCell(other, passed);
        }
        return other;
    }

    /** Boxes are squares, and height plays no part. */
    boolean overlaps(Mobj other) {
        int reach = other.radius + moverRadius;
        return Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) < reach && other != mover;
    }

    private boolean clearOfLines() {
        BlockGrid grid = world.level.grid;
        Line[] lines = world.level.map.lines;
        int lastColumn = grid.column(right);
        int firstRow = grid.row(bottom);
        int lastRow = grid.row(top);
        // > for each line across its box:
        for (int column = grid.column(left); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                int cell = grid.cell(column, row);
                probe.note(Fact.CELL_SEARCHED_FOR_LINES, column, row, cell < 0 ? 0 : 1);
                for (int number : grid.linesIn(cell)) {
                    if (world.lineVisits.isFirst(number) && straddles(lines[number]) && !canCross(lines[number])) {
                        blockingLine = number;
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** A box of no size straddles nothing, which is how a ghost passes through walls. */
    private boolean straddles(Line line) {
        return right > line.left
                && left < line.right
                && top > line.bottom
                && bottom < line.top
                && line.splits(left, bottom, right, top);
    }

    /** PIT_CheckLine. */
    private boolean canCross(Line line) {
        // >   if a wall, or marked as blocking: return no
        if (line.backSector == Line.NONE) {
            return !probe.test(Rule.LINE_IS_WALL, true, line.number);
        }
        if (!mover().has(Flags.MISSILE)) {
            if (line.has(Line.BLOCKING)) {
                return !probe.test(Rule.LINE_IS_IMPASSABLE, true, line.number);
            }
            if (line.has(Line.BLOCKS_MONSTERS) && !mover().isPlayer()) {
                return !probe.test(Rule.LINE_BLOCKS_MONSTERS, true, line.number);
            }
        }
        // >   note its floor, ceiling and special
        narrowTo(line);
        if (world.level.specialOf(line) != 0) {
            specialLines.add(line);
        }
        return true;
    }

    private void narrowTo(Line line) {
        findSector();
        Scratch gap = world.scratch;
        gap.measureOpening(line, world.level.sectors);
        if (gap.openTop < ceiling) {
            ceiling = gap.openTop;
            ceilingLine = line.number;
        }
        if (gap.openBottom > floor) {
            floor = gap.openBottom;
            floorLine = line.number;
        }
        if (gap.lowFloor < dropOff) {
            dropOff = gap.lowFloor;
            dropOffLine = line.number;
        }
        probe.note(Fact.LINE_STRADDLED, line.number, gap.openBottom, gap.openTop);
    }

    /** Put off until it is needed: many steps are refused by a neighbour or a wall first. */
    private void findSector() {
        if (!sectorKnown) {
            Sector under = world.level.sectorAt(x, y);
            sector = under.number;
            floor = under.floor;
            dropOff = under.floor;
            ceiling = under.ceiling;
            sectorKnown = true;
        }
    }

    /** Moves a mobj to a place that has just been checked, with the floor and ceiling found there. */
    void commit(Mobj mobj, int toX, int toY) {
        findSector();
        mobj.floorZ = floor;
        mobj.ceilingZ = ceiling;
        world.mobjs.relink(mobj, toX, toY, toX == x && toY == y ? sector : world.level.map.sectorAt(toX, toY));
    }

    /** The mobj of the latest check (tmthing). */
    Mobj mover() {
        return Objects.requireNonNull(mover);
    }

    boolean moverPicksUp() {
        return (moverFlags & Flags.PICKUP) != 0;
    }

    /** The highest floor under the box. */
    public int floor() {
        findSector();
        return floor;
    }

    /** The lowest ceiling over the box. */
    public int ceiling() {
        findSector();
        return ceiling;
    }

    /** The lowest floor under the box. */
    int dropOff() {
        findSector();
        return dropOff;
    }

    /** The lines that set those three, or -1 where the sector under the centre did. */
    int floorLine() {
        return floorLine;
    }

    int ceilingLine() {
        return ceilingLine;
    }

    int dropOffLine() {
        return dropOffLine;
    }

    /** The line most likely to have stopped the latest move: a wall, or else a step or a lintel. For extensions. */
    public @Nullable Line obstacleLine() {
        int step = floor > mover().z ? floorLine : Line.NONE;
        int narrowing = step != Line.NONE ? step : ceilingLine;
        int line = blockingLine != Line.NONE ? blockingLine : narrowing;
        return line == Line.NONE ? null : world.level.map.lines[line];
    }

    /** The mobj that stopped the latest move. For extensions. */
    public @Nullable Mobj obstacleThing() {
        return blockingThing == 0 ? null : world.level.mobj(blockingThing);
    }

    public SpecialLines specialLines() {
        return specialLines;
    }
}

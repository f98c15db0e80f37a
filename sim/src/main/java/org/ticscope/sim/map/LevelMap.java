package org.ticscope.sim.map;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.input.Notice;

/** Everything about a map that play never changes. Shared between worlds; its arrays are not to be written to. */
public final class LevelMap {
    public final String name;
    public final List<MapThing> things;
    public final Line[] lines;
    public final List<SectorPlan> sectors;
    public final Bsp bsp;
    public final SubtreeLines subtreeLines;
    public final Blockmap blockmap;
    public final Reject reject;

    /** What was ignored, mended or built when the map was read. */
    public final List<Notice> notices;

    private final Line[][] sectorLines;

    private final SectorFinder finder;
    private final CellBox[] sectorCells;

    public LevelMap(
            String name,
            List<MapThing> things,
            Line[] lines,
            List<SectorPlan> sectors,
            Bsp bsp,
            Blockmap blockmap,
            Reject reject,
            List<Notice> notices) {
        this.name = name;
        this.things = List.copyOf(things);
        this.lines = lines;
        this.sectors = List.copyOf(sectors);
        this.bsp = bsp;
        this.blockmap = blockmap;
        this.reject = reject;
        this.notices = List.copyOf(notices);
        this.sectorLines = groupBySector(lines, sectors.size());
        this.finder = new SectorFinder(bsp, blockmap, sectors.size());
        this.subtreeLines = new SubtreeLines(bsp, lines);
        this.sectorCells = new CellBox[sectorLines.length];
        for (int sector = 0; sector < sectorCells.length; sector++) {
            sectorCells[sector] = CellBox.around(sectorLines[sector], blockmap);
        }
    }

    private LevelMap(LevelMap original, List<MapThing> otherThings) {
        name = original.name;
        things = List.copyOf(otherThings);
        lines = original.lines;
        sectors = original.sectors;
        bsp = original.bsp;
        blockmap = original.blockmap;
        reject = original.reject;
        notices = original.notices;
        sectorLines = original.sectorLines;
        finder = original.finder;
        subtreeLines = original.subtreeLines;
        sectorCells = original.sectorCells;
    }

    /** R_PointInSubsector: the number of the sector at a point. */
    public int sectorAt(int x, int y) {
        return finder.sectorAt(x, y);
    }

    /** The lines that bound a sector, in the order of their numbers. */
    public Line[] linesOf(int sector) {
        return sectorLines[sector];
    }

    /** The cells that are searched for mobjs when a sector moves. */
    public CellBox cellsOf(int sector) {
        return sectorCells[sector];
    }

    /** The same map with one line's flags or tag changed. */
    public LevelMap with(Line line) {
        Line[] changed = lines.clone();
        changed[line.number] = line;
        return new LevelMap(name, things, changed, sectors, bsp, blockmap, reject, notices);
    }

    /** The same geometry with other things. */
    public LevelMap with(List<MapThing> otherThings) {
        return new LevelMap(this, otherThings);
    }

    /** P_GroupLines. */
    private static Line[][] groupBySector(Line[] lines, int sectorCount) {
        List<List<Line>> groups = new ArrayList<>();
        for (int sector = 0; sector < sectorCount; sector++) {
            groups.add(new ArrayList<>());
        }
        for (Line line : lines) {
            groups.get(line.frontSector).add(line);
            if (line.backSector != Line.NONE && line.backSector != line.frontSector) {
                groups.get(line.backSector).add(line);
            }
        }
        Line[][] grouped = new Line[sectorCount][];
        for (int sector = 0; sector < sectorCount; sector++) {
            grouped[sector] = groups.get(sector).toArray(new Line[0]);
        }
        return grouped;
    }
}

package org.ticscope.sim.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.map.MapThing;

/** Everything that play can change on one map. Loading a level, even the same one again, makes a new one. */
public final class Level {
    /** The geometry. An edit swaps it for a changed copy. */
    public LevelMap map;

    public final int episode;
    public final int mapNumber;

    /** How many levels this game has loaded, this one included. Ids mean nothing across a change in it. */
    public final int serial;

    public final Sector[] sectors;

    public final ThinkerList thinkers;
    public final BlockGrid grid;

    /** Tics played on this level (leveltime). */
    public int time;

    public int totalKills;
    public int totalItems;
    public int totalSecrets;

    /** The thinkers that a "stop" line can find: Doom's activeplats and activeceilings. */
    public final List<Thinker> activeLifts = new ArrayList<>();

    public final List<Thinker> activeCeilings = new ArrayList<>();

    /** Items waiting to come back in deathmatch, oldest first. */
    public final Deque<TakenItem> takenItems = new ArrayDeque<>();

    /** Players' corpses in a network game, oldest first. */
    public final Deque<Mobj> oldBodies = new ArrayDeque<>();

    /** Where the final boss sends its cubes, in turn (braintargets). */
    public final List<Mobj> spawnSpots = new ArrayList<>();

    public int nextSpawnSpot;

    /** Each line's special as it stands now. Copies share the array, so a change replaces it. */
    private short[] lineSpecials;

    /** An item that was picked up, and when. */
    public record TakenItem(MapThing thing, int thingNumber, int time) {}

    public Level(LevelMap map, int episode, int mapNumber, int serial) {
        this.map = map;
        this.episode = episode;
        this.mapNumber = mapNumber;
        this.serial = serial;
        this.sectors = new Sector[map.sectors.size()];
        for (int i = 0; i < sectors.length; i++) {
            sectors[i] = new Sector(i, map.sectors.get(i));
        }
        this.lineSpecials = new short[map.lines.length];
        for (Line line : map.lines) {
            lineSpecials[line.number] = (short) line.initialSpecial;
        }
        this.thinkers = new ThinkerList();
        this.grid = new BlockGrid(map.blockmap);
    }

    Level(Level original, Twins twins) {
        map = original.map;
        episode = original.episode;
        mapNumber = original.mapNumber;
        serial = original.serial;
        thinkers = new ThinkerList(original.thinkers, twins);
        sectors = new Sector[original.sectors.length];
        for (int i = 0; i < sectors.length; i++) {
            sectors[i] = new Sector(original.sectors[i], twins);
        }
        lineSpecials = original.lineSpecials;
        grid = new BlockGrid(original.grid, twins);
        time = original.time;
        totalKills = original.totalKills;
        totalItems = original.totalItems;
        totalSecrets = original.totalSecrets;
        original.activeLifts.forEach(lift -> activeLifts.add(twins.of(lift)));
        original.activeCeilings.forEach(ceiling -> activeCeilings.add(twins.of(ceiling)));
        original.spawnSpots.forEach(spot -> spawnSpots.add(twins.of(spot)));
        nextSpawnSpot = original.nextSpawnSpot;
        takenItems.addAll(original.takenItems);
        original.oldBodies.forEach(body -> oldBodies.add(twins.of(body)));
    }

    public Sector sectorAt(int x, int y) {
        return sectors[map.sectorAt(x, y)];
    }

    public Sector sectorOf(Mobj mobj) {
        return sectors[mobj.sector];
    }

    public int specialOf(Line line) {
        return specialOf(line.number);
    }

    public int specialOf(int line) {
        return lineSpecials[line];
    }

    public void setSpecial(int line, int special) {
        lineSpecials = lineSpecials.clone();
        lineSpecials[line] = (short) special;
    }

    /** The listed mobj with this id, removed or not. */
    public @Nullable Mobj mobj(int id) {
        return thinkers.find(id) instanceof Mobj mobj ? mobj : null;
    }
}

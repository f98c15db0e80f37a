package org.ticscope.sim.extension.mind.tactics;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.path.GridWays;
import org.ticscope.sim.extension.path.Spot;

/**
 * A number for each square of the grid. It is kept in tiles, and a change copies only those that it touches. Fading costs
 * nothing, since each tile knows when its numbers were true. Times are the level's.
 */
public final class InfluenceMap {
    static final InfluenceMap EMPTY = new InfluenceMap(Map.of(), 0);

    private static final int SIDE = 16;

    /** Where a tile is, in tiles. */
    private record TileKey(int column, int row) {
        static TileKey of(Spot place) {
            return new TileKey(
                    Math.floorDiv(GridWays.squareOf(place.x()), SIDE),
                    Math.floorDiv(GridWays.squareOf(place.y()), SIDE));
        }
    }

    private record Tile(double[] values, int time) {}

    private final Map<TileKey, Tile> tiles;
    private final int halfLife;

    private InfluenceMap(Map<TileKey, Tile> tiles, int halfLife) {
        this.tiles = tiles;
        this.halfLife = halfLife;
    }

    private static int indexOf(Spot place) {
        return Math.floorMod(GridWays.squareOf(place.y()), SIDE) * SIDE
                + Math.floorMod(GridWays.squareOf(place.x()), SIDE);
    }

    private double shareLeft(Tile tile, int time) {
        return halfLife == 0 ? 1 : StrictMath.pow(0.5, (double) (time - tile.time) / halfLife);
    }

    public double at(Spot place, int time) {
        Tile tile = tiles.get(TileKey.of(place));
        return tile == null ? 0 : tile.values[indexOf(place)] * shareLeft(tile, time);
    }

    /** A copy with its fading done up to a time. */
    private Tile faded(@Nullable Tile tile, int time) {
        if (tile == null) {
            return new Tile(new double[SIDE * SIDE], time);
        }
        double left = shareLeft(tile, time);
        return new Tile(Arrays.stream(tile.values).map(value -> value * left).toArray(), time);
    }

    public InfluenceMap plus(Map<Spot, Double> amounts, int time) {
        Map<TileKey, Tile> changed = new HashMap<>();
        amounts.forEach((node, amount) -> changed.computeIfAbsent(TileKey.of(node), key -> faded(tiles.get(key), time))
                .values[indexOf(node)] += amount);
        tiles.forEach(changed::putIfAbsent);
        return new InfluenceMap(changed, halfLife);
    }

    public InfluenceMap fading(int newHalfLife, int time) {
        if (newHalfLife == halfLife) {
            return this;
        }
        Map<TileKey, Tile> changed = new HashMap<>();
        tiles.forEach((key, tile) -> changed.put(key, faded(tile, time)));
        return new InfluenceMap(changed, newHalfLife);
    }

    public InfluenceMap cleared() {
        return new InfluenceMap(Map.of(), halfLife);
    }

    /** Tells the middle and the value of each square that is not 0. */
    public void forEach(int time, ObjDoubleConsumer<Point> visitor) {
        tiles.forEach((key, tile) -> {
            double left = shareLeft(tile, time);
            for (int i = 0; i < tile.values.length; i++) {
                if (tile.values[i] != 0) {
                    int column = key.column * SIDE + i % SIDE;
                    int row = key.row * SIDE + i / SIDE;
                    visitor.accept(new Point(column, row).times(GridWays.SPACING), tile.values[i] * left);
                }
            }
        });
    }
}

package org.ticscope.sim.debug.ghost;

import static org.ticscope.sim.debug.ghost.GhostLog.units;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.combat.Hitscan;
import org.ticscope.sim.play.movement.Ray;
import org.ticscope.sim.text.English;

/** Finds what a shot went through: ghosts, and things that lean in from a cell that the trace never searched. */
final class ShotWatch {
    /** A thing in the way that is not among the intercepts. It is missed only if the shot gets that far. */
    private record Passed(Mobj thing, int fraction, double aside) {}

    private record Volley(int tic, int shooter, int thing) {}

    private final GhostLog book;
    private final LifeWatch lives;
    private final Set<Integer> searched = new LinkedHashSet<>();
    private final List<Passed> ahead = new ArrayList<>();
    private boolean collecting;
    private int shooter;
    private int began;
    private int range;
    private int slope;
    private int muzzleZ;
    private @Nullable Volley volley;
    private @Nullable Volley neighbourVolley;
    private int pellets;
    private double nearest;

    ShotWatch(GhostLog book, LifeWatch lives) {
        this.book = book;
        this.lives = lives;
    }

    void fired(int shotRange, int shotSlope, int shotMuzzleZ) {
        range = shotRange;
        slope = shotSlope;
        muzzleZ = shotMuzzleZ;
    }

    void traceBegan(int tracer, boolean isShot) {
        collecting = isShot;
        shooter = tracer;
        began = book.step;
        searched.clear();
        ahead.clear();
    }

    void searched(int column, int row) {
        if (collecting) {
            searched.add(book.world().level.grid.cell(column, row));
        }
    }

    void collected() {
        if (!collecting) {
            return;
        }
        collecting = false;
        lives.ghosts().stream().map(book::mobj).forEach(ghost -> consider(ghost, ghost.info.radius()));
        BlockGrid grid = book.world().level.grid;
        Blockmap proper = book.world().level.map.blockmap;
        if (grid.width == proper.width() && grid.originX == proper.originX()) {
            for (int cell : unsearchedNeighbours(grid)) {
                for (Mobj thing = grid.firstIn(cell); thing != null; thing = thing.nextInCell) {
                    consider(thing, thing.radius);
                }
            }
        }
        ahead.sort(Comparator.comparingInt(Passed::fraction));
    }

    /** The shot has come this far without being stopped. */
    void reached(int fraction) {
        while (!ahead.isEmpty() && ahead.get(0).fraction <= fraction) {
            Passed passed = ahead.remove(0);
            if (passed.thing.radius == 0) {
                missedGhost(passed);
            } else if (heightAt(passed) >= passed.thing.z && heightAt(passed) <= passed.thing.top()) {
                missedNeighbour(passed);
            }
        }
    }

    private Set<Integer> unsearchedNeighbours(BlockGrid grid) {
        Set<Integer> cells = new LinkedHashSet<>();
        for (int cell : searched) {
            for (int near = 0; near < 9 && cell >= 0; near++) {
                cells.add(grid.cell(cell % grid.width + near % 3 - 1, cell / grid.width + near / 3 - 1));
            }
        }
        cells.removeAll(searched);
        return cells;
    }

    /** As in Doom, a box counts as its diagonal that lies across the ray. */
    private void consider(Mobj thing, int radius) {
        if (thing.id == shooter || !thing.has(Flags.SHOOTABLE)) {
            return;
        }
        Ray ray = book.world().intercepts.ray();
        double cross = Math.abs(((double) thing.x - ray.x) * ray.dy - ((double) thing.y - ray.y) * ray.dx);
        int lean = (ray.dx ^ ray.dy) > 0 ? radius : -radius;
        int fraction = ray.fractionAt(thing.x - radius, thing.y + lean, 2 * radius, -2 * lean);
        if (cross < radius * (Math.abs((double) ray.dx) + Math.abs((double) ray.dy)) && fraction > 0) {
            ahead.add(new Passed(thing, fraction, cross / Math.hypot(ray.dx, ray.dy) / Fixed.ONE));
        }
    }

    private int heightAt(Passed passed) {
        return muzzleZ + Fixed.mul(slope, Fixed.mul(passed.fraction, range));
    }

    private Stretch path(Passed passed) {
        Ray ray = book.world().intercepts.ray();
        int beyond = Math.min(Fixed.ONE, passed.fraction + Fixed.div(Fixed.of(48), range));
        return new Stretch(ray.x, ray.y, ray.xAt(beyond), ray.yAt(beyond));
    }

    private String shot() {
        return book.nameOf(shooter) + (range < Hitscan.BULLET_RANGE ? "'s blow" : "'s shot");
    }

    /** The pellets of one blast share a link. */
    private void missedGhost(Passed passed) {
        var now = new Volley(book.tic, shooter, passed.thing.id);
        pellets = now.equals(volley) ? pellets + 1 : 1;
        nearest = pellets > 1 ? Math.min(nearest, passed.aside) : passed.aside;
        volley = now;
        Link link = book.link(
                Link.Kind.MISSED,
                book.now(),
                passed.thing,
                path(passed),
                shot() + " goes through",
                (pellets == 1 ? "It passes " : "Of " + pellets + " pellets, the nearest passes ") + units(nearest)
                        + " from the centre. A radius of " + units(passed.thing.info.radius())
                        + " would be hit, but a trace must pass between two corners, and they are 0 apart.");
        if (pellets == 1) {
            lives.follow(link);
        } else {
            lives.reword(link);
        }
    }

    private void missedNeighbour(Passed passed) {
        var now = new Volley(book.tic, shooter, passed.thing.id);
        boolean anotherPellet = now.equals(neighbourVolley);
        neighbourVolley = now;
        if (anotherPellet || !book.hasRoomFor(Finding.Kind.NEIGHBOUR_CELL_MISS)) {
            return;
        }
        Mobj thing = passed.thing;
        BlockGrid grid = book.world().level.grid;
        String cell = "cell (" + grid.column(thing.x) + ", " + grid.row(thing.y) + ")";
        List<Link> chain = List.of(
                book.link(
                        Link.Kind.BEGAN,
                        new Cursor(book.tic, began),
                        book.mobj(shooter),
                        path(passed),
                        book.nameOf(shooter) + " attacks",
                        "The trace looks for things only in the " + English.count(searched.size(), "cell")
                                + " that it crosses."),
                book.link(
                        Link.Kind.MISSED,
                        book.now(),
                        thing,
                        path(passed),
                        "It goes through " + book.nameOf(thing.id),
                        "It passes " + units(passed.aside) + " from the centre of a box of radius "
                                + units(thing.radius) + ". But a thing is linked only where its centre is: " + cell
                                + ", which was not searched."));
        book.report(
                Finding.Kind.NEIGHBOUR_CELL_MISS,
                thing,
                shot() + " goes through " + book.nameOf(thing.id),
                "Its box leans into the path from " + cell + ", where the trace never looks.",
                Map.of("shooter", shooter),
                chain,
                null);
    }
}

package org.ticscope.sim.debug.ghost.audit;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.HurtMobj;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.map.Blockmap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.monsters.Direction;
import org.ticscope.sim.wad.TicCommand;

/**
 * A sector that can close on a corpse, on a map with something that raises corpses.
 *
 * @param mover what closes it, such as "door"
 * @param opener a line that must open it first, or {@link Line#NONE}
 * @param lines the lines that close it; none if its own special does
 * @param raisable the things that start in it and can be raised
 * @param viles the things that raise corpses, and those that spawn such monsters
 * @param raiser a type that does the raising
 * @param setting the skills that place these things, such as "skill 3 in co-op"; empty if the audited game does
 */
public record CrushRisk(
        int sector,
        String mover,
        Stretch place,
        int opener,
        List<Integer> lines,
        List<Integer> raisable,
        List<Integer> viles,
        MobjType raiser,
        String setting,
        Evidence evidence)
        implements Risk {
    private static final int VILE_DISTANCE = Fixed.of(48);
    private static final int SETTLING_TICS = 35;
    private static final int WATCHING_TICS = 140;

    CrushRisk with(Evidence found) {
        return new CrushRisk(sector, mover, place, opener, lines, raisable, viles, raiser, setting, found);
    }

    @Override
    public String key() {
        return "crush-risk";
    }

    @Override
    public boolean isShownBy(Finding finding) {
        // A simulated run plays the whole map, where other doors may make ghosts too.
        return finding.kind() == Finding.Kind.GHOST_MONSTER
                && (evidence.replay() == null || finding.number("sector") == sector);
    }

    @Override
    public String title() {
        return "Sector " + sector + " can crush a corpse";
    }

    @Override
    public String summary() {
        return "Its " + mover + " closes on a corpse"
                + (lines.isEmpty() ? " by itself" : ", worked by " + Audit.listed("line", lines))
                + (opener == Line.NONE ? "" : " once line " + opener + " has opened it") + ". "
                + (raiser == MobjType.VILE ? "" : "The patched " + raiser.title() + " raises corpses. ")
                + evidence.words()
                + (setting.isEmpty()
                        ? ""
                        : " The raiser is there on " + setting + ", and not in the game as it was opened.");
    }

    @Override
    public Map<String, Object> facts() {
        return evidence.addTo(Map.ofEntries(
                Map.entry("sector", sector),
                Map.entry("lines", lines),
                Map.entry("things", raisable),
                Map.entry("archViles", viles),
                Map.entry("x", Fixed.whole(place.x1())),
                Map.entry("y", Fixed.whole(place.y1()))));
    }

    /** The simulated run, if it was seen in one. */
    @Override
    public Inputs demonstration(Game game) {
        return evidence.replay() != null ? evidence.replay().inputs() : staged(game);
    }

    /** Kills a monster in the open sector, lets the sector close, and brings a raiser to the pool. */
    private Inputs staged(Game game) {
        var stage = new RecordedPlay(game);
        Sector gap = stage.world.level.sectors[sector];
        var raisers = new Raisers(stage.world.tables);
        int highestCorpse = raisers.highestCorpse();
        int patience = CrushSearch.patienceFor(stage.world);
        if (opener != Line.NONE) {
            stage.setOff(opener);
            stage.waitUntil(() -> gap.mover == null, patience);
        }
        boolean shut = gap.ceiling - gap.floor < highestCorpse;
        if (shut) {
            setOff(stage);
            stage.waitUntil(() -> gap.ceiling - gap.floor >= highestCorpse, patience);
            stage.waitUntil(() -> gap.ceiling - gap.floor >= 4 * highestCorpse, SETTLING_TICS);
        }
        MobjType usualVictim = Stream.concat(Stream.of(MobjType.TROOP), MobjType.ALL.stream())
                .filter(raisers::leavesACorpse)
                .findFirst()
                .orElse(MobjType.TROOP);
        Mobj victim = bring(
                stage,
                mobj -> raisers.leavesACorpse(mobj.type) && mobj.type != raiser,
                usualVictim,
                place.x1(),
                place.y1());
        stage.edit(new HurtMobj(victim.id, Math.max(1, victim.health)));
        clearTheWay(stage);
        if (!shut) {
            stage.waitUntil(() -> victim.tics == -1, SETTLING_TICS);
            setOff(stage);
        }
        stage.waitUntil(() -> victim.radius == 0, patience);
        stage.waitUntil(() -> gap.ceiling - gap.floor >= victim.info.height() || gap.mover == null, SETTLING_TICS * 3);
        sendVile(stage, victim);
        return stage.inputs(List.of(), Collections.nCopies(WATCHING_TICS, TicCommand.IDLE));
    }

    /** Anything alive in a doorway holds the door open, and so does anything nearby that is stuck under a low ceiling. */
    private void clearTheWay(RecordedPlay stage) {
        World scratch = stage.world.copy();
        Line[] outline = scratch.level.map.linesOf(sector);
        for (Mobj mobj : scratch.level.thinkers.mobjs()) {
            if (mobj.has(Flags.SHOOTABLE) && !mobj.isPlayer() && !mobj.removed) {
                int reach = scratch.mover.refit(mobj) ? mobj.radius : 2 * Blockmap.CELL_SIZE;
                if (mobj.sector == sector || Arrays.stream(outline).anyMatch(line -> isWithin(reach, mobj, line))) {
                    stage.edit(new RemoveMobj(mobj.id));
                }
            }
        }
    }

    private static boolean isWithin(int reach, Mobj mobj, Line line) {
        return mobj.x + reach > line.left
                && mobj.x - reach < line.right
                && mobj.y + reach > line.bottom
                && mobj.y - reach < line.top;
    }

    private void setOff(RecordedPlay stage) {
        lines.stream().limit(1).forEach(stage::setOff);
    }

    private void sendVile(RecordedPlay stage, Mobj pool) {
        Mobj vile = bring(stage, mobj -> mobj.type == raiser, raiser, pool.x, pool.y);
        IntUnaryOperator x = way -> pool.x - Fixed.whole(VILE_DISTANCE) * Direction.stepX(way);
        IntUnaryOperator y = way -> pool.y - Fixed.whole(VILE_DISTANCE) * Direction.stepY(way);
        World scratch = stage.world.copy();
        Mobj twin = Objects.requireNonNull(scratch.level.mobj(vile.id));
        int way = IntStream.range(0, Direction.NONE)
                .filter(each -> scratch.collision.fits(twin, x.applyAsInt(each), y.applyAsInt(each))
                        && scratch.collision.ceiling() - scratch.collision.floor() >= twin.height)
                .findFirst()
                .orElse(Direction.EAST);
        stage.edit(new MoveMobj(vile.id, x.applyAsInt(way), y.applyAsInt(way)));
        stage.set(vile, "target", stage.player().id);
        stage.set(vile, "movedir", way);
        if (vile.info.seeState() != StateId.NULL) {
            stage.set(vile, "state", vile.info.seeState());
        }
    }

    /** Moves the nearest living mobj that will do, or spawns one. */
    private static Mobj bring(RecordedPlay stage, Predicate<Mobj> suitable, MobjType otherwise, int x, int y) {
        Optional<Mobj> nearest = stage.world.level.thinkers.mobjs().stream()
                .filter(mobj -> !mobj.removed && mobj.health > 0)
                .filter(suitable)
                .min(Comparator.comparingInt(mobj -> Fixed.roughDistance(mobj.x - x, mobj.y - y)));
        nearest.ifPresent(mobj -> stage.edit(new MoveMobj(mobj.id, x, y)));
        return nearest.orElseGet(() -> stage.spawn(otherwise, x, y));
    }
}

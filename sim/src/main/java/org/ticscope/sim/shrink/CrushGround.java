package org.ticscope.sim.shrink;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.path.Walkability;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;

/** What all the trials at one crushing place share: the lines that move its sector, and where things can stand. */
final class CrushGround {
    private static final int TRIES_FOR_A_PLACE = 40;

    final BareMap map;
    final CrushSite site;
    final List<Line> lines;
    final MapGraphs graphs = new MapGraphs();

    /** Never played. */
    private final World empty;

    CrushGround(BareMap map, CrushSite site) {
        this.map = map;
        this.site = site;
        empty = map.start(List.of(Prop.at(site.place(), 0, Prop.PLAYER_START, false, "")));
        int tag = empty.level.sectors[site.sector()].tag;
        lines = Arrays.stream(map.geometry().lines)
                .filter(line -> LineSpecial.of(line.initialSpecial) != null)
                .filter(line -> Pilot.specialOf(line).trigger() == LineSpecial.Trigger.DOOR
                        ? line.backSector == site.sector()
                        : tag != 0 && line.tag == tag)
                .toList();
    }

    /** A whole-numbered place within a distance of another, where a type has room. */
    Optional<Spot> standingPlace(MobjType type, Spot centre, int distance, SplittableRandom dice) {
        return Stream.generate(() -> near(centre, distance, dice))
                .limit(TRIES_FOR_A_PLACE)
                .filter(place -> canStand(type, place))
                .findFirst();
    }

    /** Nearer places are likelier. */
    static Spot near(Spot centre, int distance, SplittableRandom dice) {
        Spot place = centre.along(dice.nextInt(), Fixed.of(dice.nextInt(distance + 1)));
        return new Spot(place.x() & -Fixed.ONE, place.y() & -Fixed.ONE);
    }

    boolean canStand(MobjType type, Spot place) {
        return new Walkability(empty.level, empty.mobjs.standIn(type, place.x(), place.y())).canStand(place);
    }

    /** Whether the sector would come down on a mobj where it is: it overlaps the sector, or lies where the corpse did. */
    boolean isUnder(World world, Mobj mobj) {
        return mobj.sector == site.sector()
                || Spot.of(mobj).distanceTo(site.place()) < mobj.radius / 2
                || new Walkability(world.level, mobj)
                        .linesWithin(mobj.radius).stream()
                                .anyMatch(
                                        line -> line.frontSector == site.sector() || line.backSector == site.sector());
    }
}

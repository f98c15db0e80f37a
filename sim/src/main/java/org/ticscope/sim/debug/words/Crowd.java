package org.ticscope.sim.debug.words;

import java.util.List;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Measures of all the living mobjs of a kind. Each is none if there are too few to measure. */
record Crowd(List<Mobj> members) {
    static Crowd of(MobjType kind, World world) {
        return new Crowd(world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.type == kind && mobj.health > 0)
                .toList());
    }

    Object centre() {
        return members.isEmpty() ? Nothing.NONE : middle();
    }

    private Position middle() {
        List<Position> places = members.stream().map(Position::of).toList();
        return new Position(
                places.stream().mapToDouble(Position::x).average().orElseThrow(),
                places.stream().mapToDouble(Position::y).average().orElseThrow());
    }

    /** The mean distance from the centre. */
    Object spread() {
        if (members.isEmpty()) {
            return Nothing.NONE;
        }
        return members.stream()
                .map(Position::of)
                .mapToDouble(middle()::distanceTo)
                .average()
                .orElseThrow();
    }

    /** The mean distance from each to its nearest neighbour. */
    Object spacing() {
        if (members.size() < 2) {
            return Nothing.NONE;
        }
        List<Position> places = members.stream().map(Position::of).toList();
        double sum = 0;
        for (int i = 0; i < places.size(); i++) {
            double nearest = Double.MAX_VALUE;
            for (int j = 0; j < places.size(); j++) {
                nearest = i == j ? nearest : Math.min(nearest, places.get(i).distanceTo(places.get(j)));
            }
            sum += nearest;
        }
        return sum / places.size();
    }

    /** The length of the mean heading: 1 if all face one way, and near 0 if they face all ways. */
    Object alignment() {
        double east = 0;
        double north = 0;
        for (Mobj member : members) {
            double radians = Math.toRadians(Angle.toDegrees(member.angle));
            east += StrictMath.cos(radians);
            north += StrictMath.sin(radians);
        }
        return members.isEmpty() ? Nothing.NONE : (Object) (StrictMath.hypot(east, north) / members.size());
    }
}

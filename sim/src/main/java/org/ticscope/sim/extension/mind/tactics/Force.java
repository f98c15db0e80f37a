package org.ticscope.sim.extension.mind.tactics;

import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Jotting;

/** One steering force that a mind has added, before its weight. */
public record Force(String name, Point vector, double weight, int priority) implements Jotting {
    public Point weighted() {
        return vector.times(weight);
    }
}

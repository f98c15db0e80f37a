package org.ticscope.sim.scenario;

import org.ticscope.sim.map.Vertex;
import org.ticscope.sim.math.Fixed;

/** A point or an offset, in whole map units. The origin is the south-west corner of the drawing. */
public record ScenePoint(int x, int y) {
    static final ScenePoint ZERO = new ScenePoint(0, 0);

    ScenePoint plus(ScenePoint offset, int times) {
        return new ScenePoint(x + offset.x * times, y + offset.y * times);
    }

    Vertex toVertex() {
        return new Vertex(Fixed.of(x), Fixed.of(y));
    }
}

package org.ticscope.sim.debug.view;

import org.ticscope.sim.input.BadInputException;

/**
 * Where the map is seen from.
 *
 * @param x the point at the centre, in map units
 * @param zoom pixels to a map unit
 */
public record Camera(double x, double y, double zoom) {
    public Camera {
        if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(zoom) || zoom <= 0) {
            throw new BadInputException("a camera needs a finite position and a zoom above 0");
        }
    }
}

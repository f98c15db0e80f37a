/** Path search, which Doom lacks: a graph made from the map, A* over it, and walking the route. */
@NullMarked
package org.ticscope.sim.extension.path;

import org.jspecify.annotations.NullMarked;

/** The course of a game: filling a level, rebirth, exits, and the screens between levels. */
@NullMarked
package org.ticscope.sim.play.flow;

import org.jspecify.annotations.NullMarked;

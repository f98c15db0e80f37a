/** Scenarios: short text files that compile to a Doom map, its set-up and the player's inputs. */
@NullMarked
package org.ticscope.sim.scenario;

import org.jspecify.annotations.NullMarked;

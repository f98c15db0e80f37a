/** What the expressions of a mind file can say: its values, and the catalogue of calls as their words. */
@NullMarked
package org.ticscope.sim.extension.mind.file.words;

import org.jspecify.annotations.NullMarked;

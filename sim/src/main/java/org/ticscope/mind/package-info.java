/** Everything that a monster's mind needs: implement {@link org.ticscope.mind.Mind}, and read {@link org.ticscope.mind.Self}.
 * Lengths are map units, and angles are degrees anticlockwise from east. */
@NullMarked
package org.ticscope.mind;

import org.jspecify.annotations.NullMarked;

package org.ticscope.lessons.run;

import java.util.List;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.words.Scope;

/** A question that is answered in the student's own words, which marking passes on to the lecturer. */
public record FreeText(Prose ask, List<Prose> hints, Prose afterwards) implements PageQuestion {
    public static final int MAX_LENGTH = 10_000;

    static FreeText of(LessonStep step, Statement block, Scope scope) {
        return new FreeText(
                Prose.of(block.all("ask").get(0), scope),
                block.all("hint").stream().map(hint -> Prose.of(hint, scope)).toList(),
                Prose.of(step.afterwards(), scope));
    }
}

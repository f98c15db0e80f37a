package org.ticscope.lessons.run;

import java.util.List;

/** What a page asks of the student. */
public sealed interface PageQuestion permits Prediction, Task, FreeText {
    Prose ask();

    List<Prose> hints();
}

package org.ticscope.lessons.run;

import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.LessonStep;

/** A step, worked out for one student. It has a prediction, a task or neither. */
public record Page(
        LessonStep step,
        Presentation stage,
        Prose text,
        @Nullable PageQuestion question) {}

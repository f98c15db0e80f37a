package org.ticscope.lessons.run;

import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Step;

/** A step, worked out for one student. It has a prediction, a task or neither. */
public record Page(
        Step step, Stage stage, Prose text, @Nullable Question question) {}

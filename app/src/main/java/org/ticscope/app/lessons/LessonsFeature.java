package org.ticscope.app.lessons;

import org.ticscope.app.workbench.Feature;

/** The course. */
public final class LessonsFeature implements Feature {}

package org.ticscope.app.timeline;

import org.ticscope.app.workbench.Feature;

/** The timeline, edits, branches, breakpoints and saved investigations. */
public final class TimelineFeature implements Feature {}

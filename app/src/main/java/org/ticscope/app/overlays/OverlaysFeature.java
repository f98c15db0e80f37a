package org.ticscope.app.overlays;

import org.ticscope.app.workbench.Feature;

/** The overlays that show what monsters sense, and their panels. */
public final class OverlaysFeature implements Feature {}

package org.ticscope.app.ghosts;

import org.ticscope.app.workbench.Feature;

/** The ghost lab. */
public final class GhostsFeature implements Feature {}

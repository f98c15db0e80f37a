package org.ticscope.app.decision;

import org.ticscope.app.workbench.Feature;

/** The Decision panel, stepping inside a tic, and questions. */
public final class DecisionFeature implements Feature {}

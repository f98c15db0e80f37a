package org.ticscope.app.workshop;

import org.ticscope.app.workbench.Feature;

/** The type and state editor, the flag browser and experiments. */
public final class WorkshopFeature implements Feature {}

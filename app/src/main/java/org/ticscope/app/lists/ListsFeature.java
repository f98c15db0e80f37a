package org.ticscope.app.lists;

import org.ticscope.app.workbench.Feature;

/** AI lists, path search and steering. */
public final class ListsFeature implements Feature {}

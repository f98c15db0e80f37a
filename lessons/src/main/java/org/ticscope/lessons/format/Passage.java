package org.ticscope.lessons.format;

import org.ticscope.sim.text.TextPlace;

/** Markdown as its author wrote it, with expressions still in their braces. */
public record Passage(TextPlace origin, String text) {}

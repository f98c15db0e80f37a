package org.ticscope.lessons.format;

/** Markdown as its author wrote it, with expressions still in their braces. */
public record Passage(Origin origin, String text) {}

package org.ticscope.sim.extension.mind.file.nodes;

/**
 * Where a node comes from.
 *
 * @param id its number in the mind, from 0. A subtree's nodes have new ones wherever it is used
 * @param keyword the first word of its line
 * @param text its line, without any comment
 */
public record NodeHead(int id, int line, String keyword, String text) {}

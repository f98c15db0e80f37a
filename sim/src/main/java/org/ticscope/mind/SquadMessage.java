package org.ticscope.mind;

/**
 * What one monster has told another.
 *
 * @param sender who sent it
 * @param text what it says
 * @param place where it is about
 */
public record SquadMessage(Thing sender, String text, Point place) {}

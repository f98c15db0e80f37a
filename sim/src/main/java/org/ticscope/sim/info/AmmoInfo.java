package org.ticscope.sim.info;

/** How much of one kind of ammunition a player can carry without a backpack, and how much a clip holds. */
public record AmmoInfo(int max, int perClip) {}

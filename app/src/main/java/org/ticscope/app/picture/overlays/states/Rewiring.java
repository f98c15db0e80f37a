package org.ticscope.app.picture.overlays.states;

/** A state's next-state arrow while its head is dragged to a point of the diagram. */
public record Rewiring(int state, double x, double y) {}

package org.ticscope.sim.map;

/**
 * One face of a line (side_t). Texture names are in upper case, with "-" for none.
 *
 * @param lowerHeight the height of the lower texture in whole units; that of texture 0 when there is none
 */
public record Side(int xOffset, int yOffset, String upper, String lower, String middle, int sector, int lowerHeight) {}

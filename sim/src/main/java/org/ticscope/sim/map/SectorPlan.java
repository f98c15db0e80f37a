package org.ticscope.sim.map;

/** A sector as the map gives it, before play moves anything. Heights are fixed point. */
public record SectorPlan(
        int floor, int ceiling, String floorFlat, String ceilingFlat, int light, int special, int tag) {
    public boolean hasSky() {
        return ceilingFlat.equals("F_SKY1");
    }
}

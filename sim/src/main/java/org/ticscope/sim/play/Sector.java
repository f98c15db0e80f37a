package org.ticscope.sim.play;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.SectorPlan;

/** A sector as it stands now (sector_t). Heights are fixed point. */
public final class Sector {
    public final int number;
    public final boolean hasSky;
    public int floor;
    public int ceiling;
    public int light;
    public int special;
    public int tag;
    public String floorFlat;

    /** Who last made a noise that reached here (soundtarget). Nothing ever clears it. */
    public @Nullable Mobj heard;

    /** The thinker that is moving its floor or ceiling (specialdata). */
    public @Nullable Thinker mover;

    Sector(int number, SectorPlan plan) {
        this.number = number;
        this.hasSky = plan.hasSky();
        this.floor = plan.floor();
        this.ceiling = plan.ceiling();
        this.light = plan.light();
        this.special = plan.special();
        this.tag = plan.tag();
        this.floorFlat = plan.floorFlat();
    }

    Sector(Sector original, Twins twins) {
        this.number = original.number;
        this.hasSky = original.hasSky;
        this.floor = original.floor;
        this.ceiling = original.ceiling;
        this.light = original.light;
        this.special = original.special;
        this.tag = original.tag;
        this.floorFlat = original.floorFlat;
        this.heard = twins.ofNullable(original.heard);
        this.mover = twins.ofNullable(original.mover);
    }
}

package org.ticscope.sim.play.sectors;

import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;

/** A light that changes by itself. No monster cares about light, but two kinds draw random numbers, and so shift every decision. */
public final class Light extends SectorThinker {
    /** How it changes. */
    public enum Kind {
        FLASH("Flashing light", "T_LightFlash"),
        FAST_STROBE("Strobe light", "T_StrobeFlash"),
        SLOW_STROBE("Strobe light", "T_StrobeFlash"),
        GLOW("Glowing light", "T_Glow"),
        FIRE("Flickering light", "T_FireFlicker");

        private final String title;
        private final String doomName;

        Kind(String title, String doomName) {
            this.title = title;
            this.doomName = doomName;
        }
    }

    private static final int GLOW_STEP = 8;
    private static final int FLICKER_STEP = 16;
    private static final int FLICKER_TICS = 4;
    private static final int STROBE_BRIGHT_TICS = 5;

    public final Kind kind;
    public int bright;
    public int dim;
    public int countdown = 1;
    public boolean brightening;

    private Light(Level level, Sector sector, Kind kind) {
        super(level, sector);
        this.kind = kind;
        bright = sector.light;
        dim = Neighbours.dimmestLight(level, sector);
    }

    /** The P_Spawn routines of the lights. Strobes that are in step all change on the first tic. */
    static void start(World world, Sector sector, Kind kind, boolean inStep) {
        var light = new Light(world.level, sector, kind);
        light.begin(world);
        sector.special = 0;
        if (kind == Kind.FLASH) {
            light.countdown += world.random(Roll.FLASH_START) & 64;
        } else if (kind == Kind.FIRE) {
            light.dim += FLICKER_STEP;
            light.countdown = FLICKER_TICS;
        } else if (kind != Kind.GLOW) {
            light.dim = light.dim == light.bright ? 0 : light.dim;
            light.countdown += inStep ? 0 : world.random(Roll.STROBE_START) & 7;
        }
    }

    /** EV_LightTurnOn. Level 0 means the brightest neighbour's, and the first one found serves for all. */
    static boolean setTagged(Level level, int tag, int wanted) {
        int light = wanted;
        for (Sector sector : Neighbours.tagged(level, tag)) {
            light = light == 0 ? Neighbours.brightestLight(level, sector) : light;
            sector.light = light;
        }
        return true;
    }

    /** EV_TurnTagLightsOff. */
    static boolean dimTagged(Level level, int tag) {
        Neighbours.tagged(level, tag).forEach(sector -> sector.light = Neighbours.dimmestLight(level, sector));
        return true;
    }

    @Override
    void work(World world, Sector at) {
        if (kind == Kind.GLOW) {
            glow(at);
            return;
        }
        countdown--;
        if (world.probe.test(Rule.WAIT_OVER, countdown == 0, countdown)) {
            switch (kind) {
                case FLASH -> flash(world, at);
                case FIRE -> flicker(world, at);
                default -> strobe(at);
            }
            world.probe.note(Fact.LIGHT_SET, sector, at.light);
        }
    }

    private void glow(Sector at) {
        int next = at.light + (brightening ? GLOW_STEP : -GLOW_STEP);
        if (brightening ? next >= bright : next <= dim) {
            brightening = !brightening;
        } else {
            at.light = next;
        }
    }

    private void flash(World world, Sector at) {
        boolean lit = at.light == bright;
        at.light = lit ? dim : bright;
        countdown = (world.random(Roll.FLASH_DURATION) & (lit ? 7 : 64)) + 1;
    }

    private void flicker(World world, Sector at) {
        int drop = (world.random(Roll.FLICKER_DEPTH) & 3) * FLICKER_STEP;
        at.light = at.light - drop < dim ? dim : bright - drop;
        countdown = FLICKER_TICS;
    }

    private void strobe(Sector at) {
        boolean dark = at.light == dim;
        int darkTics = kind == Kind.FAST_STROBE ? 15 : 35;
        at.light = dark ? bright : dim;
        countdown = dark ? STROBE_BRIGHT_TICS : darkTics;
    }

    @Override
    public String title() {
        return kind.title;
    }

    @Override
    public String doomName() {
        return kind.doomName;
    }
}

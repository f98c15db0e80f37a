package org.ticscope.sim.extension.mind.tactics;

import org.ticscope.sim.extension.mind.Minds;

/** Every squad's influence maps. */
public record Influences(BySquad<InfluenceMap> maps) {
    private static final int MOST_MAPS = 64;
    private static final Influences NONE = new Influences(new BySquad<>());

    public static Influences in(Minds minds) {
        return minds.shared.get(Influences.class, NONE);
    }

    public InfluenceMap map(String squad, String name) {
        return maps.of(squad).getOrDefault(name, InfluenceMap.EMPTY);
    }

    public Influences with(String squad, String name, InfluenceMap map) {
        return new Influences(maps.with(squad, name, map, MOST_MAPS, "influence maps"));
    }
}

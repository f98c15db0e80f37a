package org.ticscope.sim.play;

/** A finished level: its time at the exit, and the players' counts added up. */
public record LevelResult(
        String map, int tics, int kills, int items, int secrets, int totalKills, int totalItems, int totalSecrets) {}

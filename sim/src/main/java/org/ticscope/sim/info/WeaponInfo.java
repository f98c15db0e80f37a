package org.ticscope.sim.info;

/**
 * One row of the weapon table (weaponinfo_t).
 *
 * @param ammo an {@link Ammo} ordinal, or {@link Ammo#NONE}
 */
public record WeaponInfo(int ammo, int upState, int downState, int readyState, int attackState, int flashState) {}

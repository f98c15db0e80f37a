package org.ticscope.sim.debug.field;

import java.util.List;
import org.ticscope.sim.info.Flags;

/** What one of Doom's MF_ flags really does. */
public record FlagMeaning(int mask, String label, String help) {
    /** In the order of their bits. */
    public static final List<FlagMeaning> ALL = List.of(
            new FlagMeaning(Flags.SPECIAL, "Can be picked up", "Touching it gives an item, chosen by its sprite."),
            new FlagMeaning(Flags.SOLID, "Solid", "Others cannot move into its box, at any height."),
            new FlagMeaning(
                    Flags.SHOOTABLE, "Shootable", "It takes damage. A monster gives up a target that loses this flag."),
            new FlagMeaning(
                    Flags.NOSECTOR, "Invisible", "It is left out of its sector's list, so Doom never draws it."),
            new FlagMeaning(
                    Flags.NOBLOCKMAP,
                    "Not in the blockmap",
                    "Others cannot find it, but it can still move and hit them."),
            new FlagMeaning(
                    Flags.AMBUSH,
                    "Ambush",
                    "Not deaf: it hears, then wakes as soon as it has a line of sight in any direction."),
            new FlagMeaning(
                    Flags.JUSTHIT,
                    "Just hit",
                    "Set when a pain roll succeeds. Its next missile check passes, given sight."),
            new FlagMeaning(
                    Flags.JUSTATTACKED,
                    "Just attacked",
                    "Set by a ranged attack. Its next chase call cannot attack, and only chooses a new direction; a fast monster skips that call."),
            new FlagMeaning(Flags.SPAWNCEILING, "Hangs", "It starts at the ceiling. Read only when it is placed."),
            new FlagMeaning(Flags.NOGRAVITY, "No gravity", "It does not fall."),
            new FlagMeaning(Flags.DROPOFF, "Steps off ledges", "It may move over a drop of more than 24 units."),
            new FlagMeaning(
                    Flags.PICKUP, "Picks up items", "It collects the items that it touches. Meant for players."),
            new FlagMeaning(
                    Flags.NOCLIP,
                    "No clipping",
                    "It passes through walls and things, is not knocked back, and triggers no lines by crossing. Works on any mobj."),
            new FlagMeaning(
                    Flags.SLIDE, "Slides (unused)", "Never read: sliding along walls tests for a player instead."),
            new FlagMeaning(
                    Flags.FLOAT,
                    "Floats",
                    "It may rise or sink 4 units at a time, and cross ledges. Staying up is the work of MF_NOGRAVITY."),
            new FlagMeaning(
                    Flags.TELEPORT,
                    "Ignores heights",
                    "Its moves skip the step and ceiling tests and trigger no lines. Doom reads it but never sets it."),
            new FlagMeaning(
                    Flags.MISSILE,
                    "Missile",
                    "It explodes on what it hits. On its shooter's own species it does so without impact damage."),
            new FlagMeaning(
                    Flags.DROPPED,
                    "Dropped",
                    "Left by a monster: it gives half the ammunition, never respawns, and is destroyed by crushing."),
            new FlagMeaning(
                    Flags.SHADOW,
                    "Shadow",
                    "Attackers face it up to 45 degrees wrong, and their missiles stray up to 22 more. It is seen as easily as ever."),
            new FlagMeaning(Flags.NOBLOOD, "No blood", "Bullets make a puff on it instead of blood."),
            new FlagMeaning(
                    Flags.CORPSE, "Corpse", "It keeps sliding when half off a ledge. Arch-viles search for this flag."),
            new FlagMeaning(
                    Flags.INFLOAT,
                    "Changing height",
                    "A floater is rising or sinking to pass a ledge, so it does not drift towards its target's height."),
            new FlagMeaning(
                    Flags.COUNTKILL, "Counts as a kill", "It counts on the tally screen, and respawns on Nightmare."),
            new FlagMeaning(Flags.COUNTITEM, "Counts as an item", "Picking it up counts on the tally screen."),
            new FlagMeaning(
                    Flags.SKULLFLY,
                    "Charging",
                    "A lost soul in flight: it has no friction, feels no pain, and damages what it hits."),
            new FlagMeaning(
                    Flags.NOTDMATCH,
                    "Not in deathmatch",
                    "It is not placed in a deathmatch. Read only when the level loads."));

    public String doomName() {
        return Flags.NAMES.get(Integer.numberOfTrailingZeros(mask));
    }
}

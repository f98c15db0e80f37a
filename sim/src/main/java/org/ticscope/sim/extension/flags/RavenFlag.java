package org.ticscope.sim.extension.flags;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;

/**
 * The actor flags that Heretic and Hexen added to Doom's. They are kept by name, since the two games reuse bits. Each
 * is also the topic of the note that it reports when it acts.
 */
public enum RavenFlag implements Topic {
    LOGRAV(2, 0, Games.BOTH, Support.YES, "Falls with an eighth of the usual gravity, even with MF_NOGRAVITY.", ""),
    WINDTHRUST(
            2,
            1,
            Games.BOTH,
            Support.ADAPTED,
            "Wind pushes it while it has momentum.",
            "Sector types 40 to 51, unused in Doom, blow east, north, south and west in three strengths."),
    FLOORBOUNCE(
            2,
            2,
            Games.BOTH,
            Support.ADAPTED,
            "A missile bounces off floors, and off walls, scenery and reflectors at 3/4 speed. It sinks in liquid.",
            "Hexen's rule. The missile feels gravity, and explodes once it has almost stopped."),
    THRUGHOST(2, 3, Games.HERETIC, Support.YES, "A missile passes through anything with MF_SHADOW.", ""),
    FLY(
            2,
            4,
            Games.BOTH,
            Support.ADAPTED,
            "Steers and meets friction in the air, and dips or climbs at an obstacle.",
            "It also ignores gravity. Doom has no keys for up and down, so only obstacles change its height."),
    FOOTCLIP(
            2,
            5,
            Games.HERETIC,
            Support.ADAPTED,
            "Stands 10 units deep in liquid, so its shots start lower.",
            RavenFlag.LIQUIDS),
    SPAWNFLOAT(2, 6, Games.BOTH, Support.YES, "Starts at a random height, where there is room.", ""),
    NOTELEPORT(2, 7, Games.BOTH, Support.YES, "Teleport lines do not move it.", ""),
    RIP(2, 8, Games.BOTH, Support.YES, "A missile flies on through bodies, hurting them at every move.", ""),
    PUSHABLE(2, 9, Games.BOTH, Support.YES, "Takes a quarter of the momentum of whatever runs into it.", ""),
    SLIDE(2, 10, Games.BOTH, Support.YES, "Slides along walls when thrown, as a player does.", ""),
    ONMOBJ(2, 11, Games.BOTH, Support.STATUS, "Is standing on another actor, which counts as ground.", ""),
    PASSMOBJ(
            2,
            12,
            Games.BOTH,
            Support.YES,
            "Passes over and under other actors, which in Doom are endlessly tall.",
            ""),
    CANNOTPUSH(2, 13, Games.BOTH, Support.YES, "Gives no momentum to pushable actors.", ""),
    FEETARECLIPPED(2, 14, Games.HERETIC, Support.STATUS, "Is standing in liquid.", ""),
    BOSS(2, 15, Games.BOTH, Support.YES, "Those it hurts do not turn on it.", ""),
    FIREDAMAGE(2, 16, Games.BOTH, Support.NO, "Its victims die burning.", ""),
    NODMGTHRUST(2, 17, Games.BOTH, Support.YES, "Its hits cause no knockback.", ""),
    TELESTOMP(2, 18, Games.BOTH, Support.YES, "Kills whatever stands where it teleports to.", ""),
    FLOATBOB(
            2,
            19,
            Games.BOTH,
            Support.ADAPTED,
            "Bobs 8 units up and down every 64 tics, instead of falling.",
            "The phase comes from the level time and its id, not from its health."),
    DONTDRAW(
            2, 20, Games.BOTH, Support.DRAWING, "Has no sprite. It is still seen by monsters, and still collides.", ""),
    ALTSHADOW(1, 17, Games.HEXEN, Support.DRAWING, "Is drawn translucent, without spoiling anyone's aim.", ""),
    ICECORPSE(1, 23, Games.HEXEN, Support.NO, "Is a frozen statue that will shatter.", ""),
    BLASTED(
            2,
            3,
            Games.HEXEN,
            Support.ADAPTED,
            "Is being thrown: it cannot walk, and is hurt by what it hits.",
            "Switching it on throws it away from the player at speed 20. It clears at rest."),
    FLOORCLIP(
            2,
            5,
            Games.HEXEN,
            Support.ADAPTED,
            "Sinks 10 units into liquid, so its shots start lower.",
            RavenFlag.LIQUIDS),
    DROPPED(
            2,
            14,
            Games.HEXEN,
            Support.NO,
            "Does not respawn, and is destroyed by crushing. Doom's MF_DROPPED does the same.",
            ""),
    IMPACT(
            2,
            21,
            Games.HEXEN,
            Support.ADAPTED,
            "Sets off an impact line by hitting it.",
            "It sets off Doom's gun lines (24, 46 and 47), as its shooter's bullet would."),
    PUSHWALL(2, 22, Games.HEXEN, Support.NO, "Sets off a push line by running into it.", ""),
    MCROSS(
            2,
            23,
            Games.HEXEN,
            Support.ADAPTED,
            "Sets off monster lines by crossing them, unless they are secret.",
            "It sets off every walk-over line, not only the seven that Doom's monsters can."),
    PCROSS(2, 24, Games.HEXEN, Support.NO, "Sets off projectile lines by crossing them.", ""),
    CANTLEAVEFLOORPIC(2, 25, Games.HEXEN, Support.YES, "Never leaves its floor texture or its height.", ""),
    NONSHOOTABLE(2, 26, Games.HEXEN, Support.YES, "Missiles pass through it. Bullets and blasts still hurt.", ""),
    INVULNERABLE(2, 27, Games.HEXEN, Support.YES, "Ignores damage below 10,000, and does not bleed.", ""),
    DORMANT(2, 28, Games.HEXEN, Support.YES, "Stands frozen and ignores all damage until it is switched off.", ""),
    ICEDAMAGE(2, 29, Games.HEXEN, Support.NO, "Its victims freeze.", ""),
    SEEKERMISSILE(
            2,
            30,
            Games.HEXEN,
            Support.ADAPTED,
            "When reflected, a missile homes on its shooter.",
            "Only the revenant's missile can home."),
    REFLECTIVE(
            2,
            31,
            Games.HEXEN,
            Support.YES,
            "Missiles bounce off it at half speed and become its own. They still hurt it.",
            "");

    /** Which games have a flag. */
    public enum Games {
        HERETIC,
        HEXEN,
        BOTH
    }

    /** What a flag does here. */
    public enum Support {
        YES,
        /** It acts, with a stated substitute for what Doom lacks. */
        ADAPTED,
        /** It needs the other game's machinery. */
        NO,
        DRAWING,
        /** The engine sets it, so it is shown and cannot be switched. */
        STATUS
    }

    public static final List<RavenFlag> ALL = List.of(values());

    private static final String LIQUIDS =
            "The liquids are the flats NUKAGE, FWATER, SWATER, LAVA, BLOOD and SLIME01 to SLIME08.";
    private static final List<Operand> OPERANDS = Operand.listOf("mobj mobj, mobj other, length length, count count");

    private final int word;
    private final int bit;
    private final Games games;
    private final Support support;
    private final String meaning;
    private final String substitute;

    RavenFlag(int word, int bit, Games games, Support support, String meaning, String substitute) {
        this.word = word;
        this.bit = bit;
        this.games = games;
        this.support = support;
        this.meaning = meaning;
        this.substitute = substitute;
    }

    /** Finds a flag by name in any case, with or without its prefix. */
    static Optional<RavenFlag> named(String name) {
        return ALL.stream()
                .filter(flag ->
                        flag.name().equalsIgnoreCase(name) || flag.sourceName().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Its name in the games' source, such as MF2_LOGRAV. */
    public String sourceName() {
        return (word == 1 ? "MF_" : "MF2_") + name();
    }

    /** Which of an actor's two flag words holds it. */
    int word() {
        return word;
    }

    int bit() {
        return bit;
    }

    Games games() {
        return games;
    }

    public Support support() {
        return support;
    }

    /** Whether switching it on changes play here. */
    boolean acts() {
        return support == Support.YES || support == Support.ADAPTED;
    }

    String meaning() {
        return meaning;
    }

    /** How it was adapted to Doom, or nothing. */
    String substitute() {
        return substitute;
    }

    @Override
    public List<Operand> operands() {
        return OPERANDS;
    }

    long mask() {
        return 1L << ordinal();
    }

    /** Reports that it acted on a mobj, and returns true. */
    boolean acted(World world, Mobj mobj) {
        return acted(world, mobj, null, 0, 0);
    }

    boolean acted(World world, Mobj mobj, @Nullable Mobj other, int length, int count) {
        world.probe.note(this, mobj.id, Mobj.idOf(other), length, count);
        return true;
    }
}

package org.ticscope.sim.info;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Doom's mobj types (mobjtype_t), in table order. What a type is like stands in its {@link MobjInfo}. */
public enum MobjType {
    PLAYER("Player"),
    POSSESSED("Zombieman"),
    SHOTGUY("Shotgun guy"),
    VILE("Arch-vile"),
    FIRE("Arch-vile flame"),
    UNDEAD("Revenant"),
    TRACER("Revenant missile"),
    SMOKE("Missile smoke"),
    FATSO("Mancubus"),
    FATSHOT("Mancubus fireball"),
    CHAINGUY("Chaingunner"),
    TROOP("Imp"),
    SERGEANT("Demon"),
    SHADOWS("Spectre"),
    HEAD("Cacodemon"),
    BRUISER("Baron of Hell"),
    BRUISERSHOT("Baron fireball"),
    KNIGHT("Hell knight"),
    SKULL("Lost soul"),
    SPIDER("Spider mastermind"),
    BABY("Arachnotron"),
    CYBORG("Cyberdemon"),
    PAIN("Pain elemental"),
    WOLFSS("SS guard"),
    KEEN("Commander Keen"),
    BOSSBRAIN("Boss brain"),
    BOSSSPIT("Boss shooter"),
    BOSSTARGET("Boss spawn spot"),
    SPAWNSHOT("Spawn cube"),
    SPAWNFIRE("Spawn fire"),
    BARREL("Barrel"),
    TROOPSHOT("Imp fireball"),
    HEADSHOT("Cacodemon fireball"),
    ROCKET("Rocket"),
    PLASMA("Plasma bolt"),
    BFG("BFG ball"),
    ARACHPLAZ("Arachnotron plasma"),
    PUFF("Bullet puff"),
    BLOOD("Blood"),
    TFOG("Teleport fog"),
    IFOG("Item fog"),
    TELEPORTMAN("Teleport destination"),
    EXTRABFG("BFG flash"),
    MISC0("Green armor"),
    MISC1("Blue armor"),
    MISC2("Health bonus"),
    MISC3("Armor bonus"),
    MISC4("Blue keycard"),
    MISC5("Red keycard"),
    MISC6("Yellow keycard"),
    MISC7("Yellow skull key"),
    MISC8("Red skull key"),
    MISC9("Blue skull key"),
    MISC10("Stimpack"),
    MISC11("Medikit"),
    MISC12("Soulsphere"),
    INV("Invulnerability"),
    MISC13("Berserk pack"),
    INS("Partial invisibility"),
    MISC14("Radiation suit"),
    MISC15("Computer map"),
    MISC16("Light goggles"),
    MEGA("Megasphere"),
    CLIP("Clip"),
    MISC17("Box of bullets"),
    MISC18("Rocket ammo"),
    MISC19("Box of rockets"),
    MISC20("Cell"),
    MISC21("Cell pack"),
    MISC22("Shells"),
    MISC23("Box of shells"),
    MISC24("Backpack"),
    MISC25("BFG 9000"),
    CHAINGUN("Chaingun"),
    MISC26("Chainsaw"),
    MISC27("Rocket launcher"),
    MISC28("Plasma rifle"),
    SHOTGUN("Shotgun"),
    SUPERSHOTGUN("Super shotgun"),
    MISC29("Tall tech lamp"),
    MISC30("Short tech lamp"),
    MISC31("Floor lamp"),
    MISC32("Tall green pillar"),
    MISC33("Short green pillar"),
    MISC34("Tall red pillar"),
    MISC35("Short red pillar"),
    MISC36("Skull pillar"),
    MISC37("Heart pillar"),
    MISC38("Evil eye"),
    MISC39("Floating skulls"),
    MISC40("Burnt tree"),
    MISC41("Tall blue torch"),
    MISC42("Tall green torch"),
    MISC43("Tall red torch"),
    MISC44("Short blue torch"),
    MISC45("Short green torch"),
    MISC46("Short red torch"),
    MISC47("Stalagmite"),
    MISC48("Tech column"),
    MISC49("Candle"),
    MISC50("Candelabra"),
    MISC51("Twitching victim"),
    MISC52("Hanging victim"),
    MISC53("One-legged victim"),
    MISC54("Hanging legs"),
    MISC55("Hanging leg"),
    MISC56("Passable hanging victim"),
    MISC57("Passable hanging legs"),
    MISC58("Passable one-legged victim"),
    MISC59("Passable hanging leg"),
    MISC60("Passable twitching victim"),
    MISC61("Dead cacodemon"),
    MISC62("Dead player"),
    MISC63("Dead zombieman"),
    MISC64("Dead demon"),
    MISC65("Dead lost soul"),
    MISC66("Dead imp"),
    MISC67("Dead shotgun guy"),
    MISC68("Bloody mess"),
    MISC69("Second bloody mess"),
    MISC70("Skulls on a pole"),
    MISC71("Pool of gibs"),
    MISC72("Skull on a pole"),
    MISC73("Skulls and candles"),
    MISC74("Impaled body"),
    MISC75("Twitching impaled body"),
    MISC76("Large tree"),
    MISC77("Burning barrel"),
    MISC78("Gutted victim"),
    MISC79("Brainless victim"),
    MISC80("Torso looking down"),
    MISC81("Torso with open skull"),
    MISC82("Torso looking up"),
    MISC83("Brainless torso"),
    MISC84("Pool of blood"),
    MISC85("Small pool of blood"),
    MISC86("Pool of brains");

    public static final List<MobjType> ALL = List.of(values());

    private final String title;

    MobjType(String title) {
        this.title = title;
    }

    /** The name that players know, such as "Imp". */
    public String title() {
        return title;
    }

    /** The name in Doom's source, such as MT_TROOP. */
    public String doomName() {
        return "MT_" + name();
    }

    /** DeHackEd counts from 1. */
    public int dehackedNumber() {
        return ordinal() + 1;
    }

    /** Finds a type by title ("shotgun guy", "shotgun-guy") or by Doom's name, in any case. */
    public static Optional<MobjType> named(String name) {
        String wanted = lettersOf(name);
        return ALL.stream()
                .filter(type -> lettersOf(type.title).equals(wanted)
                        || lettersOf(type.doomName()).equals(wanted))
                .findFirst();
    }

    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "").replace("-", "");
    }
}

package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Objects;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.play.Key;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.text.English;

/** The fields of player_t. */
final class PlayerFields {
    private static final FieldLimits AMOUNT = FieldLimits.between(0, 1_000_000);
    private static final List<String> WEAPON_NAMES = List.of(
            "wp_fist",
            "wp_pistol",
            "wp_shotgun",
            "wp_chaingun",
            "wp_missile",
            "wp_plasma",
            "wp_bfg",
            "wp_chainsaw",
            "wp_supershotgun");
    private static final List<String> AMMO_NAMES = List.of("am_clip", "am_shell", "am_cell", "am_misl");
    private static final List<String> POWER_NAMES =
            List.of("pw_invulnerability", "pw_strength", "pw_invisibility", "pw_ironfeet", "pw_allmap", "pw_infrared");

    private PlayerFields() {}

    static List<Field> list() {
        var table = new FieldTable<Player>((world, subject) -> world.players[subject.number()]);
        condition(table);
        weapons(table);
        belongings(table);
        progress(table);
        return table.fields();
    }

    private static void condition(FieldTable<Player> table) {
        table.group("Player");
        table.row(
                        "invulnerable",
                        "Invulnerable",
                        "CF_GODMODE",
                        "The god-mode cheat: damage under 1000 is ignored. Monsters still see and attack.")
                .switches(p -> p.godMode, (p, on) -> p.godMode = on);
        table.row(
                        "noclip",
                        "Walks through walls",
                        "CF_NOCLIP",
                        "The no-clipping cheat, which sets MF_NOCLIP on the body each tic.")
                .switches(p -> p.noClip, (p, on) -> p.noClip = on);
        table.row(
                        "health",
                        "Health",
                        "Set together with the body's health. Monsters do not look for a player who has none.")
                .edits(Unit.COUNT, AMOUNT, p -> p.health, (w, p, v) -> {
                    p.health = v;
                    p.body().health = v;
                });
        table.row("armor", "Armour", "armorpoints", "Points left to absorb damage with.")
                .edits(Unit.COUNT, AMOUNT, p -> p.armor, (w, p, v) -> p.armor = v);
        table.row("armortype", "Armour class", "Green absorbs a third of damage, and blue a half.")
                .chooses(
                        Choice.numbered(List.of("none", "green", "blue")),
                        p -> p.armorClass,
                        (w, p, v) -> p.armorClass = v);
        table.row("life", "Life", "playerstate", "A dead player is reborn by pressing use.")
                .shows(Choice.of(Player.Life.values()), p -> p.life.ordinal());
        table.row("body", "Body", "mo", "The mobj that the player moves.").shows(Unit.MOBJ, p -> Mobj.idOf(p.mobj));
        table.row("attacker", "Last hurt by", "Whom a dead player turns to face.")
                .shows(Unit.MOBJ, p -> Mobj.idOf(p.attacker));
    }

    private static void weapons(FieldTable<Player> table) {
        table.group("Weapons");
        table.row(
                        "weapon",
                        "In hand",
                        "readyweapon",
                        "Choosing another gives it to the player, who then lowers this one and raises that.")
                .chooses(
                        Choice.of(Weapon.values()),
                        p -> Objects.requireNonNullElse(p.pendingWeapon, p.readyWeapon)
                                .ordinal(),
                        (w, p, v) -> {
                            p.weapons[v] = true;
                            p.pendingWeapon = Weapon.ALL.get(v);
                        });
        for (Weapon weapon : Weapon.ALL) {
            named(
                            table,
                            "has-",
                            weapon,
                            "weaponowned[" + WEAPON_NAMES.get(weapon.ordinal()) + "]",
                            "Whether the player owns this weapon.")
                    .switches(p -> p.has(weapon), (p, on) -> p.weapons[weapon.ordinal()] = on);
        }
        table.row("weaponstate", "Weapon state", "psprites[0].state", "The held weapon's own state machine.")
                .shows(Unit.STATE, p -> p.gun.state);
        table.row("weapontics", "Weapon tics left", "psprites[0].tics", "Tics until the weapon's next state.")
                .shows(Unit.TICS, p -> p.gun.tics);
        table.row("refire", "Shots in a row", "Only a pistol's or chaingun's first shot is dead on.")
                .edits(Unit.COUNT, AMOUNT, p -> p.refire, (w, p, v) -> p.refire = v);
    }

    private static void belongings(FieldTable<Player> table) {
        table.group("Ammunition");
        for (Ammo ammo : Ammo.ALL) {
            int i = ammo.ordinal();
            named(table, "", ammo, "ammo[" + AMMO_NAMES.get(i) + "]", "Rounds carried.")
                    .edits(Unit.COUNT, AMOUNT, p -> p.ammo[i], (w, p, v) -> p.ammo[i] = v);
            table.row(
                            "max-" + English.words(ammo),
                            "Most " + English.words(ammo),
                            "maxammo[" + AMMO_NAMES.get(i) + "]",
                            "Pickups stop at this many.")
                    .edits(Unit.COUNT, AMOUNT, p -> p.maxAmmo[i], (w, p, v) -> p.maxAmmo[i] = v);
        }
        table.row("backpack", "Backpack", "Whether a backpack has already doubled the limits.")
                .switches(p -> p.backpack, (p, on) -> p.backpack = on);
        table.group("Keys");
        for (Key key : Key.values()) {
            named(
                            table,
                            "",
                            key,
                            "cards[it_" + English.words(key).replace(" ", "") + "]",
                            "A lock takes the card or the skull of its colour.")
                    .switches(p -> p.has(key), (p, on) -> p.keys[key.ordinal()] = on);
        }
        table.group("Powers");
        for (Power power : Power.values()) {
            String help = power.tics() > 1
                    ? "Tics left. The pickup gives " + power.tics() + "."
                    : "On for the rest of the level unless it is 0.";
            named(table, "", power, "powers[" + POWER_NAMES.get(power.ordinal()) + "]", help)
                    .edits(Unit.TICS, AMOUNT, p -> p.powers[power.ordinal()], (w, p, v) -> setPower(p, power, v));
        }
    }

    private static void progress(FieldTable<Player> table) {
        table.group("This tic's command");
        table.row("forward", "Forward", "cmd.forwardmove", "25 walks and 50 runs.")
                .shows(Unit.COUNT, p -> p.command.forward());
        table.row("side", "Sideways", "cmd.sidemove", "Positive is to the right.")
                .shows(Unit.COUNT, p -> p.command.side());
        table.row("turn", "Turn", "cmd.angleturn", "The top 16 bits of an angle. Positive is to the left.")
                .shows(Unit.COUNT, p -> p.command.turn());
        table.row("buttons", "Buttons", "cmd.buttons", "1 attacks, 2 uses and 4 changes weapon.")
                .shows(Unit.COUNT, p -> p.command.buttons());
        table.group("Tally");
        table.row("kills", "Kills", "killcount", "Monsters killed on this level.")
                .edits(Unit.COUNT, AMOUNT, p -> p.kills, (w, p, v) -> p.kills = v);
        table.row("items", "Items", "itemcount", "Counted items taken on this level.")
                .edits(Unit.COUNT, AMOUNT, p -> p.items, (w, p, v) -> p.items = v);
        table.row("secrets", "Secrets", "secretcount", "Secret sectors entered on this level.")
                .edits(Unit.COUNT, AMOUNT, p -> p.secrets, (w, p, v) -> p.secrets = v);
    }

    private static FieldTable<Player>.Row named(
            FieldTable<Player> table, String prefix, Enum<?> constant, String doomName, String help) {
        String words = English.words(constant);
        return table.row(
                prefix + words.replace(' ', '-'),
                constant == Weapon.BFG ? "BFG" : English.capital(words),
                doomName,
                help);
    }

    /** Invisibility works through the body's flag, which Doom sets on pickup and clears on running out. */
    private static void setPower(Player player, Power power, int tics) {
        player.powers[power.ordinal()] = tics;
        if (power == Power.INVISIBILITY) {
            player.body().flags = FieldTable.withBit(player.body().flags, Flags.SHADOW, tics);
        }
    }
}

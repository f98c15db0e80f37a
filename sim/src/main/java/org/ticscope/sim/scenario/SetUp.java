package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Key;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.TextPlace;
import org.ticscope.sim.text.Token;
import org.ticscope.sim.wad.GameOptions;

/** How the game starts: its options, and the changes made at tic 0 that no WAD or demo could hold, the plug-ins' among them. */
final class SetUp {
    private static final int MAX_AMOUNT = 1_000_000;

    private final List<Consumer<World>> playerChanges = new ArrayList<>();
    private final Set<String> edits = new LinkedHashSet<>();
    private final Map<String, TextPlace> namesUsed = new LinkedHashMap<>();
    private final List<ScenarioWords> plugins = Plugins.parts(ScenarioWords.Maker.class).stream()
            .map(maker -> maker.forOneScenario().get())
            .toList();
    private int skill = GameOptions.ULTRA_VIOLENCE;
    private boolean fast;
    private boolean respawn;
    private int randomIndex;

    /** Reads the line if it is about the set-up. */
    boolean readStatement(LineWords words, Source source) {
        if (words.accept("skill")) {
            skill = words.accept("nightmare") ? GameOptions.NIGHTMARE : words.integer("the skill", 1, 5) - 1;
        } else if (words.accept("fast")) {
            fast = true;
        } else if (words.accept("respawn")) {
            respawn = true;
        } else if (words.accept("random")) {
            randomIndex = words.integer("the random index", 0, RandomTable.SIZE - 1);
        } else if (words.accept("player")) {
            do {
                playerChanges.add(readPlayerOption(words));
            } while (words.hasNext());
        } else {
            return plugins.stream().anyMatch(plugin -> plugin.readStatement(words, source));
        }
        return true;
    }

    private Consumer<World> readPlayerOption(LineWords words) {
        String option = words.keyword("what the player has");
        edits.add("player " + option);
        return switch (option) {
            case "invulnerable" -> playerField(option, 1);
            case "health" -> playerField(option, words.integer(option, 1, MAX_AMOUNT));
            case "armor" -> {
                int armor = words.integer(option, 0, MAX_AMOUNT);
                yield playerField(option, armor)
                        .andThen(playerField("armortype", armor > 100 ? 2 : Integer.signum(armor)));
            }
            case "weapon" -> {
                Weapon weapon = choice(words, Weapon.ALL, "a weapon");
                yield world -> {
                    Player player = world.players[0];
                    player.weapons[weapon.ordinal()] = true;
                    player.readyWeapon = weapon;
                    System.arraycopy(player.maxAmmo, 0, player.ammo, 0, player.ammo.length);
                };
            }
            case "ammo" ->
                playerField(
                        English.hyphenated(choice(words, Ammo.ALL, "a kind of ammunition")),
                        words.integer("the amount", 0, MAX_AMOUNT));
            case "key" -> playerField(English.hyphenated(choice(words, List.of(Key.values()), "a key")), 1);
            default -> throw words.error("a player can be given health, armor, weapon, ammo, key or invulnerable");
        };
    }

    /** Reads the next option of a thing if it is one that changes its mobj. */
    @Nullable
    ThingSetUp readThingOption(LineWords words) {
        if (words.accept("health")) {
            edits.add("a thing's health");
            int health = words.integer("health", 1, MAX_AMOUNT);
            return (world, mobj, cast) -> {
                mobj.health = health;
                if (mobj.isPlayer()) {
                    set(world, Subject.player(mobj.player), "health", health);
                }
            };
        }
        boolean awake = words.accept("awake");
        if (!awake && !words.accept("target")) {
            return plugins.stream()
                    .map(plugin -> plugin.readThingOption(words))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        edits.add("a monster that starts awake");
        String name = awake ? "player" : words.next("the name of its target");
        namesUsed.putIfAbsent(name, words.where());
        return (world, mobj, cast) -> cast.mobj(world, name).ifPresent(target -> wake(world, mobj, target));
    }

    /** Its first turn ends the state it waits in, so the first chase call is part of tic 1 and can be stepped. */
    private static void wake(World world, Mobj mobj, Mobj target) {
        int see = mobj.info.seeState();
        if (see != StateId.NULL && !mobj.isPlayer()) {
            mobj.target = target;
            mobj.state = world.stateToEnter(see);
            mobj.tics = 1;
        }
    }

    private static Consumer<World> playerField(String key, int value) {
        return world -> set(world, Subject.player(0), key, value);
    }

    private static void set(World world, Subject subject, String key, int value) {
        Fields.named(world, subject, key).set(world, subject, value);
    }

    /** Reads a constant's name, typed like "rocket-launcher". */
    static <T extends Enum<T>> T choice(LineWords words, List<T> all, String what) {
        List<String> names = all.stream().map(English::hyphenated).toList();
        if (!names.contains(words.peek())) {
            throw words.expected(what + " (" + String.join(", ", names) + ")");
        }
        return all.get(names.indexOf(words.keyword(what)));
    }

    void checkNames(SceneNames cast) {
        namesUsed.forEach((name, where) -> {
            if (cast.thingNumbers(name).isEmpty()) {
                throw where.mistake("no thing is named '" + Token.shortened(name) + "'");
            }
        });
        plugins.forEach(plugin -> plugin.check(cast));
    }

    boolean usesPlugins() {
        return plugins.stream().anyMatch(ScenarioWords::isUsed);
    }

    GameOptions options() {
        return new GameOptions(skill, 1, 1, 0, respawn, fast, false, 1, 0, false, false);
    }

    int randomIndex() {
        return randomIndex;
    }

    List<String> edits() {
        return Stream.concat(
                        edits.stream(), randomIndex == 0 ? Stream.empty() : Stream.of("random index " + randomIndex))
                .toList();
    }

    void applyTo(World world) {
        Player player = world.players[0];
        Weapon held = player.readyWeapon;
        playerChanges.forEach(change -> change.accept(world));
        if (player.readyWeapon != held) {
            world.weaponHandling.equip(player);
        }
        plugins.forEach(plugin -> plugin.setUp(world));
    }
}

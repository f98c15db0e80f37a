package org.ticscope.sim.extension.flags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Each flag is tried with and without, on the same scene. */
class RavenFlagsTest {
    private static final String HALL = "@......z......";

    /** Plays a scene, switching the flag where the trial says, and measures the outcome. */
    private interface Trial {
        int measure(Rig rig);
    }

    private static final class Rig {
        final RavenFlag flag;
        final boolean on;
        Arena arena;

        Rig(RavenFlag flag, boolean on) {
            this.flag = flag;
            this.on = on;
        }

        Arena scene(String drawing, String... statements) {
            return arena = new Arena(drawing, statements);
        }

        Mobj flagged(Mobj mobj) {
            RavenFlags.of(arena.world).set(arena.world, mobj, flag, on);
            return mobj;
        }

        Mobj flagged(String name) {
            return flagged(arena.mobj(name));
        }

        Mobj with(String name, RavenFlag other) {
            RavenFlags.of(arena.world).set(arena.world, arena.mobj(name), other, true);
            return arena.mobj(name);
        }

        Mobj fire(MobjType type, String target) {
            return arena.world.missiles.launch(arena.player(), arena.mobj(target), type);
        }

        /** Stops a mobj deciding anything, so that only physics is measured. */
        Mobj still(String name) {
            arena.mobj(name).tics = -1;
            return arena.mobj(name);
        }
    }

    private record Effect(java.util.function.BiPredicate<Integer, Integer> offToOn, Trial trial) {}

    private static Effect raises(Trial trial) {
        return new Effect((off, on) -> on > off, trial);
    }

    private static Effect lowers(Trial trial) {
        return new Effect((off, on) -> on < off, trial);
    }

    private static final Map<RavenFlag, Effect> EFFECTS = new EnumMap<>(RavenFlag.class);

    static {
        movement();
        missiles();
        meetings();
        lines();
    }

    private static void movement() {
        Effect staysUp = raises(rig -> {
            rig.scene(HALL);
            Mobj z = rig.flagged(rig.still("z"));
            z.z = Fixed.of(60);
            rig.arena.play(8);
            return z.z;
        });
        EFFECTS.put(RavenFlag.LOGRAV, staysUp);
        EFFECTS.put(RavenFlag.FLY, staysUp);
        EFFECTS.put(RavenFlag.WINDTHRUST, raises(rig -> {
            rig.scene(HALL).sectorAt(7, 0).special = 42;
            Mobj z = rig.flagged(rig.still("z"));
            z.momX = Fixed.ONE;
            rig.arena.play(10);
            return z.x;
        }));
        EFFECTS.put(RavenFlag.SPAWNFLOAT, raises(rig -> {
            rig.scene(HALL);
            RavenFlags.of(rig.arena.world).set(MobjType.HEAD, RavenFlag.SPAWNFLOAT, rig.on);
            return rig.arena.world.mobjs.spawnStanding(MobjType.HEAD, Fixed.of(200), Fixed.of(32)).z;
        }));
        EFFECTS.put(RavenFlag.FLOATBOB, raises(rig -> {
            rig.scene(HALL);
            Mobj z = rig.flagged(rig.still("z"));
            return IntStream.range(0, 64)
                            .map(tic -> rig.arena.play(1).mobj("z").z)
                            .max()
                            .orElseThrow()
                    - z.floorZ;
        }));
        EFFECTS.put(RavenFlag.SLIDE, raises(rig -> {
            rig.scene(HALL);
            Mobj z = rig.flagged(rig.still("z"));
            z.momX = Fixed.of(10);
            z.momY = Fixed.of(10);
            rig.arena.play(20);
            return z.x;
        }));
        EFFECTS.put(RavenFlag.BLASTED, lowers(rig -> {
            rig.scene("@..z.");
            Mobj z = rig.flagged(rig.still("z"));
            rig.arena.play(20);
            return z.health;
        }));
        EFFECTS.put(RavenFlag.CANTLEAVEFLOORPIC, raises(rig -> {
            rig.scene("@...,d,", ", = floor 0 flat FWATER1", "d = demon awake on ,");
            Mobj d = rig.flagged("d");
            rig.arena.play(60);
            return d.x;
        }));
        Effect wades = lowers(rig -> {
            rig.scene(HALL, ". = floor 0 flat NUKAGE1");
            rig.flagged(rig.arena.player());
            return rig.fire(MobjType.TROOPSHOT, "z").z;
        });
        EFFECTS.put(RavenFlag.FOOTCLIP, wades);
        EFFECTS.put(RavenFlag.FLOORCLIP, wades);
    }

    private static void missiles() {
        EFFECTS.put(RavenFlag.FLOORBOUNCE, raises(rig -> {
            rig.scene(HALL);
            Mobj shot = rig.flagged(rig.fire(MobjType.TROOPSHOT, "z"));
            shot.momZ = Fixed.of(-12);
            rig.arena.play(4);
            return shot.momZ;
        }));
        EFFECTS.put(RavenFlag.THRUGHOST, raises(rig -> {
            rig.scene("@.g....z", "g = spectre");
            Mobj g = rig.still("g");
            rig.flagged(rig.fire(MobjType.TROOPSHOT, "z"));
            rig.arena.play(20);
            return g.health;
        }));
        EFFECTS.put(RavenFlag.RIP, lowers(rig -> {
            rig.scene("@.d..b");
            rig.still("d");
            Mobj b = rig.still("b");
            rig.flagged(rig.fire(MobjType.TROOPSHOT, "b"));
            rig.arena.play(36);
            return b.health;
        }));
        EFFECTS.put(RavenFlag.NONSHOOTABLE, raises(rig -> {
            rig.scene("@.d...");
            Mobj d = rig.flagged(rig.still("d"));
            rig.fire(MobjType.TROOPSHOT, "d");
            rig.arena.play(20);
            return d.health;
        }));
        EFFECTS.put(RavenFlag.REFLECTIVE, lowers(rig -> {
            rig.scene("@.b...");
            rig.flagged(rig.still("b"));
            Mobj shot = rig.fire(MobjType.TROOPSHOT, "b");
            rig.arena.play(14);
            return shot.momX;
        }));
        EFFECTS.put(RavenFlag.SEEKERMISSILE, raises(rig -> {
            rig.scene("@.b...");
            rig.with("b", RavenFlag.REFLECTIVE).tics = -1;
            Mobj shot = rig.flagged(rig.fire(MobjType.TRACER, "b"));
            rig.arena.play(14);
            return Mobj.idOf(shot.tracer);
        }));
    }

    private static void meetings() {
        EFFECTS.put(RavenFlag.PUSHABLE, raises(rig -> {
            rig.scene("@.o....", "script walk 40");
            Mobj barrel = rig.flagged("o");
            rig.arena.play(40);
            return barrel.x;
        }));
        EFFECTS.put(RavenFlag.CANNOTPUSH, lowers(rig -> {
            rig.scene("@.o....", "script walk 40");
            rig.flagged(rig.arena.player());
            Mobj barrel = rig.with("o", RavenFlag.PUSHABLE);
            rig.arena.play(40);
            return barrel.x;
        }));
        EFFECTS.put(RavenFlag.PASSMOBJ, raises(rig -> {
            rig.scene("@.l.o....");
            Mobj soul = rig.flagged(rig.still("l"));
            soul.z = Fixed.of(60);
            soul.momX = Fixed.of(8);
            rig.arena.play(25);
            return soul.x;
        }));
        EFFECTS.put(RavenFlag.BOSS, lowers(rig -> {
            rig.scene("@.d.b");
            rig.arena.world.damage.deal(rig.arena.mobj("d"), null, rig.flagged("b"), 1);
            return Mobj.idOf(rig.arena.mobj("d").target);
        }));
        EFFECTS.put(RavenFlag.NODMGTHRUST, lowers(rig -> {
            rig.scene("@.d.b");
            rig.arena.world.damage.deal(rig.arena.mobj("b"), rig.flagged("d"), null, 50);
            return rig.arena.mobj("b").momX;
        }));
        EFFECTS.put(RavenFlag.INVULNERABLE, raises(rig -> {
            rig.scene(HALL);
            Mobj z = rig.flagged("z");
            rig.arena.world.damage.deal(z, null, null, 9999);
            return z.health;
        }));
        EFFECTS.put(RavenFlag.DORMANT, lowers(rig -> {
            rig.scene(HALL, "z = zombieman facing west");
            Mobj z = rig.flagged("z");
            rig.arena.play(40);
            return Mobj.idOf(z.target);
        }));
    }

    private static void lines() {
        String[] teleport = {"T = teleport far", "t = landing far", "d = demon awake facing west"};
        EFFECTS.put(RavenFlag.NOTELEPORT, lowers(rig -> {
            rig.scene("@...T.d#.t.", teleport);
            Mobj d = rig.flagged("d");
            rig.arena.play(50);
            return d.x;
        }));
        EFFECTS.put(RavenFlag.TELESTOMP, lowers(rig -> {
            rig.scene("@...T.d#.t.", teleport);
            Mobj z = rig.arena.world.mobjs.spawnStanding(MobjType.POSSESSED, Fixed.of(9 * 64 + 32), Fixed.of(32));
            rig.flagged("d");
            rig.arena.play(50);
            return z.health;
        }));
        EFFECTS.put(RavenFlag.MCROSS, raises(rig -> {
            rig.scene("@...|.dG.", "| = trigger 2 gate", "G = door tag gate", "d = demon awake facing west");
            rig.flagged("d");
            return rig.arena.play(60).sectorAt(7, 0).ceiling;
        }));
        EFFECTS.put(RavenFlag.IMPACT, raises(rig -> {
            rig.scene("@...S.zG.", "S = switch 46 gate", "G = door tag gate");
            rig.flagged(rig.fire(MobjType.TROOPSHOT, "z"));
            return rig.arena.play(40).sectorAt(7, 0).ceiling;
        }));
    }

    @ParameterizedTest
    @EnumSource(RavenFlag.class)
    void actsAndSaysSoOrCannotBeSwitched(RavenFlag flag) {
        if (!flag.acts()) {
            World world = new Arena(HALL).world;
            assertThatThrownBy(() -> RavenFlags.of(world).set(MobjType.TROOP, flag, true))
                    .hasMessageContaining("no effect here");
            return;
        }
        Rig without = new Rig(flag, false);
        Rig with = new Rig(flag, true);
        int off = EFFECTS.get(flag).trial.measure(without);
        int on = EFFECTS.get(flag).trial.measure(with);
        assertThat(EFFECTS.get(flag).offToOn.test(off, on))
                .as("%s: %d without, %d with", flag, off, on)
                .isTrue();
        assertThat(with.arena.about(flag)).as(flag.name()).isNotEmpty();
        assertThat(without.arena.about(flag)).isEmpty();
    }

    @Test
    void aPassingMobjLandsOnAnother() {
        var arena = new Arena("@.o..");
        Mobj player = arena.player();
        RavenFlags.of(arena.world).set(arena.world, player, RavenFlag.PASSMOBJ, true);
        arena.world.mobjs.place(player, arena.mobj("o").x, arena.mobj("o").y);
        player.z = Fixed.of(70);
        arena.play(20);
        assertThat(player.z).isEqualTo(arena.mobj("o").top());
        assertThat(RavenFlags.isOn(arena.world, player, RavenFlag.ONMOBJ)).isTrue();
    }

    @Test
    void aCopyKeepsItsOwnFlags() {
        var arena = new Arena(HALL);
        Mobj zombie = arena.mobj("z");
        RavenFlags.of(arena.world).set(arena.world, zombie, RavenFlag.BOSS, true);
        World copy = arena.world.copy();
        RavenFlags.of(arena.world).set(arena.world, zombie, RavenFlag.BOSS, false);
        assertThat(RavenFlags.isOn(copy, copy.level.mobj(zombie.id), RavenFlag.BOSS))
                .isTrue();
        assertThat(RavenFlags.of(arena.world).reason()).isEmpty();
    }
}

package org.ticscope.sim.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.wad.TicCommand;

class MonsterQuirksTest {
    @Test
    void aChargingLostSoulBouncesOnlyAfterVersion19() {
        for (GameVersion version : GameVersion.values()) {
            var arena = new Arena(version, "@#l");
            Mobj soul = arena.mobj("l");
            soul.flags |= Flags.SKULLFLY;
            soul.momZ = Fixed.of(-5);
            arena.world.momentum.moveUpOrDown(soul);
            assertThat(soul.momZ).as(version.name()).isEqualTo(version == GameVersion.DOOM_1_9 ? 0 : Fixed.of(5));
        }
    }

    @Test
    void aRevenantMissileSteersOnlyOnEveryFourthGameTic() {
        var arena = new Arena("@.....r");
        Mobj missile = arena.world.missiles.launch(arena.mobj("r"), arena.player(), MobjType.TRACER);
        for (arena.world.tic = 0; arena.world.tic < 8; arena.world.tic++) {
            arena.world.actions.run(missile, Action.TRACER);
        }
        assertThat(arena.about(Rule.STEERING_TIC))
                .filteredOn(Event::outcome)
                .extracting(Event::subject)
                .containsExactly(0, 4);
    }

    @Test
    void fastMonstersHalveTheDemonAndSpeedUpFireballs() {
        Tables tables = new Arena("@", "fast").world.tables;
        assertThat(tables.state(StateId.SARG_RUN1).tics()).isEqualTo(1);
        assertThat(tables.info(MobjType.TROOPSHOT).speed()).isEqualTo(Fixed.of(20));
    }

    @Test
    void aMancubusWithNoTargetFiresAtTheOrigin() {
        var arena = new Arena("@....\n...m.\n.....");
        Mobj mancubus = arena.mobj("m");
        arena.world.actions.run(mancubus, Action.FAT_ATTACK1);
        assertThat(arena.world.level.mobj(mancubus.id + 1).angle).isEqualTo(Angle.of(-mancubus.x, -mancubus.y));
    }

    @Test
    void aCrushedCorpseIsRaisedWithNoSize() {
        var arena = new Arena("@#v.i.");
        Mobj imp = arena.mobj("i");
        arena.world.damage.deal(imp, null, null, 60);
        arena.play(60);
        Sector room = arena.world.level.sectorOf(imp);
        arena.world.mobjs.place(arena.mobj("v"), arena.player().x, arena.player().y);
        room.ceiling = room.floor;
        arena.world.planes.refitMobjs(room, true);
        room.ceiling = Fixed.of(128);
        arena.world.mobjs.place(arena.mobj("v"), imp.x - Fixed.of(45), imp.y);
        arena.world.actions.run(arena.mobj("v"), Action.VILE_CHASE);
        assertThat(imp.health).isEqualTo(60);
        assertThat(new int[] {imp.radius, imp.height}).containsExactly(0, 0);
    }

    @Test
    void onlyAPlayersWeaponMakesNoise() {
        var arena = new Arena("@.z.,.i", "z = zombieman facing west", "player invulnerable").play(200);
        assertThat(arena.about(Fact.SHOT_FIRED)).isNotEmpty();
        assertThat(arena.mobj("i").target).isNull();
        IntStream.range(0, 12).forEach(tic -> arena.world.tick(new TicCommand(0, 0, 0, TicCommand.ATTACK)));
        assertThat(arena.mobj("i").target).isSameAs(arena.player());
    }

    @Test
    void theSecondSoundBlockingLineStopsANoise() {
        var arena = new Arena("@.:.,.:.,");
        arena.world.hearing.makeNoise(arena.player());
        assertThat(arena.sectorAt(4, 0).heard).isSameAs(arena.player());
        assertThat(arena.sectorAt(8, 0).heard).isNull();
    }
}

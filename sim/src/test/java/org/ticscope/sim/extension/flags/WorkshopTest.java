package org.ticscope.sim.extension.flags;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.play.Arena;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class WorkshopTest {
    @Test
    void aTypeEditReachesLivingMobjsOnlyWhereItsFieldSaysSo() {
        var arena = new Arena("@#i");
        World world = arena.world;
        assertThat(TableFields.TYPE)
                .extracting(field -> TableFields.constant(MobjField.class, field.key()))
                .containsExactlyInAnyOrderElementsOf(MobjField.ALL);
        for (Field field : TableFields.TYPE) {
            if (field.group().equals("Only new ones")) {
                Field own = TableFields.copyInMobj(field).orElseThrow();
                int before = own.get(world, Subject.mobj(2));
                FieldChange change = FieldChange.parse(world, new TypeRow(MobjType.TROOP), field.key(), "6");
                change.apply(world);
                assertThat(own.get(world, Subject.mobj(2))).isEqualTo(before);
                assertThat(own.get(world, Subject.mobj(world.mobjs.spawnStanding(MobjType.TROOP, 0, 0).id)))
                        .isEqualTo(change.value());
            }
        }
    }

    @Test
    void everyFieldOfEveryTypeReadsBackAsItIsShown() {
        World world = new Arena("@").world;
        for (MobjType type : MobjType.ALL) {
            var row = new TypeRow(type);
            for (Field field : Fields.of(world, row)) {
                MobjField column = TableFields.constant(MobjField.class, field.key());
                assertThat(FieldChange.parse(world, row, field.doomName(), field.display(world, row)))
                        .isEqualTo(new SetTypeField(
                                type, column, world.tables.info(type).get(column)));
            }
        }
    }

    @Test
    void aReusedBitDecodesByGame() {
        assertThat(FlagEntry.decode(FlagEntry.Origin.HERETIC, 2, 8))
                .extracting(FlagEntry::name)
                .containsExactly("MF2_THRUGHOST");
        assertThat(FlagEntry.decode(FlagEntry.Origin.HEXEN, 2, TypedName.flagWord("-2147483640")))
                .extracting(FlagEntry::name)
                .containsExactly("MF2_BLASTED", "MF2_REFLECTIVE");
        assertThat(FlagEntry.decode(FlagEntry.Origin.DOOM, 1, TypedName.flagWord("0x20000"))
                        .get(0)
                        .rivals())
                .extracting(FlagEntry::name)
                .containsExactly("MF_ALTSHADOW");
        assertThat(TypedName.flagWord("solid + MF_SHOOTABLE|32")).isEqualTo(38);
    }

    @Test
    void aFlaggedRunRewindsSavesAndIsExplained(@TempDir Path folder) {
        var session = new Session(GameLoader.open(Scenario.sketch(
                "@....b..i", "i = imp awake facing west", "b = baron facing north ambush", "player invulnerable")));
        session.edit(new SetTypeFlag(MobjType.TROOPSHOT, RavenFlag.RIP, true));
        session.seek(20);
        session.edit(new SetMobjFlag(2, RavenFlag.BLASTED, true));
        session.seek(300);
        String straight = Fingerprint.of(session.world());
        assertThat(session.badge().toString()).contains("Hexen");
        Path file = folder.resolve("flags.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
        session.seek(3);
        session.seek(300);
        assertThat(Fingerprint.of(session.world())).isEqualTo(straight);
        assertThat(Fingerprint.of(InvestigationFile.open(file).resume().world()))
                .isEqualTo(straight);
    }
}

package org.ticscope.sim.debug.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.view.FieldOwner.StateRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

class FieldsTest {
    private static final Subject ZOMBIE = Subject.mobj(2);

    private final World world = Scenes.duel().start();

    @ParameterizedTest
    @CsvSource({
        "x, 12.5, 819200",
        "x, 0x00010000, 65536",
        "angle, 90°, 1073741824",
        "angle, -90, -1073741824",
        "movedir, North-East, 1",
        "state, poss_stnd, 174",
        "target, none, 0",
        "target, Player 1 (mobj 1), 1",
        "MF_AMBUSH, on, 1",
        "Tics left, -1, -1"
    })
    void readsValuesAsPeopleWriteThem(String field, String text, int value) {
        assertThat(FieldChange.parse(world, ZOMBIE, field, text).value()).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "health, lots, not a whole number",
        "x, 40000, does not fit",
        "x, NaN, not a number",
        "radius, -1, give 0 to 1024",
        "movedir, 9, not one of",
        "state, S_DANCE, no state called",
        "state, S_PISTOL2, held weapon",
        "state, 0, use Remove",
        "target, 77, no mobj 77",
        "sector, 0, not set",
        "colour2, 1, no field"
    })
    void refusesABadValueWithItsReasonAndChangesNothing(String field, String text, String reason) {
        String before = Fingerprint.of(world);
        assertThatThrownBy(() -> FieldChange.parse(world, ZOMBIE, field, text).apply(world))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
        assertThat(Fingerprint.of(world)).isEqualTo(before);
    }

    @Test
    void everyEditableFieldReadsBackItsOwnDisplayAndRawForms() {
        World busy = new Run(Scenes.brawl(), Inputs.NONE).worldAt(100);
        List<Subject> subjects = new ArrayList<>(List.of(Subject.player(0), Subject.line(0), Subject.sector(0)));
        busy.level.thinkers.forEach(thinker -> subjects.add(Subject.thinker(thinker.id)));
        for (Subject subject : subjects) {
            List<Field> fields = Fields.of(busy, subject);
            assertThat(fields).extracting(Field::key).isNotEmpty().doesNotHaveDuplicates();
            fields.stream().filter(Field::editable).forEach(field -> {
                int value = field.get(busy, subject);
                if (field.unit() == Unit.MOBJ && busy.level.mobj(value) == null) {
                    return;
                }
                String shown = field.display(busy, value);
                assertThat(field.parse(busy, field.raw(value))).as(field.key()).isEqualTo(value);
                assertThat(field.display(busy, field.parse(busy, shown)))
                        .as(field.key())
                        .isEqualTo(shown);
            });
        }
    }

    @Test
    void aStateIsEditedThroughTheSameCatalogue() {
        var standing = new StateRow(ZOMBIE.mobjIn(world).state.number());
        FieldChange next = FieldChange.parse(world, standing, "next", "run1");
        assertThat(next.describe(world)).isEqualTo("S_POSS_STND: next S_POSS_STND2 → S_POSS_RUN1");
        next.apply(world);
        assertThat(world.tables.state(ZOMBIE.mobjIn(world).state.next()).name()).isEqualTo("S_POSS_RUN1");
        assertThatThrownBy(() -> FieldChange.parse(world, standing, "tics", "-2"))
                .hasMessageContaining("give -1 to");
        assertThatThrownBy(() -> FieldChange.parse(world, standing, "action", "FirePistol"))
                .hasMessageContaining("a weapon's action");
        assertThatThrownBy(() -> FieldChange.of(new StateRow(5000), "tics", 1).apply(world))
                .hasMessageContaining("no state 5000");
    }

    @Test
    void aPlugInsFieldIsFoundByNameButNotListed() {
        Field movement = Fields.named(world, ZOMBIE, "movement");
        assertThat(movement.get(world, ZOMBIE))
                .isEqualTo(Movement.modeOf(world, ZOMBIE.mobjIn(world)).ordinal());
        assertThat(Fields.of(world, ZOMBIE)).doesNotContain(movement);
    }

    @Test
    void everyFlagIsExplained() {
        assertThat(FlagMeaning.ALL).extracting(FlagMeaning::doomName).isEqualTo(Flags.NAMES);
    }

    @Test
    void aPositionEditRelinksTheMobj() {
        Mobj zombie = ZOMBIE.mobjIn(world);
        BlockGrid grid = world.level.grid;
        int oldCell = grid.cell(grid.column(zombie.x), grid.row(zombie.y));
        FieldChange.parse(world, ZOMBIE, "x", "200").apply(world);
        assertThat(grid.firstIn(grid.cell(grid.column(zombie.x), grid.row(zombie.y))))
                .isSameAs(zombie);
        assertThat(grid.firstIn(oldCell)).isNull();
    }

    @Test
    void aSubjectReadsBackItsOwnName() {
        for (Subject subject :
                List.of(ZOMBIE, Subject.player(0), Subject.line(3), Subject.sector(0), Subject.thinker(-2))) {
            assertThat(Subject.parse(subject.toString())).isEqualTo(subject);
        }
    }
}

package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;

/** The same lesson in each format: the first gave a missile's speed in fixed point. */
class MissileSpeedTest {
    private static final Lesson FIRST = Course.lessonOf("fireball.md", Samples.text("fireball.md"));
    private static final Lesson SECOND = Course.lessonOf("fireball.md", Samples.text("../version-2/fireball.md"));

    private static Page page(Lesson lesson) {
        return Playthrough.of(lesson, "").pages().get(0);
    }

    @Test
    void aLessonReadsAndSetsUnitsATic() {
        assertThat(page(SECOND).text().markdown()).isEqualTo("The imp walks at 8, and its fireball flies at 10.");
        assertThat(Samples.mistakes(SECOND)).isEmpty();
    }

    @Test
    void aLessonInTheFirstFormatKeepsItsMeaning() {
        assertThat(page(FIRST).text().markdown()).isEqualTo("The imp walks at 8, and its fireball flies at 655360.");
        assertThat(Samples.mistakes(FIRST)).isEmpty();
    }

    @Test
    void theStudentsBoxIsTheWorkshopsInBoth() {
        var doubled = new SetTypeField(MobjType.TROOPSHOT, MobjField.SPEED, Fixed.of(20));
        for (Lesson lesson : List.of(FIRST, SECOND)) {
            World world = page(lesson).stage().moment().world();
            Permit speed = ((Task) page(lesson).question()).permits().get(0);
            assertThat(speed.valueIn(world)).isEqualTo("10");
            assertThat(List.of("20", "20 units/tic", "1310720", "0x140000"))
                    .allMatch(typed -> speed.changeTo(typed, world).equals(doubled));
            assertThat(doubled.describe(world)).endsWith("10 → 20");
        }
    }
}

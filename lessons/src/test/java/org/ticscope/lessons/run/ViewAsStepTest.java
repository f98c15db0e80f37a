package org.ticscope.lessons.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ticscope.lessons.format.Course;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.wad.TicCommand;

class ViewAsStepTest {
    @Test
    void theStepReachesTheSameRunAndView() {
        Game game = GameLoader.open(Scenario.sketch("@....A....\n..........", "A = imp name guard"));
        var session = new Session(
                game,
                new Inputs(
                        List.of(),
                        Takeover.of(
                                3,
                                List.of(
                                        new TicCommand(25, 0, 256, 0),
                                        new TicCommand(25, 0, 256, 0),
                                        new TicCommand(0, 0, 0, 1)))));
        session.edit(new MoveMobj(2, Fixed.of(300) + 7, Fixed.of(40)));
        session.edit(new SetField(Subject.mobj(2), "health", 5));
        session.edit(new SetField(Subject.mobj(2), "angle", 0x12345678));
        session.seek(12);
        session.edit(new SpawnMobj(MobjType.SERGEANT, Fixed.of(500), Fixed.of(64), Angle.DEG_90));
        session.edit(new SetTypeField(MobjType.TROOP, MobjField.SPEED, 12));
        session.seek(40);
        View view = View.DEFAULT
                .withSelection(Subject.mobj(2))
                .withCamera(new Camera(100, 50, 2))
                .withOverlay("sight", true)
                .withActivePanels(Set.of("decision"))
                .withSetting("sight.area", "on");

        String step = ViewAsStep.of(session.frame(), view, null);
        Presentation stage = Playthrough.of(Course.lessonOf("t.md", "---\nformat: 2\n---\n# T\n" + step), "")
                .pages()
                .get(0)
                .stage();

        assertThat(step).contains("set guard.health = 5", "drive input 25 0 1 0 2, input 0 0 0 1 1, wait 35");
        assertThat(stage.view()).isEqualTo(view);
        assertThat(stage.moment().cursor()).isEqualTo(Cursor.after(40));
        assertThat(stage.moment().run().inputs().edits())
                .isEqualTo(session.run().inputs().edits());
        assertThat(stage.moment().world().players[0].mobj.x)
                .isEqualTo(session.frame().world().players[0].mobj.x);
    }
}

package org.ticscope.app.features.minds;

import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.plugin.Brain;

/** The inspector's line for a monster's mind. */
final class MindRow extends HBox implements Panel {
    private final MenuButton choice;
    private final Button edit;
    private String mind = "";

    MindRow(MindDrafts drafts, MindMenus menus) {
        super(8);
        choice = Widgets.named("inspect-mind", Dropdown.of("", menus::forSelection));
        edit = Widgets.button(
                "inspect-mind-edit",
                "Edit",
                () -> Optional.ofNullable(drafts.named(mind)).ifPresent(draft -> drafts.show(draft, 0)));
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(Widgets.rigid(Widgets.label("Mind", "muted")), choice, edit);
    }

    @Override
    public void refresh(Frame frame, View view) {
        int id = Mobj.idOf(view.selectedMobj(frame.world()));
        Seat seat = Minds.in(frame.world()).seatOf(id);
        mind = seat == null ? "" : seat.mind;
        choice.setText(
                seat != null ? mind : Brain.conductIn(frame.world(), id) == null ? "Doom's own AI" : "An AI list");
        Widgets.show(edit, seat != null);
    }
}

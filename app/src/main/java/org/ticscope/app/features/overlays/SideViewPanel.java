package org.ticscope.app.features.overlays;

import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import org.ticscope.app.picture.overlays.sight.SightOverlay;
import org.ticscope.app.picture.overlays.sight.SightSideView;
import org.ticscope.app.picture.overlays.sight.SightSketch;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.senses.NoticeArea;
import org.ticscope.sim.debug.senses.SightCheck;
import org.ticscope.sim.debug.view.View;

/** The sight check from the side. */
final class SideViewPanel extends OverlayPanel<SightSketch> {
    private final Label verdict = Widgets.named("sight-verdict", Widgets.paragraph("", "strong"));
    private final Label note = Widgets.paragraph("", "fine", "muted");
    private final CheckBox area = Widgets.named("sight-area", new CheckBox("Show where it would notice"));
    private final Diagram diagram;

    SideViewPanel(Workbench bench, SightOverlay overlay) {
        super(bench, overlay::prepare);
        diagram = new Diagram(bench, "side-view");
        area.setOnAction(event -> bench.changeSetting(SightOverlay.AREA, area.isSelected() ? null : "off"));
        setSide(280, verdict, note, area);
        setCenter(diagram);
    }

    @Override
    protected void show(SightSketch sketch, View view) {
        verdict.setText(sketch.caption().text());
        area.setSelected(!view.setting(SightOverlay.AREA, "on").equals("off"));
        NoticeArea noticed = sketch.area();
        note.setText("P_CheckSight has no range, and ignores facing and other mobjs."
                + (noticed == null
                        ? ""
                        : noticed.allAround()
                                ? " This monster is alerted, so it looks all round."
                                : " Asleep, this monster notices only what is ahead, or within 64 units."));
        SightCheck check = sketch.check();
        if (check == null) {
            diagram.showNote("Select a monster to see its line of sight from the side.");
        } else {
            diagram.show(
                    sketch.caption().text(),
                    (board, width, height) -> new SightSideView(board, sketch.world(), check, width, height).draw());
        }
    }
}

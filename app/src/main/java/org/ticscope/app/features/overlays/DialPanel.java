package org.ticscope.app.features.overlays;

import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.overlays.angles.AnglesOverlay;
import org.ticscope.app.picture.overlays.angles.Compass;
import org.ticscope.app.picture.overlays.angles.Dial;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.text.Figures;

/** The dial of the selected mobj. Its needle can be turned to try any angle, which changes nothing in the world. */
final class DialPanel extends OverlayPanel<Compass> {

    private final Diagram diagram;
    private final Button reset = Widgets.button("dial-reset", "Back to its facing", () -> tryAngle(null), "small");
    private Dial real = new Dial("", 0, null);
    private @Nullable Integer tried;

    DialPanel(Workbench bench, AnglesOverlay overlay) {
        super(bench, overlay::prepare);

        // Panels take turns in play, and a needle that waited for its turn would trail the map's.
        bench.sketchesProperty().addListener((property, old, now) -> {
            if (now.get(AnglesOverlay.NAME) instanceof Compass compass
                    && bench.view().activePanels().contains("dial")) {
                follow(compass);
            }
        });
        diagram = new Diagram(bench, "dial");
        diagram.needs(Dial.WIDTH, Dial.HEIGHT);
        diagram.setOnMousePressed(this::point);
        diagram.setOnMouseDragged(this::point);
        setSide(
                190,
                Widgets.paragraph(
                        "A full turn is 2³², so an angle is one 32-bit number that wraps round by itself: a binary angle (BAM). Drag the needle to try one.",
                        "fine",
                        "muted"),
                new HBox(
                        4,
                        turnButton("dial-left", "+45°", Angle.DEG_45),
                        turnButton("dial-right", "−45°", -Angle.DEG_45),
                        turnButton("dial-less", "−1", -1)),
                reset);
        setCenter(diagram);
    }

    @Override
    protected void show(Compass compass, View view) {
        follow(bench.sketchesProperty().get().get(AnglesOverlay.NAME) instanceof Compass onMap ? onMap : compass);
    }

    private void follow(Compass compass) {
        Dial now = Dial.of(compass);
        if (now.equals(real)) {
            return;
        }
        boolean same = now.title().equals(real.title());
        real = now;
        tryAngle(same ? tried : null);
    }

    private Button turnButton(String name, String words, int by) {
        return Widgets.button(name, words, () -> tryAngle((tried == null ? real.facing() : tried) + by), "small");
    }

    private void point(MouseEvent event) {
        double east = event.getX() / diagram.scale() - Dial.CENTRE_X;
        double north = (diagram.getHeight() / 2 - event.getY()) / diagram.scale();
        if (east < Dial.CENTRE_X) {
            tryAngle(Angle.ofDegrees(Math.rint(Math.toDegrees(Math.atan2(north, east)))));
        }
    }

    private void tryAngle(@Nullable Integer angle) {
        tried = angle;
        reset.setDisable(angle == null);
        Dial dial = angle == null ? real : new Dial("If it faced…", angle, real.bearing());
        diagram.show(
                OverlayPhrases.degrees(dial.facing()) + " is " + Figures.hex(dial.facing()),
                (board, width, height) -> dial.draw(board, height));
    }
}

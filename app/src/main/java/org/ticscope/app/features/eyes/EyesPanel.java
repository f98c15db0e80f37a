package org.ticscope.app.features.eyes;

import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.eyes.EyesRenderer;
import org.ticscope.app.shell.mapview.MapKeys;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Driver;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The first-person picture with its controls: whose eyes, a click to select, and driving. */
final class EyesPanel extends StackPane implements Panel {
    /** The player is turned toward a point this far off, so that walking hardly changes the bearing. */
    private static final double FAR_AHEAD = 1_000_000;

    private final Workbench bench;
    private final EyesScreen screen;
    private final MenuButton whose = Widgets.named("eyes-whose", Widgets.styled(new MenuButton(), "small"));
    private final Button swap;
    private double draggedFrom;
    private double bearing;

    EyesPanel(Workbench bench, boolean floating) {
        this.bench = bench;
        screen = Widgets.named(floating ? "eyes-inset-picture" : "eyes-picture", new EyesScreen(bench));
        swap = Widgets.button("eyes-swap", "", () -> bench.changeView(EyesFeature::swapped), "small");
        whose.getItems()
                .addAll(
                        choice("The player", () -> EyesPlace.PLAYER),
                        choice("Whatever is selected", () -> EyesPlace.SELECTION),
                        choice("Stay with the present selection", () -> {
                            Mobj mobj = bench.selectedMobj();
                            return mobj == null
                                    ? EyesPlace.PLAYER
                                    : Subject.mobj(mobj.id).toString();
                        }));
        HBox bar = Widgets.row(4, whose);
        if (floating) {
            Button close = Widgets.button("eyes-close", "×", () -> bench.changeView(EyesPlace.OFF::in), "small");
            close.setAccessibleText("Close the first-person view");
            bar.getChildren().addAll(Widgets.rigid(swap), Widgets.rigid(close));
        }
        bar.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        bar.setOpacity(0.85);
        setAlignment(bar, Pos.TOP_RIGHT);
        setMargin(bar, new Insets(4));
        setMinSize(0, 0);
        getChildren().addAll(screen, bar);
        screen.setFocusTraversable(true);
        MapKeys.driveFrom(screen, bench);
        screen.setOnMouseMoved(event -> bench.hover(isDriven() ? null : screen.subjectAt(event.getX(), event.getY())));
        screen.setOnMouseExited(event -> bench.hover(null));
        screen.setOnMousePressed(this::press);
        screen.setOnMouseDragged(this::drag);
        screen.setOnMouseReleased(event -> bench.driver().release(Driver.Control.FIRE));
        bench.drivingProperty().addListener((property, old, driving) -> {
            if (driving && !floating) {
                // After the map has asked for the focus, which it cannot have while this stands in its place.
                Platform.runLater(screen::requestFocus);
            }
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        String caption = EyesRenderer.caption(frame.world(), view);
        whose.setText(caption);
        screen.setAccessibleText(caption);
        swap.setText(EyesPlace.of(view) == EyesPlace.MAIN ? "Map" : "Large");
        screen.redraw();
    }

    private MenuItem choice(String title, Supplier<String> value) {
        var item = new MenuItem(title);
        item.setOnAction(event -> bench.changeSetting(EyesPlace.WHOSE, value.get()));
        return item;
    }

    /** Whether these are the eyes of a player who is being driven. */
    private boolean isDriven() {
        return bench.isDriving()
                && Mobj.idOf(EyesPlace.viewer(bench.world(), bench.view()))
                        == Mobj.idOf(bench.world().viewedPlayer().mobj);
    }

    private void press(MouseEvent event) {
        screen.requestFocus();
        Mobj body = bench.world().viewedPlayer().mobj;
        draggedFrom = event.getX();
        bearing = body == null ? 0 : Math.toRadians(Angle.toDegrees(body.angle));
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (isDriven() && bench.pickProperty().get() == null) {
            bench.driver().press(Driver.Control.FIRE);
        } else {
            choose(screen.subjectAt(event.getX(), event.getY()));
        }
    }

    /** A request to click on a mobj can be answered here as well as on the map. */
    private void choose(@Nullable Subject subject) {
        Pick pick = bench.pickProperty().get();
        Mobj mobj = subject == null ? null : subject.mobjIn(bench.world());
        if (pick == null) {
            bench.select(subject);
        } else if (mobj != null) {
            bench.pickProperty().set(null);
            pick.then().accept(new MapPoint(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), subject));
        }
    }

    /** A drag across the whole picture is half a turn. */
    private void drag(MouseEvent event) {
        if (isDriven()) {
            double wanted = bearing - (event.getX() - draggedFrom) / screen.getWidth() * Math.PI;
            bench.driver().aimAt(FAR_AHEAD * Math.cos(wanted), FAR_AHEAD * Math.sin(wanted));
        }
    }
}

package org.ticscope.app.shell.mapview;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;

/** The map panel: a cached ground, the moving picture over it, and the controls that float on top. */
public final class MapView extends StackPane {
    private final Workbench bench;
    private final MapCamera camera;
    private final GroundLayer ground = new GroundLayer();
    private final Canvas canvas = new Canvas();
    private final FxPainter painter = new FxPainter(canvas);
    private final List<ButtonBase> tools = new ArrayList<>();
    private final MapPointer pointer;
    private final MapLegend legend;
    private final MapBanner banner;
    private final PhaseCard card = new PhaseCard();
    private final List<Region> atFoot = new ArrayList<>();
    private boolean stale = true;

    public MapView(Workbench bench, Shell shell, MapCamera camera) {
        this.bench = bench;
        this.camera = camera;
        legend = new MapLegend(bench);
        var drivingStart = new DrivingStart(bench);
        banner = new MapBanner(bench, drivingStart);
        pointer = new MapPointer(
                bench,
                drivingStart,
                shell,
                camera,
                canvas,
                () -> {
                    stale = true;
                },
                this::requestFocus);
        new MapKeys(bench, camera, pointer).listenTo(this);
        setId("map");
        getStyleClass().add("map-view");
        setAccessibleText("Map");
        setFocusTraversable(true);
        setMinSize(120, 100);
        setPrefSize(120, 100);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        canvas.setManaged(false);
        for (String name : List.of("zoom-in", "zoom-out", "fit", "follow", "sprites", "legend")) {
            shell.command(name).ifPresent(command -> tools.add(Menus.button(command, "")));
        }
        getChildren().addAll(ground.node(), canvas);
        getChildren().add(legend);
        setAlignment(legend, Pos.BOTTOM_LEFT);
        addFloating(Widgets.styled(new VBox(tools.toArray(Node[]::new)), "floating", "map-tools"), Pos.TOP_LEFT);
        shell.mapInsets().forEach(inset -> addFloating(inset, Pos.TOP_RIGHT));
        addFloating(card, Pos.CENTER);
        addFloating(banner, Pos.TOP_LEFT);
        InvalidationListener repaint = any -> {
            stale = true;
        };
        List.of(
                        bench.frameProperty(),
                        bench.viewProperty(),
                        bench.sketchesProperty(),
                        bench.hoverProperty(),
                        bench.pickProperty(),
                        bench.drivingProperty(),
                        bench.playingProperty(),
                        legend.heightProperty(),
                        widthProperty(),
                        heightProperty())
                .forEach(property -> property.addListener(repaint));
        bench.theme().onChange(() -> {
            stale = true;
        });
    }

    /** Floats a control over the map. */
    public void addFloating(Region node, Pos corner) {
        if (node.getMaxWidth() == USE_COMPUTED_SIZE) {
            node.setMaxWidth(USE_PREF_SIZE);
        }
        node.setMaxHeight(USE_PREF_SIZE);
        setAlignment(node, corner);
        setMargin(node, new Insets(8));
        getChildren().add(node);
        if (corner.getVpos() == VPos.BOTTOM) {
            atFoot.add(node);
        }
    }

    /** Draws, if anything has changed since the last pulse. */
    public void pulse(long now) {
        if ((!stale && !ground.isStretched()) || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        Frame frame = bench.frame();
        legend.refresh();
        canvas.setWidth(getWidth());
        canvas.setHeight(
                Math.max(1, getHeight() - (legend.isVisible() ? Math.ceil(legend.prefHeight(getWidth())) : 0)));
        camera.resize(getWidth(), canvas.getHeight());
        pointer.refresh();
        stale = false;
        TerrainPainter terrain = bench.scene().terrain(frame.world());
        var map = new MapPainter(
                painter,
                camera.viewport(),
                bench.theme().palette(),
                terrain.shapes(),
                bench.theme().pictureScale());
        for (Node child : getManagedChildren()) {
            if (child.isVisible()) {
                map.reserve(
                        child.getLayoutX(),
                        child.getLayoutY(),
                        child.getLayoutBounds().getWidth(),
                        child.getLayoutBounds().getHeight());
            }
        }
        pointer.reserve(map);
        painter.clear();
        ground.update(terrain, frame.world().level, map, now);
        bench.scene()
                .draw(
                        map,
                        frame,
                        bench.view(),
                        bench.sketchesProperty().get().values(),
                        bench.hoverProperty().get());
        pointer.draw(map);
        avoidCaptions(map);
        tools.forEach(Menus::sync);
        banner.refresh();
        card.refresh(frame);
    }

    /** Moves what floats over the map clear of the legend and the captions. */
    private void avoidCaptions(MapPainter map) {
        double foot = getHeight() - canvas.getHeight() + map.footHeight();
        atFoot.forEach(node -> changeMargin(node, new Insets(8, 8, 8 + Math.ceil(foot), 8)));
        changeMargin(banner, new Insets(8 + Math.ceil(map.headHeight()), 8, 8, 56));
    }

    /** Setting a margin lays the map out again, even when it is the same. */
    private static void changeMargin(Region node, Insets margin) {
        if (!margin.equals(getMargin(node))) {
            setMargin(node, margin);
        }
    }
}

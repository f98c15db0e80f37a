package org.ticscope.app.shell.workbench;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.shell.widget.Theme;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The part of the {@link Workbench} that says what is shown: the frame, the view and the one selection. */
public abstract sealed class ShownState permits Workbench {
    final ObjectProperty<Frame> frame;
    final ObjectProperty<View> view;
    final ObjectProperty<Map<String, Sketch>> sketches = new SimpleObjectProperty<>(Map.of());
    final ObjectProperty<@Nullable Subject> hover = new SimpleObjectProperty<>();
    Frame settled;
    private final PanelLayout panels = new PanelLayout();
    private final Theme theme = new Theme();
    private final MapScene scene = new MapScene();
    private final List<Overlay> overlays;

    ShownState(Frame first, View firstView, List<Overlay> overlays) {
        settled = first;
        frame = new SimpleObjectProperty<>(first);
        view = new SimpleObjectProperty<>(firstView);
        this.overlays = List.copyOf(overlays);
    }

    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame;
    }

    /** What to show. While a change is previewed, it is from a copy that has the change. */
    public Frame frame() {
        return frame.get();
    }

    /** The session's own frame, with no preview in it: the one to save from. */
    public Frame settledFrame() {
        return settled;
    }

    public boolean showsPreview() {
        return frame() != settled;
    }

    /** The frame's world, to read only. */
    public World world() {
        return frame().world();
    }

    public Game game() {
        return frame().game();
    }

    public ObjectProperty<View> viewProperty() {
        return view;
    }

    public View view() {
        return view.get();
    }

    public void changeView(UnaryOperator<View> change) {
        View changed = change.apply(view());
        if (!changed.equals(view())) {
            view.set(changed);
        }
    }

    /** Sets one of the view's settings, or clears it when the value is null. */
    public void changeSetting(String name, @Nullable String value) {
        changeView(shown -> shown.withSetting(name, value));
    }

    public @Nullable Subject selection() {
        return view().selection();
    }

    /** The selected mobj, or the selected player's body, in the frame's world. */
    public @Nullable Mobj selectedMobj() {
        return view().selectedMobj(world());
    }

    /** The inspector comes forward too, unless another tab of its dock has been asked for. */
    public void select(@Nullable Subject subject) {
        changeView(shown -> subject == null
                ? shown.withSelection(null)
                : panels.offering(shown.withSelection(subject), "inspector"));
    }

    /** What the pointer is on, in whichever panel. Set it on entering a row, and clear it on leaving. */
    public ObjectProperty<@Nullable Subject> hoverProperty() {
        return hover;
    }

    public void hover(@Nullable Subject subject) {
        hover.set(subject);
    }

    /** The map's cached shapes and state groups. */
    public MapScene scene() {
        return scene;
    }

    public List<Overlay> overlays() {
        return overlays;
    }

    /** What the overlays that are on have prepared, by name. A panel may read its own overlay's. */
    public ReadOnlyObjectProperty<Map<String, Sketch>> sketchesProperty() {
        return sketches;
    }

    /** Works an overlay's switch, which opens or closes its panel too. */
    public void switchOverlay(String name, boolean on) {
        String panel = overlays.stream()
                .filter(overlay -> overlay.name().equals(name))
                .findFirst()
                .map(Overlay::panel)
                .orElse(null);
        boolean closes = panels.all().stream().anyMatch(spec -> spec.name().equals(panel) && !spec.usual());
        changeView(shown -> {
            View switched = shown.withOverlay(name, on);
            return panel == null
                    ? switched
                    : on ? panels.showing(switched, panel) : closes ? panels.hiding(switched, panel) : switched;
        });
    }

    public PanelLayout panels() {
        return panels;
    }

    public void showPanel(String name) {
        changeView(shown -> panels.showing(shown, name));
    }

    public Theme theme() {
        return theme;
    }

    /** Shows a bottom panel that needs more room than the usual few lines. */
    public void showTall(String panel) {
        changeSetting("bottom-dock", "tall");
        showPanel(panel);
    }
}

package org.ticscope.app.features.lists;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.extension.steering.Race;
import org.ticscope.sim.play.Mobj;

/** Chooses how a monster moves, steps through its path search, and races the modes against each other. */
final class MovementPanel extends ScrollPane implements Panel {
    private final Workbench bench;
    private final RaceOverlay race;
    private final Label who = Widgets.label("", "strong");
    private final MenuButton mode;
    private final Label meaning = Widgets.paragraph("", "muted");
    private final ToggleButton search = Widgets.named("movement-search", Widgets.rigid(new ToggleButton("Search")));
    private final Slider nodes = Widgets.named("search-nodes", new Slider(1, 1, 1));
    private final HBox stepper;
    private final Label searchSummary = Widgets.named("search-summary", Widgets.paragraph(""));
    private final Button startRace;
    private final Button clearRace;
    private final Label raceNote = Widgets.paragraph("", "muted");
    private final GridPane results = Widgets.named("race-results", new GridPane(14, 2));
    private List<Race.Lane> shownLanes = List.of();
    private boolean refreshing;

    MovementPanel(Workbench bench, RaceOverlay race) {
        this.bench = bench;
        this.race = race;
        mode = Widgets.named("movement-mode", Dropdown.of("", () -> {
            Mobj mobj = runner();
            return mobj == null ? List.of() : new ListActions(bench).modeChoices(mobj);
        }));
        search.setOnAction(event -> bench.changeView(view -> view.withOverlay(SearchOverlay.NAME, search.isSelected())
                .withOverlay(RaceOverlay.NAME, false)
                .withSetting(SearchOverlay.NODES, null)));
        nodes.setBlockIncrement(1);
        nodes.setAccessibleText("Nodes closed");
        nodes.valueProperty().addListener((property, old, now) -> {
            if (!refreshing) {
                showNodes(now.intValue());
            }
        });
        stepper = Widgets.row(
                4,
                Widgets.iconButton("search-first", Feather.SKIP_BACK, "The first node", () -> showNodes(1)),
                Widgets.iconButton(Feather.CHEVRON_LEFT, "One node back", () -> showNodes(nodesShown() - 1)),
                Widgets.iconButton(
                        "search-next", Feather.CHEVRON_RIGHT, "Close the next node", () -> showNodes(nodesShown() + 1)),
                Widgets.growing(nodes));
        startRace = Widgets.button("movement-race", "Race from this tic", this::startRace);
        clearRace = Widgets.iconButton(
                Feather.X,
                "Clear the trails",
                () -> bench.changeView(view -> view.withOverlay(RaceOverlay.NAME, false)));
        setContent(new HBox(
                column(0.8, "HOW IT MOVES", who, mode, meaning),
                column(1, "A*, NODE BY NODE", Widgets.row(4, search, Widgets.growing(stepper)), searchSummary),
                column(1.15, "RACE", Widgets.row(4, startRace, clearRace), results, raceNote)));
        setFitToWidth(true);
    }

    private static VBox column(double share, String title, Node... children) {
        var column = Widgets.growing(Widgets.styled(new VBox(Widgets.label(title, "caption")), "padded"));
        column.getChildren().addAll(children);
        column.setPrefWidth(300 * share);
        return column;
    }

    private @Nullable Mobj runner() {
        return SearchOverlay.runnerIn(bench.world(), bench.view());
    }

    private int nodesShown() {
        return Math.min((int) nodes.getMax(), bench.view().number(SearchOverlay.NODES, Integer.MAX_VALUE));
    }

    private void showNodes(int count) {
        bench.pause();
        bench.changeSetting(SearchOverlay.NODES, Integer.toString(Math.max(1, count)));
    }

    private void startRace() {
        Run run = bench.frame().run();
        int tic = bench.frame().cursor().ticsDone();
        int mobj = Mobj.idOf(runner());
        bench.seek(Cursor.after(tic));
        bench.startJob(
                "Racing",
                job -> race.lanes(run, tic, mobj, job::progress),
                lanes -> bench.changeView(view -> view.withOverlay(RaceOverlay.NAME, true)
                        .withOverlay(SearchOverlay.NAME, false)
                        .withSetting(RaceOverlay.TIC, Integer.toString(tic))
                        .withSetting(RaceOverlay.MOBJ, Integer.toString(mobj))));
    }

    @Override
    public void refresh(Frame frame, View view) {
        refreshing = true;
        Mobj mobj = runner();
        Mode current = mobj == null ? Mode.DOOM : Movement.modeOf(frame.world(), mobj);
        Chr chr = AiLists.in(frame.world()).character(Mobj.idOf(mobj));
        who.setText(mobj == null ? "No monster is alive" : ListWords.who(frame.world(), mobj.id));
        mode.setText(current.title());
        meaning.setText(
                chr != null && chr.saved() != null
                        ? "An AI list drives it, and always moves it by A*. This choice applies once the list is taken away."
                        : current.meaning());
        Stream.of(mode, search, startRace).forEach(control -> control.setDisable(mobj == null));
        Map<String, Sketch> sketches = bench.sketchesProperty().get();
        showSearch(view, sketches.get(SearchOverlay.NAME) instanceof SearchSketch sketch ? sketch : null);
        showRace(sketches.get(RaceOverlay.NAME) instanceof RaceOverlay.Trails trails ? trails.lanes() : List.of());
        refreshing = false;
    }

    private void showSearch(View view, @Nullable SearchSketch sketch) {
        search.setSelected(view.showsOverlay(SearchOverlay.NAME));
        stepper.setDisable(sketch == null);
        searchSummary.setText(
                sketch == null
                        ? "Plans a way to its target, and shows the open and closed sets. It changes nothing."
                        : sketch.summary() + " Zoom in for every node's costs.");
        if (sketch != null && !nodes.isValueChanging()) {
            nodes.setMax(sketch.total());
            nodes.setValue(sketch.closedCount());
        }
    }

    private void showRace(List<Race.Lane> lanes) {
        clearRace.setDisable(lanes.isEmpty());
        raceNote.setText(
                "Sends it after its target once in each mode, on copies of the world, for up to a minute. Press play afterwards to watch them run.");
        Widgets.show(raceNote, lanes.isEmpty());
        if (lanes.equals(shownLanes)) {
            return;
        }
        shownLanes = lanes;
        results.getChildren().clear();
        for (Race.Lane lane :
                lanes.stream().sorted(Comparator.comparingInt(Race.Lane::tics)).toList()) {
            LegendEntry key = RaceOverlay.keyOf(lane.mode());
            Label name = Widgets.label(key.text());
            name.setGraphic(new InkIcon(key.ink(), key.symbol()));
            results.addRow(
                    results.getRowCount(),
                    name,
                    Widgets.label(
                            RaceOverlay.verdict(lane) + (lane.arrived() ? " (" + lane.tics() + " tics)" : ""),
                            lane.arrived() ? "strong" : "muted"),
                    Widgets.label("walks " + Math.round(lane.distance()), "muted"));
        }
    }
}

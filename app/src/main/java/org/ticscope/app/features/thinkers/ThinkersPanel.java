package org.ticscope.app.features.thinkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.mapview.MapCamera;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Pick;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/** Lists the thinkers. Selecting and hovering here do the same on the map. */
final class ThinkersPanel extends VBox implements Panel {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final PseudoClass THINKING = PseudoClass.getPseudoClass("thinking");
    private static final PseudoClass REMOVED = PseudoClass.getPseudoClass("removed");

    private final Workbench bench;
    private final TextField search = Widgets.named("thinker-search", new TextField());
    private final ListView<Integer> list = Widgets.named("thinker-list", Widgets.styled(new ListView<>(), "thinkers"));
    private final Label summary = Widgets.label("", "muted", "fine");
    private final List<ThinkerCell> cells = new ArrayList<>();
    private ThinkerRows.Sort sort = ThinkerRows.Sort.BUSY;
    private ThinkerRows rows;
    private int revealed;
    private boolean refreshing;

    ThinkersPanel(Workbench bench, MapCamera camera) {
        this.bench = bench;
        rows = rowsOf(bench.frame());
        search.setPromptText("Find by name, id or state");
        search.textProperty().addListener((property, old, now) -> refresh(bench.frame(), bench.view()));
        search.setOnAction(event -> {
            list.getSelectionModel().selectFirst();
            list.requestFocus();
        });
        list.setPlaceholder(Widgets.emptyNote("No thinker matches."));
        list.setCellFactory(any -> {
            cells.add(new ThinkerCell());
            return cells.get(cells.size() - 1);
        });
        list.fixedCellSizeProperty().bind(bench.theme().largeTypeProperty().map(large -> large ? 31 : 24));
        list.getSelectionModel().selectedItemProperty().addListener((property, old, index) -> {
            Subject subject = refreshing || index == null ? null : subjectAt(index);
            if (subject != null) {
                choose(subject, camera);
            }
        });
        bench.hoverProperty().addListener((property, old, now) -> cells.forEach(ThinkerCell::light));
        getChildren()
                .addAll(
                        Widgets.styled(new VBox(search, sorts()), "thinker-filter"),
                        Widgets.tall(list),
                        Widgets.styled(new HBox(summary), "thinker-summary"));
    }

    @Override
    public void refresh(Frame frame, View view) {
        refreshing = true;
        rows = rowsOf(frame);
        resizeItems();
        int selected = rows.indexOf(view.selectedThinker());
        if (selected < 0) {
            list.getSelectionModel().clearSelection();
        } else if (selected != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().select(selected);
        }
        int wanted = rows.thinking() != 0 ? rows.thinking() : view.selectedThinker();
        if (wanted != revealed) {
            revealed = wanted;
            reveal(rows.indexOf(wanted));
        }
        summary.setText(rows.summary());
        cells.forEach(ThinkerCell::show);
        refreshing = false;
    }

    /** A row answers a request to pick a mobj, just as its glyph would. */
    private void choose(Subject subject, MapCamera camera) {
        Pick pick = bench.pickProperty().get();
        Mobj mobj = subject.mobjIn(bench.world());
        if (pick != null && pick.needsMobj() && mobj != null) {
            bench.pickProperty().set(null);
            pick.then().accept(new MapPoint(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), subject));
        } else {
            bench.select(subject);
            camera.reveal(subject);
        }
    }

    private ThinkerRows rowsOf(Frame frame) {
        return new ThinkerRows(
                frame,
                bench.scene().groups(frame.world()),
                sort,
                search.getText(),
                bench.view().selectedThinker());
    }

    /** The items are only row numbers, so that thinkers can come and go without the list rebuilding its cells. */
    private void resizeItems() {
        ObservableList<Integer> items = list.getItems();
        if (items.size() > rows.size()) {
            items.remove(rows.size(), items.size());
        } else {
            items.addAll(IntStream.range(items.size(), rows.size()).boxed().toList());
        }
    }

    private @Nullable Subject subjectAt(int index) {
        return index >= 0 && index < rows.size() ? Subject.thinker(rows.idAt(index)) : null;
    }

    private void reveal(int index) {
        boolean inView = cells.stream()
                .anyMatch(cell -> cell.getIndex() == index
                        && cell.isVisible()
                        && cell.getLayoutY() >= 0
                        && cell.getLayoutY() + cell.getHeight() <= list.getHeight());
        if (index >= 0 && !inView) {
            list.scrollTo(Math.max(0, index - 5));
        }
    }

    private SegmentedButton sorts() {
        var buttons = new SegmentedButton();
        for (ThinkerRows.Sort each : ThinkerRows.Sort.values()) {
            var button = Widgets.styled(new ToggleButton(English.capital(English.words(each))), "tool", "fine");
            button.setId("thinkers-" + each.name().toLowerCase(Locale.ROOT));
            button.setSelected(each == sort);
            button.setOnAction(event -> {
                button.setSelected(true);
                sort = each;
                refresh(bench.frame(), bench.view());
            });
            buttons.getButtons().add(button);
        }
        return buttons;
    }

    private final class ThinkerCell extends ListCell<Integer> {
        private final InkIcon icon = new InkIcon(Ink.THINKER);
        private final Label name = Widgets.label("", "thinker-name");
        private final Label detail = Widgets.rigid(Widgets.label("", "muted", "fine"));
        private final HBox box = new HBox(5, icon, Widgets.growing(name), detail);

        ThinkerCell() {
            box.setAlignment(Pos.CENTER_LEFT);
            box.prefWidthProperty().bind(list.widthProperty().subtract(26));
            setPrefWidth(0);
            hoverProperty().addListener((property, old, over) -> bench.hover(over ? subjectAt(getIndex()) : null));
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            show();
        }

        void show() {
            ThinkerRows.Row row =
                    isEmpty() || getIndex() < 0 || getIndex() >= rows.size() ? null : rows.row(getIndex());
            setGraphic(row == null ? null : box);
            pseudoClassStateChanged(THINKING, row != null && row.thinking());
            pseudoClassStateChanged(REMOVED, row != null && row.removed());
            if (row != null) {
                icon.show(row.ink(), row.symbol());
                name.setText(row.name());
                detail.setText(row.thinking() ? "◀ thinking" : row.detail());
                setAccessibleText(row.name() + " " + row.detail());
            }
            light();
        }

        void light() {
            pseudoClassStateChanged(
                    LIT,
                    bench.hoverProperty().get() != null
                            && Objects.equals(
                                    subjectAt(getIndex()), bench.hoverProperty().get()));
        }
    }
}

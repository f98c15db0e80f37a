package org.ticscope.app.features.decision;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.features.decision.VisibleRows.Entry;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.Fold;
import org.ticscope.sim.debug.explain.Step;

/** The tree of what ran. Choosing a row takes the run to that step; Left and Right close and open it. */
final class StepTree extends ListView<Entry> {
    private static final PseudoClass DECIDING = PseudoClass.getPseudoClass("deciding");
    private static final PseudoClass QUIET = PseudoClass.getPseudoClass("quiet");
    private static final double INDENT = 16;
    /** The arrow, the mark, padding and the scroll bar. */
    private static final double FURNITURE = 62;

    private final Workbench bench;
    private final Consumer<Step> goTo;
    private final VisibleRows outline = new VisibleRows();
    private Shown shown = Shown.note("", "");
    private Set<Integer> deciding = Set.of();
    private boolean updating;
    private int rowToReveal = -1;

    StepTree(Workbench bench, Consumer<Step> goTo) {
        this.bench = bench;
        this.goTo = goTo;
        setId("decision-tree");
        setCellFactory(list -> new RowCell());
        widthProperty().addListener((property, old, width) -> refresh());
        getSelectionModel().selectedItemProperty().addListener((property, old, entry) -> {
            if (!updating && entry != null && entry.row() instanceof Step step) {
                goTo.accept(step);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::openOrClose);
    }

    void show(Shown next) {
        shown = next;
        outline.show(next);
        Set<Integer> reasons = new HashSet<>();
        for (Optional<Step> reason = Optional.ofNullable(next.decision()).flatMap(Step::reason);
                reason.isPresent();
                reason = reason.flatMap(Step::reason)) {
            reasons.add(reason.get().index());
        }
        deciding = reasons;
        rebuild();
        List<Entry> entries = getItems();
        rowToReveal = IntStream.range(0, entries.size())
                .filter(i -> entries.get(i).row() instanceof Step step
                        && (next.current() != null ? step.equals(next.current()) : deciding.contains(step.index())))
                .max()
                .orElse(0);
        requestLayout();
    }

    private void rebuild() {
        updating = true;
        List<Entry> entries = outline.entries();
        if (!entries.equals(getItems())) {
            getItems().setAll(entries);
        }
        getSelectionModel().clearSelection();
        entries.stream()
                .filter(entry -> entry.row().equals(shown.current()))
                .findFirst()
                .ifPresent(getSelectionModel()::select);
        updating = false;
    }

    /** Scrolls no further than it takes to show the row and the one after it. Rows have no height before they are laid out. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (rowToReveal >= 0
                && !getItems().isEmpty()
                && getHeight() > 0
                && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            int row = Math.min(rowToReveal, getItems().size() - 1);
            rowToReveal = -1;
            flow.layout();
            if (!shown.isStepping()) {
                flow.scrollToTop(0);
                flow.layout();
            }
            flow.scrollTo(
                    Math.min(row + (shown.isStepping() ? 1 : 0), getItems().size() - 1));
            flow.layout();
            flow.scrollTo(row);
        }
    }

    private void setOpen(Entry entry, boolean open) {
        outline.setOpen(entry.row(), open);
        rebuild();
        updating = true;
        getItems().stream()
                .filter(other -> other.row() instanceof Fold && other.row().equals(entry.row()))
                .findFirst()
                .ifPresent(getSelectionModel()::select);
        updating = false;
    }

    private void openOrClose(KeyEvent event) {
        Entry entry = getSelectionModel().getSelectedItem();
        boolean opens = event.getCode() == KeyCode.RIGHT;
        if (entry == null || (!opens && event.getCode() != KeyCode.LEFT)) {
            return;
        }
        event.consume();
        if (opens || entry.open()) {
            setOpen(entry, opens);
        } else if (entry.row() instanceof Step step) {
            step.parent().ifPresent(goTo);
        }
    }

    private final class RowCell extends ListCell<Entry> {
        private final FontIcon arrow = new FontIcon(Feather.CHEVRON_RIGHT);
        private final StackPane handle = Widgets.styled(new StackPane(arrow), "handle");
        private final InkIcon mark = new InkIcon(Ink.MUTED);
        private final SentenceFlow words = new SentenceFlow(bench);
        private final HBox content = new HBox(handle, Widgets.styled(new StackPane(mark), "mark"), words);

        RowCell() {
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            setPrefWidth(0);
            content.setFillHeight(false);
            handle.setOnMousePressed(event -> {
                event.consume();
                toggle();
            });
            words.setOnMouseClicked(event -> {
                if (getItem() != null && (getItem().row() instanceof Fold || event.getClickCount() == 2)) {
                    toggle();
                }
            });
        }

        private void toggle() {
            if (getItem() != null) {
                setOpen(getItem(), !getItem().open());
            }
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : content);
            pseudoClassStateChanged(
                    DECIDING, entry != null && entry.row() instanceof Step step && deciding.contains(step.index()));
            if (entry == null) {
                return;
            }
            Tone tone = Tone.of(entry.row());
            pseudoClassStateChanged(QUIET, tone == Tone.QUIET);
            mark.show(tone.ink(), tone.symbol());
            handle.setVisible(entry.row().hasRows());
            arrow.setRotate(entry.open() ? 90 : 0);
            double indent = INDENT * entry.depth();
            content.setPadding(new Insets(0, 0, 0, indent));
            words.setPrefWidth(Math.max(
                    120,
                    StepTree.this.getWidth()
                            - indent
                            - FURNITURE * bench.theme().textScale()));
            words.show(entry.row().sentence(), entry.row() instanceof Step step ? step.label() : "");
            if (entry.row() instanceof Step step
                    && deciding.contains(step.index())
                    && !(entry.open() && step.reason().isPresent())) {
                words.add("  ←\u00a0decides\u00a0it", "verdict");
            }
            setAccessibleText(entry.row().text());
        }
    }
}

package org.ticscope.app.shell.search;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.view.Subject;

/** A box to type in, over the list of what it finds. */
public final class SearchSheet extends VBox {
    private final TextField box = Widgets.named("search-box", new TextField());
    private final ListView<SearchModel.Match> list = Widgets.named("search-results", new ListView<>());
    private final Shell shell;

    public SearchSheet(Workbench bench, Shell shell, Consumer<Subject> show) {
        super(8);
        this.shell = shell;
        Map<MenuPlace, List<Command>> menus = new EnumMap<>(MenuPlace.class);
        Arrays.stream(MenuPlace.values()).forEach(place -> menus.put(place, shell.commandsIn(place)));
        var model = new SearchModel(bench, menus, show);
        box.setPromptText("A command, a monster, line 41, thing 320, tag 46, tic 600 or MAP26 0:30");
        Runnable find = () -> {
            list.getItems().setAll(model.find(box.getText()));
            move(0);
        };
        box.textProperty().addListener((property, old, now) -> find.run());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int at = list.getSelectionModel().getSelectedIndex();
            switch (event.getCode()) {
                case DOWN -> move(at + 1);
                case UP -> move(at - 1);
                case ENTER -> choose(list.getSelectionModel().getSelectedItem());
                default -> {
                    return;
                }
            }
            event.consume();
        });
        list.setCellFactory(any -> new MatchCell());
        list.setFocusTraversable(false);
        list.setPlaceholder(Widgets.emptyNote("Nothing matches."));
        list.setPrefSize(560 * bench.theme().textScale(), 350);
        getChildren().addAll(box, list);
        shell.searchables()
                .forEach(source -> source.offerTo((place, found) -> {
                    model.offer(place, found);
                    find.run();
                }));
        find.run();
    }

    private void move(int index) {
        list.getSelectionModel().select(Math.max(0, Math.min(list.getItems().size() - 1, index)));
        list.scrollTo(Math.max(0, index - 6));
    }

    private void choose(SearchModel.@Nullable Match match) {
        if (match != null) {
            shell.closeSheet();
            match.action().run();
        }
    }

    private final class MatchCell extends ListCell<SearchModel.Match> {
        MatchCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> choose(getItem()));
        }

        @Override
        protected void updateItem(SearchModel.@Nullable Match match, boolean empty) {
            super.updateItem(match, empty);
            setGraphic(null);
            if (match != null) {
                HBox row = Widgets.row(
                        10,
                        Widgets.label(match.title()),
                        Widgets.label(match.place(), "muted", "fine"),
                        Widgets.spacer());
                if (!match.keys().isEmpty()) {
                    row.getChildren().add(Widgets.rigid(Widgets.label(match.keys(), "key")));
                }
                setGraphic(row);
            }
        }
    }
}

package org.ticscope.app.shell.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;

/** Every key, by menu. It is made from the commands, so it cannot fall behind them. */
public final class ShortcutSheet extends HBox {
    private static final int COLUMNS = 4;
    private static final List<Row> MAP = List.of(
            new Row("Pan (finely with Shift)", "Arrows"),
            new Row("Select or pick at the centre", "Enter"),
            new Row("Open the map's menu", "M"),
            new Row("Cancel, or go back to the map", "Esc"),
            new Row("Open the menus", "F10"));
    private static final List<Row> DRIVING = List.of(
            new Row("Move", "WASD or ZQSD"),
            new Row("Turn", "← →"),
            new Row("Run", "Shift"),
            new Row("Fire", "F or click"),
            new Row("Use", "E"),
            new Row("Weapon", "1–7"));

    private record Row(String title, String keys) {}

    public ShortcutSheet(Shell shell, List<Command> overlays) {
        super(26);
        Map<String, List<Row>> groups = new LinkedHashMap<>();
        for (MenuPlace place : MenuPlace.values()) {
            groups.computeIfAbsent(place.menu(), any -> new ArrayList<>()).addAll(rowsOf(shell.commandsIn(place)));
        }
        groups.put("Overlays", rowsOf(overlays));
        groups.put("On the map", MAP);
        groups.put("While driving", DRIVING);
        groups.values().removeIf(List::isEmpty);
        var heights = new int[COLUMNS];
        List<VBox> columns = Stream.generate(() -> new VBox(2)).limit(COLUMNS).toList();
        groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .forEach(group -> {
                    int shortest = IntStream.range(0, COLUMNS)
                            .boxed()
                            .min(Comparator.comparingInt(column -> heights[column]))
                            .orElseThrow();
                    heights[shortest] += group.getValue().size() + 2;
                    List<Node> column = columns.get(shortest).getChildren();
                    column.add(Widgets.styled(
                            Widgets.label(group.getKey().toUpperCase(Locale.ROOT), "caption"),
                            column.isEmpty() ? "first" : "shortcut-group"));
                    group.getValue()
                            .forEach(row -> column.add(new HBox(
                                    4,
                                    Widgets.paragraph(row.title()),
                                    Widgets.spacer(),
                                    Widgets.rigid(Widgets.label(row.keys(), "key")))));
                });
        getChildren().addAll(columns);
    }

    private static List<Row> rowsOf(List<Command> commands) {
        return commands.stream()
                .filter(command -> command.keys() != null)
                .map(command -> new Row(command.title(), command.keysText()))
                .toList();
    }
}

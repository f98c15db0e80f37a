package org.ticscope.app.shell.window;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Badge;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.input.Notice;

/** The menus, and where the run stands: map, tic, random index and badge. */
final class TitleBar extends HBox {
    private final Workbench bench;
    private final Label name = Widgets.label("", "muted");
    private final Text position = Widgets.named("position", Widgets.styled(new Text(), "ink-text"));
    private final Pane positionSlot = Widgets.rigid(new Pane(position));
    private final Button badge;
    private @Nullable Badge shownBadge;

    TitleBar(Workbench bench, Shell shell) {
        this.bench = bench;
        var menus = Widgets.rigid(Widgets.named("menus", new MenuBar()));
        Map<String, List<MenuPlace>> places = Arrays.stream(MenuPlace.values())
                .filter(place -> !shell.commandsIn(place).isEmpty())
                .collect(Collectors.groupingBy(MenuPlace::menu, LinkedHashMap::new, Collectors.toList()));
        places.forEach((title, groups) -> {
            var menu = Menus.menu(
                    title, () -> groups.stream().map(shell::commandsIn).toList());
            menu.setId("menu-" + title.toLowerCase(Locale.ROOT));
            menus.getMenus().add(menu);
        });
        badge = Widgets.button(
                "badge",
                "",
                () -> shell.showSheet("This run is " + bench.frame().badge().label(), explanation()));
        // The text changes every tic, and must not make the whole window lay itself out again.
        position.setManaged(false);
        position.setTextOrigin(VPos.CENTER);
        position.layoutYProperty().bind(positionSlot.heightProperty().divide(2));
        getStyleClass().add("title-bar");
        getChildren().addAll(menus, Widgets.spacer(), name, positionSlot, badge);
    }

    void refresh(Frame frame) {
        name.setText(frame.game().name());
        String text = Captions.position(frame);
        position.setText(text);
        String widest = text.replaceAll("rng \\d+", "rng 000")
                .replaceAll("tic \\d{1,3} ", "tic 000 ")
                .replaceAll("\\d", "4");
        positionSlot.setPrefWidth(Math.ceil(Palette.DARK
                        .style(Ink.TEXT, 13 * bench.theme().textScale())
                        .widthOf(widest))
                + 4);
        if (!frame.badge().equals(shownBadge)) {
            shownBadge = frame.badge();
            badge.setText(shownBadge.label());
            badge.getStyleClass().setAll("badge", shownBadge.label().replace(' ', '-'));
            badge.setTooltip(Widgets.tooltip(String.join("\n", sentences(shownBadge))));
        }
    }

    private static List<String> sentences(Badge badge) {
        String meaning = switch (badge.kind()) {
            case EXACT -> "This is what Doom 1.9 does, tic for tic.";
            case EDITED -> "The rules are Doom's, but the world has been changed by hand.";
            case EXTENDED -> "Rules that Doom does not have are switched on.";
            case NOT_EXACT -> "Doom may play this differently.";
        };
        return Stream.concat(Stream.of(meaning), badge.reasons().stream().map(reason -> "• " + reason))
                .toList();
    }

    private VBox explanation() {
        var box = new VBox(6);
        box.setPrefWidth(520 * bench.theme().textScale());
        sentences(bench.frame().badge()).forEach(sentence -> box.getChildren().add(Widgets.paragraph(sentence)));
        List<String> notes = Stream.concat(bench.game().notices().stream(), bench.world().level.map.notices.stream())
                .filter(notice -> notice.kind() != Notice.Kind.NOT_EXACT)
                .map(Notice::text)
                .distinct()
                .toList();
        if (!notes.isEmpty()) {
            box.getChildren().add(Widgets.label("ABOUT THE FILES", "caption"));
        }
        notes.forEach(note -> box.getChildren().add(Widgets.paragraph("• " + note, "muted")));
        return box;
    }
}

package org.ticscope.app.shell.open;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.WorldSpec;

/** Chooses the map, the skill and Doom's switches for the files that are open. */
final class MapChooser extends VBox {
    private static final List<String> SKILLS = List.of(
            "1 · I'm too young to die",
            "2 · Hey, not too rough",
            "3 · Hurt me plenty",
            "4 · Ultra-Violence",
            "5 · Nightmare!");
    private static final Map<WorldSpec.Flag, String> FLAGS = new EnumMap<>(Map.ofEntries(
            Map.entry(WorldSpec.Flag.FAST, "Fast monsters"),
            Map.entry(WorldSpec.Flag.RESPAWN, "Monsters respawn"),
            Map.entry(WorldSpec.Flag.NO_MONSTERS, "No monsters"),
            Map.entry(WorldSpec.Flag.SOLO_NET, "Network rules")));

    MapChooser(Workbench bench, Shell shell) {
        super(10);
        Game game = bench.game();
        var maps = Widgets.named(
                "map-list",
                new ListView<>(
                        FXCollections.observableArrayList(game.content().maps().names())));
        maps.getSelectionModel().select(bench.world().level.map.name);
        maps.scrollTo(Math.max(0, maps.getSelectionModel().getSelectedIndex() - 4));
        maps.setPrefSize(130 * bench.theme().textScale(), 300);
        var options = new VBox(8, Widgets.label("SKILL", "caption"));
        var skills = new ToggleGroup();
        for (String title : SKILLS) {
            var skill = Widgets.named("skill-" + title.charAt(0), new RadioButton(title));
            skill.setToggleGroup(skills);
            skill.setSelected(SKILLS.indexOf(title) == game.options().skill());
            options.getChildren().add(skill);
        }
        options.getChildren().add(Widgets.label("SWITCHES", "caption", "shortcut-group"));
        Set<WorldSpec.Flag> flags = new HashSet<>(game.spec().flags());
        FLAGS.forEach((flag, title) -> {
            var box = new CheckBox(title);
            box.setSelected(flags.contains(flag));
            box.selectedProperty().addListener((property, old, on) -> {
                if (on) {
                    flags.add(flag);
                } else {
                    flags.remove(flag);
                }
            });
            options.getChildren().add(box);
        });
        Runnable start = () -> {
            shell.closeSheet();
            bench.open(game.spec()
                    .withDemo(null)
                    .withWarp(game.scenario() == null ? maps.getSelectionModel().getSelectedItem() : null)
                    .withSkill(skills.getToggles().indexOf(skills.getSelectedToggle()) + 1)
                    .withFlags(flags));
        };
        maps.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                start.run();
            }
        });
        Widgets.takeKey(this, KeyCode.ENTER, start);
        getChildren()
                .addAll(
                        new HBox(22, new VBox(8, Widgets.label("MAP", "caption"), maps), options),
                        new HBox(Widgets.spacer(), Widgets.button("start-map", "Start", start, "accent")));
    }
}

package org.ticscope.app.features.experiments;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.experiment.Contest;
import org.ticscope.sim.debug.experiment.Entrant;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.MindsPlugin;
import org.ticscope.sim.input.BadInputException;

/** The part of the form that chooses minds to compare: Doom's own, those in this run, and any from files. */
final class ContestFields extends VBox {
    private final Map<CheckBox, Entrant> offered = new LinkedHashMap<>();
    private final FlowPane boxes = new FlowPane(12, 6);
    private final TextField seeds =
            Widgets.named("experiment-seeds", new TextField(Integer.toString(Contest.USUAL_SEEDS)));
    private final TextField who = Widgets.named("experiment-who", new TextField());

    ContestFields(Workbench bench, Shell shell) {
        super(8);
        offer(Entrant.DOOM);
        Minds.in(bench.world())
                .designs()
                .forEach((name, design) ->
                        offer(new Entrant(name, (takers, world) -> MindsPlugin.giving(design.source(), takers))));
        seeds.setPrefColumnCount(3);
        who.setPromptText("those with minds, or else all");
        who.setTooltip(Widgets.tooltip("A scene's name for a thing, a mobj's id or a kind, such as imp."));
        getChildren()
                .addAll(
                        boxes,
                        Widgets.row(
                                8,
                                Widgets.button("Add files…", () -> addFiles(bench, shell)),
                                Widgets.rigid(Widgets.label("Give to")),
                                Widgets.growing(who),
                                Widgets.rigid(Widgets.label("Seeds")),
                                seeds));
    }

    private void offer(Entrant entrant) {
        offered.values().removeIf(other -> other.name().equals(entrant.name()));
        var box = new CheckBox(entrant.equals(Entrant.DOOM) ? "Doom's own AI" : entrant.name());
        box.setMnemonicParsing(false);
        box.setSelected(true);
        offered.put(box, entrant);
        boxes.getChildren().setAll(offered.keySet());
    }

    private void addFiles(Workbench bench, Shell shell) {
        var chooser = new FileChooser();
        chooser.setTitle("Minds to run and compare");
        List<File> files = shell.showDialog(chooser::showOpenMultipleDialog);
        try {
            Objects.requireNonNullElse(files, List.<File>of())
                    .forEach(file -> offer(Entrant.of(file.getName(), file.toPath())));
        } catch (BadInputException e) {
            bench.notices().failure(e);
        }
    }

    Contest contest() {
        if (!seeds.getText().strip().matches("\\d{1,9}")) {
            throw new BadInputException("the number of seeds is a whole number.");
        }
        return new Contest(
                offered.entrySet().stream()
                        .filter(each -> each.getKey().isSelected())
                        .map(Map.Entry::getValue)
                        .toList(),
                who.getText().strip(),
                Integer.parseInt(seeds.getText().strip()));
    }
}

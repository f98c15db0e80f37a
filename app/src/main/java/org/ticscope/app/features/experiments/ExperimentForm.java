package org.ticscope.app.features.experiments;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.experiment.Experiment;
import org.ticscope.sim.debug.experiment.Measure;
import org.ticscope.sim.debug.experiment.Variation;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Asks what to vary, from when, for how long and whom to measure. */
final class ExperimentForm extends VBox {
    private static final int USUAL_TICS = 20 * World.TICS_PER_SECOND;

    private final RadioButton chance = new RadioButton("Luck: all 256 positions in the random table");
    private final RadioButton field = Widgets.named("experiment-by-field", new RadioButton("One field, over a range"));
    private final RadioButton minds = Widgets.named("experiment-by-mind", new RadioButton("The mind, over many seeds"));
    private final TextField range = Widgets.named("experiment-range", new TextField());
    private final TextField tics = Widgets.named("experiment-tics", new TextField(Integer.toString(USUAL_TICS)));
    private final CheckBox fromHere = Widgets.named("experiment-from-here", new CheckBox());
    private final Label leftOut = Widgets.named("experiment-left-out", Widgets.paragraph("", "problem", "fine"));
    private final CheckBox onlySelected = new CheckBox();
    private final Label refusal = Widgets.named("experiment-refusal", Widgets.paragraph("", "problem"));

    ExperimentForm(
            Workbench bench, Shell shell, List<Measure> earlier, BiConsumer<Experiment, Consumer<Throwable>> start) {
        Mobj selected = bench.selectedMobj();
        int now = bench.frame().cursor().ticsDone();
        new ToggleGroup().getToggles().setAll(chance, field, minds);
        var contest = new ContestFields(bench, shell);
        chance.setSelected(true);
        range.setText(usualRange(selected));
        range.disableProperty().bind(field.selectedProperty().not());
        contest.visibleProperty().bind(minds.selectedProperty());
        contest.managedProperty().bind(minds.selectedProperty());
        tics.setPrefColumnCount(5);
        offerStart(bench.frame().run().inputs(), now);
        offerSelected(selected, bench.world());
        var measures = new MeasureFields(bench, earlier);
        Button run = Widgets.button("experiment-run", "Run", () -> {
            try {
                Variation variation = chance.isSelected()
                        ? Variation.randomIndex()
                        : minds.isSelected() ? contest.contest().variation() : Variation.parse(range.getText());
                measures.submit()
                        .ifPresent(own -> start.accept(
                                new Experiment(
                                        bench.frame().run(),
                                        fromHere.isSelected() ? now : 0,
                                        Unit.TICS.parse(bench.world(), tics.getText()),
                                        variation,
                                        onlySelected.isSelected() ? Mobj.idOf(selected) : 0,
                                        own),
                                bench.notices()::failure));
            } catch (BadInputException e) {
                refusal.setText(Notices.sentence(e));
            }
        });
        run.setDefaultButton(true);
        // A focused radio button or check box would keep Enter for itself.
        Widgets.takeKey(this, KeyCode.ENTER, run::fire);
        HBox length = Widgets.row(
                8,
                Widgets.label("Play each for"),
                tics,
                Widgets.label("tics (35 a second)", "muted"),
                Widgets.spacer(),
                run);
        getStyleClass().add("padded");
        setPrefWidth(520 * bench.theme().textScale());
        getChildren()
                .addAll(
                        Widgets.paragraph("The same keys are pressed in every run, and one thing is varied.", "muted"),
                        Widgets.label("VARY", "caption"),
                        chance,
                        field,
                        range,
                        Widgets.paragraph(
                                "A type's field (imp.pain-chance=0..256:16), one mobj's (7.health=10..200:10), or a scenario's parameter (gap=64..512:32). The last number is the step.",
                                "muted",
                                "fine"),
                        minds,
                        contest,
                        Widgets.label("ALSO MEASURE, AT THE END OF EACH RUN", "caption"),
                        measures,
                        Widgets.label("RUNS", "caption"),
                        fromHere,
                        leftOut,
                        onlySelected,
                        length,
                        refusal);
    }

    private static String usualRange(@Nullable Mobj selected) {
        MobjType type = selected == null || selected.isPlayer() ? MobjType.TROOP : selected.type;
        return type.title().toLowerCase(Locale.ROOT).replace(' ', '-') + ".speed=2..20";
    }

    private void offerSelected(@Nullable Mobj selected, World world) {
        onlySelected.setText(
                selected == null
                        ? "Measure only the selected monster (none is)"
                        : "Measure only " + Subject.mobj(selected.id).title(world));
        onlySelected.setDisable(selected == null);
    }

    private void offerStart(Inputs inputs, int now) {
        fromHere.setText("Start from this moment, tic " + now + ", rather than from the beginning");
        fromHere.setDisable(now == 0);
        // Someone who has just changed a monster wants to measure the change.
        fromHere.setSelected(inputs.editsBefore(now + 1) > inputs.editsBefore(1));
        leftOut.textProperty().bind(fromHere.selectedProperty().map(here -> editsLeftOut(inputs, here ? now : 0)));
        leftOut.managedProperty().bind(leftOut.textProperty().isNotEmpty());
    }

    private static String editsLeftOut(Inputs inputs, int firstTic) {
        int later = inputs.edits().size() - inputs.editsBefore(firstTic + 1);
        return later == 0
                ? ""
                : "This leaves out " + English.count(later, "edit") + " that you made after tic " + firstTic + ".";
    }
}

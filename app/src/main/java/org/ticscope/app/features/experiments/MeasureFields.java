package org.ticscope.app.features.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.workbench.ExpressionField;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.experiment.Experiment;
import org.ticscope.sim.debug.experiment.Measure;

/** A field for each of the user's own measures, and always a blank one for the next. */
final class MeasureFields extends VBox {
    private final Workbench bench;
    private final List<ExpressionField<Measure>> fields = new ArrayList<>();

    MeasureFields(Workbench bench, List<Measure> earlier) {
        super(4);
        this.bench = bench;
        earlier.forEach(measure -> addField().setText(measure.typed()));
        addField();
        addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (fields.stream().noneMatch(field -> field.text().isEmpty())
                    && fields.size() < Experiment.MOST_MEASURES) {
                addField();
            }
        });
    }

    /** Nothing if one of them has a mistake, which is then shown. */
    Optional<List<Measure>> submit() {
        List<Optional<Measure>> read = fields.stream()
                .filter(field -> !field.text().isEmpty())
                .map(ExpressionField::submit)
                .toList();
        return read.contains(Optional.<Measure>empty())
                ? Optional.empty()
                : Optional.of(read.stream().flatMap(Optional::stream).toList());
    }

    private ExpressionField<Measure> addField() {
        var field = new ExpressionField<>(
                bench, "experiment-measure-" + (fields.size() + 1), "count(attacked) as attacks", Measure::read);
        fields.add(field);
        getChildren().add(field);
        return field;
    }
}

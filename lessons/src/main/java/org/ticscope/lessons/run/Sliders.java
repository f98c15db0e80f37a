package org.ticscope.lessons.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ticscope.lessons.format.Statement;

/** A block's sliders, and its statements from the first of them on, which are done again whenever one is moved. */
public final class Sliders {
    private final Presentation before;
    private final Variant variant;
    private final List<Statement> statements;
    private final List<PageSlider> all;

    Sliders(Presentation before, Variant variant, List<Statement> statements, List<PageSlider> all) {
        this.before = before;
        this.variant = variant;
        this.statements = List.copyOf(statements);
        this.all = List.copyOf(all);
    }

    public List<PageSlider> all() {
        return all;
    }

    /** The block's end with these values, by name. It refuses what cannot be done, such as a move into a wall. */
    public Presentation at(Map<String, Double> values) {
        Map<String, Double> wanted = new HashMap<>(values);
        all.forEach(slider -> wanted.putIfAbsent(slider.name(), slider.value()));
        BlockRunner performer = BlockRunner.sliding(before, variant, wanted);
        statements.forEach(performer::perform);
        Presentation reached = performer.stage();
        return reached.at(reached.moment(), null);
    }

    /** Throws the mistake that either end of any slider leads to. */
    void tryTheEnds() {
        for (PageSlider slider : all) {
            at(Map.of(slider.name(), slider.least()));
            at(Map.of(slider.name(), slider.most()));
        }
    }
}

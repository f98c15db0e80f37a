package org.ticscope.app.features.minds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.CodeView;
import org.ticscope.app.shell.widget.RowList;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.SourceBeside;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.WithFields;
import org.ticscope.sim.extension.mind.program.Programs;
import org.ticscope.sim.probe.Topic;

/** Beside a mind's decision: its source with the line marked, and its fields and watched values as they stood. */
final class ThinkingView implements SourceBeside {
    private final Workbench bench;
    private final MindDrafts drafts;
    private @Nullable Parts parts;
    private @Nullable MindSource source;
    private String text = "";
    private int line;

    /** Made when first wanted, since the library of code views is slow to load. */
    private record Parts(VBox whole, Label title, CodeView code, RowList<Jotting.Watched> values) {}

    ThinkingView(Workbench bench, MindDrafts drafts) {
        this.bench = bench;
        this.drafts = drafts;
    }

    /** The line of a mind that the cursor is at, or 0. */
    static int lineAt(Frame frame, String mind) {
        TicRecording events = frame.recording();
        Seat seat = events == null
                ? null
                : Minds.in(frame.world()).seatOf(events.turnAt(frame.cursor().step()));
        return events == null || seat == null || !seat.mind.equals(mind)
                ? 0
                : lineOf(events, frame.cursor().step());
    }

    /** That of the innermost event of a mind's own. Doom's events have lines too, of another sort. */
    private static int lineOf(TicRecording events, int innermost) {
        for (int step = innermost; step != TicRecording.NONE; step = events.parent(step)) {
            Topic topic = events.topic(step);
            if (topic.getClass().getPackageName().startsWith(Minds.class.getPackageName())
                    && topic.operands().stream()
                            .anyMatch(operand -> operand.name().equals("line"))) {
                return events.operand(step, "line");
            }
        }
        return 0;
    }

    @Override
    public Node node() {
        return parts().whole;
    }

    private Parts parts() {
        if (parts == null) {
            Label title = Widgets.named("decision-mind", Widgets.label("", "strong"));
            var code = new CodeView("decision-source", "The mind's source");
            var values = new RowList<Jotting.Watched>(
                    "decision-values",
                    "",
                    value -> List.of(Widgets.withTooltip(
                            Widgets.label(value.name() + " = " + value.value(), "mono"),
                            value.name() + " = " + value.value())),
                    value -> {});
            values.setStyle(
                    "-fx-pref-width: 16em; -fx-border-color: -color-border-default; -fx-border-width: 0 0 0 1;");
            values.setMinHeight(0);
            var body = new HBox(Widgets.growing(code), Widgets.rigid(values));
            body.setMinHeight(0);
            HBox head = Widgets.styled(
                    new HBox(title, Widgets.spacer(), Widgets.button("decision-edit", "Edit", this::edit)),
                    "side-head");
            parts = new Parts(new VBox(head, Widgets.tall(body)), title, code, values);
        }
        return parts;
    }

    private void edit() {
        Optional.ofNullable(source)
                .map(shown -> drafts.named(shown.name()))
                .ifPresent(draft -> drafts.show(draft, line));
    }

    @Override
    public boolean show(Step decision, Step marked) {
        Minds minds = Minds.in(bench.world());
        Seat seat = minds.seatOf(decision.thinker());
        Design design = seat == null ? null : minds.designs().get(seat.mind);
        if (seat == null
                || design == null
                || (decision.topic() != MindTopic.THINK
                        && marked.within(MindTopic.THINK).isEmpty())) {
            return false;
        }
        if (!design.source().equals(source)) {
            source = design.source();
            text = source.text();
        }
        line = lineOf(marked.story().events(), marked.index());
        Parts view = parts();
        view.title.setText(seat.mind + (line > 0 ? ", line " + line : ""));
        view.code.show(text, MindSyntax.colouringOf(seat.mind), line);
        Map<String, Jotting.Watched> values = new LinkedHashMap<>();
        fieldsAt(marked).forEach((name, value) -> values.put("field " + name, new Jotting.Watched(name, value)));
        seat.jottings().stream()
                .flatMap(jotting -> jotting instanceof Jotting.Watched watched ? Stream.of(watched) : Stream.empty())
                .forEach(watched -> values.put(watched.name(), watched));
        view.values.show(List.copyOf(values.values()));
        Widgets.show(view.values, !values.isEmpty());
        return true;
    }

    /** At the cursor's call, or else as the latest turn left them. */
    private Map<String, String> fieldsAt(Step marked) {
        Optional<Step> step =
                Optional.of(marked).filter(any -> bench.frame().cursor().isInside());
        for (; step.isPresent(); step = step.get().parent()) {
            if (step.get().event().detail() instanceof WithFields told) {
                return told.fields();
            }
        }
        return Programs.fieldsOf(bench.world(), marked.thinker());
    }
}

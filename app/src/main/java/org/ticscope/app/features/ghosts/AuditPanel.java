package org.ticscope.app.features.ghosts;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.sim.debug.ghost.audit.Audit;
import org.ticscope.sim.debug.ghost.audit.AuditEntry;
import org.ticscope.sim.debug.ghost.audit.Risk;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.text.English;

/** The risks and the trapped monsters that an audit found, and what it did not cover. */
final class AuditPanel extends VBox implements Panel {
    static final String NAME = "ghost-audit";

    private final AuditModel desk;
    private final Label tally = Widgets.named("audit-tally", Widgets.paragraph("", "strong"));
    private final Label limits = Widgets.paragraph("", "fine", "muted");
    private final Button start;
    private final Button show;
    private final StoryList<AuditEntry> risks;
    private final TitledPane notCovered = new TitledPane("Not covered", limits);

    AuditPanel(AuditModel desk, GhostsModel lab, ShrinkSheet shrinking) {
        this.desk = desk;
        risks = new StoryList<>(
                "audit-risk",
                entry -> new StoryList.Row(FindingStyles.of(entry), entry.title(), entry.standing(), entry.summary()),
                entry -> lab.lookAt(entry.place()));
        start = Widgets.button("audit-start", "Audit", desk::start);
        Button report = Widgets.iconButton(
                "audit-report", Feather.FILE_TEXT, "Write this map's report as a web page", () -> desk.report(false));
        show = Widgets.button("audit-show", "Show it happen", () -> demonstrate(chosen(), lab));
        show.disableProperty()
                .bind(risks.getSelectionModel()
                        .selectedItemProperty()
                        .map(entry -> !(entry instanceof Risk))
                        .orElse(true));
        show.setTooltip(Widgets.tooltip("Opens a run, staged with logged edits, in which the chosen risk comes true."));
        Button shrink = Widgets.withTooltip(
                Widgets.button(
                        "audit-shrink",
                        "Shrink",
                        () -> desk.audit().ifPresent(audit -> shrinking.shrink(audit, chosen()))),
                "Makes a small map and a short demo in which the chosen risk comes true with no edits.");
        shrink.disableProperty().bind(show.disableProperty());
        risks.setPlaceholder(new Label());
        notCovered.setAnimated(false);
        notCovered.getStyleClass().add(Styles.DENSE);
        getChildren()
                .addAll(
                        Widgets.bar(start, report, Widgets.spacer(), show, shrink),
                        Widgets.styled(new VBox(tally), "padded"),
                        risks,
                        notCovered);
    }

    /** The buttons that ask are disabled for any other entry. */
    private Risk chosen() {
        return (Risk) risks.getSelectionModel().getSelectedItem();
    }

    private void demonstrate(Risk risk, GhostsModel lab) {
        desk.demonstrate(risk, () -> {
            lab.lookAt(risk.place());
            lab.show();
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        Optional<Audit> audit = desk.audit();
        start.setDisable(desk.isBusy());
        tally.setText(
                desk.isBusy()
                        ? "Auditing…"
                        : audit.map(done -> English.joined(
                                        ". ",
                                        done.map() + ": " + done.tally(),
                                        English.capital(Audit.ranks(List.of(done)))))
                                .orElse("Finds where this map can crush a corpse, overflow a shot or trap a monster."));
        Widgets.show(notCovered, audit.isPresent());
        String text = audit.map(done -> String.join(
                        "\n",
                        done.notCovered().stream()
                                .map(sentence -> "• " + sentence)
                                .toList()))
                .orElse("");
        List<AuditEntry> found = audit.map(Audit::entries).orElse(List.of());
        if (!text.equals(limits.getText()) || !found.equals(risks.getItems())) {
            limits.setText(text);
            risks.show(found);
            risks.getSelectionModel().selectFirst();
            notCovered.setExpanded(found.isEmpty());
        }
    }
}

package org.ticscope.app.features.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.InspectorSection;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;

/** The selection's name, the sections that features have added for it, and its fields. */
final class InspectorPanel extends BorderPane implements Panel {
    private final Workbench bench;
    private final Shell shell;
    private final InspectorHead head;
    private final VBox body = new VBox();
    private final ScrollPane scroll = Widgets.scrolling(body);
    private final MonsterCounts census;
    /** Rows are costly to build, so each list of fields keeps its own for every subject that shares it. */
    private final IdentityHashMap<List<Field>, Page> pages = new IdentityHashMap<>();

    private final Map<InspectorSection, Built> sections = new HashMap<>();
    private @Nullable Page page;

    private record Page(VBox node, List<FieldRow> rows) {}

    private record Built(Node node, Panel panel) {}

    InspectorPanel(Workbench bench, Shell shell) {
        setCenter(scroll);
        this.bench = bench;
        this.shell = shell;
        head = new InspectorHead(bench);
        census = new MonsterCounts(bench);

        body.setPadding(new Insets(0, 0, 10, 0));
        bench.onOpened(() -> {
            page = null;
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        Subject subject = view.selection();
        if (subject == null || !subject.existsIn(frame.world())) {
            census.refresh(frame.world(), subject);
            setTop(null);
            scroll.setContent(census);
            page = null;
            return;
        }
        setTop(head);
        scroll.setContent(body);
        head.refresh(frame.world(), subject);
        Page wanted = pages.computeIfAbsent(Fields.of(frame.world(), subject), fields -> pageOf(fields, subject));
        if (wanted != page) {
            page = wanted;
            wanted.rows().forEach(FieldRow::reset);
            scroll.setVvalue(0);
        }
        wanted.rows().forEach(row -> row.refresh(frame, subject, view.rawNumbers()));
        List<Node> nodes = new ArrayList<>(sectionsAt(InspectorSection.Place.TOP, frame, view, subject));
        nodes.add(wanted.node());
        nodes.addAll(sectionsAt(InspectorSection.Place.BOTTOM, frame, view, subject));
        if (!body.getChildren().equals(nodes)) {
            body.getChildren().setAll(nodes);
        }
    }

    private List<Node> sectionsAt(InspectorSection.Place place, Frame frame, View view, Subject subject) {
        List<Node> nodes = new ArrayList<>();
        for (InspectorSection section : shell.inspectorSections()) {
            if (section.place() == place && section.appliesTo().test(frame.world(), subject)) {
                Built built = sections.computeIfAbsent(section, InspectorPanel::build);
                built.panel().refresh(frame, view);
                nodes.add(built.node());
            }
        }
        return nodes;
    }

    private static Built build(InspectorSection section) {
        Panel panel = section.builder().get();
        var box = new VBox(Widgets.styled(new VBox(panel.node()), "inspector-section"));
        if (!section.title().isEmpty()) {
            box.getChildren().add(0, heading(section.title()));
        }
        return new Built(box, panel);
    }

    private Page pageOf(List<Field> fields, Subject subject) {
        var built = new Page(new VBox(), new ArrayList<>());
        String group = "";
        for (Field field : fields) {
            if (!field.group().equals(group)) {
                group = field.group();
                built.node().getChildren().add(heading(group));
            }
            var row = new FieldRow(bench, shell.fieldActions(), new FieldModel(bench, field, subject));
            built.rows().add(row);
            built.node().getChildren().add(row);
        }
        return built;
    }

    private static Label heading(String title) {
        return Widgets.label(title.toUpperCase(Locale.ROOT), "caption", "field-group");
    }
}

package org.ticscope.app.features.minds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.RowList;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.MindLog;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Minds;

/** What minds have noted and printed. A line leads to its moment, and those after the cursor stay, faintly. */
final class LogPanel extends BorderPane implements Panel {
    private static final int MOST_AHEAD = 4000;

    /** A line, and how many that monster has written before it in the same tic. */
    private record Entry(MindLog.Line line, int ordinal, boolean ahead) {}

    private final Workbench bench;
    private final RowList<Entry> rows = new RowList<>(
            "mind-log", "What a mind notes or prints appears here, at its tic.", this::partsOf, this::goTo);
    private final TextField filter = Widgets.named("mind-log-filter", new TextField());
    private final CheckBox onlySelected = new CheckBox("Only the selected monster");

    /** The world knows only its past, so what was seen further on is kept, as far as the run stays the same. */
    private final NavigableMap<Integer, List<MindLog.Line>> byTic = new TreeMap<>();

    private @Nullable Run run;
    private int shownTic;
    private @Nullable Halt readHalt;

    LogPanel(Workbench bench) {
        this.bench = bench;
        filter.setPromptText("Filter");
        filter.textProperty().addListener(change -> refresh(bench.frame(), bench.view()));
        onlySelected.selectedProperty().addListener(change -> refresh(bench.frame(), bench.view()));
        setTop(Widgets.bar(filter, onlySelected));
        setCenter(rows);
    }

    @Override
    public void refresh(Frame frame, View view) {
        learnFrom(frame);
        int tic = frame.cursor().tic();
        int only = onlySelected.isSelected() ? view.selectedThinker() : 0;
        String wanted = filter.getText().toLowerCase(Locale.ROOT);
        List<Entry> entries = new ArrayList<>();
        for (List<MindLog.Line> lines : byTic.values()) {
            Map<Integer, Integer> written = new HashMap<>();
            for (MindLog.Line line : lines) {
                int ordinal = written.merge(line.mobj(), 1, Integer::sum) - 1;
                if ((only == 0 || only == line.mobj())
                        && line.text().toLowerCase(Locale.ROOT).contains(wanted)) {
                    entries.add(new Entry(line, ordinal, line.tic() > tic));
                }
            }
        }
        rows.show(entries);
        // A click on a line leaves the list where it is.
        if (tic != shownTic && !frame.cursor().isInside()) {
            rows.scrollTo((int)
                    Math.max(0, entries.stream().filter(entry -> !entry.ahead).count() - 4));
        }
        shownTic = tic;
    }

    private void learnFrom(Frame frame) {
        byTic.tailMap(run == null ? 0 : run.partsFrom(frame.run())).clear();
        readHalt = run != null && run.playsAs(frame.run()) ? readHalt : null;
        run = frame.run();
        readHaltingTic(frame);
        List<MindLog.Line> past = Minds.in(frame.world()).log().lines();
        byTic.headMap(past.isEmpty() ? 0 : past.get(0).tic()).clear();
        past.stream()
                .collect(Collectors.groupingBy(MindLog.Line::tic))
                .forEach((tic, lines) ->
                        byTic.merge(tic, lines, BinaryOperator.maxBy(Comparator.comparingInt(List::size))));
        int ahead = 0;
        for (Iterator<List<MindLog.Line>> later =
                        byTic.tailMap(frame.cursor().tic(), false).values().iterator();
                later.hasNext(); ) {
            ahead += later.next().size();
            if (ahead > MOST_AHEAD) {
                later.remove();
            }
        }
    }

    /** What was printed just before a fault matters most, and is in no world that play reaches. */
    private void readHaltingTic(Frame frame) {
        Halt halt = frame.halt();
        if (halt == null || halt.equals(readHalt)) {
            return;
        }
        readHalt = halt;
        bench.startJob(
                "Reading the log",
                job -> {
                    var end = new Cursor(
                            halt.tic(),
                            Math.max(0, frame.run().record(halt.tic()).size() - 1));
                    return Minds.in(frame.run().worldAt(end)).log().lines().stream()
                            .filter(line -> line.tic() == halt.tic())
                            .toList();
                },
                lines -> {
                    if (halt.equals(readHalt)) {
                        byTic.put(halt.tic(), lines);
                        refresh(bench.frame(), bench.view());
                    }
                });
    }

    private List<Node> partsOf(Entry entry) {
        MindLog.Line line = entry.line;
        Label when = Widgets.label("Tic " + line.tic(), "muted");
        when.setStyle("-fx-min-width: 5em;");
        Label who = Widgets.label(
                Subject.mobj(line.mobj()).title(bench.world()) + (line.line() > 0 ? ", line " + line.line() : ""),
                "muted");
        who.setStyle("-fx-min-width: 10em;");
        List<Node> parts = List.of(when, who, Widgets.label(line.text(), line.printed() ? "mono" : "ink-text"));
        parts.forEach(part -> part.setOpacity(entry.ahead ? 0.55 : 1));
        return parts;
    }

    private void goTo(Entry entry) {
        MindLog.Line line = entry.line;
        bench.select(Subject.mobj(line.mobj()));
        bench.runLong(
                "Going to tic " + line.tic(),
                (session, job) -> {
                    TicRecording events = session.record(line.tic());
                    return session.seek(
                            IntStream.range(0, events.size())
                                    .filter(step ->
                                            events.topic(step) == MindTopic.NOTE && events.subject(step) == line.mobj())
                                    .skip(entry.ordinal)
                                    .mapToObj(step -> new Cursor(line.tic(), step))
                                    .findFirst()
                                    .orElse(Cursor.after(line.tic())),
                            job::proceed);
                },
                arrived -> {});
    }
}

package org.ticscope.app.features.mindview;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.nodes.FactNode;
import org.ticscope.sim.extension.mind.file.nodes.FactSet;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.PlanSearch;
import org.ticscope.sim.extension.mind.file.nodes.PlanSearch.Reached;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode.Planning;

/** A planner's plan, step by step, and each search of its latest planning as a tree of the actions that it tried. */
final class SearchCard {
    private static final double LINE = 17;
    private static final double INDENT = 12;
    private static final double FIGURES = 64;
    private static final int MOST_BRANCHES = 24;

    private final NodeSheet sheet;
    private final PlannerNode planner;
    private final double left;
    private final double width;
    private double y;

    SearchCard(NodeSheet sheet, PlannerNode planner, double left, double width) {
        this.sheet = sheet;
        this.planner = planner;
        this.left = left;
        this.width = width;
    }

    /** Gives the y of its lower edge. */
    double place(double top) {
        Planning planning = planner.planning(sheet.state).orElse(null);
        if (planning == null) {
            return top;
        }
        y = top + 4;
        heading(planning.way().isEmpty() ? "No plan" : "The plan", "tic " + planning.tic());
        List<OperatorNode> plan = planning.found().map(PlanSearch::plan).orElse(List.of());
        for (int step = 0; step < plan.size(); step++) {
            int done = planner.stepsDone(sheet.state);
            NodeLook look = step < done
                    ? NodeLook.SUCCESS
                    : step == done ? NodeLook.of(sheet.state.status(plan.get(step))) : NodeLook.UNVISITED;
            double middle = y + LINE / 2;
            sheet.add(board -> look.draw(board, left + 21, middle, true));
            line((step + 1) + ". " + plan.get(step).name(), 32, Ink.TEXT, step == done, "", "");
        }
        for (String words : TextStyle.of(Colour.rgb(0), NodeSheet.SMALL)
                .wrap("It planned since " + planning.why() + ".", (width - 16) * NodeSheet.SMALL / NodeSheet.TEXT)) {
            line(words, 8, Ink.MUTED, false, "", "");
        }
        planning.searches().forEach(this::search);
        double height = y + 4 - top;
        sheet.addBehind(board -> NodeSheet.card(board, left, top, width, height, false));
        return top + height;
    }

    private void heading(String title, String note) {
        line(title, 8, Ink.TEXT, true, note, title);
    }

    private void search(PlanSearch search) {
        y += 4;
        heading("Search: " + search.goal().name(), search.end() == null ? "no plan" : "spent + left");
        // The plan's own way is always shown, and then whatever was reached first.
        Set<Integer> way = search.way().stream().map(Reached::index).collect(Collectors.toSet());
        List<Reached> shown = search.reached().stream()
                .filter(at -> at.index() < MOST_BRANCHES || way.contains(at.index()))
                .toList();
        branch(search, shown.get(0), shown, way, 0);
        if (shown.size() < search.reached().size()) {
            line("and " + (search.reached().size() - shown.size()) + " more", 8, Ink.MUTED, false, "", "");
        }
    }

    private void branch(PlanSearch search, Reached at, List<Reached> shown, Set<Integer> way, int depth) {
        double x = left + 14 + Math.min(depth * INDENT, width / 2);
        double middle = y + LINE / 2;
        boolean onWay = way.contains(at.index());
        boolean expanded = search.expanded().contains(at.index());
        sheet.add(board -> (onWay ? Symbol.DIAMOND : expanded ? Symbol.DOT : Symbol.RING)
                .draw(board, x, middle, 4, board.colour(onWay ? Ink.PATH : Ink.MUTED)));
        String so = new FactSet(at.facts(), 0).text(planner.children(FactNode.class));
        OperatorNode by = at.by();
        line(
                by == null ? "now" : by.name(),
                x - left + 9,
                onWay ? Ink.TEXT : Ink.MUTED,
                false,
                Values.plain(at.cost()) + " + " + Values.plain(at.estimate()),
                (onWay ? "On the plan" : expanded ? "Looked on from" : "Reached, and never taken up") + ". So by then: "
                        + (so.isEmpty() ? "nothing" : so) + ".");
        for (Reached next : shown) {
            Reached from = next.from();
            if (from != null && from.index() == at.index()) {
                double[] elbow = {x, middle + 4, x, y + LINE / 2, x + INDENT - 4, y + LINE / 2};
                sheet.add(board -> board.path(
                        elbow,
                        false,
                        way.contains(next.index()) ? board.pen(Ink.PATH, 2) : board.pen(Ink.MUTED, 1, 0.6)));
                branch(search, next, shown, way, depth + 1);
            }
        }
    }

    private void line(String text, double indent, Ink ink, boolean isBold, String note, String help) {
        double middle = y + LINE / 2;
        sheet.add(board -> {
            TextStyle style = isBold ? board.bold(ink, NodeSheet.TEXT) : board.style(ink, NodeSheet.TEXT);
            board.text(
                    style.cut(text, width - indent - 8 - (note.isEmpty() ? 0 : FIGURES)), left + indent, middle, style);
            board.text(note, left + width - 8, middle, board.ending(Ink.MUTED, NodeSheet.SMALL));
            board.spot(left, middle - LINE / 2, width, LINE, help, null);
        });
        y += LINE;
    }
}

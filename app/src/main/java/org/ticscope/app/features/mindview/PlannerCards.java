package org.ticscope.app.features.mindview;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.extension.mind.file.nodes.FactNode;
import org.ticscope.sim.extension.mind.file.nodes.GoalNode;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.text.English;

/** A planner: its goals and facts, with its plan and search under them, beside a card for each action. */
record PlannerCards(NodeSheet sheet, PlannerNode planner) {
    private static final double STATUS = 112;
    private static final double LEAST_WIDTH = 270;
    private static final double LINE = 15;

    double place(double x, double y) {
        List<MindNode> rows = Stream.<MindNode>concat(
                        planner.children(GoalNode.class).stream(), planner.children(FactNode.class).stream())
                .toList();
        double width = rows.stream()
                .mapToDouble(row -> NodeSheet.widthOf(labelOf(row)) + (row instanceof GoalNode ? 60 : 8))
                .reduce(Math.max(LEAST_WIDTH, NodeSheet.widthOf(planner.head().text()) + STATUS), Math::max);
        sheet.row(planner, planner.head().text(), planner.progress(sheet.state), x, y, width);
        double top = y + NodeSheet.ROW;
        for (MindNode row : rows) {
            double rowTop = top;
            if (row.equals(planner.children(FactNode.class).get(0))) {
                sheet.add(board ->
                        board.line(x + 8, rowTop + 1, x + width - 8, rowTop + 1, board.pen(Ink.MUTED, 1, 0.4)));
            }
            sheet.row(row, labelOf(row), row instanceof GoalNode goal ? standingOf(goal) : "", x + 8, top, width - 8);
            top += NodeSheet.ROW - 3;
        }
        double height = top - y + 6;
        sheet.addBehind(board -> NodeSheet.card(board, x, y, width, height, sheet.state.isActive(planner)));
        double searchEnd = new SearchCard(sheet, planner, x, width).place(y + height + NodeSheet.SPACING);
        return Math.max(searchEnd, actions(x + width, y));
    }

    private static String labelOf(MindNode row) {
        return row instanceof GoalNode ? "goal " + row.name() : row.name();
    }

    private String standingOf(GoalNode goal) {
        return planner.planning(sheet.state)
                .map(planning -> planning.searches().stream()
                        .filter(search -> search.goal().equals(goal))
                        .map(search -> search.end() == null ? "no plan" : "pursued")
                        .findFirst()
                        .orElse(goal.wants().holdsIn(planning.grounds().facts()) ? "met" : ""))
                .orElse("");
    }

    private double actions(double x, double y) {
        List<OperatorNode> actions = planner.children(OperatorNode.class);
        double width = actions.stream()
                .mapToDouble(action -> termsOf(action).stream()
                        .mapToDouble(NodeSheet::widthOf)
                        .reduce(NodeSheet.widthOf(action.name()) + STATUS, Math::max))
                .max()
                .orElse(0);
        double top = y;
        for (OperatorNode action : actions) {
            sheet.link(action, x, y, top);
            top = card(action, x + NodeSheet.GAP, top, width) + NodeSheet.SPACING;
        }
        return top - NodeSheet.SPACING;
    }

    private List<String> termsOf(OperatorNode action) {
        List<FactNode> facts = planner.children(FactNode.class);
        String gives = "gives " + action.gives().text(facts);
        return action.needs().size() == 0
                ? List.of(gives)
                : List.of("needs " + action.needs().text(facts), gives);
    }

    private String noteOn(OperatorNode action) {
        int step = planner.planning(sheet.state)
                .flatMap(PlannerNode.Planning::found)
                .map(search -> search.plan().indexOf(action))
                .orElse(-1);
        return English.joined(" · ", step < 0 ? "" : "step " + (step + 1), action.progress(sheet.state));
    }

    private double card(OperatorNode action, double x, double y, double width) {
        List<String> terms = termsOf(action);
        double height = NodeSheet.ROW + terms.size() * LINE + 2;
        sheet.row(action, action.name(), noteOn(action), x, y, width);
        sheet.addBehind(board -> NodeSheet.card(board, x, y, width, height, sheet.state.isActive(action)));
        sheet.add(board -> {
            TextStyle style = board.style(Ink.MUTED, NodeSheet.SMALL);
            for (int i = 0; i < terms.size(); i++) {
                board.text(style.cut(terms.get(i), width - 30), x + 24, y + NodeSheet.ROW + (i + 0.35) * LINE, style);
            }
        });
        return Math.max(y + height, sheet.branches(action.children(), x + width, y));
    }
}

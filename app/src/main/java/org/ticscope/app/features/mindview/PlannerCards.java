package org.ticscope.app.features.mindview;

import java.util.List;
import java.util.stream.DoubleStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.sim.extension.mind.file.nodes.FactNode;
import org.ticscope.sim.extension.mind.file.nodes.GoalNode;
import org.ticscope.sim.extension.mind.file.nodes.NodeStatus;
import org.ticscope.sim.extension.mind.file.nodes.OperatorNode;
import org.ticscope.sim.extension.mind.file.nodes.PlannerNode;
import org.ticscope.sim.text.English;

/** A planner: its goals and facts, with its plan and search under them, beside a card for each action. */
record PlannerCards(NodeSheet sheet, PlannerNode planner) {
    private static final double STATUS = 112;
    private static final double LEAST_WIDTH = 270;
    private static final double LINE = 15;
    private static final double STANDING = 76;
    private static final double TIGHT_ROW = NodeSheet.ROW - 3;

    double place(double x, double y) {
        List<GoalNode> goals = planner.children(GoalNode.class);
        List<FactNode> facts = planner.children(FactNode.class);
        double width = DoubleStream.concat(
                        goals.stream().mapToDouble(goal -> NodeSheet.widthOf(labelOf(goal)) + STANDING),
                        facts.stream().mapToDouble(fact -> 2 * NodeSheet.widthOf(fact.name()) + 8))
                .reduce(Math.max(LEAST_WIDTH, NodeSheet.widthOf(planner.head().text()) + STATUS), Math::max);
        sheet.row(planner, planner.head().text(), planner.progress(sheet.state), x, y, width);
        for (int i = 0; i < goals.size(); i++) {
            GoalNode goal = goals.get(i);
            sheet.row(goal, labelOf(goal), standingOf(goal), x + 8, y + NodeSheet.ROW + i * TIGHT_ROW, width - 8);
        }
        double height = facts(facts, x + 8, y + NodeSheet.ROW + goals.size() * TIGHT_ROW + 3, width - 8) - y + 6;
        sheet.addBehind(board -> NodeSheet.card(board, x, y, width, height, sheet.state.isActive(planner)));
        double searchEnd = new SearchCard(sheet, planner, x, width).place(y + height + NodeSheet.SPACING);
        return Math.max(searchEnd, actions(x + width, y));
    }

    /** In two columns, so that the plan below them stays in view. Gives the y of their lower edge. */
    private double facts(List<FactNode> facts, double x, double top, double width) {
        sheet.add(board -> board.line(x, top, x + width - 8, top, board.pen(Ink.MUTED, 1, 0.4)));
        int rows = (facts.size() + 1) / 2;
        for (int i = 0; i < facts.size(); i++) {
            sheet.row(
                    facts.get(i),
                    facts.get(i).name(),
                    "",
                    i < rows ? x : x + width / 2,
                    top + (i % rows) * TIGHT_ROW,
                    width / 2);
        }
        return top + rows * TIGHT_ROW;
    }

    private static String labelOf(GoalNode goal) {
        return "goal " + goal.name();
    }

    /** A goal's mark tells whether it is wanted, which is easily read as whether it is met. */
    private String standingOf(GoalNode goal) {
        if (sheet.state.status(goal) == NodeStatus.FAILURE) {
            return "not wanted";
        }
        return planner.planning(sheet.state)
                .map(planning -> planning.searches().stream()
                        .filter(search -> search.goal().equals(goal))
                        .map(search -> search.end() == null ? "no plan" : "pursued")
                        .findFirst()
                        .orElse(goal.wants().holdsIn(planning.grounds().facts()) ? "met" : "waiting"))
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

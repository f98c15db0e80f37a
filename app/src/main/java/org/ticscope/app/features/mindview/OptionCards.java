package org.ticscope.app.features.mindview;

import java.util.List;
import java.util.Optional;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.file.nodes.ConsiderationNode;
import org.ticscope.sim.extension.mind.file.nodes.OptionNode;
import org.ticscope.sim.extension.mind.file.nodes.UtilityNode;

/** A card for each option: the bar of its score, and each consideration's curve with the present input marked on it. */
record OptionCards(NodeSheet sheet, UtilityNode utility) {
    private static final double BAR = 120;
    private static final double FIGURE = 44;
    private static final double CURVE_WIDTH = 56;
    private static final double CURVE_HEIGHT = 22;
    private static final double CURVE_ROW = CURVE_HEIGHT + 8;
    private static final int CURVE_POINTS = 29;

    /** To the right of the utility node's row, which ends at x. */
    double place(double x, double y) {
        List<OptionNode> options = utility.children(OptionNode.class);
        double width = options.stream().mapToDouble(OptionCards::widthOf).max().orElse(0);
        double fullBar = options.stream()
                .map(option -> option.rating(sheet.state))
                .mapToDouble(rating -> Math.max(rating.weight(), rating.total()))
                .reduce(Double.MIN_NORMAL, Math::max);
        double top = y;
        for (OptionNode option : options) {
            sheet.link(option, x, y, top);
            top = card(option, x + NodeSheet.GAP, top, width, fullBar) + NodeSheet.SPACING;
        }
        return top - NodeSheet.SPACING;
    }

    private static double widthOf(OptionNode option) {
        return option.children(ConsiderationNode.class).stream()
                .mapToDouble(each -> NodeSheet.widthOf(labelOf(each)) + CURVE_WIDTH + FIGURE + 8)
                .reduce(NodeSheet.widthOf(option.name()) + BAR + FIGURE, Math::max);
    }

    /** The curve is drawn, so it need not be spelt out. */
    private static String labelOf(ConsiderationNode consideration) {
        return consideration
                .head()
                .text()
                .replaceFirst("^consider\\s*", "")
                .replaceFirst("\\s+curve\\s+\\w+[\\s\\d.]*$", "");
    }

    private double card(OptionNode option, double x, double y, double width, double fullBar) {
        sheet.row(option, option.name(), option.progress(sheet.state), x, y, width);
        sheet.add(board -> bar(board, option, x + width - FIGURE - BAR, y + 6, BAR / fullBar));
        double top = y + NodeSheet.ROW;
        for (ConsiderationNode consideration : option.children(ConsiderationNode.class)) {
            double rowTop = top;
            sheet.row(
                    consideration,
                    labelOf(consideration),
                    consideration.progress(sheet.state),
                    x + 8,
                    top + 1,
                    width - 8);
            sheet.add(board -> curve(board, consideration, x + width - FIGURE - CURVE_WIDTH, rowTop));
            top += CURVE_ROW;
        }
        double height = top - y;
        sheet.addBehind(board -> NodeSheet.card(board, x, y, width, height, isChosen(option)));
        return Math.max(
                top,
                sheet.branches(
                        option.children().stream()
                                .filter(child -> !child.isPart())
                                .toList(),
                        x + width,
                        y));
    }

    private boolean isChosen(OptionNode option) {
        return sheet.mind.isRecent(utility) && utility.chosen(sheet.state).equals(Optional.of(option));
    }

    /** The outline is its weight, which is the most that it could score. Inertia is a hollow piece on the end. */
    private void bar(Board board, OptionNode option, double x, double y, double scale) {
        OptionNode.Rating rating = option.rating(sheet.state);
        double earned = rating.weight() * rating.product() * scale;
        Ink ink = isChosen(option) ? NodeLook.RUNNING.ink : Ink.ACCENT;
        board.fillRect(x, y, rating.weight() * scale, 10, board.colour(Ink.MUTED, 0.22));
        board.fillRect(x, y, earned, 10, board.colour(ink));
        if (rating.bonus() > 0) {
            board.rect(x + earned, y + 0.5, rating.bonus() * scale, 9, board.pen(ink, 1));
        }
        board.spot(
                x,
                y - 4,
                BAR,
                18,
                "A weight of " + Values.plain(rating.weight()) + " × " + Values.plain(rating.product())
                        + (rating.bonus() > 0 ? ", plus " + Values.plain(rating.bonus()) + " of inertia" : ""),
                null);
    }

    private void curve(Board board, ConsiderationNode consideration, double x, double y) {
        double floor = y + CURVE_HEIGHT;
        board.fillRect(x, y, CURVE_WIDTH, CURVE_HEIGHT, board.colour(Ink.PAPER, 0.7));
        board.path(new double[] {x, y, x, floor, x + CURVE_WIDTH, floor}, false, board.pen(Ink.MUTED, 1, 0.6));
        double[] points = new double[2 * CURVE_POINTS];
        for (int i = 0; i < CURVE_POINTS; i++) {
            double along = i / (CURVE_POINTS - 1.0);
            points[2 * i] = x + along * CURVE_WIDTH;
            points[2 * i + 1] = floor - consideration.curve().at(along) * CURVE_HEIGHT;
        }
        board.path(points, false, board.pen(Ink.ACCENT, 1.5));
        consideration.reading(sheet.state).ifPresent(reading -> {
            board.fillCircle(
                    x + reading.x() * CURVE_WIDTH, floor - reading.score() * CURVE_HEIGHT, 3.2, board.colour(Ink.TEXT));
            board.spot(
                    x,
                    y,
                    CURVE_WIDTH,
                    CURVE_HEIGHT,
                    "An input of " + Values.plain(reading.input()) + " gives " + Values.plain(reading.score()),
                    null);
        });
    }
}

package org.ticscope.app.features.mindview;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.file.MindFile;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.words.MindValues;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * The picture of a mind, and where its nodes lie in it.
 *
 * @param mind null if there is no mind file to show
 */
record MindPicture(DiagramPicture picture, @Nullable ShownMind mind, Map<MindNode, Box> places) {
    private static final double MARGIN = 12;
    private static final double SIDE = 176;
    private static final int MOST_VALUES = 40;

    /** The selected monster's, or the first that has a mind file if no monster is selected. */
    static MindPicture of(Frame frame, View view) {
        World world = frame.world();
        Mobj selected = view.selectedMobj(world);
        Optional<Integer> who = selected != null && selected.isMonster()
                ? Optional.of(selected.id)
                : Minds.in(world).seats().keySet().stream()
                        .filter(id -> MindFile.of(world, id).isPresent())
                        .findFirst();
        return who.flatMap(id -> MindFile.of(world, id).map(file -> of(ShownMind.of(frame, id, file))))
                .orElseGet(() -> new MindPicture(
                        DiagramPicture.note(
                                who.map(id -> Subject.mobj(id).title(world) + " has no mind file.")
                                                .orElse("No monster has a mind file.")
                                        + " Right-click a monster to give it one, and its tree, states, scores or plan are drawn here."),
                        null,
                        Map.of()));
    }

    private static MindPicture of(ShownMind mind) {
        var sheet = new NodeSheet(mind);
        double y = MARGIN;
        for (MindNode root : mind.file().roots()) {
            y = sheet.tree(root, MARGIN + SIDE + NodeSheet.GAP, y) + 2 * NodeSheet.SPACING;
        }
        double side = values(sheet, "Blackboard", blackboard(mind), MARGIN);
        side = values(sheet, "Watched", watched(mind), side);
        side = legend(sheet, side);

        String title = Subject.mobj(mind.mobj()).title(mind.world()) + " · "
                + mind.file().source().name();
        String doing = mind.state().thoughtAt() == 0
                ? "not thinking"
                : Minds.in(mind.world()).runner(mind.file().source().name()).doing(mind.mobj());
        var picture = new DiagramPicture(
                English.joined(" · ", title, doing),
                sheet.right() + MARGIN,
                Math.max(y, side) + MARGIN / 2,
                sheet.focus(),
                (board, width, height) -> sheet.draw(board));
        return new MindPicture(picture, mind, sheet.places());
    }

    Optional<MindNode> nodeAt(double x, double y) {
        return places.entrySet().stream()
                .filter(place -> place.getValue().contains(x, y))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Map<String, String> blackboard(ShownMind mind) {
        Map<String, String> values = new LinkedHashMap<>();
        List<String> names = mind.file().remembered();
        for (int place = 0; place < names.size(); place++) {
            values.put(names.get(place), MindValues.text(mind.state().remembered(place), mind.world()));
        }
        return values;
    }

    private static Map<String, String> watched(ShownMind mind) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Jotting jotting : Objects.requireNonNull(Minds.in(mind.world()).seatOf(mind.mobj()))
                .jottings()) {
            if (jotting instanceof Jotting.Watched watched && values.size() < MOST_VALUES) {
                values.put(watched.name(), watched.value());
            }
        }
        return values;
    }

    private static double values(NodeSheet sheet, String title, Map<String, String> values, double top) {
        if (values.isEmpty()) {
            return top;
        }
        double height = (values.size() + 1) * NodeSheet.ROW + 4;
        sheet.add(board -> {
            NodeSheet.card(board, MARGIN, top, SIDE, height, false);
            double y = top + NodeSheet.ROW / 2 + 1;
            board.text(title, MARGIN + 8, y, board.bold(Ink.TEXT, NodeSheet.TEXT));
            for (Map.Entry<String, String> each : values.entrySet()) {
                y += NodeSheet.ROW;
                TextStyle plain = board.style(Ink.MUTED, NodeSheet.TEXT);
                String name = plain.cut(each.getKey(), SIDE / 2);
                board.text(name, MARGIN + 8, y, plain);
                board.text(
                        plain.cut(each.getValue(), SIDE - 24 - plain.widthOf(name)),
                        MARGIN + SIDE - 8,
                        y,
                        board.ending(Ink.TEXT, NodeSheet.TEXT));
                board.spot(
                        MARGIN,
                        y - NodeSheet.ROW / 2,
                        SIDE,
                        NodeSheet.ROW,
                        each.getKey() + " is " + each.getValue(),
                        null);
            }
        });
        return top + height + 2 * NodeSheet.SPACING;
    }

    private static double legend(NodeSheet sheet, double top) {
        List<NodeLook> looks =
                List.of(NodeLook.RUNNING, NodeLook.SUCCESS, NodeLook.FAILURE, NodeLook.INTERRUPTED, NodeLook.UNVISITED);
        double line = 17;
        sheet.add(board -> {
            double y = top + line / 2;
            TextStyle words = board.style(Ink.MUTED, NodeSheet.SMALL);
            for (NodeLook look : looks) {
                look.draw(board, MARGIN + 12, y, true);
                board.text(look.words, MARGIN + 24, y, words);
                y += line;
            }
            NodeLook.SUCCESS.draw(board, MARGIN + 12, y, false);
            board.text("faint: in an earlier tic", MARGIN + 24, y, words);
            NodeSheet.breakpoint(board, MARGIN + 12, y + line, true);
            board.text("breakpoint: click a node", MARGIN + 24, y + line, words);
        });
        return top + (looks.size() + 2) * line;
    }
}

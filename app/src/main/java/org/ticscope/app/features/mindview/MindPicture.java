package org.ticscope.app.features.mindview;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.overlays.common.DiagramPicture;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.file.MindFile;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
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

    /** The selected monster's, or the first that has a mind file if no monster is selected. */
    static MindPicture of(Frame frame, View view) {
        World world = frame.world();
        Mobj selected = view.selectedMobj(world);
        Optional<Integer> who = selected != null && selected.isMonster()
                ? Optional.of(selected.id)
                : Minds.in(world).seats().keySet().stream()
                        .filter(id -> MindFile.of(world, id).isPresent())
                        .findFirst();
        return who.flatMap(id -> MindFile.of(world, id).map(file -> wide(ShownMind.of(frame, id, file))))
                .orElseGet(() -> new MindPicture(
                        DiagramPicture.note(
                                who.map(id -> Subject.mobj(id).title(world) + " has no mind file.")
                                                .orElse("No monster has a mind file.")
                                        + " Right-click a monster to give it one, and its tree, states, scores or plan are drawn here."),
                        null,
                        Map.of()));
    }

    /** Where the blackboard has no room beside the nodes, it goes above them. */
    MindPicture inRoom(double width) {
        return mind == null || picture.width() <= width ? this : narrow(mind, width);
    }

    private static MindPicture wide(ShownMind mind) {
        var sheet = new NodeSheet(mind);
        var cards = new MarginCards(sheet, MARGIN, 1);
        double nodesEnd = roots(sheet, MARGIN + MarginCards.COLUMN + NodeSheet.GAP, MARGIN);
        return drawn(sheet, Math.max(nodesEnd, cards.legend(cards.watched(cards.blackboard(MARGIN)))));
    }

    /** Watched values come and go, so they stand below, where they move no node. */
    private static MindPicture narrow(ShownMind mind, double width) {
        var sheet = new NodeSheet(mind);
        var cards = new MarginCards(sheet, MARGIN, Math.max(1, (int) ((width - 2 * MARGIN) / MarginCards.COLUMN)));
        double nodesEnd = roots(sheet, MARGIN, cards.blackboard(MARGIN));
        return drawn(sheet, cards.legend(cards.watched(nodesEnd)));
    }

    private static double roots(NodeSheet sheet, double left, double top) {
        double y = top;
        for (MindNode root : sheet.mind.file().roots()) {
            y = sheet.tree(root, left, y) + 2 * NodeSheet.SPACING;
        }
        return y;
    }

    private static MindPicture drawn(NodeSheet sheet, double bottom) {
        ShownMind mind = sheet.mind;
        String title = Subject.mobj(mind.mobj()).title(mind.world()) + " · "
                + mind.file().source().name();
        String doing = mind.state().thoughtAt() == 0
                ? "not thinking"
                : Minds.in(mind.world()).runner(mind.file().source().name()).doing(mind.mobj());
        var picture = new DiagramPicture(
                English.joined(" · ", title, doing),
                sheet.right() + MARGIN,
                bottom + MARGIN / 2,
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
}

package org.ticscope.app.picture.overlays.common;

import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.map.Box;

/**
 * A diagram, ready to draw in a panel, a window of its own or a file. It is drawn on another thread, so it must not change.
 *
 * @param description a few words for a screen reader, and for the caption of an exported picture
 * @param width the least room that it needs, in units in which ordinary text is 11 to 13 high
 * @param focus the part to keep in view when it does not all fit. Its y runs down, so its "bottom" is the upper edge
 * @param reflow null unless it can be laid out in more than one way
 */
public record DiagramPicture(
        String description,
        double width,
        double height,
        @Nullable Box focus,
        Drawing drawing,
        @Nullable Reflow reflow) {
    /** Lays a diagram out again to suit the room that can be seen at once. */
    @FunctionalInterface
    public interface Reflow {
        DiagramPicture in(double width, double height);
    }

    /** Draws on a board that is at least as large as the picture asked for. */
    @FunctionalInterface
    public interface Drawing {
        void draw(Board board, double width, double height);
    }

    public DiagramPicture(String description, double width, double height, Drawing drawing) {
        this(description, width, height, null, drawing);
    }

    public DiagramPicture(String description, double width, double height, @Nullable Box focus, Drawing drawing) {
        this(description, width, height, focus, drawing, null);
    }

    public DiagramPicture reflowing(Reflow layout) {
        return new DiagramPicture(description, width, height, focus, drawing, layout);
    }

    /** The layout that best suits this room. It may still need more. */
    public DiagramPicture inRoom(double roomWidth, double roomHeight) {
        return reflow == null ? this : reflow.in(roomWidth, roomHeight);
    }

    /** Words in place of a diagram, such as what to select. */
    public static DiagramPicture note(String words) {
        return new DiagramPicture(
                words,
                200,
                60,
                (board, width, height) ->
                        board.paragraph(words, width / 2, height / 2 - 8, width - 40, board.centred(Ink.MUTED, 12.5)));
    }

    public DiagramPicture keepingInView(double x, double y, double boxWidth, double boxHeight) {
        return new DiagramPicture(
                description, width, height, new Box(x, y, x + boxWidth, y + boxHeight), drawing, reflow);
    }
}

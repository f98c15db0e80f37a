package org.ticscope.sim.extension.mind.calls;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Notebook;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Jotting;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Token;

/** Notes, watched values and drawings. */
public record NotebookCalls(Agent agent) implements Notebook {
    public static final List<String> COLOURS =
            List.of("red", "orange", "yellow", "green", "cyan", "blue", "purple", "grey");

    private static String colour(String name) {
        String colour = name.toLowerCase(Locale.ROOT).replace("gray", "grey");
        if (!COLOURS.contains(colour)) {
            throw new BadInputException(
                    Token.quoted(name) + " is not one of the colours " + English.listed(COLOURS, "and"));
        }
        return colour;
    }

    @Override
    public void note(String text) {
        agent.log(text, false);
    }

    @Override
    @Says("{0} is {1}")
    public void watch(String name, @Nullable Object value) {
        agent.jot(new Jotting.Watched(name, CallValues.text(value)));
    }

    @Override
    public void beginScope(String name) {
        agent.beginScope(name);
    }

    @Override
    public void endScope() {
        agent.endScope();
    }

    @Override
    @Says("draws a line from {0} to {1}")
    public void drawLine(Point from, Point to, String colour) {
        agent.jot(new Jotting.Segment(from, to, colour(colour)));
    }

    @Override
    @Says("draws a circle round {0}")
    public void drawCircle(Point centre, double radius, String colour) {
        agent.jot(new Jotting.Ring(centre, Bounds.within("the radius", radius, 0, Bounds.FURTHEST), colour(colour)));
    }

    @Override
    @Says("writes “{1}” at {0}")
    public void drawText(Point place, String text, String colour) {
        agent.jot(new Jotting.Caption(place, Bounds.brief("text on the map", text), colour(colour)));
    }

    @Override
    @Says("shades cells {2}")
    public void shadeCells(List<Point> centres, double width, String colour) {
        agent.jot(new Jotting.Cells(
                List.copyOf(centres), Bounds.within("the width", width, 0, Bounds.FURTHEST), colour(colour)));
    }
}

package org.ticscope.sim.extension.mind.calls;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Doorway;
import org.ticscope.mind.GridNode;
import org.ticscope.mind.MeshPolygon;
import org.ticscope.mind.Neighbour;
import org.ticscope.mind.Outcome;
import org.ticscope.mind.Point;
import org.ticscope.mind.Portal;
import org.ticscope.mind.RoutePlan;
import org.ticscope.mind.SquadMessage;
import org.ticscope.mind.Wall;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** The values that calls take and give: null, Boolean, Integer, Double, String, things, lists and the API's records. */
public final class CallValues {
    private static final int MOST_SHOWN = 6;

    private CallValues() {}

    static boolean isYes(@Nullable Object answer) {
        if (answer instanceof RoutePlan plan) {
            return plan.found();
        }
        return answer instanceof Outcome outcome ? outcome.ok() : answer != null && !answer.equals(false);
    }

    static boolean isFinite(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().allMatch(CallValues::isFinite);
        }
        if (value instanceof Portal portal) {
            return isFinite(portal.left()) && isFinite(portal.right());
        }
        return value instanceof Point point
                ? Double.isFinite(point.x()) && Double.isFinite(point.y())
                : !(value instanceof Double number) || Double.isFinite(number);
    }

    /** As a user reads it. */
    public static String text(@Nullable Object value) {
        if (value instanceof Point point) {
            return "(" + Figures.decimal(point.x(), 1) + ", " + Figures.decimal(point.y(), 1) + ")";
        }
        if (value instanceof Outcome outcome) {
            return outcome.ok() ? "ok" : outcome.reason();
        }
        if (value instanceof SquadMessage message) {
            return "“" + message.text() + "” from " + message.sender();
        }
        if (value instanceof List<?> list) {
            List<String> shown =
                    list.stream().limit(MOST_SHOWN).map(CallValues::text).toList();
            return list.size() > MOST_SHOWN
                    ? String.join(", ", shown) + " and " + (list.size() - MOST_SHOWN) + " more"
                    : list.isEmpty() ? "none" : English.listed(shown, "and");
        }
        return value == null ? "none" : value instanceof Record part ? partOfMap(part) : Values.plain(value);
    }

    private static String partOfMap(Record value) {
        if (value instanceof RoutePlan plan) {
            return (plan.found() ? "a route of length " + Figures.decimal(plan.length(), 0) : "no route")
                    + ", after closing " + English.count(plan.closed(), "node");
        }
        if (value instanceof Wall wall) {
            return "a " + wall.kind() + " at " + text(wall.nearest());
        }
        if (value instanceof Doorway door) {
            return (door.isOpen() ? "an open" : "a shut") + " door at " + text(door.centre());
        }
        if (value instanceof Neighbour next) {
            return text(next.place()) + " for " + Figures.decimal(next.cost(), 0);
        }
        if (value instanceof GridNode node) {
            return text(node.place());
        }
        if (value instanceof MeshPolygon polygon) {
            return "polygon " + polygon.id();
        }
        return value instanceof Portal portal ? "a portal to polygon " + portal.to() : Values.plain(value);
    }
}

import java.util.*;
import org.ticscope.mind.*;

/** Assignment 5. It reads the scene, and then just visits every station in the order of the list. */
public class Planner implements Mind {
    /** Standing here uses up all that it needs, and gives one item. */
    record Station(String name, Point place, Set<String> needs, String gives) {}

    private Deque<Station> plan;

    @Override
    public void think(Self me) {
        if (plan == null) {
            me.pace("run");
            plan = new ArrayDeque<>(choose(me.position(), stations(me), orders(me)));
        }
        // TODO: keep track of what it holds, and plan again if a station goes.
        if (!plan.isEmpty() && me.distanceTo(plan.element().place()) < 8) {
            plan.remove();
        }
        if (!plan.isEmpty()) {
            me.stepToward(plan.element().place());
        }
    }

    private static List<Station> choose(Point start, List<Station> stations, Map<String, Double> orders) {
        // TODO: find the shortest plan for each order, and take the one whose price most exceeds its length.
        return stations;
    }

    /** Those that are still on the map, from a text such as "mine > ore; forge ore wood > sword". */
    private static List<Station> stations(Self me) {
        List<Station> stations = new ArrayList<>();
        for (String entry : me.sharedText("stations").split(";")) {
            List<String> words = List.of(entry.strip().split("\\s+"));
            Thing thing = me.thing(words.get(0));
            if (thing != null) {
                Set<String> needs = new TreeSet<>(words.subList(1, words.size() - 2));
                stations.add(new Station(words.get(0), thing.position(), needs, words.get(words.size() - 1)));
            }
        }
        return stations;
    }

    /** The price of each item, from a text such as "sword 1500; bread 400". */
    private static Map<String, Double> orders(Self me) {
        Map<String, Double> prices = new TreeMap<>();
        for (String entry : me.sharedText("orders").split(";")) {
            String[] words = entry.strip().split("\\s+");
            prices.put(words[0], Double.valueOf(words[1]));
        }
        return prices;
    }
}

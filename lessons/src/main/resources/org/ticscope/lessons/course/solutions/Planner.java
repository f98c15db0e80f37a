import java.util.*;
import org.ticscope.mind.*;

/** Searches for plans, scores each by its price less its length, and plans again when a station goes. */
public class Planner implements Mind {
    /** Standing here uses up all that it needs, and gives one item. */
    record Station(String name, Point place, Set<String> needs, String gives) {}

    /** All that the future depends on. */
    record Situation(Point place, Set<String> held) {}

    record Plan(Situation end, double length, List<Station> steps) {}

    private Set<String> held = Set.of();
    private Deque<Station> plan;

    @Override
    public void think(Self me) {
        if (plan == null || plan.stream().anyMatch(step -> me.thing(step.name()) == null)) {
            me.pace("run");
            plan = new ArrayDeque<>(choose(new Situation(me.position(), held), stations(me), orders(me)));
        }
        if (!plan.isEmpty() && me.distanceTo(plan.element().place()) < 8) {
            held = after(plan.remove(), held);
        }
        if (!plan.isEmpty()) {
            me.stepToward(plan.element().place());
        }
    }

    private static Set<String> after(Station station, Set<String> before) {
        Set<String> items = new TreeSet<>(before);
        items.removeAll(station.needs());
        items.add(station.gives());
        return items;
    }

    /** Dijkstra's search over situations. Each is first reached by its shortest plan, and is then scored. */
    private static List<Station> choose(Situation start, List<Station> stations, Map<String, Double> orders) {
        PriorityQueue<Plan> frontier = new PriorityQueue<>(Comparator.comparingDouble(Plan::length));
        Set<Situation> closed = new HashSet<>();
        frontier.add(new Plan(start, 0, List.of()));
        List<Station> best = List.of();
        double bestUtility = 0;
        while (!frontier.isEmpty()) {
            Plan plan = frontier.remove();
            if (!closed.add(plan.end())) {
                continue;
            }
            for (String item : plan.end().held()) {
                double utility = orders.getOrDefault(item, 0.0) - plan.length();
                if (utility > bestUtility) {
                    bestUtility = utility;
                    best = plan.steps();
                }
            }
            for (Station station : stations) {
                if (plan.end().held().containsAll(station.needs())) {
                    frontier.add(extended(plan, station));
                }
            }
        }
        return best;
    }

    private static Plan extended(Plan plan, Station station) {
        List<Station> steps = new ArrayList<>(plan.steps());
        steps.add(station);
        return new Plan(
                new Situation(station.place(), after(station, plan.end().held())),
                plan.length() + plan.end().place().distanceTo(station.place()),
                steps);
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

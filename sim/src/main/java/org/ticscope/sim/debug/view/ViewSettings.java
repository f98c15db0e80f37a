package org.ticscope.sim.debug.view;

import static java.util.Map.entry;

import java.util.Map;
import java.util.TreeMap;
import org.ticscope.sim.input.BadInputException;

/** The settings of a view that people may type, in a lesson or after {@code render --set}, and the values of each. */
public final class ViewSettings {
    private record Values(String pattern, String inWords) {
        static Values either(String one, String other) {
            return new Values(one + "|" + other, one + " or " + other);
        }
    }

    private static final Values NUMBER = new Values("\\d{1,9}", "a whole number");
    private static final Values NUMBER_OR_ALL = new Values("\\d{1,9}|all", "a whole number or all");
    private static final Values SWITCH = Values.either("on", "off");
    private static final Map<String, Values> KNOWN = new TreeMap<>(Map.ofEntries(
            entry("angles.inset", SWITCH),
            entry("bottom-dock", Values.either("tall", "usual")),
            entry("branch.other", NUMBER),
            entry("futures.edits", NUMBER),
            entry("futures.first", NUMBER),
            entry("futures.mobj", NUMBER),
            entry("futures.runs", NUMBER),
            entry("futures.step", NUMBER),
            entry("futures.tic", NUMBER),
            entry("futures.tics", NUMBER),
            entry(
                    EyesPlace.WHOSE,
                    new Values(
                            "player|selection|" + EyesPlace.NUMBERED,
                            "a mobj's id, player, player 1 to 4, or selection")),
            entry(EyesPlace.SETTING, new Values("off|inset|main", "off, inset or main")),
            entry("ghost", NUMBER),
            entry("influence.full", NUMBER),
            entry("influence.map", new Values(".{1,200}", "a map's name")),
            entry("intercepts.trace", NUMBER),
            entry("legend", SWITCH),
            entry("marks", SWITCH),
            entry("places", SWITCH),
            entry("race.mobj", NUMBER),
            entry("race.tic", NUMBER),
            entry("search.nodes", NUMBER_OR_ALL),
            entry("sight.area", SWITCH),
            entry("sight.inset", SWITCH),
            entry(
                    "sound.from",
                    new Values("player|none|-?\\d{1,5}\\s+-?\\d{1,5}", "player, none or a place such as 64 -128")),
            entry("sound.step", NUMBER_OR_ALL),
            entry(Staging.MAP_WIDTH, new Values("[1-4]\\d|50", "a percentage from 10 to 50")),
            entry("states.count", Values.either("one", "type")),
            entry("states.inset", SWITCH),
            entry("states.mode", Values.either("grouped", "full"))));

    private ViewSettings() {}

    /** The view with a typed setting. The window would ignore a slip in silence, so it is refused here. */
    public static View set(View view, String name, String value) {
        Values values = valuesOf(name);
        if (!value.matches(values.pattern)) {
            throw new BadInputException("the setting " + name + " is " + values.inWords + ", not '" + value + "'");
        }
        return view.withSetting(name, value);
    }

    /** Whether this is a setting that may be typed, with a value that it can have. */
    public static boolean allows(String name, String value) {
        return KNOWN.containsKey(name) && value.matches(valuesOf(name).pattern);
    }

    /** The view with a setting back at its default. */
    public static View clear(View view, String name) {
        valuesOf(name);
        return view.withSetting(name, null);
    }

    private static Values valuesOf(String name) {
        Values values = KNOWN.get(name);
        if (values == null) {
            throw new BadInputException(
                    "there is no setting called '" + name + "'; there are " + String.join(", ", KNOWN.keySet()));
        }
        return values;
    }
}

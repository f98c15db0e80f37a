package org.ticscope.sim.debug.view;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Where a view puts the first-person picture. Its panel is opened like any other, and looks through the same eyes. */
public enum EyesPlace {
    OFF,
    /** In a corner of the map. */
    INSET,
    /** In place of the map. */
    MAIN;

    /** The setting that says whose eyes: "player", "selection", or what {@link Subject#parse} reads. */
    public static final String WHOSE = "eyes";

    public static final String SETTING = "eyes.place";
    public static final String PANEL = "eyes";
    public static final String PLAYER = "player";
    public static final String SELECTION = "selection";

    static final String NUMBERED = "(mobj )?\\d{1,9}|player [1-4]";

    public static EyesPlace of(View view) {
        return switch (view.setting(SETTING, "")) {
            case "inset" -> INSET;
            case "main" -> MAIN;
            default -> OFF;
        };
    }

    public View in(View view) {
        return view.withSetting(SETTING, this == OFF ? null : name().toLowerCase(Locale.ROOT));
    }

    /** The mobj whose eyes a view asks for, or null if it is not in this world. With no mobj selected, the player stands in. */
    public static @Nullable Mobj viewer(World world, View view) {
        String whose = view.setting(WHOSE, PLAYER);
        if (whose.matches(NUMBERED)) {
            return Subject.parse(whose).mobjIn(world);
        }
        Mobj selected = whose.equals(SELECTION) ? view.selectedMobj(world) : null;
        return selected != null ? selected : world.viewedPlayer().mobj;
    }
}

package org.ticscope.sim.extension.ailist;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.Units;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.body.Motor;
import org.ticscope.sim.extension.path.Route;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** One character: its place in a list, and the little that a list can remember.  */
public final class Chr implements Cloneable {
    static final int NEVER = Integer.MIN_VALUE;
    private static final int DEFAULT_VIEW_DISTANCE = 250;

    /** A mobj's id, or minus the id of a list that has no body. */
    public final int runner;

    Role role;
    /** Where the next run starts, or null if it has no list. */
    @Nullable
    Place saved;

    int returnList = Role.NONE;
    int shotList = Role.NONE;
    boolean shotPending;
    List<Place> lockedLoop = List.of();

    int timerTics;
    boolean timerRunning;
    int randomByte;
    int bank0;
    int bank1;
    int alertness;
    int viewDistance = DEFAULT_VIEW_DISTANCE;
    /** A mobj's id, or 0 for the player. */
    int target;

    int sawAt = NEVER;
    int heardAt = NEVER;
    /** Whether its target's noise has arrived since its last run. */
    boolean hears;

    Motor motor = new Motor();
    int path;

    Chr(int runner, Role role) {
        this.runner = runner;
        this.role = role;
        this.path = role.path();
    }

    Chr copy() {
        try {
            var copy = (Chr) clone();
            copy.motor = motor.copy();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Puts it at the start of a list, or leaves it with none. */
    void start(int list) {
        saved = list == Role.NONE ? null : new Place(list, 0);
        lockedLoop = List.of();
    }

    /** Its body's id, or 0 for none. */
    public int mobj() {
        return Math.max(runner, 0);
    }

    public Role role() {
        return role;
    }

    public @Nullable Place saved() {
        return saved;
    }

    /** The commands of the loop in which it is soft-locked; none if it is not. */
    public List<Place> lockedLoop() {
        return lockedLoop;
    }

    /** Its memory, as names and values for people. */
    public Map<String, String> registers(World world) {
        Map<String, String> rows = new LinkedHashMap<>();
        rows.put(
                "Doing",
                English.capital(
                        lockedLoop.isEmpty() ? motor.activity().name().toLowerCase(Locale.ROOT) : "soft-locked"));
        rows.put("Target", target == 0 ? "The player" : Subject.mobj(target).title(world));
        rows.put("Timer", Units.sixtieths(timerTics) + "/60 s" + (timerRunning ? "" : ", off"));
        rows.put("Alertness", Integer.toString(alertness));
        rows.put("Return list", orDash(returnList));
        rows.put("Shot list", orDash(shotList));
        rows.put("Flags", "%X, %X".formatted(bank0, bank1));
        rows.put("Stage flags", "%X".formatted(AiLists.in(world).stageFlags));
        rows.put("Random", Integer.toString(randomByte));
        rows.put("Squad, path", role.squad() + ", " + (path == Role.NONE ? "–" : Integer.toString(path)));
        return rows;
    }

    private static String orDash(int list) {
        return list == Role.NONE ? "–" : AiList.nameOf(list);
    }

    int bank(int bank) {
        return bank == 0 ? bank0 : bank1;
    }

    public int alertness() {
        return alertness;
    }

    public Activity activity() {
        return motor.activity();
    }

    public @Nullable Route route() {
        return motor.route();
    }
}

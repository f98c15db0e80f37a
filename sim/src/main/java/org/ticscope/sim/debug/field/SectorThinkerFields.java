package org.ticscope.sim.debug.field;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.sectors.CeilingMove;
import org.ticscope.sim.play.sectors.CeilingMover;
import org.ticscope.sim.play.sectors.Door;
import org.ticscope.sim.play.sectors.DoorKind;
import org.ticscope.sim.play.sectors.FloorMover;
import org.ticscope.sim.play.sectors.Lift;
import org.ticscope.sim.play.sectors.LiftKind;
import org.ticscope.sim.play.sectors.Light;
import org.ticscope.sim.play.sectors.PlaneMover;
import org.ticscope.sim.play.sectors.Planes;
import org.ticscope.sim.play.sectors.SectorThinker;

/** The fields of vldoor_t, plat_t, floormove_t, ceiling_t and the lights. */
final class SectorThinkerFields {
    private static final FieldLimits WAIT = FieldLimits.between(-1, 1_000_000);
    private static final FieldLimits BRIGHTNESS = FieldLimits.between(0, 255);
    private static final List<Choice> UP_OR_DOWN =
            List.of(new Choice(PlaneMover.UP, "up"), new Choice(PlaneMover.DOWN, "down"));
    private static final String STOPPED = "Held by a \"stop\" line until a line with its tag starts it again.";
    private static final Map<Class<?>, List<Field>> BY_CLASS = Map.ofEntries(
            Map.entry(Door.class, doors()),
            Map.entry(Lift.class, lifts()),
            Map.entry(FloorMover.class, floors()),
            Map.entry(CeilingMover.class, ceilings()),
            Map.entry(Light.class, lights()));

    private SectorThinkerFields() {}

    static List<Field> all() {
        return BY_CLASS.values().stream().flatMap(List::stream).toList();
    }

    static List<Field> of(@Nullable Thinker thinker) {
        return thinker == null ? List.of() : BY_CLASS.getOrDefault(thinker.getClass(), List.of());
    }

    private static <T extends SectorThinker> FieldTable<T> table(Class<T> kind, String heading) {
        var table = new FieldTable<T>(
                (world, subject) -> kind.cast(Objects.requireNonNull(world.level.thinkers.find(subject.number()))));
        table.group(heading);
        table.row("sector", "Sector", "The sector that it works on.").shows(Unit.SECTOR, t -> t.sector);
        return table;
    }

    private static <T extends PlaneMover> FieldTable<T> moverTable(Class<T> kind, String heading) {
        FieldTable<T> table = table(kind, heading);
        table.row("speed", "Speed", "How far it moves each tic.")
                .edits(Unit.SPEED, FieldLimits.units(0, 1024), t -> t.speed, (w, t, v) -> t.speed = v);
        return table;
    }

    private static List<Field> doors() {
        FieldTable<Door> table = moverTable(Door.class, "Door");
        table.row("type", "Kind", "What it does at each end of its travel.")
                .chooses(
                        Choice.of(DoorKind.values()),
                        d -> d.kind.ordinal(),
                        (w, d, v) -> d.kind = DoorKind.values()[v]);
        table.row("direction", "Direction", "A closing door that meets something opens again, unless it only closes.")
                .chooses(
                        List.of(
                                new Choice(PlaneMover.UP, "opening"),
                                new Choice(Door.WAITING, "waiting"),
                                new Choice(PlaneMover.DOWN, "closing"),
                                new Choice(Door.WAITING_TO_OPEN, "waiting to open")),
                        d -> d.direction,
                        (w, d, v) -> d.direction = v);
        table.row("topheight", "Open height", "Where its ceiling stops: 4 below the lowest neighbouring ceiling.")
                .edits(Unit.LENGTH, d -> d.openHeight, (w, d, v) -> d.openHeight = v);
        table.row("topwait", "Stays open", "How long it waits at the top.")
                .edits(Unit.TICS, WAIT, d -> d.wait, (w, d, v) -> d.wait = v);
        table.row("topcountdown", "Wait left", "It moves when this counts down to 0.")
                .edits(Unit.TICS, WAIT, d -> d.countdown, (w, d, v) -> d.countdown = v);
        return table.fields();
    }

    private static List<Field> lifts() {
        FieldTable<Lift> table = moverTable(Lift.class, "Lift");
        table.row("type", "Kind", "Where it goes, and whether it comes back.")
                .shows(Choice.of(LiftKind.values()), l -> l.kind.ordinal());
        table.row("status", "Doing", "A rising lift that meets something turns back.")
                .chooses(
                        Choice.of(Lift.Status.values()),
                        l -> l.status.ordinal(),
                        (w, l, v) -> l.status = Lift.Status.values()[v]);
        table.row("low", "Bottom", "The floor's lowest height.").edits(Unit.LENGTH, l -> l.low, (w, l, v) -> l.low = v);
        table.row("high", "Top", "The floor's highest height.")
                .edits(Unit.LENGTH, l -> l.high, (w, l, v) -> l.high = v);
        table.row("wait", "Waits", "How long it waits at each end.")
                .edits(Unit.TICS, WAIT, l -> l.wait, (w, l, v) -> l.wait = v);
        table.row("count", "Wait left", "It moves when this counts down to 0.")
                .edits(Unit.TICS, WAIT, l -> l.countdown, (w, l, v) -> l.countdown = v);
        table.row("stopped", "Stopped", "in_stasis", STOPPED).switches(l -> l.stopped, (l, on) -> l.stopped = on);
        table.row("tag", "Tag", "The tag by which lines stop and restart it.").shows(Unit.COUNT, l -> l.tag);
        return table.fields();
    }

    private static List<Field> floors() {
        FieldTable<FloorMover> table = moverTable(FloorMover.class, "Moving floor");
        table.row("direction", "Direction", "A floor that is already past its destination jumps to it.")
                .chooses(UP_OR_DOWN, f -> f.direction, (w, f, v) -> f.direction = v);
        table.row("floordestheight", "Destination", "The height at which it stops.")
                .edits(Unit.LENGTH, f -> f.destination, (w, f, v) -> f.destination = v);
        table.row("crush", "When obstructed", "What it does to whatever no longer fits.")
                .chooses(
                        Choice.of(Planes.Force.values()),
                        f -> f.force.ordinal(),
                        (w, f, v) -> f.force = Planes.Force.values()[v]);
        table.row("newspecial", "Special on arrival", "Given to the sector, if the move changes its flat too.")
                .shows(Unit.COUNT, f -> f.newSpecial);
        return table.fields();
    }

    private static List<Field> ceilings() {
        FieldTable<CeilingMover> table = moverTable(CeilingMover.class, "Moving ceiling");
        table.row("type", "Kind", "Whether it crushes, and whether it repeats.")
                .shows(Choice.of(CeilingMove.values()), c -> c.kind.ordinal());
        table.row("direction", "Direction", "A crusher turns round at each end.")
                .chooses(UP_OR_DOWN, c -> c.direction, (w, c, v) -> c.direction = v);
        table.row("topheight", "Top", "The ceiling's highest height.")
                .edits(Unit.LENGTH, c -> c.top, (w, c, v) -> c.top = v);
        table.row("bottomheight", "Bottom", "The ceiling's lowest height: for a crusher, 8 above the floor.")
                .edits(Unit.LENGTH, c -> c.bottom, (w, c, v) -> c.bottom = v);
        table.row("stopped", "Stopped", "in_stasis", STOPPED).switches(c -> c.stopped, (c, on) -> c.stopped = on);
        table.row("tag", "Tag", "The tag by which lines stop and restart it.").shows(Unit.COUNT, c -> c.tag);
        return table.fields();
    }

    private static List<Field> lights() {
        FieldTable<Light> table = table(Light.class, "Light");
        table.row(
                        "type",
                        "Kind",
                        "function",
                        "Flashing and flickering draw random numbers, and so shift every later decision.")
                .shows(Choice.of(Light.Kind.values()), l -> l.kind.ordinal());
        table.row("maxlight", "Bright", "Its brightest level.")
                .edits(Unit.COUNT, BRIGHTNESS, l -> l.bright, (w, l, v) -> l.bright = v);
        table.row("minlight", "Dim", "Its dimmest level.")
                .edits(Unit.COUNT, BRIGHTNESS, l -> l.dim, (w, l, v) -> l.dim = v);
        table.row("count", "Tics left", "It changes when this counts down to 0. A glow changes every tic.")
                .edits(Unit.TICS, WAIT, l -> l.countdown, (w, l, v) -> l.countdown = v);
        table.row("direction", "Brightening", "Which way a glow is going.")
                .switches(l -> l.brightening, (l, on) -> l.brightening = on);
        return table.fields();
    }
}

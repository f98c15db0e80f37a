package org.ticscope.app.shell.mapview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** The commands that change the world from the map: spawn, move, remove and set a target. */
public record WorldCommands(Workbench bench) {

    public static void install(Workbench bench, Shell shell) {
        var commands = new WorldCommands(bench);
        shell.addSubmenu(
                MenuPlace.EDIT_WORLD,
                "Spawn",
                () -> commands.spawnMenu(type -> bench.pickPoint(
                        "Click where the " + type.title().toLowerCase(Locale.ROOT) + " goes",
                        point -> commands.spawn(type, point))));
        shell.addCommand(
                MenuPlace.EDIT_WORLD,
                commands.onSelection(
                                "move-mobj",
                                "Move the selected mobj",
                                mobj -> bench.pickChange(
                                        "Click where it goes", point -> moving(mobj, point), bench::edit))
                        .keys("Shift+M")
                        .icon(Feather.MOVE));
        shell.addCommand(
                MenuPlace.EDIT_WORLD,
                commands.onSelection(
                                "turn-mobj",
                                "Turn the selected mobj",
                                mobj -> bench.pickChange(
                                        "Click what it should face",
                                        point -> MobjDrag.facing(mobj, point.x(), point.y(), 1),
                                        bench::edit))
                        .keys("Shift+T")
                        .icon(Feather.ROTATE_CW));
        shell.addCommand(
                MenuPlace.EDIT_WORLD,
                commands.onSelection(
                                "remove-mobj", "Remove the selected mobj", mobj -> bench.edit(new RemoveMobj(mobj.id)))
                        .keys("Delete")
                        .icon(Feather.TRASH_2));
        shell.addMapMenu(commands::mapMenu);
    }

    /** A place chosen with the pointer, rounded to whole units and kept within what fixed point holds. */
    static int wholeUnits(double units) {
        return Fixed.of((int) Math.max(-Short.MAX_VALUE, Math.min(Short.MAX_VALUE, Math.round(units))));
    }

    private Command onSelection(String name, String title, Consumer<Mobj> action) {
        return new Command(
                        name,
                        title,
                        () -> Optional.ofNullable(bench.selectedMobj()).ifPresent(action))
                .enabledWhen(() -> bench.selectedMobj() != null);
    }

    private List<Command> mapMenu(MapPoint point) {
        World world = bench.world();
        Mobj clicked = point.mobjIn(world);
        Mobj selected = bench.selectedMobj();
        Mobj body = world.viewedPlayer().mobj;
        List<Command> items = new ArrayList<>();
        if (clicked != null) {
            Subject subject = Subject.mobj(clicked.id);
            items.add(Command.of(
                    "Follow " + subject.title(world),
                    () -> bench.changeView(view -> view.withSelection(subject).withFollow(true))));
            if (selected != null && selected != clicked && MobjKind.of(selected) == MobjKind.MONSTER) {
                Subject hunter = Subject.mobj(selected.id);
                items.add(Command.of(
                        "Make it the target of " + hunter.title(world),
                        () -> bench.edit(new SetField(hunter, "target", clicked.id))));
            }
            items.add(Command.of("Remove " + subject.title(world), () -> bench.edit(new RemoveMobj(clicked.id)))
                    .enabledWhen(() -> clicked != body));
            return items;
        }
        items.add(Command.submenu("Spawn here", () -> spawnMenu(type -> spawn(type, point))));
        Stream.of(selected, body)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(mobj -> items.add(Command.of(
                        "Move "
                                + (mobj == body
                                        ? "the player"
                                        : Subject.mobj(mobj.id).title(world)) + " here",
                        () -> bench.edit(moving(mobj, point)))));
        return items;
    }

    private List<Command> spawnMenu(Consumer<MobjType> chosen) {
        Map<String, List<Command>> shelves = new LinkedHashMap<>();
        MobjType.ALL.stream()
                .filter(type -> type != MobjType.PLAYER)
                .sorted(Comparator.comparing(MobjType::title))
                .forEach(type -> shelves.computeIfAbsent(
                                shelfOf(bench.world().tables.info(type)), any -> new ArrayList<>())
                        .add(Command.of(type.title(), () -> chosen.accept(type))));
        List<Command> items = new ArrayList<>(shelves.getOrDefault("", List.of()));
        for (String shelf : List.of("Items", "Obstacles", "Others")) {
            items.add(Command.submenu(shelf, () -> shelves.getOrDefault(shelf, List.of())));
        }
        return items;
    }

    private static String shelfOf(MobjInfo info) {
        if ((info.flags() & Flags.SHOOTABLE) != 0) {
            return "";
        }
        return (info.flags() & Flags.SPECIAL) != 0
                ? "Items"
                : (info.flags() & Flags.SOLID) != 0 ? "Obstacles" : "Others";
    }

    private void spawn(MobjType type, MapPoint point) {
        bench.run(
                session -> {
                    session.edit(new SpawnMobj(type, wholeUnits(point.x()), wholeUnits(point.y()), 0));
                    return session.world().level.thinkers.lastMobjId();
                },
                id -> bench.select(Subject.mobj(id)));
    }

    private static MoveMobj moving(Mobj mobj, MapPoint point) {
        return new MoveMobj(mobj.id, wholeUnits(point.x()), wholeUnits(point.y()));
    }
}

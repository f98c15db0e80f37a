package org.ticscope.app.features.lists;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MapPoint;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.GiveList;
import org.ticscope.sim.extension.ailist.OnListCommand;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.extension.ailist.Role;
import org.ticscope.sim.extension.ailist.SetPad;
import org.ticscope.sim.extension.ailist.SetPath;
import org.ticscope.sim.extension.ailist.SetRole;
import org.ticscope.sim.extension.ailist.StartCutscene;
import org.ticscope.sim.extension.ailist.code.AiList;
import org.ticscope.sim.extension.ailist.code.ListKind;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.extension.steering.SetMovement;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** What the user can do with lists, pads and paths, from the panel, the menus or the map. */
record ListActions(Workbench bench) {
    private static final int PAD_REACH = Fixed.of(24);

    private AiLists lists() {
        return AiLists.in(bench.world());
    }

    boolean canStep() {
        return !lists().reason().isEmpty();
    }

    void step(boolean forward) {
        Chr chr = Stepping.watched(bench.frame(), bench.view());
        int runner = chr == null || chr.saved() == null ? Stepping.ANYONE : chr.runner;
        bench.pause();
        bench.run(session -> Stepping.step(session, runner, forward), moved -> {
            if (!moved) {
                bench.notices().info("No command runs in the " + (forward ? "next" : "last") + " two seconds.");
            }
        });
    }

    void watch(int runner) {
        bench.changeView(view -> view.withSelection(runner > 0 ? Subject.mobj(runner) : null)
                .withSetting(Stepping.WATCHED, runner > 0 ? null : Integer.toString(runner)));
    }

    void toggleBreakpoint(Place place) {
        var trigger = new OnListCommand(place.list(), place.offset());
        bench.run(session ->
                session.setNotes(ListBreakpoints.toggled(session.notes(), Breakpoint.on(trigger, session.world()))));
    }

    /** Perfect Dark would freeze here, so play stops and the loop is shown. */
    void stopAtNewSoftLock(Frame before, Frame now) {
        if (!bench.isPlaying() || now.cursor().isBefore(before.cursor())) {
            return;
        }
        for (Chr chr : AiLists.in(now.world()).characters()) {
            Chr was = chr.lockedLoop().isEmpty()
                    ? null
                    : AiLists.in(before.world()).character(chr.runner);
            if (!chr.lockedLoop().isEmpty() && (was == null || was.lockedLoop().isEmpty())) {
                bench.pause();
                watch(chr.runner);
                bench.showPanel(ListsFeature.LISTS_PANEL);
                bench.notices()
                        .warning(ListWords.who(now.world(), chr) + " is soft-locked: its list loops without a yield.");
                return;
            }
        }
    }

    List<Command> mapMenu(MapPoint point) {
        Mobj mobj = point.mobjIn(bench.world());
        if (mobj == null) {
            return bench.panels().isOpen(bench.view(), ListsFeature.LISTS_PANEL) ? padMenu(point) : List.of();
        }
        Command lists = Command.submenu("AI list", () -> listChoices(mobj));
        return mobj.isMonster() ? List.of(lists, Command.submenu("Movement", () -> modeChoices(mobj))) : List.of(lists);
    }

    List<Command> listChoices(Mobj mobj) {
        Chr chr = lists().character(mobj.id);
        Place saved = chr == null ? null : chr.saved();
        int current = saved == null ? Role.NONE : saved.list();
        Stream<Integer> own = lists().script().lists().stream()
                .map(AiList::id)
                .filter(id -> ListKind.of(id) == ListKind.CHARACTER || ListKind.of(id) == ListKind.GLOBAL);
        return Stream.of(
                        Stream.of(Role.NONE),
                        own,
                        ListScript.globals().lists().stream().map(AiList::id))
                .flatMap(ids -> ids)
                .distinct()
                .map(id -> Command.of(ListWords.list(id), () -> bench.edit(new GiveList(mobj.id, id)))
                        .checkedWhen(() -> id == current))
                .toList();
    }

    List<Command> modeChoices(Mobj mobj) {
        return Stream.of(Mode.values())
                .map(mode -> Command.of(mode.title(), () -> bench.edit(new SetMovement(mobj.id, mode)))
                        .checkedWhen(() -> Movement.modeOf(bench.world(), mobj) == mode))
                .toList();
    }

    /** The squad, path, pad and cutscene commands of the panel's menu. */
    List<Command> stageMenu() {
        Mobj mobj = bench.selectedMobj();
        Chr chr = mobj == null ? null : lists().character(mobj.id);
        Role role = chr == null ? Role.UNSET : chr.role();
        int id = Mobj.idOf(mobj);
        List<Integer> cutscenes = lists().script().lists().stream()
                .map(AiList::id)
                .filter(list -> ListKind.of(list) == ListKind.CUTSCENE)
                .toList();
        Set<Integer> paths = lists().stage().paths().keySet();
        return List.of(
                Command.of(
                        "Place a pad…",
                        () -> bench.pickPoint(
                                "Click where the pad goes", point -> bench.edit(padAt(freePad(), point)))),
                Command.of("Draw a path…", () -> drawPath(firstFree(paths), List.of(), freePad())),
                Command.submenu(
                                "Remove a path",
                                () -> paths.stream()
                                        .map(path -> Command.of(
                                                "Path " + path, () -> bench.edit(new SetPath(path, List.of()))))
                                        .toList())
                        .enabledWhen(() -> !paths.isEmpty()),
                Command.submenu(
                                "Path of the selection",
                                () -> Stream.concat(Stream.of(Role.NONE), paths.stream())
                                        .map(path -> Command.of(
                                                        path < 0 ? "None" : "Path " + path,
                                                        () -> bench.edit(new SetRole(id, role.squad(), path)))
                                                .checkedWhen(() -> role.path() == path))
                                        .toList())
                        .enabledWhen(() -> id != 0),
                Command.submenu(
                                "Squad of the selection",
                                () -> IntStream.range(0, 8)
                                        .mapToObj(squad -> Command.of(
                                                        "Squad " + squad,
                                                        () -> bench.edit(new SetRole(id, squad, role.path())))
                                                .checkedWhen(() -> role.squad() == squad))
                                        .toList())
                        .enabledWhen(() -> id != 0),
                Command.submenu(
                                "Start a cutscene",
                                () -> cutscenes.stream()
                                        .map(list -> Command.of(
                                                ListWords.list(list), () -> bench.edit(new StartCutscene(list))))
                                        .toList())
                        .enabledWhen(() -> !cutscenes.isEmpty()));
    }

    private void drawPath(int path, List<Integer> soFar, int freePad) {
        bench.pickPoint("Click stop " + (soFar.size() + 1) + " of path " + path + ". Escape ends it", point -> {
            Optional<Integer> existing = padNear(point);
            if (existing.isEmpty()) {
                bench.edit(padAt(freePad, point));
            }
            List<Integer> pads = Stream.concat(soFar.stream(), Stream.of(existing.orElse(freePad)))
                    .toList();
            bench.edit(new SetPath(path, pads));
            Set<Integer> taken = new HashSet<>(lists().stage().pads().keySet());
            taken.addAll(pads);
            drawPath(path, pads, firstFree(taken));
        });
    }

    private List<Command> padMenu(MapPoint point) {
        return padNear(point)
                .map(pad -> List.of(
                        Command.of(
                                "Move pad " + pad + "…",
                                () -> bench.pickPoint(
                                        "Click where pad " + pad + " goes", to -> bench.edit(padAt(pad, to)))),
                        Command.of("Remove pad " + pad, () -> bench.edit(new SetPad(pad, false, 0, 0)))))
                .orElse(List.of(
                        Command.of("Put pad " + freePad() + " here", () -> bench.edit(padAt(freePad(), point)))));
    }

    private Optional<Integer> padNear(MapPoint point) {
        var spot = new Spot(Fixed.nearest(point.x()), Fixed.nearest(point.y()));
        return lists().stage().pads().entrySet().stream()
                .filter(pad -> pad.getValue().distanceTo(spot) < PAD_REACH)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private int freePad() {
        return firstFree(lists().stage().pads().keySet());
    }

    private static int firstFree(Set<Integer> taken) {
        return IntStream.iterate(0, n -> n + 1)
                .filter(n -> !taken.contains(n))
                .findFirst()
                .orElseThrow();
    }

    private static SetPad padAt(int pad, MapPoint point) {
        return new SetPad(pad, true, Fixed.nearest(Math.rint(point.x())), Fixed.nearest(Math.rint(point.y())));
    }
}

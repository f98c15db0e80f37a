package org.ticscope.app.features.breakpoints;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.FieldAction;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnEvent;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Hit;
import org.ticscope.sim.debug.history.Search;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;

/** Sets breakpoints, and searches for their hits and for the event that last set a field. */
final class BreakpointCommands {
    /** How far past the timeline's end a search goes on, with an idle player: a minute. */
    private static final int TICS_PAST_END = 35 * 60;

    private static final String STOPPED = "Stopped in tic ";

    final Command showPanel;
    final Command next;
    final Command previous;
    private final Workbench bench;

    BreakpointCommands(Workbench bench) {
        this.bench = bench;
        showPanel = new Command("show-breakpoints", "Breakpoints", () -> bench.showPanel("breakpoints"))
                .icon(Feather.OCTAGON)
                .help("Stop when something wakes, is hurt, enters a state or changes, or on any condition.");
        next = new Command(
                        "next-hit",
                        "Run to the next breakpoint",
                        () -> search(bench.frame().notes().breakpoints(), true))
                .keys("Shortcut+B")
                .icon(Feather.FAST_FORWARD)
                .enabledWhen(this::anyEnabled);
        previous = new Command(
                        "previous-hit",
                        "Run back to the previous breakpoint",
                        () -> search(bench.frame().notes().breakpoints(), false))
                .keys("Shortcut+Shift+B")
                .icon(Feather.REWIND)
                .enabledWhen(this::anyEnabled);
    }

    void install(Shell shell) {
        shell.addPanel("breakpoints", "Breakpoints", Dock.BOTTOM, () -> new BreakpointsPanel(bench, this));
        shell.addCommand(MenuPlace.RUN_BREAK, showPanel);
        shell.addCommand(MenuPlace.RUN_BREAK, next);
        shell.addCommand(MenuPlace.RUN_BREAK, previous);
        shell.addCommand(
                        MenuPlace.RUN_BREAK,
                        "clear-breakpoints",
                        "Delete all breakpoints",
                        () -> bench.changeNotes(notes -> notes.withBreakpoints(List.of())))
                .enabledWhen(() -> !bench.frame().notes().breakpoints().isEmpty());
        shell.addFieldAction(new FieldAction(
                "Go to the event that last set it",
                Feather.ROTATE_CCW,
                true,
                (subject, field) -> goToLastSet(shell, subject, field)));
        shell.addFieldAction(new FieldAction(
                "Break when it changes",
                Feather.OCTAGON,
                false,
                (subject, field) -> add(OnField.changes(subject, field.key()))));
        shell.addMapMenu(point -> {
            Subject subject = point.subject();
            return subject == null || subject.kind() != Subject.Kind.MOBJ
                    ? List.of()
                    : List.of(Command.submenu(
                            "Break when it",
                            () -> Arrays.stream(OnEvent.What.values())
                                    .map(what ->
                                            Command.of(what.words(), () -> add(new OnEvent(subject.number(), what))))
                                    .toList()));
        });
        bench.frameProperty().addListener((property, old, now) -> {
            Hit hit = now.hit();
            if (hit != null && !hit.equals(old.hit())) {
                announce(hit, now);
                placeOf(hit, now).ifPresent(shell::reveal);
                uncoverDecision(shell);
            } else if (hit == null && old.hit() != null) {
                withdrawAnnouncement();
            }
        });
    }

    void add(Trigger trigger) {
        Breakpoint breakpoint = Breakpoint.on(trigger, bench.world());
        bench.changeNotes(notes -> notes.minus(breakpoint.withEnabled(false)).plus(breakpoint));
        bench.showPanel("breakpoints");
    }

    private boolean anyEnabled() {
        return bench.frame().notes().breakpoints().stream().anyMatch(Breakpoint::enabled);
    }

    private void search(List<Breakpoint> breakpoints, boolean forwards) {
        bench.runLong(
                forwards ? "Running to a breakpoint" : "Running back to a breakpoint",
                (session, job) -> {
                    var search = new Search(session.run(), breakpoints);
                    int last = session.end() + (session.game().spec().demo() == null ? TICS_PAST_END : 0);
                    Optional<Hit> hit = forwards
                            ? search.next(session.cursor(), last, job::proceed)
                            : search.previous(session.cursor(), job::proceed);
                    hit.ifPresent(session::seekTo);
                    return hit.isPresent()
                            ? ""
                            : forwards
                                    ? "No breakpoint is hit between here and tic " + last + "."
                                    : "No breakpoint is hit before here.";
                },
                miss -> {
                    if (!miss.isEmpty()) {
                        bench.notices().info(miss);
                    }
                });
    }

    private void goToLastSet(Shell shell, Subject subject, Field field) {
        Cursor from = bench.frame().cursor();
        String what = subject.title(bench.world()) + ": " + field.label();
        bench.runLong(
                "Looking for the event that set " + field.label(),
                (session, job) -> {
                    Optional<Hit> hit = Search.lastSet(session.run(), from, subject, field.key(), job::proceed);
                    hit.ifPresent(found -> session.seek(found.cursor()));
                    return hit.isPresent();
                },
                found -> {
                    if (!found) {
                        bench.notices().info(what + " has not changed since the level began.");
                        return;
                    }
                    bench.showPanel("decision");
                    shell.reveal(subject);
                    bench.notices()
                            .post(
                                    Notices.Level.INFO,
                                    what + " was last set here, in tic "
                                            + bench.frame().cursor().tic() + ".",
                                    Command.of("Back to tic " + from.tic(), () -> bench.seek(from)));
                });
    }

    /** What the breakpoint watches, or whom its event happened to, or else whose turn it is. */
    private static Optional<Subject> placeOf(Hit hit, Frame frame) {
        TicRecording events = frame.recording();
        return Stream.of(
                        hit.breakpoint().trigger() instanceof OnField watched
                                ? watched.subject()
                                : Subject.mobj(hit.mobj()),
                        Subject.thinker(
                                events == null
                                        ? 0
                                        : events.thinker(frame.cursor().step())))
                .filter(subject -> subject.existsIn(frame.world()))
                .findFirst();
    }

    /** Adding a breakpoint put its panel over the one that shows the event. It stays only while its buttons are in use. */
    private void uncoverDecision(Shell shell) {
        boolean inFront = bench.panels()
                .frontOf(bench.view(), Dock.BOTTOM)
                .filter(panel -> panel.name().equals("breakpoints"))
                .isPresent();
        boolean inUse = Stream.of(next, previous)
                .flatMap(command -> shell.control(command.name()).stream())
                .anyMatch(button -> button.equals(button.getScene().getFocusOwner()));
        if (inFront && !inUse) {
            bench.showPanel("decision");
        }
    }

    private void withdrawAnnouncement() {
        bench.notices().shown().removeIf(message -> message.text().startsWith(STOPPED));
    }

    private void announce(Hit hit, Frame frame) {
        if (hit.mobj() > 0 && !(hit.breakpoint().trigger() instanceof OnField)) {
            bench.select(Subject.mobj(hit.mobj()));
        }
        withdrawAnnouncement();
        String text = hit.breakpoint().text();
        String named = hit.mobj() > 0
                ? text.replace(Trigger.who(frame.world(), Trigger.ANY), Trigger.who(frame.world(), hit.mobj()))
                : text;
        bench.notices()
                .info(STOPPED + frame.cursor().tic() + ": " + named
                        + (hit.problem().isEmpty() ? "." : ", which cannot be worked out: " + hit.problem()));
    }
}

package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;

/** Works out from a view which panels are open and in front, and makes the view that opens or closes one. */
public final class PanelLayout {
    private final List<PanelSpec> specs = new ArrayList<>();

    void add(PanelSpec spec) {
        specs.add(spec);
    }

    public List<PanelSpec> all() {
        return Collections.unmodifiableList(specs);
    }

    public boolean isOpen(View view, String name) {
        return openNames(view).contains(name);
    }

    public List<PanelSpec> openIn(View view, Dock dock) {
        Set<String> open = openNames(view);
        return specs.stream()
                .filter(spec -> spec.dock() == dock && open.contains(spec.name()) && isDocked(view, spec))
                .toList();
    }

    /** The panel that has the map's place, if any. */
    public Optional<PanelSpec> leaderOf(View view) {
        return named(Staging.leader(view))
                .filter(spec ->
                        isOpen(view, spec.name()) && !Staging.windows(view).contains(spec.name()));
    }

    public List<PanelSpec> inWindows(View view) {
        return Staging.windows(view).stream()
                .filter(name -> isOpen(view, name))
                .flatMap(name -> named(name).stream())
                .toList();
    }

    /** Unless the view says otherwise, a wide panel leaves the map below it, and a tall one beside it. */
    public Staging.MapPlace mapPlace(View view) {
        boolean tall = leaderOf(view)
                .filter(spec -> spec.dock() == Dock.LEFT || spec.dock() == Dock.RIGHT)
                .isPresent();
        return Staging.mapPlace(view).orElse(tall ? Staging.MapPlace.BESIDE : Staging.MapPlace.BELOW);
    }

    /** Gives the stage to a panel, or to {@link Staging#MAP}. The panel that had it goes back to the front of its dock. */
    public View leading(View view, String name) {
        View cleared = Staging.ledBy(view, Staging.MAP, null);
        View back = leaderOf(view).map(old -> showing(cleared, old.name())).orElse(cleared);
        return name.equals(Staging.MAP)
                ? back
                : showing(Staging.ledBy(Staging.withWindow(back, name, false), name, null), name);
    }

    /** Moves a panel to a window of its own, or back to its dock. */
    public View inWindow(View view, String name, boolean own) {
        View offStage = Staging.leader(view).equals(name) ? Staging.ledBy(view, Staging.MAP, null) : view;
        return showing(Staging.withWindow(offStage, name, own), name);
    }

    public Optional<PanelSpec> named(String name) {
        return specs.stream().filter(spec -> spec.name().equals(name)).findFirst();
    }

    private static boolean isDocked(View view, PanelSpec spec) {
        return !Staging.leader(view).equals(spec.name())
                && !Staging.windows(view).contains(spec.name());
    }

    public Optional<PanelSpec> frontOf(View view, Dock dock) {
        List<PanelSpec> open = openIn(view, dock);
        return open.stream()
                .filter(spec -> view.activePanels().contains(spec.name()))
                .findFirst()
                .or(() -> open.stream().findFirst());
    }

    /** Opens a panel and brings it to the front. */
    public View showing(View view, String name) {
        Set<String> active = new HashSet<>(view.activePanels());
        named(name)
                .filter(spec -> isDocked(view, spec))
                .ifPresent(shown -> openIn(view, shown.dock()).forEach(other -> active.remove(other.name())));
        active.add(name);
        Set<String> open = openNames(view);
        open.add(name);
        boolean asUsual = view.panels() == null && open.equals(openNames(View.DEFAULT));
        return (asUsual ? view : view.withPanels(open)).withActivePanels(active);
    }

    /** Brings an open panel to the front, if the view does not say which of its dock's tabs belongs there. */
    View offering(View view, String name) {
        boolean free = specs.stream()
                .filter(spec -> spec.name().equals(name))
                .anyMatch(spec -> openIn(view, spec.dock()).stream()
                        .noneMatch(other -> view.activePanels().contains(other.name())));
        return free && isOpen(view, name) ? showing(view, name) : view;
    }

    public View hiding(View view, String name) {
        Set<String> open = openNames(view);
        Set<String> active = new HashSet<>(view.activePanels());
        active.remove(name);
        View docked = Staging.withWindow(
                Staging.leader(view).equals(name) ? Staging.ledBy(view, Staging.MAP, null) : view, name, false);
        return open.remove(name) ? docked.withPanels(open).withActivePanels(active) : view;
    }

    /** A view that lists no panels has the usual ones, and any that it wants in front. */
    private Set<String> openNames(View view) {
        Set<String> named = view.panels();
        return named != null
                ? new HashSet<>(named)
                : specs.stream()
                        .filter(spec -> spec.usual() || view.activePanels().contains(spec.name()))
                        .map(PanelSpec::name)
                        .collect(Collectors.toCollection(HashSet::new));
    }
}

package org.ticscope.app.shell.workbench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
                .filter(spec -> spec.dock() == dock && open.contains(spec.name()))
                .toList();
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
        specs.stream()
                .filter(spec -> spec.name().equals(name))
                .forEach(shown -> openIn(view, shown.dock()).forEach(other -> active.remove(other.name())));
        active.add(name);
        Set<String> open = openNames(view);
        return (open.add(name) ? view.withPanels(open) : view).withActivePanels(active);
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
        return open.remove(name) ? view.withPanels(open).withActivePanels(active) : view;
    }

    private Set<String> openNames(View view) {
        Set<String> named = view.panels();
        return named != null
                ? new HashSet<>(named)
                : specs.stream()
                        .filter(PanelSpec::usual)
                        .map(PanelSpec::name)
                        .collect(Collectors.toCollection(HashSet::new));
    }
}

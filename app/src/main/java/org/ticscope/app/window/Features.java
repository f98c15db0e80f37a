package org.ticscope.app.window;

import java.util.Comparator;
import java.util.List;
import org.ticscope.app.decision.DecisionFeature;
import org.ticscope.app.ghosts.GhostsFeature;
import org.ticscope.app.lessons.LessonsFeature;
import org.ticscope.app.lists.ListsFeature;
import org.ticscope.app.map.Overlay;
import org.ticscope.app.overlays.OverlaysFeature;
import org.ticscope.app.timeline.TimelineFeature;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workshop.WorkshopFeature;

/** Every area of the product. The order is that of tabs, menu items and overlay layers. */
public final class Features {
    private Features() {}

    public static List<Feature> all() {
        return List.of(
                new DecisionFeature(),
                new OverlaysFeature(),
                new TimelineFeature(),
                new GhostsFeature(),
                new ListsFeature(),
                new WorkshopFeature(),
                new LessonsFeature());
    }

    /** The overlays in the order they are drawn: those with no switch, which show the present step, go on top. */
    public static List<Overlay> overlaysOf(List<Feature> features) {
        return features.stream()
                .flatMap(feature -> feature.overlays().stream())
                .sorted(Comparator.comparing(Overlay::kind))
                .toList();
    }
}

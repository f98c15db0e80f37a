package org.ticscope.app.window;

import java.util.List;
import org.ticscope.app.breakpoints.BreakpointsFeature;
import org.ticscope.app.decision.DecisionFeature;
import org.ticscope.app.experiments.ExperimentsFeature;
import org.ticscope.app.ghosts.GhostsFeature;
import org.ticscope.app.inspector.InspectorFeature;
import org.ticscope.app.investigation.InvestigationFeature;
import org.ticscope.app.lessons.LessonsFeature;
import org.ticscope.app.lists.ListsFeature;
import org.ticscope.app.map.Overlay;
import org.ticscope.app.overlays.OverlaysFeature;
import org.ticscope.app.thinkers.ThinkersFeature;
import org.ticscope.app.timeline.TimelineFeature;
import org.ticscope.app.workbench.Feature;
import org.ticscope.app.workshop.WorkshopFeature;

/** Every area of the product. The order is that of tabs, menu items and overlay layers. */
public final class Features {
    private Features() {}

    public static List<Feature> all() {
        return List.of(
                new ThinkersFeature(),
                new DecisionFeature(),
                new OverlaysFeature(),
                new TimelineFeature(),
                new BreakpointsFeature(),
                new InvestigationFeature(),
                new GhostsFeature(),
                new ListsFeature(),
                new WorkshopFeature(),
                new ExperimentsFeature(),
                new LessonsFeature(),
                // After the lesson, whose tab is the one that a first start shows.
                new InspectorFeature());
    }

    public static List<Overlay> overlays() {
        return Feature.overlaysOf(all());
    }
}

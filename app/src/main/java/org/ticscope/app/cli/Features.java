package org.ticscope.app.cli;

import java.util.List;
import org.ticscope.app.features.breakpoints.BreakpointsFeature;
import org.ticscope.app.features.compare.CompareFeature;
import org.ticscope.app.features.decision.DecisionFeature;
import org.ticscope.app.features.experiments.ExperimentsFeature;
import org.ticscope.app.features.eyes.EyesFeature;
import org.ticscope.app.features.futures.FuturesFeature;
import org.ticscope.app.features.ghosts.GhostsFeature;
import org.ticscope.app.features.inputs.InputsFeature;
import org.ticscope.app.features.inspector.InspectorFeature;
import org.ticscope.app.features.investigation.InvestigationFeature;
import org.ticscope.app.features.lessons.LessonsFeature;
import org.ticscope.app.features.lists.ListsFeature;
import org.ticscope.app.features.minds.MindsFeature;
import org.ticscope.app.features.mindview.MindViewFeature;
import org.ticscope.app.features.overlays.OverlaysFeature;
import org.ticscope.app.features.scenes.ScenesFeature;
import org.ticscope.app.features.tactics.TacticsFeature;
import org.ticscope.app.features.thinkers.ThinkersFeature;
import org.ticscope.app.features.timeline.TimelineFeature;
import org.ticscope.app.features.tour.TourFeature;
import org.ticscope.app.features.trackers.TrackersFeature;
import org.ticscope.app.features.workshop.WorkshopFeature;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Feature;

/** Every area of the product. The order is that of tabs, menu items and overlay layers. */
public final class Features {
    private Features() {}

    public static List<Feature> all() {
        return List.of(
                new ThinkersFeature(),
                new DecisionFeature(),
                new OverlaysFeature(),
                new FuturesFeature(),
                new EyesFeature(),
                new TimelineFeature(),
                new BreakpointsFeature(),
                new TrackersFeature(),
                new InvestigationFeature(),
                new GhostsFeature(),
                new InputsFeature(),
                new CompareFeature(),
                new MindsFeature(),
                new MindViewFeature(),
                new ListsFeature(),
                new TacticsFeature(),
                new WorkshopFeature(),
                new ExperimentsFeature(),
                new ScenesFeature(),
                new LessonsFeature(),
                new TourFeature(),
                // After the lesson, whose tab is the one that a first start shows.
                new InspectorFeature());
    }

    static List<Overlay> overlays() {
        return Feature.overlaysOf(all());
    }
}

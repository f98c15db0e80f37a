package org.ticscope.app.features.lessons;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.PanelLayout;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.lessons.run.DrawnAnswer;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.Position;

/** Turns a lesson's stage into a view. Its pointers travel in the view's settings, so that any renderer draws them. */
public final class LessonViews {
    static final String PANEL = "lesson";
    static final String TALL_DOCK = "right-dock";
    static final String MARK = "lesson.mark.";

    private LessonViews() {}

    /** The view for a handout. An overlay draws its inset there only when the step opens the panel that the inset stands for. */
    public static View onPaper(Presentation stage) {
        View view = viewOf(stage);
        for (var inset : Map.of("states.inset", "state-graph", "angles.inset", "dial", "sight.inset", "side-view")
                .entrySet()) {
            view = view.withSetting(
                    inset.getKey(),
                    view.setting(
                            inset.getKey(),
                            view.activePanels().contains(inset.getValue())
                                            || Staging.leader(view).equals(inset.getValue())
                                    ? "on"
                                    : "off"));
        }
        return view;
    }

    private static View viewOf(Presentation stage) {
        View view = stage.view();
        for (int i = 0; i < stage.pointers().size(); i++) {
            Presentation.Pointer pointer = stage.pointers().get(i);
            view = marking(view, Integer.toString(i), pointer.target(), pointer.label());
        }
        return view;
    }

    /** The view for the window: the lesson in front at full height, and of the other docks only what it asks for. */
    static View inWindow(Presentation stage, PanelLayout layout, View before) {
        View view = viewOf(stage)
                .withSprites(before.sprites())
                .withPanels(Set.of(PANEL, "inspector", "timeline"))
                .withActivePanels(Set.of());
        for (String panel : stage.view().activePanels()) {
            view = layout.showing(view, panel);
        }
        if (stage.view().activePanels().contains(Futures.OVERLAY)) {
            // A fan's outcomes come in front of the panel that the page had before.
            view = layout.showing(view, Futures.OVERLAY);
        }
        if (!Staging.leader(view).equals(Staging.MAP)) {
            view = layout.showing(view, Staging.leader(view));
        }
        // What is on a second screen stays there from page to page.
        for (PanelSpec apart : layout.inWindows(before)) {
            view = layout.inWindow(view, apart.name(), true);
        }
        return layout.showing(view, PANEL).withSetting(TALL_DOCK, "tall");
    }

    /** Marks a subject or a place, or takes the mark of this name away for null. */
    static View marking(View view, String name, @Nullable Object target, String label) {
        return view.withSetting(
                MARK + name,
                target == null
                        ? null
                        : (target instanceof Position spot ? "at " + spot.x() + " " + spot.y() : target) + "|" + label);
    }

    static View withoutMarks(View view) {
        View bare = view;
        for (String name : view.settings().keySet()) {
            bare = name.startsWith(MARK) || name.startsWith(DrawnAnswer.SETTING) ? bare.withSetting(name, null) : bare;
        }
        return bare;
    }
}

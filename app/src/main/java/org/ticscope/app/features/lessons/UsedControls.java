package org.ticscope.app.features.lessons;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Task;

/** The toolbar's controls that a lesson uses on any of its pages, so that they keep their places from page to page. */
final class UsedControls {
    private static final List<String> ALWAYS = List.of("restart", "back-tic", "step-tic");
    private static final Pattern LINK = Pattern.compile("\\]\\((control|overlay):([\\w-]+)\\)");

    private UsedControls() {}

    static Set<String> of(Playthrough lesson) {
        Set<String> used = new HashSet<>(ALWAYS);
        for (String line : lesson.lesson().lines()) {
            LINK.matcher(line)
                    .results()
                    .forEach(link -> used.add((link.group(1).equals("overlay") ? "overlay-" : "") + link.group(2)));
        }
        for (Page page : lesson.pages()) {
            add(page.stage(), used);
            if (page.question() instanceof Prediction prediction) {
                add(prediction.outcome(), used);
            } else if (page.question() instanceof Task task
                    && task.permits().stream().anyMatch(permit -> permit.kind().equals("drive"))) {
                used.add("drive");
            }
        }
        return Set.copyOf(used);
    }

    private static void add(Presentation stage, Set<String> used) {
        used.addAll(stage.controls());
        stage.view().overlays().forEach(name -> used.add("overlay-" + name));
    }
}

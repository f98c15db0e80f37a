package org.ticscope.app.features.lessons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Task;

/**
 * Takes a picture of each step of built-in lessons in the window, before and after its question is settled. Arguments:
 * the lessons, such as "1,4:2:3" for all of the first and two steps of the fourth; a folder; and then any of "dark",
 * "large", "wrong" (answer wrongly, and check tasks untouched) and "id=ID".
 */
public final class LessonPictures extends LessonWindow {
    public static void main(String[] arguments) {
        int status = 0;
        try {
            new LessonPictures()
                    .take(
                            arguments[0],
                            Path.of(arguments[1]),
                            List.of(arguments).subList(2, arguments.length));
        } catch (IOException | RuntimeException | AssertionError e) {
            e.printStackTrace();
            status = 1;
        }
        System.exit(status);
    }

    private void take(String lessons, Path folder, List<String> options) throws IOException {
        settingsFolder = Files.createTempDirectory("lesson-pictures");
        openWindow();
        act(() -> bench.theme().paletteProperty().set(options.contains("dark") ? Palette.DARK : Palette.LIGHT));
        act(() -> bench.theme().largeTypeProperty().set(options.contains("large")));
        options.stream()
                .filter(option -> option.startsWith("id="))
                .forEach(option -> act(() -> room.setStudent(option.substring(3))));
        for (String wanted : lessons.split(",", -1)) {
            List<String> parts = List.of(wanted.split(":", -1));
            takeLesson(parts.get(0), parts.subList(1, parts.size()), folder, options.contains("wrong"));
        }
    }

    private void takeLesson(String name, List<String> steps, Path folder, boolean wrongly) {
        openLesson(name, 1);
        for (int step = 1; step <= room.lesson().pages().size(); step++) {
            if (steps.isEmpty() || steps.contains(Integer.toString(step))) {
                goToStep(step);
                snapshot(folder.resolve("%s-%da.png".formatted(name, step)));
                report(step);
                if (room.visit() instanceof PredictionVisit || room.visit() instanceof TaskVisit) {
                    respond(wrongly);
                    snapshot(folder.resolve("%s-%db.png".formatted(name, step)));
                }
            }
        }
    }

    private void respond(boolean wrongly) {
        if (room.visit().page.question() instanceof Prediction prediction) {
            act(() -> predicting()
                    .answer(wrongly ? Answers.wrong(prediction) : Answers.right(prediction, room.visit().page)));
        } else if (wrongly) {
            act(() -> trying().check());
        } else {
            solve((Task) room.visit().page.question());
        }
        finishWatching();
    }

    /** Names in a lesson that only the window can check. */
    private void report(int step) {
        onFx(() -> {
            var stage = room.visit().page.stage();
            stage.controls().stream()
                    .filter(control -> shell.control(control).isEmpty())
                    .forEach(control -> System.out.println("step " + step + ": no control " + control));
            stage.view().activePanels().stream()
                    .filter(panel -> bench.panels().all().stream()
                            .noneMatch(spec -> spec.name().equals(panel)))
                    .forEach(panel -> System.out.println("step " + step + ": no panel " + panel));
            bench.notices().shown().forEach(notice -> System.out.println("step " + step + ": " + notice));
        });
    }
}

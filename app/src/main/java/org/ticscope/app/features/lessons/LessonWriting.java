package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.EditedFile;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.PanelSpec;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Glossary;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonDraft;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.LinkCheck;
import org.ticscope.lessons.run.Markdown;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.lessons.run.ViewAsStep;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.TextPlace;

/** The lesson that is being written: what its latest check found, and the step of it that is on the map. */
final class LessonWriting {
    static final String EDITOR = "lesson-editor";
    static final String PAGE = "lesson-page";
    private static final int CLASS_SIZE = 20;
    private static final String BARE =
            "---\nformat: 2\nabout: What this lesson teaches.\nminutes: 10\n---\n\n# My lesson\n";

    /** What came of one text for one student. */
    record Checked(
            @Nullable Lesson lesson,
            Glossary glossary,
            String student,
            List<Page> pages,
            Map<TextPlace, Verdict> solutions,
            List<Mistake> mistakes) {}

    final OpenCourse room;
    final EditedFile document;
    private final Workbench bench;
    private final List<Runnable> listeners = new ArrayList<>();

    private @Nullable Checked checked;
    private String student = "";
    private int line = 1;
    /** The stage that was last put on the map, and what the present step's was then. */
    private @Nullable Presentation onMap;

    private List<Object> followed = List.of();
    private boolean wanted;

    LessonWriting(OpenCourse room, Shell shell) {
        this.room = room;
        bench = room.bench;
        document = new EditedFile(
                bench, shell, "lesson", "01-my-lesson" + Lesson.FILE_EXTENSION, LessonDraft.starter(), () -> {
                    checked = null;
                    student = "";
                    wanted = true;
                    showEditor();
                });
    }

    void showEditor() {
        leaveTheCourse();
        bench.changeView(this::withEditor);
    }

    /** The text on the left, the map between, and the page on the right. */
    private View withEditor(View view) {
        View shown = view;
        for (PanelSpec panel : bench.panels().openIn(view, Dock.BOTTOM)) {
            shown = panel.usual() || panel.name().equals("scene-editor")
                    ? bench.panels().hiding(shown, panel.name())
                    : shown;
        }
        return besideEditor(shown);
    }

    private View besideEditor(View view) {
        return bench.panels()
                .showing(bench.panels().showing(view, EDITOR), PAGE)
                .withSetting("left-dock", "wide")
                .withSetting(LessonViews.TALL_DOCK, "tall");
    }

    private void leaveTheCourse() {
        if (room.visit() != null) {
            room.leave();
        }
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        follow();
        listeners.forEach(Runnable::run);
    }

    @Nullable
    Checked checked() {
        return checked;
    }

    Job check(String text) {
        Path file = document.file();
        String id = student;
        List<String> panels = panelNames();
        return bench.startJob("Checking the lesson", job -> check(file, text, id, panels), found -> {
            checked = found;
            changed();
        });
    }

    List<String> panelNames() {
        return bench.panels().all().stream().map(PanelSpec::name).toList();
    }

    private Checked check(@Nullable Path file, String text, String id, List<String> panels) {
        LessonDraft draft = LessonDraft.of(file, text);
        Lesson lesson = draft.lesson();
        if (lesson == null) {
            return new Checked(null, Glossary.builtIn(), id, List.of(), Map.of(), draft.mistakes());
        }
        Glossary glossary = glossaryBeside(file).plus(lesson.terms());
        LessonChecker.Review review = LessonChecker.review(
                lesson,
                id,
                new LinkCheck(
                        glossary, bench.overlays().stream().map(Overlay::name).toList(), panels));
        return new Checked(
                lesson,
                glossary,
                id,
                review.pages(),
                review.solutions(),
                Stream.concat(draft.mistakes().stream(), review.mistakes().stream())
                        .sorted(Comparator.comparingInt(
                                mistake -> mistake.place().line()))
                        .toList());
    }

    private static Glossary glossaryBeside(@Nullable Path file) {
        try {
            return file == null
                    ? Glossary.builtIn()
                    : Course.open(Objects.requireNonNull(file.toAbsolutePath().getParent()))
                            .glossary();
        } catch (BadInputException notACourse) {
            return Glossary.builtIn();
        }
    }

    /** Plays a class's variants, and stays with the first that has a mistake, so that it can be seen and mended. */
    void checkAClass() {
        Path file = document.file();
        String text = document.text.get();
        List<String> panels = panelNames();
        List<String> ids = LessonChecker.sampleIds(CLASS_SIZE);
        bench.startJob(
                "Playing " + CLASS_SIZE + " students' variants",
                job -> ids.stream()
                        .takeWhile(id -> job.proceed((double) ids.indexOf(id) / ids.size()))
                        .map(id -> check(file, text, id, panels))
                        .filter(found -> !found.mistakes().isEmpty())
                        .findFirst(),
                failing -> {
                    student = failing.map(Checked::student).orElse("");
                    check(document.text.get());
                    if (failing.isEmpty()) {
                        bench.notices().info("The lesson works for all " + CLASS_SIZE + " students.");
                    }
                });
    }

    void caretAt(int caretLine) {
        Optional<Page> before = page();
        line = caretLine;
        if (!page().map(Page::step).equals(before.map(Page::step))) {
            changed();
        }
    }

    /** The page of the step that the caret is in, or the first. */
    Optional<Page> page() {
        List<Page> pages = checked == null ? List.of() : checked.pages();
        return pages.stream()
                .filter(page -> page.step().origin().line() <= line)
                .reduce((earlier, later) -> later)
                .or(() -> pages.stream().findFirst());
    }

    /** Typing prose leaves the map alone, and so does anything while the map has the author's own work. */
    private void follow() {
        page().map(Page::stage)
                .filter(stage -> bench.panels().isOpen(bench.view(), EDITOR))
                .ifPresent(stage -> {
                    boolean free = onMap != null
                            && room.visit() == null
                            && room.projector.stage() == onMap
                            && room.projector.holdsTheWindow()
                            && (room.projector.isBusy()
                                    || bench.settledFrame()
                                            .run()
                                            .inputs()
                                            .equals(onMap.moment().run().inputs()));
                    if (wanted || (free && !essenceOf(stage).equals(followed))) {
                        wanted = false;
                        showStep();
                    }
                });
    }

    private static List<Object> essenceOf(Presentation stage) {
        Scenario scenario = stage.moment().setting().scenario();
        return List.of(
                scenario.text().strip(),
                scenario.overrides(),
                stage.moment().cursor(),
                stage.moment().run().inputs().edits(),
                stage.view(),
                stage.pointers());
    }

    void showStep() {
        page().ifPresent(page -> watch(page.stage().at(page.stage().moment(), null)));
    }

    void watch(Presentation stage) {
        watch(stage, () -> {});
    }

    private void watch(Presentation stage, Runnable then) {
        leaveTheCourse();
        room.takingTheWindow(() -> {
            onMap = stage;
            followed = page().map(page -> essenceOf(page.stage())).orElse(List.of());
            room.projector.show(stage, Inputs.NONE, false, this::besideEditor, then);
        });
    }

    /** Plays the first check that the model solution fails, or else the last. */
    void watchSolution(Verdict verdict) {
        Verdict.Check check = verdict.checks().stream()
                .filter(each -> !each.passed())
                .findFirst()
                .orElse(verdict.checks().get(verdict.checks().size() - 1));
        watch(
                check.replay(),
                () -> bench.notices()
                        .post(
                                check.passed() ? Notices.Level.INFO : Notices.Level.WARNING,
                                check.passed()
                                        ? "The model solution passes."
                                        : English.joined(
                                                " ",
                                                "The model solution fails.",
                                                check.title(),
                                                Markdown.plainText(
                                                        check.reason().markdown())),
                                new Command(
                                        "draft-deciding",
                                        "Show the deciding step",
                                        () -> room.projector.explain(check.deciding()))));
    }

    void addViewAsStep() {
        document.change(withViewAsStep(document.text.get()));
        // The step now holds the edits, so the map is free to follow the caret again.
        wanted = room.projector.holdsTheWindow() && !document.text.get().contains(ViewAsStep.LEFT_OUT);
    }

    /** The window's scene, moment and view as a last step. */
    private String withViewAsStep(String text) {
        View view = bench.view();
        Set<String> inFront = view.activePanels().stream()
                .filter(name -> bench.panels().isOpen(view, name)
                        && !Set.of(EDITOR, PAGE, "scene-editor").contains(name))
                .collect(Collectors.toSet());
        return text.stripTrailing() + "\n\n"
                + ViewAsStep.of(
                        bench.settledFrame(),
                        view.withActivePanels(inFront),
                        LessonDraft.of(document.file(), text).lesson());
    }

    void beginFromView() {
        String text = withViewAsStep(BARE);
        document.begin(BARE, null, () -> document.change(text));
    }

    /** Only a lecturer's own, since the editor shows every answer. */
    Optional<Path> fileOfOpenLesson() {
        return Optional.ofNullable(room.course())
                .map(Course::folder)
                .filter(folder -> !folder.toString().toLowerCase(Locale.ROOT).endsWith(".zip"))
                .map(folder -> room.lesson())
                .map(Playthrough::lesson)
                .filter(Lesson::hasSolutions)
                .map(lesson -> Path.of(lesson.file()).toAbsolutePath());
    }
}

package org.ticscope.app.features.lessons;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.EditorDraft;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.debug.history.Run;

/** The course that is open, the student's progress in it, and the page that they are on. It needs no window. */
final class OpenCourse {
    final Workbench bench;
    final PresentationPlayer projector;
    final CourseKeeper books;
    final MindEditor minds;
    private final EditorDraft lists;
    private final IntegerProperty changes = new SimpleIntegerProperty();
    private @Nullable Course course;
    private List<String> mistakes = List.of();
    private @Nullable String lostCourse;
    private boolean replacingTheScene;
    /** A task's scene stays in the window when its lesson is closed. */
    private @Nullable Run leftOnShow;

    private final List<Runnable> awaitingCourse = new ArrayList<>();
    private @Nullable Playthrough lesson;
    private @Nullable PageVisit visit;
    private RecapVisit.@Nullable Practice practice;
    private Consumer<Runnable> guard = Runnable::run;

    OpenCourse(Workbench bench, EditorDraft lists, MindEditor minds, Consumer<@Nullable String> pointAt) {
        this.bench = bench;
        this.lists = lists;
        this.minds = minds;
        this.books = new CourseKeeper(bench);
        this.projector = new PresentationPlayer(bench, minds, pointAt);
    }

    void onChange(Runnable listener) {
        changes.addListener((property, old, now) -> listener.run());
    }

    /** Sets who is asked before the lesson replaces a scene of its own. It agrees by running what it is given. */
    void guardWith(Consumer<Runnable> asker) {
        guard = asker;
    }

    void changed() {
        changes.set(changes.get() + 1);
    }

    /** Null until it has been read. */
    @Nullable
    Course course() {
        return course;
    }

    List<String> mistakes() {
        return mistakes;
    }

    SavedProgress notebook() {
        return books.notebook();
    }

    /** What stands between the student and their saved work. */
    List<String> warnings() {
        return Stream.concat(books.problems().stream(), Stream.ofNullable(lesson == null ? lostCourse : null))
                .toList();
    }

    boolean isOpening() {
        return !awaitingCourse.isEmpty();
    }

    @Nullable
    Playthrough lesson() {
        return lesson;
    }

    @Nullable
    PageVisit visit() {
        return visit;
    }

    /** Reads the course that was open last and the progress file, the first time that either is wanted. */
    void whenReady(Runnable action) {
        if (course != null) {
            action.run();
            return;
        }
        awaitingCourse.add(action);
        if (awaitingCourse.size() == 1) {
            Path settings = bench.settings().folder();
            String last = books.lastCourse();
            bench.startJob("Opening the course", job -> CourseKeeper.resume(settings, last), this::loaded)
                    .whenEnded(ending -> {
                        awaitingCourse.clear();
                        changed();
                    });
            changed();
        }
    }

    private void loaded(CourseKeeper.Resumed resumed) {
        course = resumed.course();
        mistakes = resumed.course().mistakes();
        lostCourse = resumed.lost();
        books.begin(resumed.progress());
        List.copyOf(awaitingCourse).forEach(Runnable::run);
    }

    /** Opens a lecturer's folder, or the built-in course for null. If it is open already, the student's page is kept. */
    void openCourse(@Nullable Path folder) {
        whenReady(() -> readCourse(folder, notebook().student()));
    }

    private void readCourse(@Nullable Path folder, String student) {
        bench.startJob(
                "Reading the lessons",
                job -> {
                    Course read = folder == null ? Course.builtIn() : Course.open(folder);
                    List<String> found = new ArrayList<>(read.mistakes());
                    for (Lesson each : folder == null ? List.<Lesson>of() : read.lessons()) {
                        job.progress((double) read.lessons().indexOf(each)
                                / read.lessons().size());
                        found.addAll(LessonChecker.check(
                                        each,
                                        student,
                                        read.glossary(),
                                        name -> bench.overlays().stream()
                                                .anyMatch(overlay ->
                                                        overlay.name().equals(name)))
                                .mistakes());
                    }
                    return Map.entry(read, List.copyOf(found));
                },
                read -> courseRead(read.getKey(), read.getValue()));
    }

    private void courseRead(Course read, List<String> found) {
        Playthrough open = course != null && Objects.equals(course.folder(), read.folder()) ? lesson : null;
        if (open == null) {
            close();
        }
        course = read;
        mistakes = found;
        lostCourse = null;
        books.remember(read);
        if (open != null) {
            read.find(open.lesson().id())
                    .filter(now -> !now.standingAlone().equals(open.lesson().standingAlone()))
                    .ifPresent(now -> bench.startJob(
                            "Setting up the lesson",
                            job -> Playthrough.calledByName(now, open.student()),
                            played -> takingTheWindow(() -> enter(played)),
                            alreadyListed -> {}));
        }
        changed();
    }

    /** Opens a lesson at the step where the student left it. */
    void open(Lesson chosen) {
        books.refresh();
        Work work = notebook().entry(Objects.requireNonNull(course), chosen).work();
        String student = notebook().student();
        Course from = course;
        bench.startJob(
                "Setting up the lesson", job -> Playthrough.calledByName(chosen, work.variantFor(student)), played -> {
                    if (from.equals(course) && student.equals(notebook().student())) {
                        takingTheWindow(() -> enter(played));
                    }
                });
    }

    private void enter(Playthrough played) {
        int before = visit != null
                        && lesson != null
                        && lesson.lesson().id().equals(played.lesson().id())
                ? visit.index
                : 0;
        keepDraft();
        visit = null;
        practice = null;
        lesson = played;
        books.rememberLesson(played.lesson().id());
        int index =
                played.lesson().steps().stream().map(each -> each.id()).toList().indexOf(entry().step());
        show(played, index < 0 ? Math.min(before, played.pages().size() - 1) : index);
    }

    /** Work outside the lesson is asked about first. What is done to a lesson's own scene is not worth asking about. */
    void takingTheWindow(Runnable action) {
        if (projector.holdsTheWindow()) {
            guard.accept(action);
        } else {
            replacingTheScene = true;
            try {
                bench.leave(action);
            } finally {
                replacingTheScene = false;
            }
        }
    }

    /** Whether the window's guards are being asked on a lesson's behalf, and so not because it is closing. */
    boolean isReplacingTheScene() {
        return replacingTheScene;
    }

    void goTo(int index) {
        Playthrough played = lesson;
        if (played == null || index < 0) {
            return;
        }
        if (index > played.pages().size()) {
            leave();
            return;
        }
        takingTheWindow(() -> show(played, index));
    }

    /** The recap comes after the last page. */
    private void show(Playthrough played, int index) {
        keepDraft();
        practice = null;
        if (index == played.pages().size()) {
            begin(new RecapVisit(this, played));
            return;
        }
        Page page = played.pages().get(index);
        record(entry -> Attempts.visiting(entry, page));
        begin(PageVisit.to(this, page, index));
    }

    private void begin(PageVisit next) {
        visit = next;
        next.begin();
    }

    RecapVisit.@Nullable Practice practice() {
        return practice;
    }

    void practise(RecapVisit.Practice fresh, int index) {
        takingTheWindow(() -> {
            practice = fresh;
            begin(PageVisit.to(this, fresh.progress().lesson().pages().get(index), index));
        });
    }

    /** From practice, either way leads back to the recap. */
    void turn(int pages) {
        RecapVisit.Practice over = practice;
        if (over != null && visit != null) {
            over.from().notePractice(visit.page, over.progress().of(visit.page));
            takingTheWindow(() -> {
                practice = null;
                begin(over.from());
            });
        } else if (visit != null) {
            goTo(visit.index + pages);
        }
    }

    /** Goes to the course's front page. */
    void leave() {
        guard.accept(this::close);
    }

    private void close() {
        keepDraft();
        if (visit != null) {
            leftOnShow = showsATask() ? bench.frame().run() : null;
        }
        visit = null;
        practice = null;
        lesson = null;
        projector.stop();
        books.rememberLesson("");
        changed();
    }

    /** Forgets the answers and attempts in the open lesson, and gives the student their own variant of it. */
    void startAgain() {
        if (lesson != null && course != null) {
            Course from = course;
            Lesson again = lesson.lesson();
            visit = null;
            close();
            lists.revert();
            books.change(notebook -> notebook.forgetting(from, again));
            changed();
            open(again);
        }
    }

    void setStudent(String id) {
        if (!id.strip().equals(notebook().student())) {
            close();
            books.setStudent(id);
            changed();
        }
    }

    /** Makes work that was done under another id the present student's. */
    void claim(Lesson chosen, SavedProgress.Entry other) {
        Course from = Objects.requireNonNull(course);
        close();
        books.change(notebook -> notebook.claiming(from, chosen, other));
        changed();
    }

    void keepDraft() {
        if (visit != null) {
            visit.keepDraft();
        }
    }

    private boolean showsATask() {
        return visit instanceof TaskVisit trying && trying.showsItsTask();
    }

    /** Brings the notebook up to date with this window and all others. */
    void catchUp() {
        keepDraft();
        if (books.refresh()) {
            changed();
        }
    }

    /** Whether the window shows a task whose edits and driving are kept with the student's progress. */
    boolean keepsTheInputs() {
        boolean asLeft = leftOnShow != null
                && leftOnShow.game().equals(bench.game())
                && leftOnShow.inputs().equals(bench.frame().run().inputs());
        return (visit == null ? asLeft : showsATask()) && books.isSaved();
    }

    /** The editor of the task on show: of the mind that it is about, or else of the AI lists. */
    EditorDraft editor() {
        return visit instanceof TaskVisit trying
                ? trying.task.writtenMind().map(minds::draftOf).orElse(lists)
                : lists;
    }

    /** The editor's text, in a task that is about it, unless the world is already running that text. */
    Optional<String> typedText() {
        return visit instanceof TaskVisit trying
                        && (trying.writesLists() || trying.task.writtenMind().isPresent())
                        && trying.showsItsTask()
                ? editor().unapplied()
                : Optional.empty();
    }

    SavedProgress.Entry entry() {
        if (practice != null) {
            return practice.progress().entry();
        }
        Playthrough played = Objects.requireNonNull(lesson);
        return notebook().entry(Objects.requireNonNull(course), played.lesson(), played.student());
    }

    /** Changes the open lesson's progress as it stands on disk, where another window may have added to it. */
    void record(UnaryOperator<SavedProgress.Entry> change) {
        if (practice != null) {
            practice = practice.changed(change);
            return;
        }
        Course from = Objects.requireNonNull(course);
        Playthrough played = Objects.requireNonNull(lesson);
        if (books.change(notebook -> notebook.changing(from, played.lesson(), played.student(), change))) {
            changed();
        }
    }
}

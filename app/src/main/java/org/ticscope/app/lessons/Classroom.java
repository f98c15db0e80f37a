package org.ticscope.app.lessons;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.workbench.Workbench;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.Notebook;
import org.ticscope.lessons.run.Checker;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.input.BadInputException;

/** The course that is open, the student's progress in it, and the page that they are on. It needs no window. */
final class Classroom {
    private static final String PROGRESS_FILE = "progress.json";

    final Workbench bench;
    final Projector projector;
    private final IntegerProperty changes = new SimpleIntegerProperty();
    private @Nullable Course course;
    private List<String> mistakes = List.of();
    private Notebook notebook = Notebook.EMPTY;
    private boolean keepsProgress = true;
    private final List<Runnable> awaitingCourse = new ArrayList<>();
    private @Nullable Playthrough lesson;
    private @Nullable Visit visit;
    private Consumer<Runnable> guard = Runnable::run;

    Classroom(Workbench bench, Consumer<@Nullable String> pointAt) {
        this.bench = bench;
        this.projector = new Projector(bench, pointAt);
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

    Notebook notebook() {
        return notebook;
    }

    @Nullable
    Playthrough lesson() {
        return lesson;
    }

    @Nullable
    Visit visit() {
        return visit;
    }

    /** Reads the built-in course and the progress file, the first time that either is wanted. */
    void whenReady(Runnable action) {
        if (course != null) {
            action.run();
            return;
        }
        awaitingCourse.add(action);
        if (awaitingCourse.size() == 1) {
            bench.jobs().start("Opening the course", job -> new Loaded(Course.builtIn(), progressFile()), this::loaded);
        }
    }

    private static final class Loaded {
        final Course course;
        Notebook notebook = Notebook.EMPTY;

        @Nullable
        String problem;

        Loaded(Course course, Path progress) {
            this.course = course;
            try {
                notebook = Notebook.read(progress);
            } catch (BadInputException unreadable) {
                problem = unreadable.getMessage();
            }
        }
    }

    private void loaded(Loaded loaded) {
        course = loaded.course;
        mistakes = loaded.course.mistakes();
        notebook = loaded.notebook;
        if (loaded.problem != null) {
            stopKeeping(loaded.problem + " The file is being left alone.");
        }
        List.copyOf(awaitingCourse).forEach(Runnable::run);
        awaitingCourse.clear();
        changed();
    }

    /** Opens a lecturer's folder, or the built-in course for null. If it is open already, the student's page is kept. */
    void openCourse(@Nullable Path folder) {
        String student = notebook.student();
        whenReady(() -> bench.jobs()
                .start(
                        "Reading the lessons",
                        job -> {
                            Course read = folder == null ? Course.builtIn() : Course.open(folder);
                            List<String> found = new ArrayList<>(read.mistakes());
                            for (Lesson each : folder == null ? List.<Lesson>of() : read.lessons()) {
                                job.progress((double) read.lessons().indexOf(each)
                                        / read.lessons().size());
                                found.addAll(Checker.check(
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
                        read -> courseRead(read.getKey(), read.getValue())));
    }

    private void courseRead(Course read, List<String> found) {
        Playthrough open = course != null && Objects.equals(course.folder(), read.folder()) ? lesson : null;
        if (open == null) {
            close();
        }
        course = read;
        mistakes = found;
        if (open != null) {
            read.find(open.lesson().id())
                    .filter(now -> !now.lines().equals(open.lesson().lines()))
                    .ifPresent(now -> bench.jobs()
                            .start(
                                    "Setting up the lesson",
                                    job -> Playthrough.of(now, open.student()),
                                    this::enter,
                                    alreadyListed -> {}));
        }
        changed();
    }

    /** Opens a lesson at the step where the student left it. */
    void open(Lesson chosen) {
        String student = notebook.student();
        bench.jobs()
                .start(
                        "Setting up the lesson",
                        job -> Playthrough.of(chosen, student),
                        played -> takingTheWindow(() -> enter(played)));
    }

    private void enter(Playthrough played) {
        int before = visit != null
                        && lesson != null
                        && lesson.lesson().id().equals(played.lesson().id())
                ? visit.index
                : 0;
        keepDraft();
        visit = null;
        lesson = played;
        int index =
                played.lesson().steps().stream().map(each -> each.id()).toList().indexOf(entry().step());
        goTo(index < 0 ? Math.min(before, played.pages().size() - 1) : index);
    }

    /** Work outside the lesson is asked about first. What is done to a lesson's own scene is not worth asking about. */
    void takingTheWindow(Runnable action) {
        if (projector.holdsTheWindow()) {
            guard.accept(action);
        } else {
            bench.leave(action);
        }
    }

    void goTo(int index) {
        Playthrough played = lesson;
        if (played == null || index < 0) {
            return;
        }
        if (index >= played.pages().size()) {
            leave();
            return;
        }
        takingTheWindow(() -> {
            keepDraft();
            Page page = played.pages().get(index);
            Notebook.Entry entry = entry().at(page.step().id());
            record(page.question() == null ? entry.having(page.step().id()) : entry);
            Visit next = new Visit(this, page, index);
            visit = next;
            next.begin();
        });
    }

    void turn(int pages) {
        if (visit != null) {
            goTo(visit.index + pages);
        }
    }

    /** Goes to the course's front page. */
    void leave() {
        guard.accept(this::close);
    }

    private void close() {
        keepDraft();
        visit = null;
        lesson = null;
        projector.stop();
        changed();
    }

    /** Forgets the answers and attempts in the open lesson. */
    void startAgain() {
        if (lesson != null && course != null) {
            visit = null;
            record(notebook.blank(course, lesson.lesson()));
            goTo(0);
        }
    }

    void setStudent(String id) {
        if (!id.strip().equals(notebook.student())) {
            close();
            save(notebook.forStudent(id));
            changed();
        }
    }

    void keepDraft() {
        if (visit != null) {
            visit.keepDraft();
        }
    }

    Notebook.Entry entry() {
        return notebook.entry(
                Objects.requireNonNull(course), Objects.requireNonNull(lesson).lesson());
    }

    void record(Notebook.Entry entry) {
        save(notebook.with(entry));
    }

    private void save(Notebook changed) {
        notebook = changed;
        try {
            if (keepsProgress) {
                changed.save(progressFile());
            }
        } catch (BadInputException unwritable) {
            stopKeeping(String.valueOf(unwritable.getMessage()));
        }
    }

    private void stopKeeping(String why) {
        keepsProgress = false;
        bench.notices().warning(why + " Your progress will not be kept, so export a submission before you quit.");
    }

    private Path progressFile() {
        return bench.settings().folder().resolve(PROGRESS_FILE);
    }
}

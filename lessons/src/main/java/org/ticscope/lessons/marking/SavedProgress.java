package org.ticscope.lessons.marking;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.debug.save.SharedFile;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.AtomicFile;
import org.ticscope.sim.text.InputFiles;

/**
 * Progress on this computer, for each course and student id that has been used on it. Each download of a course writes
 * entries of its own, the latest last, and reads those of all the others too.
 */
public record SavedProgress(String format, int version, String student, List<Entry> entries) {
    static final int VERSION = 3;
    private static final String FORMAT = "ticscope-progress";
    private static final int MAX_BYTES = 32 << 20;

    public static final SavedProgress EMPTY = new SavedProgress(FORMAT, VERSION, "", List.of());

    /**
     * Progress in one lesson.
     *
     * @param course its folder, or "" for the built-in course
     * @param step the id of the step that was open last
     * @param done the steps that have been read, answered or passed; marking never sees this
     * @param fingerprint of the lesson's text when it was open last; version 1 has none
     * @param drafts by step id
     */
    public record Entry(
            String course,
            String student,
            String step,
            List<String> done,
            Work work,
            @Nullable String fingerprint,
            @Nullable Map<String, Draft> drafts) {

        @Override
        public Map<String, Draft> drafts() {
            return Objects.requireNonNullElse(drafts, Map.of());
        }

        Entry at(String stepId) {
            return new Entry(course, student, stepId, done, work, fingerprint, drafts);
        }

        Entry with(Work changed) {
            return new Entry(course, student, step, done, changed, fingerprint, drafts);
        }

        Entry having(String stepId) {
            List<String> more =
                    Stream.concat(done.stream(), Stream.of(stepId)).distinct().toList();
            return new Entry(course, student, step, more, work, fingerprint, drafts);
        }

        /** Null, or an empty draft, takes the step's draft away. */
        public Entry withDraft(String stepId, @Nullable Draft draft) {
            Map<String, Draft> changed = new TreeMap<>(drafts());
            changed.compute(stepId, (id, old) -> draft == null || draft.isEmpty() ? null : draft);
            return new Entry(course, student, step, done, work, fingerprint, changed);
        }

        public long doneIn(Lesson lesson) {
            return lesson.steps().stream()
                    .filter(each -> done.contains(each.id()))
                    .count();
        }

        /** The steps that have an answer, an attempt or a draft. */
        public Set<String> workedOn() {
            Set<String> steps = new HashSet<>(work.steps());
            steps.addAll(drafts().keySet());
            return steps;
        }

        /** The id that chose the scenes. */
        public String variant() {
            return work.variantFor(student);
        }

        private Entry withoutDrafts() {
            return new Entry(course, student, step, done, work, fingerprint, null);
        }

        private boolean isBy(String id, String variant) {
            return isSameId(student, id) && isSameId(variant(), variant);
        }

        /** With another entry's work laid over it, except that an attempt which passed gives way only to another. */
        private Entry under(Entry later) {
            Map<String, String> answers = new HashMap<>(work.answers());
            answers.putAll(later.work.answers());
            Map<String, SavedInputs> attempts = new HashMap<>(later.work.attempts());
            work.attempts().forEach((id, attempt) -> {
                if (!attempts.containsKey(id) || (done.contains(id) && !later.done.contains(id))) {
                    attempts.put(id, attempt);
                }
            });
            Map<String, Draft> unfinished = new TreeMap<>(drafts());
            unfinished.keySet().removeAll(later.workedOn());
            unfinished.putAll(later.drafts());
            var both = new Work(work.lesson(), work.checksum(), answers, attempts, work.doneAs());
            return new Entry(
                    course,
                    student,
                    later.step,
                    Stream.concat(done.stream(), later.done.stream()).distinct().toList(),
                    both.dated(
                                    work.checksum(),
                                    id -> (both.agreesWith(later.work, id) ? later.work : work).editionOf(id))
                            .withFirst(work.firstAnswers())
                            .withFirst(later.work.firstAnswers()),
                    fingerprint,
                    unfinished);
        }
    }

    /** An empty notebook if there is no file yet. */
    public static SavedProgress read(Path file) {
        if (!Files.exists(file)) {
            return EMPTY;
        }
        SavedProgress read =
                SavedJson.read(file.toString(), InputFiles.read(file, MAX_BYTES), FORMAT, VERSION, SavedProgress.class);
        return read.version < VERSION ? read.migrated() : read;
    }

    /** Whether a file that {@link #read} refuses is sound, but from a later Ticscope. */
    static boolean isNewer(Path file) {
        try {
            Map<?, ?> parts =
                    SavedJson.read("", InputFiles.read(file, MAX_BYTES), FORMAT, Integer.MAX_VALUE, Map.class);
            return parts.get("version") instanceof Integer found && found > VERSION;
        } catch (BadInputException damaged) {
            return false;
        }
    }

    /** Version 1 lacks the fingerprints, which are taken from each folder that still has the same lessons. */
    private SavedProgress migrated() {
        if (version > 1) {
            return new SavedProgress(format, VERSION, student, entries);
        }
        Map<String, List<Lesson>> lessons = new HashMap<>(Map.of("", List.of()));
        List<Entry> known = new ArrayList<>();
        for (Entry entry : entries) {
            String fingerprint = lessons.computeIfAbsent(entry.course, SavedProgress::lessonsIn).stream()
                    .filter(lesson -> lesson.checksum().equals(entry.work.checksum()))
                    .map(Fingerprint::fingerprint)
                    .findFirst()
                    .orElse(null);
            known.add(new Entry(entry.course, entry.student, entry.step, entry.done, entry.work, fingerprint, null));
        }
        return new SavedProgress(format, VERSION, student, List.copyOf(known));
    }

    private static List<Lesson> lessonsIn(String folder) {
        try {
            return Course.open(InputFiles.path(folder)).lessons();
        } catch (BadInputException gone) {
            return List.of();
        }
    }

    /** Replaces a file whole. A window changes the file that it shares with others through {@link ProgressFile}. */
    void save(Path file) {
        SharedFile.makeFolderOf(file);
        AtomicFile.write(file, SavedJson.write(this));
    }

    SavedProgress forStudent(String id) {
        return new SavedProgress(format, version, id.strip(), entries);
    }

    /** The present student's progress in a lesson, in the variant that they had last. */
    public Entry entry(Course course, Lesson lesson) {
        return latestIn(Edition.of(course, lesson));
    }

    /** The same in the variant that this id chooses. */
    public Entry entry(Course course, Lesson lesson, String variant) {
        return gathered(Edition.of(course, lesson), student, variant);
    }

    Entry blank(Course course, Lesson lesson) {
        return blank(Edition.of(course, lesson), student, student);
    }

    /** The latest entry goes last. */
    SavedProgress with(Entry changed) {
        return replacing(
                entry -> entry.course.equals(changed.course)
                        && entry.isBy(changed.student, changed.variant())
                        && entry.work.lesson().equals(changed.work.lesson()),
                changed);
    }

    /** Changes the present student's progress. An earlier course that had the same folder keeps its entries. */
    public SavedProgress changing(Course course, Lesson lesson, String variant, UnaryOperator<Entry> change) {
        return changing(course, lesson, variant, change, true);
    }

    /** What is new was done on this text of the lesson, and the rest keeps the text that it was done on. */
    private SavedProgress changing(
            Course course, Lesson lesson, String variant, UnaryOperator<Entry> change, boolean isNew) {
        var edition = Edition.of(course, lesson);
        Predicate<Entry> same = entry -> entry.isBy(student, variant) && edition.owns(entry);
        // The changed entry takes over all the drafts, so that one which it drops does not come back.
        List<Entry> others = entries.stream()
                .map(entry -> same.test(entry) ? entry.withoutDrafts() : entry)
                .toList();
        Entry before = gathered(edition, student, variant);
        Entry after = change.apply(before);
        Work stamped = after.work.dated(
                after.work.checksum(),
                step -> after.work.agreesWith(before.work, step) || !isNew
                        ? after.work.editionOf(step)
                        : edition.checksum());
        return new SavedProgress(format, version, student, others)
                .replacing(same.and(entry -> entry.course.equals(edition.folder())), after.with(stamped));
    }

    /** Forgets the present student's work on a lesson, in every download of it, but for their first predictions. */
    public SavedProgress forgetting(Course course, Lesson lesson) {
        var edition = Edition.of(course, lesson);
        Map<String, Work.Given> first = latestIn(edition).work.standingAnswers();
        gathered(edition, student, student).work.standingAnswers().forEach(first::putIfAbsent);
        lesson.steps().stream().filter(LessonStep::isFreeText).forEach(step -> first.remove(step.id()));
        Entry blank = blank(edition, student, student);
        return replacing(
                entry -> isSameId(entry.student, student) && edition.owns(entry),
                blank.with(blank.work.withFirst(first)));
    }

    /** Work on a lesson that the present student would not hand in, since it was done under another id or none. */
    public List<Entry> underOtherIds(Course course, Lesson lesson) {
        var edition = Edition.of(course, lesson);
        Entry own = latestIn(edition);
        Map<String, Entry> byVariant = new TreeMap<>();
        entries.stream()
                .filter(edition::owns)
                .map(entry -> gathered(edition, entry.student, entry.variant()))
                .filter(entry -> !entry.workedOn().isEmpty())
                .filter(entry -> !isSameId(entry.variant(), own.variant())
                        || !own.workedOn().containsAll(entry.workedOn()))
                .forEach(entry -> byVariant.merge(StudentIds.keyOf(entry.variant()), entry, Entry::under));
        return List.copyOf(byVariant.values());
    }

    /** Makes a copy of such work the present student's. It stays in its variant, and what it displaces is kept. */
    public SavedProgress claiming(Course course, Lesson lesson, Entry other) {
        return changing(
                course,
                lesson,
                other.variant(),
                own -> {
                    Entry both = own.under(other);
                    return own.work.steps().isEmpty() ? both.with(dated(both.work, other.work.checksum())) : both;
                },
                false);
    }

    /** The lesson that the present student opened last. */
    public Optional<Lesson> latest(Course course) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            Optional<Lesson> lesson = course.find(entry.work.lesson())
                    .filter(found -> isSameId(entry.student, student)
                            && Edition.of(course, found).owns(entry));
            if (lesson.isPresent()) {
                return lesson;
            }
        }
        return Optional.empty();
    }

    /** Without drafts, which {@link HandIn} adds. A lesson that has left the folder, or cannot be read, is included. */
    public Submission submission(Course course) {
        Map<String, Work> lessons = new TreeMap<>();
        entries.stream()
                .filter(entry -> entry.course.equals(Edition.folderOf(course)) && isSameId(entry.student, student))
                .forEach(entry -> lessons.put(entry.work.lesson(), entry.work));
        for (Lesson lesson : course.lessons()) {
            Entry entry = entry(course, lesson);
            lessons.compute(
                    lesson.id(),
                    (id, old) -> entry.workedOn().isEmpty() && entry.work.first() == null ? null : entry.work);
        }
        return Submission.of(student, List.copyOf(lessons.values()));
    }

    private Entry latestIn(Edition edition) {
        String variant = entries.stream()
                .filter(entry -> isSameId(entry.student, student) && edition.owns(entry))
                .reduce((older, newer) -> newer)
                .map(Entry::variant)
                .orElse(student);
        return gathered(edition, student, variant);
    }

    /** All that the downloads of a lesson hold. Where they differ, work on this very text wins, and then the latest. */
    private Entry gathered(Edition edition, String id, String variant) {
        List<Entry> found = entries.stream()
                .filter(entry -> entry.isBy(id, variant) && edition.owns(entry))
                .sorted(Comparator.comparing(edition::hasTheTextOf))
                .toList();
        Entry all = found.stream().reduce(blank(edition, id, variant), Entry::under);
        // A first answer is the student's in whichever variant they go on.
        for (Entry entry : entries) {
            if (isSameId(entry.student, id) && entry.work.first() != null && edition.owns(entry)) {
                all = all.with(all.work.withFirst(entry.work.firstAnswers()));
            }
        }
        // The lecturer is told if any of the work was done on another text.
        String checksum = found.stream()
                .filter(entry -> !entry.work.steps().isEmpty())
                .map(entry -> entry.work.checksum())
                .filter(each -> !each.equals(edition.checksum()))
                .findFirst()
                .orElse(edition.checksum());
        return all.with(dated(all.work, checksum));
    }

    private static boolean isSameId(String one, String other) {
        return StudentIds.keyOf(one).equals(StudentIds.keyOf(other));
    }

    private static Work dated(Work work, String checksum) {
        return work.dated(checksum, work::editionOf);
    }

    private static Entry blank(Edition edition, String id, String variant) {
        var none = new Work(
                edition.lesson().id(), edition.checksum(), Map.of(), Map.of(), isSameId(variant, id) ? null : variant);
        return new Entry(edition.folder(), id, "", List.of(), none, edition.fingerprint(), null);
    }

    private SavedProgress replacing(Predicate<Entry> outdated, Entry changed) {
        return new SavedProgress(
                format,
                version,
                student,
                Stream.concat(entries.stream().filter(outdated.negate()), Stream.of(changed))
                        .toList());
    }
}

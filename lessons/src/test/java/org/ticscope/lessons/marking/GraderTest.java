package org.ticscope.lessons.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.lessons.Samples;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.wad.TicCommand;

class GraderTest {
    private final Grader grader = new Grader(Samples.course());

    @TempDir
    Path folder;

    private void handIn(String file, String student, Work work) {
        Submission.of(student, List.of(work)).save(folder.resolve(file));
    }

    @Test
    void theVersionOneSamplesStillRead() throws IOException {
        assertThat(grader.mark(
                                "sample",
                                Submission.read(
                                        "sample",
                                        Samples.text("sample.submission").getBytes(StandardCharsets.UTF_8)))
                        .total())
                .isEqualTo(7);
        SavedProgress notebook =
                SavedProgress.read(Files.writeString(folder.resolve("progress.json"), Samples.text("progress.json")));
        assertThat(notebook.entry(Samples.course(), Samples.lesson()).step()).isEqualTo("get-noticed");
        assertThat(grader.mark("progress", notebook.submission(Samples.course()))
                        .total())
                .isEqualTo(7);
        assertThat(notebook.forStudent("bob").submission(Samples.course()).lessons())
                .isEmpty();
    }

    @Test
    void theVersionThreeSamplesAreMarkedOnTheirFirstAnswers() throws IOException {
        Submission handedIn = Submission.read(
                "sample", Samples.text("../version-3/sample.submission").getBytes(StandardCharsets.UTF_8));
        SavedProgress notebook = SavedProgress.read(
                Files.writeString(folder.resolve("progress.json"), Samples.text("../version-3/progress.json")));
        for (Submission submission : List.of(handedIn, notebook.submission(Samples.course()))) {
            Score marks = grader.mark("sample", submission);
            assertThat(marks.inWords()).isEqualTo("2 of 7");
            assertThat(marks.remarks()).singleElement().asString().contains("started again");
        }
    }

    @Test
    void newerFilesAreRefused() throws IOException {
        Path file = Files.writeString(
                folder.resolve("progress.json"),
                Samples.text("progress.json").replace("\"version\": 1", "\"version\": 4"));
        assertThatThrownBy(() -> SavedProgress.read(file)).hasMessageContaining("newer Ticscope");
        Files.writeString(file, Samples.text("sample.submission").replace("\"version\": 1", "\"version\": 4"));
        assertThatThrownBy(() -> Submission.read(file)).hasMessageContaining("newer Ticscope");
    }

    @Test
    void copiedAnswersDoNotFitAnotherVariant() {
        assertThat(grader.mark("b", Submission.of("bob", List.of(Samples.perfectWork("ada"))))
                        .total())
                .isEqualTo(6);
    }

    @Test
    void workUnderAnotherIdIsMarkedInThatVariantAndNoted() {
        for (String id : List.of("", "ada")) {
            Work done = Samples.perfectWork(id);
            var claimed = new Work(done.lesson(), done.checksum(), done.answers(), done.attempts(), id);
            Score marks = grader.mark("b", Submission.of("bob", List.of(claimed)));
            assertThat(marks.total()).isEqualTo(7);
            assertThat(marks.notes()).singleElement().asString().contains(Work.underId(id));
        }
    }

    @Test
    void brokenAndEndlessFilesAreReportedAndTheRestMarked() throws IOException {
        Work perfect = Samples.perfectWork("ada");
        handIn("a", "ada", perfect);
        Files.writeString(folder.resolve("b"), "{\"format\": \"ticscope-sub");
        Files.writeString(
                folder.resolve("c"), Samples.text("sample.submission").replaceFirst("\\{", "{\"score\": 100,"));
        handIn(
                "d",
                "ADA",
                perfect.withAnswer("how-far", "far")
                        .withAttempt(
                                "wake-it-with-a-shot",
                                new Inputs(
                                        List.of(),
                                        Takeover.of(1, Collections.nCopies(2_000_000, new TicCommand(0, 0, 0, 1))))));
        List<Score> all = grader.mark(SubmissionFolder.list(folder));
        assertThat(all)
                .extracting(Score::status, Score::total)
                .containsExactly(
                        tuple("marked", 7.0),
                        tuple("unreadable", 0.0),
                        tuple("unreadable", 0.0),
                        tuple("marked in part", 5.0));
        assertThat(all.get(3).notes())
                .anyMatch(note -> note.contains("2000000 tics"))
                .anyMatch(note -> note.contains("same student id"));
    }

    @Test
    void everyFileIsMarkedOrNamedWhateverItsDepthOrName() throws IOException {
        List<String> work = List.of(".hidden/x", ".submission", "a/b/c/d/e/f/deep", "renamed.CSV");
        for (String name : work) {
            Files.createDirectories(folder.resolve(name).getParent());
            handIn(name, name, Samples.perfectWork(name));
        }
        Files.writeString(folder.resolve(".DS_Store"), "Bud1");
        Files.writeString(folder.resolve("marks.csv"), "file,student");
        Files.writeString(folder.resolve("week2.zip"), "PK\3\4");
        SubmissionFolder handedIn = SubmissionFolder.list(folder);
        List<Score> all = grader.mark(handedIn);
        assertThat(all.subList(0, 4)).allMatch(marks -> marks.total() == 7);
        assertThat(all).extracting(Score::student).startsWith(work.toArray(String[]::new));
        assertThat(all.get(4).problems()).singleElement().asString().contains("unpack it");
        assertThat(handedIn.passedOver()).containsExactly(".DS_Store", "marks.csv");
    }

    @Test
    void anIdHasOneVariantHoweverItsAccentsAreEncoded() {
        for (int team = 1; team <= 5; team++) {
            assertThat(Playthrough.of(Samples.lesson(), "E\u0301quipe-" + team).parameters())
                    .isEqualTo(Playthrough.of(Samples.lesson(), "\u00e9quipe-" + team)
                            .parameters());
        }
        handIn("a", "\u00e9va", Samples.perfectWork("\u00e9va"));
        handIn("b", "e\u0301va", Samples.perfectWork("\u00e9va"));
        assertThat(grader.mark(SubmissionFolder.list(folder)))
                .extracting(Score::total, Score::notes)
                .containsExactly(
                        tuple(7.0, List.of("another file has the same student id: b")),
                        tuple(7.0, List.of("another file has the same student id: a")));
    }

    @Test
    void workDoneOnTheFirstReleasesVariantKeepsItsMarks() {
        Work work = Samples.perfectWork("\u00e9va").withAnswer("how-far", "329");
        Score marks = grader.mark("a", Submission.of("e\u0301va", List.of(work)));
        assertThat(marks.total()).isEqualTo(7);
        assertThat(marks.notes()).singleElement().asString().contains("1.0.0");
        assertThat(grader.mark("a", Submission.of("\u00e9va", List.of(work))).total())
                .isEqualTo(6);
    }

    @Test
    void aMarkOfNothingComesWithItsCause() throws IOException {
        String sample = Samples.text("sample.submission").replace("→", "to");
        Files.writeString(
                folder.resolve("a"),
                sample.replace("\"sample\"", "\"renamed\"")
                        .replace(Samples.lesson().checksum(), "0"));
        Files.writeString(folder.resolve("b"), sample.replace("\"ada\"", "\"éva\""), StandardCharsets.ISO_8859_1);
        List<Score> all = grader.mark(SubmissionFolder.list(folder));
        assertThat(all.get(0).problems()).containsExactly("lessons that are not in this course: renamed");
        assertThat(all.get(1).problems()).singleElement().asString().contains("line 4", "not UTF-8");
    }

    @Test
    void noCellOfTheSheetIsAFormula() {
        List<Score> all = Stream.of("=1+1", " @x", "\t-2", "a;=1", "a\n=1")
                .map(id -> grader.mark("+file", Submission.of(id, List.of())))
                .toList();
        List<String> rows = new String(MarkSheet.csv(Samples.course().lessons(), all), StandardCharsets.UTF_8)
                .lines()
                .toList();
        assertThat(rows)
                .hasSize(6)
                .startsWith(
                        "\uFEFFfile,student,status,points,out_of,sample,notes",
                        "'+file,'=1+1,marked in part,,7,,it holds no work on the lessons that are being marked");
        assertThat(rows).noneMatch(row -> row.replaceAll("\"a,=1\"", "text").matches("(.*[,;])?[\"\\s]*[-=+@].*"));
    }
}

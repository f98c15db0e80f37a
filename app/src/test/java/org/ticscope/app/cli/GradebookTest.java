package org.ticscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mock class, from each platform's zip to its own sheet. */
class GradebookTest {
    private static final String MOODLE = """
   Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments
   Participant 71,Ada One,ada@example.org,Submitted,%s,50.00,Yes,-,- see me
   Participant 72,Zoë Two,zoe@example.org,Submitted,%s,50.00,Yes,-,
   Participant 73,Absent Three,abs@example.org,No submission,7.00,50.00,Yes,"Monday, 2 March 2026, 9:05 AM",
   Participant 74,Broken Four,bro@example.org,Submitted,,50.00,Yes,-,
   Participant 75,Locked Five,loc@example.org,Submitted,1.00,50.00,No,-,
   Participant 76,%s=1+1,sum@example.org,Submitted,%s,50.00,Yes,-,
   """;
    private static final String CANVAS = """
   Student,ID,SIS Login ID,Section,Essay (54),Quiz (55),Current Score
   ,,,,,Manual Posting,
       Points Possible,,,,5.00,25.00,(read only)
   "One, Ada",42,ada,A,4.00,%s,80.00
   "Two, Zoë",43,zoe,A,,%s,
   "Three, Absent",44,abs,B,3.00,,60.00
   "Five, Excused",45,exc,B,,EX,
   "Six, Anon",46,six,B,,%s,
   """;

    @TempDir
    Path folder;

    private MockClass group;
    private String said = "";

    @BeforeEach
    void setTheQuiz() throws IOException {
        group = new MockClass(folder, "01-quiz");
    }

    private String filled(Path zip, byte[] sheet, Object... more) throws IOException {
        Path out = folder.resolve("out.csv");
        said = group.grade(
                Cli.OK,
                Stream.concat(
                                Stream.of(
                                        zip, "--gradebook", Files.write(folder.resolve("in.csv"), sheet), "--csv", out),
                                Stream.of(more))
                        .toArray());
        return Files.readString(out).replace("\uFEFF", "").replace("\r\n", "\n");
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** As Excel, LibreOffice and Notepad save it. */
    private static List<byte[]> savings(String sheet) {
        String tabbed = sheet.replaceAll(",(?! )", "\t");
        return List.of(
                utf8(sheet),
                utf8("\uFEFF" + sheet.replace("\n", "\r\n")),
                sheet.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252")),
                ("\uFEFF" + tabbed).getBytes(StandardCharsets.UTF_16LE),
                utf8("Marks for week 1,,\n\n" + sheet.replace("\n", ",,\n") + ",,,\n\n"),
                utf8(sheet.replaceAll(",+\n", "\n").replace("\n", "\r")));
    }

    private Path moodleZip() throws IOException {
        return group.zip(Map.of(
                "Ada One_71_assignsubmission_file/a-later.submission", group.quiz("ada", true, 50, 2000, "Later."),
                "Ada One_71_assignsubmission_file/z-earlier.submission", group.quiz("ada", true, 100),
                "Ada One_71_assignsubmission_onlinetext/onlinetext.html", utf8("<p>Hello"),
                "Zoë Two_72_assignsubmission_file_work.zip",
                        MockClass.zipped(Map.of("mine/zoe.submission", group.quiz("zoe", false, 100))),
                "Broken Four_74_assignsubmission_file/b.submission", utf8("{\"format\": \"ticscope-sub"),
                "Locked Five_75_assignsubmission_file/l.submission", group.quiz("loc", true, 100),
                "=1+1_76_assignsubmission_file_/s.submission",
                        group.quiz("=sum", false, 1, 1000, "<script>alert(1)</script>"),
                "Gone Seven_77_assignsubmission_file/g.submission", group.quiz("abs", true, 100),
                "__MACOSX/._x", utf8("x")));
    }

    @Test
    void moodlesWorksheetIsFilledInHoweverItWasSaved() throws IOException {
        Path zip = moodleZip();
        String blank = MOODLE.formatted("", "", "", "");
        String expected = MOODLE.formatted("20.00", "40.00", "'", "0.00");
        for (byte[] sheet : savings(blank)) {
            assertThat(filled(zip, sheet)).isEqualTo(expected);
        }
        assertThat(said)
                .contains(
                        "Not matched: Gone Seven_77",
                        "Left as it was: Broken Four",
                        "Locked Five: Moodle has locked",
                        "No work was matched to: Absent Three",
                        "the latest counts",
                        "Entered 3 grades");
        assertThat(filled(zip, utf8("sep=;\n" + blank.replaceAll(",(?! )", ";").replace("50.00", "50,00"))))
                .isEqualTo(expected.replace("50.00", "\"50,00\""));
    }

    @Test
    void canvassGradebookIsFilledInHoweverItWasSaved() throws IOException {
        Path zip = group.zip(Map.of(
                "oneada_42_900_work_43_1_x.submission", group.quiz("ada", true, 100),
                "twozoë_LATE_43_901_zoe-1.submission", group.quiz("zoe", false, 50),
                "fiveexcused_45_902_e.submission", group.quiz("exc", true, 100),
                "anon_aB3dE_903_w.submission", group.quiz("SIX", true, 1),
                "anon_zzzzz_904_w.submission", group.quiz("zoe", true, 100),
                "gone_99_905_g.submission", group.quiz("abs", true, 100)));
        String blank = CANVAS.formatted("", "", "");
        String expected = CANVAS.formatted("25.00", "5.00", "5.00");
        for (byte[] sheet : savings(blank)) {
            assertThat(filled(zip, sheet, "--column", "quiz").replace("\"", "")).isEqualTo(expected.replace("\"", ""));
        }
        assertThat(said).contains("Not matched: gone_99", "Not matched: anon_zzzzz", "excused", "it was late");
        UnaryOperator<String> european =
                sheet -> sheet.replaceAll(",(?! )", ";").replace('.', ',').replace("\"", "");
        assertThat(filled(zip, utf8(european.apply(blank)), "--column", "55").replace("\"", ""))
                .isEqualTo(european.apply(expected));
        assertThat(group.grade(
                        Cli.BAD_INPUT,
                        zip,
                        "--gradebook",
                        folder.resolve("in.csv"),
                        "--csv",
                        folder.resolve("out.csv")))
                .contains("'Essay (54)' or 'Quiz (55)'");
        assertThat(group.grade(
                        Cli.BAD_INPUT,
                        zip,
                        "--gradebook",
                        folder.resolve("in.csv"),
                        "--csv",
                        folder.resolve("in.csv"),
                        "--column",
                        "55"))
                .contains("the input is read from that file");
    }

    @Test
    void aGroupsNumberIsNotTakenForAParticipants() throws IOException {
        Path zip = group.zip(Map.of("Team A_9_assignsubmission_file/t.submission", group.quiz("team", true, 100)));
        String sheet =
                "ID,Gruppe,Bewertung,Bestwertung\nTeilnehmer/in9,Team B,%s,10\nTeilnehmer/in10,Team A,%s,10\nTeilnehmer/in11,Team A,%s,10\n";
        assertThat(filled(zip, utf8(sheet.formatted("", "", "")))).isEqualTo(sheet.formatted("", "10.00", "10.00"));
    }

    @Test
    void aNameThatASpreadsheetHasSpoiltStillMatchesByNumber() throws IOException {
        Path zip = group.zip(Map.of("李 明_71_assignsubmission_file/t.submission", group.quiz("li", true, 100)));
        String sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 71,? ?,%s,10\n";
        assertThat(filled(zip, utf8(sheet.formatted("")))).isEqualTo(sheet.formatted("10.00"));
    }

    @Test
    void aBlindWorksheetInAnyLanguageNeedsOnlyItsColumnNamed() throws IOException {
        Path zip = group.zip(Map.of("Deelnemer_71_assignsubmission_file/t.submission", group.quiz("ada", true, 50)));
        String sheet = "Kenmerk,Cijfer,Maximum\nDeelnemer 71,%s,\"7,5\"\n";
        assertThat(filled(zip, utf8(sheet.formatted("")), "--column", "Cijfer")).isEqualTo(sheet.formatted("3.00"));
    }

    @Test
    void flaggedWorkIsEnteredOnlyOnRequest() throws IOException {
        Path zip = group.zip(Map.of("Ada One_71_assignsubmission_file/t.submission", group.quiz("ada", true, 100)));
        Path lesson = group.course.resolve("01-quiz.md");
        Files.writeString(lesson, Files.readString(lesson).replace("## Toughen it", "## Harden it"));
        byte[] sheet = utf8(MOODLE.formatted("", "", "", ""));
        assertThat(filled(zip, sheet)).contains("ada@example.org,Submitted,,50.00");
        assertThat(said).contains("Left as it was: Ada One", "'toughen-it' is not marked");
        assertThat(filled(zip, sheet, "--enter-flagged")).contains("ada@example.org,Submitted,10.00,50.00");
    }

    @Test
    void feedbackKeepsTextAsTextAndNamesNobodyElse() throws IOException {
        Path pages = folder.resolve("feedback");
        group.grade(Cli.OK, moodleZip(), "--feedback", pages, "--csv", folder.resolve("plain.csv"));
        assertThat(Files.readString(pages.resolve("1-1_76.html")))
                .contains(
                        "&lt;script&gt;alert(1)",
                        "Failed at tic 9: It is very tough (hidden). It has only 1.",
                        "Right (practice)")
                .doesNotContain("<script", "Ada");
        assertThat(Files.readString(pages.resolve("Ada-One_71.html"))).contains("4 of 10", "Later.");
        assertThat(Files.readString(pages.resolve("Broken-Four_74.html"))).contains("could not be read");
        assertThat(Files.readString(pages.resolve("summary.html")))
                .contains("2 × It is very tough", "2 of 5", "&lt;script&gt;", "yours to give: 3")
                .doesNotContain("<script");
        assertThat(Files.readString(folder.resolve("plain.csv")))
                .contains("01-quiz: Why", ",superseded,10,10,", "'=sum", "Later.");
    }
}

package org.ticscope.sim.extension.mind.program;

import static org.ticscope.sim.extension.mind.program.child.JsonLines.item;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.ticscope.sim.extension.mind.program.child.JsonLines;
import org.ticscope.sim.input.BadInputException;

/**
 * Recorded turns as lines of a saved file: a version, and then gzipped JSON lines in Base64. Those are
 * {@code ["program", checksum]}, and for each turn {@code ["turn", back, tic, mobj, forgotten, count]} and that many reports.
 * A turn follows the one that is {@code back} turns earlier in the file.
 */
final class TurnArchive {
    private static final int VERSION = 1;
    private static final int LINE_WIDTH = 4000;

    /** Later turns are left out, since the file must open and the program can make them again. */
    private static final int MOST_PACKED_BYTES = 32 << 20;

    private static final long MOST_WEIGHT = 2L << 30;

    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private long weight;

    private TurnArchive() {}

    /** The turns that lead to these, by their program's checksum. */
    static List<String> write(Map<String, Set<RecordedTurn>> tips) {
        var archive = new TurnArchive();
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(archive.packed), StandardCharsets.US_ASCII)) {
            for (Map.Entry<String, Set<RecordedTurn>> program : tips.entrySet()) {
                out.write(JsonLines.line("program", program.getKey()));
                archive.writeTurns(program.getValue(), out);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        String text = Base64.getMimeEncoder(LINE_WIDTH, new byte[] {'\n'}).encodeToString(archive.packed.toByteArray());
        return Stream.concat(Stream.of("version " + VERSION), text.lines()).toList();
    }

    private void writeTurns(Set<RecordedTurn> tips, Writer out) throws IOException {
        Map<RecordedTurn, Integer> numbers = new HashMap<>();
        for (RecordedTurn tip : tips) {
            RecordedTurn known = tip;
            while (known.before != null && !numbers.containsKey(known)) {
                known = known.before;
            }
            for (RecordedTurn turn : tip.since(known)) {
                weight += weightOf(turn.reports);
                if (packed.size() > MOST_PACKED_BYTES || weight > MOST_WEIGHT) {
                    return;
                }
                int number = numbers.size() + 1;
                int back = number - numbers.getOrDefault(turn.before, 0);
                numbers.put(turn, number);
                RecordedTurn.Cue cue = turn.cue;
                out.write(JsonLines.line("turn", back, cue.tic(), cue.mobj(), cue.forgotten(), turn.reports.size()));
                for (Report report : turn.reports) {
                    out.write(JsonLines.text(report.items()) + "\n");
                }
            }
        }
    }

    private static long weightOf(List<Report> reports) {
        return 256 + reports.stream().mapToLong(Report::weight).sum();
    }

    /** By checksum. */
    static Map<String, TurnTree> read(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).equals("version " + VERSION)) {
            throw new BadInputException("its programs' recorded calls are not in version " + VERSION
                    + " of their format, so it needs a newer Ticscope.");
        }
        try {
            byte[] packed = Base64.getDecoder().decode(String.join("", lines.subList(1, lines.size())));
            var in = new GZIPInputStream(new ByteArrayInputStream(packed));
            return new TurnArchive().readTrees(new JsonLines(in, 4 * JsonLines.LONGEST_LINE));
        } catch (IOException | IllegalArgumentException | JsonLines.Malformed damaged) {
            throw new BadInputException(
                    "its programs' recorded calls are damaged: " + damaged.getMessage() + ".", damaged);
        }
    }

    private Map<String, TurnTree> readTrees(JsonLines in) throws IOException {
        Map<String, TurnTree> trees = new HashMap<>();
        var tree = new TurnTree();
        List<RecordedTurn> turns = new ArrayList<>();
        long kept = 0;
        for (List<?> line = in.next(); line != null; line = in.next()) {
            if (item(line, 0, String.class).equals("program")) {
                tree = trees.computeIfAbsent(item(line, 1, String.class), checksum -> new TurnTree());
                turns = new ArrayList<>(List.of(tree.root));
                kept += 64 << 10;
            } else {
                int back = item(line, 1, Integer.class);
                if (back < 1 || back > turns.size()) {
                    throw new JsonLines.Malformed("a turn follows one that is not there");
                }
                RecordedTurn before = turns.get(turns.size() - back);
                RecordedTurn turn = tree.add(before, cueIn(line), readReports(in, item(line, 5, Integer.class)));
                tree.keep(turn);
                turns.add(turn);
                kept += turn.weight - before.weight;
            }
            if (kept > TurnTree.HEAVIEST_LINE) {
                throw new BadInputException("its programs' recorded calls need more than "
                        + (TurnTree.HEAVIEST_LINE >> 20) + " MB, which is more than Ticscope can keep here.");
            }
        }
        return trees;
    }

    private static RecordedTurn.Cue cueIn(List<?> line) {
        List<?> forgotten = item(line, 4, List.class);
        return new RecordedTurn.Cue(
                item(line, 2, Integer.class),
                item(line, 3, Integer.class),
                IntStream.range(0, forgotten.size())
                        .mapToObj(i -> item(forgotten, i, Integer.class))
                        .toList());
    }

    private List<Report> readReports(JsonLines in, int count) throws IOException {
        List<Report> reports = new ArrayList<>();
        long own = 0;
        while (reports.size() < count) {
            Report report = Report.of(Objects.requireNonNullElse(in.next(), List.of()));
            reports.add(report);
            own += report.weight();
            if (own > 2 * TurnPlay.HEAVIEST_TURN || weight + own > MOST_WEIGHT) {
                throw new JsonLines.Malformed("they are larger than Ticscope ever writes");
            }
        }
        weight += own;
        return reports;
    }
}

package org.ticscope.sim.extension.mind.file;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.file.words.NodeTopic;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugin;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.text.TextPlace;

/** The form of mind that is data: behaviour trees, state machines, utility and planning, in any mixture. */
public final class MindFilesPlugin implements Plugin, MindForm {
    @Override
    public List<Part> parts() {
        return Stream.<Part>concat(
                        FileFunctions.all().stream(),
                        Stream.of(
                                this,
                                new EventFamily("mind-", NodeTopic.class),
                                new Trigger.Kind("mind-node", OnMindNode.class),
                                new NodeAnswers()))
                .toList();
    }

    @Override
    public String ending() {
        return ".mind";
    }

    @Override
    public Design read(MindSource source) {
        var reader = new MindReader(source);
        MindFile file = reader.read();
        for (Problem problem : reader.complaints.byLine()) {
            if (problem.severity() == Problem.Severity.ERROR) {
                throw new TextPlace(source.name(), problem.line()).mistake(problem.text());
            }
        }
        return file;
    }

    @Override
    public List<Problem> check(MindSource source) {
        var reader = new MindReader(source);
        reader.read();
        return reader.complaints.byLine();
    }

    /** The file is read as usual, but with the caret's line cut short before the word that is being typed. */
    @Override
    public Completions completions(String text, int caret) {
        int lineStart = Math.max(text.lastIndexOf('\n', caret - 1), text.lastIndexOf('\r', caret - 1)) + 1;
        String typed = text.substring(lineStart, caret);
        String tidy = MindLine.tidy(typed);
        boolean inComment = MindLine.tidy(typed + "_").equals(tidy);
        if (inComment || tidy.length() > MindLine.LONGEST_LINE) {
            return new Completions(caret, List.of());
        }
        List<String> lines = new ArrayList<>(
                (text.substring(0, caret) + "_" + text.substring(caret)).lines().toList());
        int index = (int) text.substring(0, lineStart).lines().count();
        lines.set(index, typed + "_");
        Completions found = Completions.at(tidy, tidy.length(), tokens -> {
            var reader = new MindReader(new MindSource("", String.join("\n", lines)));
            reader.supply(index + 1, tokens);
            reader.read();
        });
        return new Completions(caret - (tidy.length() - found.start()), found.words());
    }
}

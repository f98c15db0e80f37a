package org.ticscope.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Draw;
import org.ticscope.sim.debug.explain.Fold;
import org.ticscope.sim.debug.explain.Row;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.explain.ask.Answer;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope explain}. */
@Command(name = "explain", description = "Prints one tic's decisions in plain sentences, with every random draw.")
final class ExplainCommand extends Subcommand {
    @Option(
            names = "--tic",
            required = true,
            paramLabel = "N",
            description = "The tic, counted from 1 as in the trace.")
    int tic;

    @Option(names = "--mobj", paramLabel = "ID", description = "Only this mobj's turn, and the turns that act on it.")
    private @Nullable Integer mobj;

    @Option(
            names = "--ask",
            paramLabel = "QUESTION",
            description =
                    "Answer a question about --mobj, or the player, as the tic ends: wake, attack, direction, target, teleport, miss or hurt.")
    private @Nullable String asked;

    @Option(names = "--all", description = "Unfold the bookkeeping, such as each cell searched.")
    boolean all;

    @Option(names = "--raw", description = "Show fixed-point and BAM values too.")
    boolean raw;

    @Option(names = "--json", description = "Print one JSON object instead, with nothing folded.")
    boolean json;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() throws IOException {
        Run run = world.open();
        if (run.game().spec().demo() != null && run.game().scenario() == null && tic > run.lastCommandTic()) {
            throw new BadInputException("there is no tic " + tic + ": the demo ends at tic " + run.lastCommandTic());
        }
        if (asked != null) {
            answer(questionNamed(asked), run);
            return Cli.OK;
        }
        TicStory story = TicStory.of(run, tic);
        List<Step> turns = mobj == null ? story.turns() : story.turnsWith(mobj);
        if (mobj != null
                && (mobj == 0
                        || (turns.isEmpty()
                                && run.worldAt(tic - 1).level.thinkers.find(mobj) == null))) {
            throw new BadInputException("there is no mobj " + mobj + " in tic " + tic);
        }
        if (json) {
            printJson(story, turns);
        } else {
            printText(story, turns);
        }
        story.events().cutShort().ifPresent(reason -> err().println("The tic is not whole. " + reason));
        return story.events().cutShort().filter(MindForm::isBlamedIn).isPresent() ? Cli.BAD_INPUT : Cli.OK;
    }

    private static Question questionNamed(String name) {
        List<String> names =
                Stream.of(Question.values()).map(English::hyphenated).toList();
        if (!names.contains(name)) {
            throw new BadInputException("--ask takes " + English.listed(names, "or") + ", not \"" + name + "\"");
        }
        return Question.values()[names.indexOf(name)];
    }

    private void answer(Question question, Run run) throws IOException {
        if (tic < 1) {
            throw new BadInputException("there is no tic " + tic + ": the first is tic 1");
        }
        // A session leaves keyframes, from which a question can look back quickly.
        var session = new Session(run.game(), run.inputs());
        session.seek(tic);
        if (session.cursor().tic() < tic) {
            throw new BadInputException("there is no tic " + tic + ": play stops after tic "
                    + session.cursor().tic());
        }
        int id = mobj == null ? session.world().viewedPlayer().body().id : mobj;
        Answer answer = question.ask(session.run(), session.cursor(), id);
        if (json) {
            List<Map<String, Object>> reasons = answer.reasons().stream()
                    .<Map<String, Object>>map(reason -> new TreeMap<>(Map.of(
                            "cause", reason.cause().name(), "tic", reason.link().tic(), "text", reason.text())))
                    .toList();
            out().println(new ObjectMapper(asciiJson())
                    .writeValueAsString(new TreeMap<>(Map.of(
                            "tic", tic, "mobj", id, "question", English.hyphenated(question), "reasons", reasons))));
        } else {
            out().println(question.title() + " " + Subject.mobj(id).title(session.world()) + ", tic " + tic);
            answer.reasons().forEach(reason -> out().println("  " + reason.text()));
        }
    }

    private static JsonFactory asciiJson() {
        return JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
    }

    private void printText(TicStory story, List<Step> turns) {
        out().println("Tic " + tic + ": " + English.count(story.draws().size(), "random draw"));
        if (turns.isEmpty()) {
            out().println("Nothing thinks in this tic: the game is paused, or between levels.");
        }
        List<Step> idle = new ArrayList<>();
        for (Step turn : turns) {
            if (turn.isBookkeeping() && !all && mobj == null) {
                idle.add(turn);
            } else {
                out().println();
                print(turn, "");
            }
        }
        if (!idle.isEmpty()) {
            out().println();
            out().println("Also " + new Fold(idle).text() + " (--all lists them)");
        }
    }

    private void print(Row row, String indent) {
        String text = raw ? row.sentence().rawText() : row.text();
        if (!(row instanceof Step step)) {
            out().println(indent + "(" + text + ")");
            return;
        }
        out().println(indent + text + (step.label().isEmpty() ? "" : "  [" + step.label() + "]"));
        for (Row inner : all ? step.children() : step.rows()) {
            print(inner, indent + "  ");
        }
    }

    private void printJson(TicStory story, List<Step> turns) throws IOException {
        try (JsonGenerator writer = asciiJson().createGenerator(out())) {
            writer.writeStartObject();
            writer.writeNumberField("tic", tic);
            writeSteps(writer, turns);
            writer.writeArrayFieldStart("rolls");
            for (Draw draw : story.draws()) {
                writer.writeStartObject();
                writer.writeNumberField("mobj", draw.mobj());
                writer.writeStringField("routine", draw.routine());
                writer.writeNumberField("index", draw.index());
                writer.writeNumberField("value", draw.value());
                writer.writeEndObject();
            }
            writer.writeEndArray();
            writer.writeEndObject();
        }
        out().println();
    }

    private void writeSteps(JsonGenerator writer, List<Step> steps) throws IOException {
        writer.writeArrayFieldStart("steps");
        for (Step step : steps) {
            writer.writeStartObject();
            writer.writeNumberField("mobj", Math.max(0, step.thinker()));
            writer.writeStringField("routine", step.doomName());
            writer.writeStringField("text", raw ? step.sentence().rawText() : step.text());
            writeSteps(writer, step.children());
            writer.writeEndObject();
        }
        writer.writeEndArray();
    }
}

package org.ticscope.sim.extension.ailist.code;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** Turns source text into lists. */
public final class Assembler {
    /** The newest version of the source format. */
    public static final int VERSION = 2;
    /** The words of the source that are not commands. */
    public static final List<String> DIRECTIVES =
            List.of("version", "define", "text", "list", "beginloop", "endloop", "reloop", "bytes");

    private static final int FIRST_INLINE_TEXT = 0x8000;
    private static final int MOST_ERRORS = 100;

    private final Map<Integer, AiList> lists = new LinkedHashMap<>();
    private final Map<Integer, String> texts = new HashMap<>();
    private final List<Problem> errors = new ArrayList<>();
    private final List<Problem> notes = new ArrayList<>();
    private final Operands operands = new Operands();
    private @Nullable ListDraft draft;
    private int errorsBeforeDraft;
    private int nextInlineText = FIRST_INLINE_TEXT;
    private int line = 1;
    private int version = 1;

    private Assembler() {}

    /** Assembles a file's text, or throws a {@code BadInputException} that names its first bad line. */
    public static ListScript assemble(String file, String source) {
        ListScript script = read(source);
        if (!script.errors().isEmpty()) {
            throw new BadInputException(script.errors().get(0).in(file));
        }
        return script;
    }

    /** Assembles what it can, and keeps the errors in the script. */
    public static ListScript read(String source) {
        var assembler = new Assembler();
        assembler.attempt(() -> assembler.readLines(ListTokens.lines(source)));
        assembler.errors.sort(Comparator.comparingInt(Problem::line));
        return new ListScript(source, assembler.lists, assembler.texts, assembler.errors, assembler.notes);
    }

    private void readLines(List<String> lines) {
        for (String text : lines) {
            attempt(() -> readLine(ListTokens.of(text)));
            if (errors.size() >= MOST_ERRORS) {
                return;
            }
            line++;
        }
        reportUnfinishedList();
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInputException e) {
            errors.add(new Problem(Problem.Severity.ERROR, line, String.valueOf(e.getMessage())));
        }
    }

    private void readLine(List<String> words) {
        if (words.isEmpty()) {
            return;
        }
        String first = words.get(0).toLowerCase(Locale.ROOT);
        List<String> rest = words.subList(1, words.size());
        switch (first) {
            case "version" -> readVersion(exactly(rest, "version number").get(0));
            case "define" -> operands.define(exactly(rest, "define name value").get(0), rest.get(1));
            case "text" ->
                addText(
                        operands.value(
                                Slot.TEXT, exactly(rest, "text id \"message\"").get(0)),
                        rest.get(1));
            case "list" -> startList(rest);
            case "beginloop" -> {
                emit(ListCommand.LABEL, exactly(rest, "beginloop label"));
                emit(ListCommand.YIELD, List.of());
            }
            case "endloop", "reloop" -> emit(ListCommand.GOTO_FIRST, exactly(rest, first + " label"));
            case "bytes" -> rest.forEach(word -> openDraft().number(operands.value(Slot.VALUE, word), 1));
            case "endlist" -> endList(rest);
            default -> emit(commandNamed(words.get(0)), rest);
        }
    }

    private void readVersion(String word) {
        int stated = operands.value(Slot.ENTITY, word);
        if (stated < 1 || stated > VERSION) {
            throw new BadInputException(
                    "this is version " + stated + " of the list format, and this Ticscope reads versions 1 to "
                            + VERSION + (stated > VERSION ? ": it needs a newer Ticscope" : ""));
        }
        version = stated;
    }

    private int addText(int id, String word) {
        if (texts.putIfAbsent(id, new String(ListTokens.unquote(word), StandardCharsets.UTF_8)) != null) {
            throw new BadInputException("text " + id + " is already defined");
        }
        return id;
    }

    private void startList(List<String> words) {
        reportUnfinishedList();
        // A stand-in, so that a bad id is not followed by an error on every line of its list.
        draft = new ListDraft(0, line);
        errorsBeforeDraft = errors.size();
        int id = operands.value(Slot.LIST, exactly(words, "list id").get(0));
        draft = new ListDraft(id, line);
        if (lists.containsKey(id)) {
            throw new BadInputException("there is already a list " + AiList.nameOf(id));
        }
    }

    private void endList(List<String> words) {
        ListDraft ending = openDraft();
        draft = null;
        exactly(words, "endlist");
        ending.command(ListCommand.ENDLIST);
        if (errors.size() == errorsBeforeDraft) {
            lists.put(ending.id, ending.finish());
        }
    }

    private void reportUnfinishedList() {
        if (draft != null && errors.size() == errorsBeforeDraft) {
            errors.add(new Problem(
                    Problem.Severity.ERROR, draft.firstLine, "list " + AiList.nameOf(draft.id) + " has no endlist"));
        }
    }

    private ListDraft openDraft() {
        if (draft == null) {
            throw new BadInputException("this command is outside any list: start one with a line such as 'list 0401'");
        }
        draft.startLine(line);
        return draft;
    }

    private void emit(ListCommand command, List<String> words) {
        ListDraft list = openDraft();
        list.command(command);
        if (command == ListCommand.DPRINT && !words.isEmpty() && words.stream().noneMatch(ListTokens::isQuoted)) {
            list.string(ListTokens.unquote(String.join(" ", words)));
            return;
        }
        List<Slot> slots = command.slots();
        long optionalGiven =
                words.size() - slots.stream().filter(slot -> !slot.isOptional()).count();
        if (optionalGiven < 0 || words.size() > slots.size()) {
            exactly(words, command.usage());
        }
        Iterator<String> given = words.iterator();
        for (Slot slot : slots) {
            String word = slot.isOptional() && optionalGiven-- <= 0 ? "0" : given.next();
            if (slot == Slot.ENTITY && Codes.aimsAtDirection(operands.value(Slot.MODE, words.get(0)))) {
                list.number(direction(word), slot.bytes());
            } else {
                emitOperand(list, slot, word);
            }
        }
    }

    /** Version 1 counted directions in 256ths of a turn. Its numbers are converted, so that they point where they did. */
    private int direction(String word) {
        int value = operands.value(Slot.DIRECTION, word);
        if (version > 1 || operands.hasUnit(Slot.DIRECTION, word) || !Units.isVersion1Direction(value)) {
            return value;
        }
        int converted = value * (Units.DIRECTION_STEPS / Units.ANGLE_STEPS);
        notes.add(new Problem(
                Problem.Severity.NOTE,
                line,
                "direction %d is read in 256ths of a turn, as %d: for the game's 65,536ths, start the text with 'version 2'"
                        .formatted(value, converted)));
        return converted;
    }

    private void emitOperand(ListDraft list, Slot slot, String word) {
        String meant = operands.expand(word);
        if (slot == Slot.STRING) {
            list.string(ListTokens.unquote(meant));
        } else if (slot == Slot.TEXT && ListTokens.isQuoted(meant)) {
            while (texts.containsKey(nextInlineText)) {
                nextInlineText++;
            }
            list.number(addText(operands.value(slot, Integer.toString(nextInlineText)), meant), slot.bytes());
        } else if (slot != Slot.LABEL) {
            list.number(operands.value(slot, word), slot.bytes());
        } else if (Operands.isName(word)) {
            list.label(word);
        } else {
            list.label(operands.value(slot, word));
        }
    }

    /** The words, if they are as many as the operands in a usage such as "list id". */
    private static List<String> exactly(List<String> words, String usage) {
        long wanted = usage.chars().filter(c -> c == ' ').count();
        if (words.size() != wanted) {
            throw new BadInputException("expected %d operand%s and found %d: write '%s'"
                    .formatted(wanted, wanted == 1 ? "" : "s", words.size(), usage));
        }
        return words;
    }

    private static ListCommand commandNamed(String word) {
        ListCommand command = ListCommand.named(word);
        if (command == null) {
            List<String> known = Stream.concat(
                            Stream.of(ListCommand.values()).map(ListCommand::word), DIRECTIVES.stream())
                    .toList();
            throw new BadInputException(
                    "unknown command " + Token.quoted(word) + hint(word.toLowerCase(Locale.ROOT), known));
        }
        return command;
    }

    private static String hint(String word, List<String> known) {
        if (word.endsWith(":")) {
            return ": a label is written 'label NAME'";
        }
        return Spelling.hint(word, known);
    }
}

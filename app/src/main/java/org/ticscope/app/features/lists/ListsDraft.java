package org.ticscope.app.features.lists;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.ticscope.app.shell.workbench.EditorDraft;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.SetLists;
import org.ticscope.sim.extension.ailist.code.Assembler;
import org.ticscope.sim.extension.ailist.code.ListChecker;
import org.ticscope.sim.extension.ailist.code.ListScript;
import org.ticscope.sim.text.Problem;

/** The text in the list editor. It follows the world's lists as time moves, until the user changes it. */
final class ListsDraft implements EditorDraft {
    private static final String STARTER = """
            # Write a list, press Apply, then select a monster and give it the list.
            list 0401
                beginloop watch
                    if_can_see_target seen
                endloop watch

                label seen
                show_hudmsg player "There you are!"
                set_returnlist self 0401
                set_ailist self combat
            endlist
            """;

    final StringProperty text = new SimpleStringProperty("");
    private final Workbench bench;
    /** The text that needs no keeping: the world's, or the one last written to a file. */
    private String followed;

    private String saved = "";
    private ListScript script = ListScript.EMPTY;
    private List<Problem> problems = List.of();

    ListsDraft(Workbench bench) {
        this.bench = bench;
        followed = inWorld();
        text.set(followed);
        bench.onOpened(this::revert);
        bench.frameProperty().addListener((property, old, now) -> {
            if (text.get().equals(followed) || text.get().equals(inWorld())) {
                revert();
            }
        });
    }

    @Override
    public Optional<String> unapplied() {
        return isChanged() ? Optional.of(text.get()) : Optional.empty();
    }

    @Override
    public void restore(String typed) {
        text.set(typed);
    }

    private String inWorld() {
        String source = AiLists.in(bench.world()).script().source();
        return source.isEmpty() ? STARTER : source;
    }

    @Override
    public void revert() {
        followed = inWorld();
        text.set(followed);
    }

    /** Whether the world is running this very text, so that its lines and the program counter agree. */
    boolean isApplied() {
        return text.get().equals(AiLists.in(bench.world()).script().source());
    }

    boolean isChanged() {
        return !text.get().equals(inWorld());
    }

    boolean wouldBeLost() {
        return isChanged() && !text.get().equals(saved);
    }

    @Override
    public void markSaved() {
        saved = text.get();
    }

    ListScript script() {
        if (!script.source().equals(text.get())) {
            script = Assembler.read(text.get());
            problems = ListChecker.check(script);
        }
        return script;
    }

    List<Problem> problems() {
        return script().errors().isEmpty() ? problems : script.errors();
    }

    void apply(boolean fromStart) {
        if (fromStart) {
            bench.seek(Cursor.START);
        }
        ListScript before = AiLists.in(bench.world()).script();
        ListScript after = script();
        bench.run(session -> {
            session.edit(new SetLists(after.source()));
            session.setNotes(ListBreakpoints.carriedOver(session.notes(), before, after));
        });
    }
}
